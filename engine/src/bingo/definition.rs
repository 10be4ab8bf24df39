//! An effect in the library, and which combinations can work.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{EffectConfig, EffectId, EffectType, Icon, MAX_EFFECT_SECONDS, ProgressChange, limits};
use crate::{Name, NewName, Note, Problems};

/// Whether an effect helps or harms those it reaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EffectPolarity {
    Buff,
    Debuff,
}

/// A label for sorting the library. It changes no rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EffectCategory {
    Points,
    BoardManipulation,
    Defense,
    Offense,
    Passive,
}

/// Whom an effect reaches. `all` includes the team that uses it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EffectTarget {
    #[serde(rename = "self")]
    Own,
    Enemy,
    All,
}

impl EffectTarget {
    fn as_str(self) -> &'static str {
        match self {
            Self::Own => "self",
            Self::Enemy => "enemy",
            Self::All => "all",
        }
    }
}

/// When an effect acts: as it is earned, when a member uses it, or when the team is attacked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EffectTrigger {
    Immediate,
    Manual,
    Reactive,
}

/// A new effect for the library. What is left out follows from `config`.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EffectDraft {
    /// Made up by the server if left out.
    pub id: Option<EffectId>,
    pub name: NewName,
    pub description: Option<Note>,
    #[serde(rename = "type")]
    pub polarity: Option<EffectPolarity>,
    pub category: Option<EffectCategory>,
    pub target: Option<EffectTarget>,
    pub trigger: Option<EffectTrigger>,
    /// If given, it must equal `config.type`.
    pub effect_type: Option<EffectType>,
    #[serde(deserialize_with = "EffectConfig::read")]
    pub config: EffectConfig,
    pub icon: Option<Icon>,
    /// `false` stops new grants. By default `true`.
    pub is_active: Option<bool>,
    /// How long a team may keep the effect unused. By default without end.
    pub expires_after_seconds: Option<u32>,
}

/// An effect in the library.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EffectDefinition {
    pub id: EffectId,
    pub name: Name,
    pub description: String,
    #[serde(rename = "type")]
    pub polarity: EffectPolarity,
    pub category: EffectCategory,
    pub target: EffectTarget,
    pub trigger: EffectTrigger,
    pub effect_type: EffectType,
    pub config: EffectConfig,
    pub icon: String,
    pub is_active: bool,
    pub expires_after_seconds: Option<u32>,
    /// Rises with every edit. Send it as `expectedVersion` to avoid overwriting somebody else's.
    pub version: u64,
}

impl EffectDraft {
    /// The first version of the effect, or all that is wrong with it.
    pub fn check(self, id: EffectId) -> Result<EffectDefinition, Problems> {
        let config = self.config;
        let definition = EffectDefinition {
            id,
            name: self.name.get(),
            description: self.description.map(|note| note.to_string()).unwrap_or_default(),
            polarity: self.polarity.unwrap_or(polarity_of(&config)),
            category: self.category.unwrap_or(config.usual_category()),
            target: self.target.unwrap_or(config.targets()[0]),
            trigger: self.trigger.unwrap_or(config.description().usual_trigger()),
            effect_type: self.effect_type.unwrap_or(config.effect_type()),
            icon: self.icon.map_or_else(|| "✨".into(), |icon| icon.to_string()),
            is_active: self.is_active.unwrap_or(true),
            expires_after_seconds: self.expires_after_seconds,
            version: 1,
            config,
        };
        definition.checked()
    }
}

fn polarity_of(config: &EffectConfig) -> EffectPolarity {
    if config.harms() { EffectPolarity::Debuff } else { EffectPolarity::Buff }
}

impl EffectDefinition {
    /// Refuses each combination that cannot work, and says why.
    pub fn checked(self) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        self.config.check(&mut problems);
        let mut mismatch = |field, message: &str| problems.add(field, "incompatible", message);
        if self.effect_type != self.config.effect_type() {
            mismatch("effectType", "it must equal config.type");
        }
        match (self.polarity, polarity_of(&self.config)) {
            (EffectPolarity::Buff, EffectPolarity::Debuff) => {
                mismatch("type", "this effect harms a team, so it is a `debuff`");
            }
            (EffectPolarity::Debuff, EffectPolarity::Buff) => {
                mismatch("type", "this effect helps a team, so it is a `buff`");
            }
            _ => {}
        }
        if !self.config.targets().contains(&self.target) {
            let targets: Vec<_> = self.config.targets().iter().map(|target| target.as_str()).collect();
            mismatch("target", &format!("this effect can target `{}`", targets.join("` or `")));
        }
        match (self.trigger, self.config.description().is_reactive()) {
            (EffectTrigger::Reactive, false) => {
                mismatch("trigger", "only a shield or an Uno Reverse can be `reactive`");
            }
            (EffectTrigger::Immediate | EffectTrigger::Manual, true) => {
                mismatch("trigger", "a shield or an Uno Reverse waits for an attack, so it is `reactive`");
            }
            (EffectTrigger::Immediate, false) if self.target != EffectTarget::Own => {
                mismatch("trigger", "only an effect with the target `self` can be `immediate`");
            }
            _ => {}
        }
        let most = limits::TILES_AT_ONCE / limits::TEAMS;
        if self.target == EffectTarget::All
            && self.config.description().progress == ProgressChange::CompletesTiles
            && self.config.tiles_needed().is_some_and(|needed| *needed.end() > most)
        {
            let message = format!(
                "on `all` it is at most {most}, since an event can have {} teams and one action completes at most {} tiles",
                limits::TEAMS,
                limits::TILES_AT_ONCE
            );
            problems.add("config.tilesCount", "out_of_range", message);
        }
        if self.expires_after_seconds.is_some_and(|seconds| !(1..=MAX_EFFECT_SECONDS).contains(&seconds)) {
            let message = format!("it is a whole number from 1 to {MAX_EFFECT_SECONDS}");
            problems.add("expiresAfterSeconds", "out_of_range", message);
        }
        problems.or(self)
    }
}
