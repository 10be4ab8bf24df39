//! Changing the library of effects.

use powerups_engine::{
    NewName, Note, Problems,
    bingo::{
        BingoRefusal, EffectCategory, EffectConfig, EffectDefinition, EffectDraft, EffectId, EffectPolarity,
        EffectTarget, EffectTrigger, EffectType, Icon, example_effects, fresh_id, keep_description_true,
        limits, starter_effects,
    },
};
use powerups_firestore_schema::{
    Scope,
    bingo::{events_granting, library_effect, library_state},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{
        edits::{Deletion, nullable, patch, warn_of_namesake},
        routes::operation,
        stored::library::{definition, every_definition, stock},
    },
    platform::{
        Caller, ServiceRefusal,
        operation::{Command, Warned},
        store::{Halt, Tx},
    },
};

/// Returns whether the id was free.
fn add(tx: &mut Tx, effect: &EffectDefinition) -> Result<bool, Halt> {
    let path = library_effect(&effect.id);
    tx.want(&path);
    let mut state = stock(tx)?;
    if tx.get(&path)?.is_some() {
        return Ok(false);
    }
    if state.effect_count >= limits::LIBRARY_EFFECTS {
        return Err(BingoRefusal::LimitExceeded {
            limit: "effects in the library",
            max: limits::LIBRARY_EFFECTS,
        }
        .into());
    }
    state.effect_count += 1;
    tx.put(&library_state(), state);
    tx.put(&path, effect.clone());
    Ok(true)
}

fn namesake_warning(tx: &mut Tx, effect: &EffectDefinition) -> Result<Problems, Halt> {
    let others = every_definition(tx)?.into_iter().filter(|other| other.id != effect.id);
    Ok(warn_of_namesake("effect", &effect.name, others.map(|other| other.name)))
}

operation!(EffectDraft: "createEffect", Admin, POST ADMIN "/effects/library" => Warned<EffectDefinition>);

impl Command for EffectDraft {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, _: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let id = self.id.clone().unwrap_or_else(|| fresh_id(tx.dice()));
        if id.as_str() == "starter" {
            return Err(ServiceRefusal::invalid(
                "id",
                "`starter` is taken by the route that restores effects",
            )
            .into());
        }
        let effect = self.clone().check(id).map_err(BingoRefusal::from)?;
        let warnings = namesake_warning(tx, &effect)?;
        if add(tx, &effect)? {
            Ok(Warned::of(effect, warnings))
        } else {
            Err(BingoRefusal::EffectExists { effect_id: effect.id }.into())
        }
    }
}

/// Changes the fields that are named. Effects that teams have already earned stay as they were.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UpdateEffect {
    id: EffectId,
    name: Option<NewName>,
    description: Option<Note>,
    #[serde(rename = "type")]
    polarity: Option<EffectPolarity>,
    category: Option<EffectCategory>,
    target: Option<EffectTarget>,
    trigger: Option<EffectTrigger>,
    /// If given, it must equal `config.type`.
    effect_type: Option<EffectType>,
    /// Replaces the whole `config`.
    #[serde(default, deserialize_with = "EffectConfig::read_optional")]
    config: Option<EffectConfig>,
    icon: Option<Icon>,
    is_active: Option<bool>,
    /// `null` lets teams keep the effect without end. Firebase's web SDK sends `undefined` as `null`, so leave the
    /// field out to keep it.
    #[serde(default, deserialize_with = "nullable")]
    expires_after_seconds: Option<Option<u32>>,
    /// The effect's `version` as last seen.
    expected_version: Option<u64>,
}

operation!(UpdateEffect: "updateEffect", Admin, PATCH ADMIN "/effects/library/{id}" => Warned<EffectDefinition>);

impl Command for UpdateEffect {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, _: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let before = definition(tx, &self.id)?.ok_or_else(|| BingoRefusal::no_such_effect(&self.id))?;
        let mut effect = before.clone();
        ServiceRefusal::check_version(self.expected_version, effect.version)?;
        patch(&mut effect.name, &self.name.as_ref().map(NewName::get));
        patch(&mut effect.description, &self.description.as_ref().map(Note::to_string));
        patch(&mut effect.polarity, &self.polarity);
        patch(&mut effect.category, &self.category);
        patch(&mut effect.target, &self.target);
        patch(&mut effect.trigger, &self.trigger);
        patch(&mut effect.config, &self.config);
        patch(&mut effect.icon, &self.icon.as_ref().map(Icon::to_string));
        patch(&mut effect.is_active, &self.is_active);
        patch(&mut effect.expires_after_seconds, &self.expires_after_seconds);
        effect.effect_type = self.effect_type.unwrap_or(effect.config.effect_type());
        effect.version += 1;
        let mut effect = effect.checked().map_err(BingoRefusal::from)?;
        let is_renamed = effect.name != before.name;
        let mut warnings = if is_renamed { namesake_warning(tx, &effect)? } else { Problems::default() };
        keep_description_true(&before, &mut effect, &mut warnings);
        tx.put(&library_effect(&self.id), effect.clone());
        Ok(Warned::of(effect, warnings))
    }
}

/// Deletes an effect that no unfinished event's board grants. Teams keep what they have earned.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeleteEffect {
    id: EffectId,
}

operation!(DeleteEffect: "deleteEffect", Admin, DELETE ADMIN "/effects/library/{id}" => Deletion);

impl Command for DeleteEffect {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, _: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        tx.lock()?;
        tx.want(&library_effect(&self.id));
        let mut state = stock(tx)?;
        definition(tx, &self.id)?.ok_or_else(|| BingoRefusal::no_such_effect(&self.id))?;
        if let Some(found) = tx.query(&events_granting(&self.id).limit(1))?.first() {
            return Err(BingoRefusal::EffectInUse { event_id: found.document.event.id.clone() }.into());
        }
        state.effect_count = state.effect_count.saturating_sub(1);
        tx.put(&library_state(), state);
        tx.delete(&library_effect(&self.id));
        Ok(Deletion::of(&self.id))
    }
}

/// Restores the starter effects that are missing, and adds an example of each other type. Effects that are
/// there stay as they are.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RestoreStarterEffects {}

#[derive(Serialize, JsonSchema)]
pub struct RestoredEffects {
    added: Vec<EffectDefinition>,
}

operation!(RestoreStarterEffects: "restoreStarterEffects", Admin, POST ADMIN "/effects/library/starter" => RestoredEffects);

impl Command for RestoreStarterEffects {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, _: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let effects = [starter_effects(), example_effects()].concat();
        effects.iter().for_each(|effect| tx.want(&library_effect(&effect.id)));
        let mut added = Vec::new();
        for effect in effects {
            if add(tx, &effect)? {
                added.push(effect);
            }
        }
        Ok(RestoredEffects { added })
    }
}
