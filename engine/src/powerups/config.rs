//! A configuration that has passed its checks.

use std::{collections::BTreeMap, ops::Not};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Counts, Definitions, Drops, Powerup, Weights};
use crate::{PlayerId, schema::is_zero};

/// Whether powerups are drawn or chosen, and whether the players share them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Random,
    Fixed,
    RandomPerPlayer,
    FixedPerPlayer,
}

impl Mode {
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Random | Self::Fixed)
    }

    pub fn is_random(self) -> bool {
        matches!(self, Self::Random | Self::RandomPerPlayer)
    }
}

/// Whether a Hint is over at once, or stays active until the player's next move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HintLifetime {
    #[default]
    Instant,
    UntilNextMove,
}

/// Who may record moves. `server` is for games whose backend holds the true boards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MovesFrom {
    #[default]
    Players,
    Server,
}

/// Which Fogs block a Peep: those that began before it, or all of them. It holds for every `obscure` and `reveal`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Precedence {
    #[default]
    Chronological,
    FogWins,
}

/// How long the built-in powerups last, in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Durations {
    pub fog: u32,
    pub peep: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<u32>,
}

impl Default for Durations {
    fn default() -> Self {
        Self { fog: 5000, peep: 5000, hint: None }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HintRules {
    pub lifetime: HintLifetime,
    /// Handed to the game with each Hint. What it means is up to the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
    /// Whether a Hint gives one of the game's answers. Left out where it is false.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub answers: bool,
}

/// A valid configuration with its defaults filled in. It can be sent back as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PowerupConfig {
    pub mode: Mode,
    pub max_powerups_per_entity: u32,
    pub per_type_max: u32,
    pub fixed_list: Option<Vec<Powerup>>,
    pub fixed_list_by_player: BTreeMap<PlayerId, Vec<Powerup>>,
    pub pool: Vec<Powerup>,
    pub durations_ms: Durations,
    pub hint: HintRules,
    pub moves_from: MovesFrom,
    pub precedence: Precedence,
    /// The game's own, if it has any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub powerups: Definitions,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub weights: Weights,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tables: BTreeMap<String, Weights>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drops: Option<Drops>,
    /// Left out where it is 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub stash_uses: u32,
}

impl PowerupConfig {
    /// Whether it makes a game extended by itself.
    pub fn is_extended(&self) -> bool {
        !self.powerups.is_empty()
            || self.durations_ms.hint.is_some()
            || self.hint.answers
            || self.drops.is_some()
            || self.stash_uses > 0
    }

    pub fn gives_answers(&self) -> bool {
        self.hint.answers || self.powerups.values().any(|definition| definition.answers)
    }

    pub fn no_powerups(&self) -> Counts {
        Counts { own: self.powerups.keys().map(|id| (id.clone(), 0)).collect(), ..Counts::default() }
    }
}
