//! The state of a game, in parts that are stored apart so that a command touches as few as it can.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Counts, Durations, Happening, HintRules, Mode, MovesFrom, Powerup, PowerupConfig, PowerupRefusal,
    Precedence,
};
use crate::{PlayerId, PresetId, Timestamp, schema::is_zero};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    Waiting,
    Running,
    Finished,
}

/// The configuration, with the game's secrets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    #[serde(flatten)]
    pub config: PowerupConfig,
    pub seed: String,
    pub created_by: PlayerId,
    pub created_at: Timestamp,
    pub hosting: Option<Hosting>,
    /// Those who left with a seat to come back to.
    pub former_player_ids: Vec<PlayerId>,
}

/// What a match took from its preset. Later edits of the preset do not reach it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Hosting {
    pub preset_id: PresetId,
    pub join_code: String,
    pub max_players: u32,
    pub retention_days: Option<u32>,
    /// False for a match that an admin created, which has no host.
    pub player_hosted: bool,
}

/// Who plays. Security rules look this up, so play never changes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    pub status: GameStatus,
    pub mode: Mode,
    /// The longest-standing first.
    pub player_ids: Vec<PlayerId>,
    pub host_id: Option<PlayerId>,
    pub durations_ms: Durations,
    pub preset_id: Option<PresetId>,
    pub created_at: Timestamp,
}

/// What every activation reads and writes. It repeats what play needs of the other parts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameState {
    /// The number of the latest history entry.
    pub sequence: u64,
    pub status: GameStatus,
    /// How many rematches there have been, for a client that was away during one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub rematches: u64,
    pub rules: PlayRules,
    /// Fogs and Peeps. One that has ended stays until the next activation.
    pub effects: Vec<TimedEffect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayRules {
    pub durations_ms: Durations,
    pub hint: HintRules,
    pub precedence: Precedence,
}

/// A Fog or a Peep, and who used it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TimedEffect {
    pub player_id: PlayerId,
    pub id: Powerup,
    pub started_at: Timestamp,
    pub duration_ms: u32,
    pub sequence: u64,
}

impl TimedEffect {
    pub fn ends_at(&self) -> Timestamp {
        self.started_at.plus_ms(self.duration_ms)
    }
}

impl GameState {
    /// An effect that another instance stamped a moment ahead of this clock counts as running.
    pub fn running_effects(&self, now: Timestamp) -> impl Iterator<Item = &TimedEffect> {
        self.effects.iter().filter(move |effect| now < effect.ends_at())
    }
}

/// One use of a powerup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Activation {
    pub id: Powerup,
    pub started_at: Timestamp,
    /// 0 for an instant Hint, and null for one that lasts until the next move.
    pub duration_ms: Option<u32>,
    pub sequence: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
}

impl Activation {
    pub fn ends_at(&self) -> Option<Timestamp> {
        self.duration_ms.map(|duration| self.started_at.plus_ms(duration))
    }
}

/// One player's part of a game. It holds all that a move depends on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    /// `None` where the players share a pool.
    pub inventory: Option<Counts>,
    pub active_powerup: Option<Activation>,
    pub last_used_at: Option<Timestamp>,
    pub standing: Standing,
    pub moves_from: MovesFrom,
    /// While the player's stored board has the same stamp, the seat takes moves as it did when it was stamped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_stamp: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Playing,
    Finished,
    Removed,
}

impl Seat {
    pub(super) fn new(inventory: Option<Counts>, moves_from: MovesFrom) -> Self {
        Self {
            inventory,
            active_powerup: None,
            last_used_at: None,
            standing: Standing::Playing,
            moves_from,
            board_stamp: None,
        }
    }

    /// The seat, unless its player never joined or has left.
    pub fn occupied(seat: Option<Self>) -> Result<Self, PowerupRefusal> {
        seat.filter(|seat| seat.standing != Standing::Removed).ok_or(PowerupRefusal::NotAPlayer)
    }

    #[must_use]
    pub fn finished(&self) -> Self {
        Self { standing: Standing::Finished, active_powerup: None, ..self.clone() }
    }

    /// Whether every move has the same outcome at both seats.
    pub fn takes_moves_like(&self, other: &Self) -> bool {
        let terms = |seat: &Self| {
            (
                seat.standing,
                seat.moves_from,
                seat.active_powerup.is_some_and(|active| active.id == Powerup::Hint),
            )
        };
        terms(self) == terms(other)
    }

    pub fn active_at(&self, now: Timestamp) -> Option<Activation> {
        self.active_powerup.filter(|active| active.ends_at().is_none_or(|end| now < end))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedPool {
    pub inventory: Counts,
}

/// The parts that setting up, joining, leaving, starting and ending all change together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub setup: Setup,
    pub roster: Roster,
    pub state: GameState,
}

/// What a change of a [`Game`] does to the other parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameChange {
    pub happening: Happening,
    pub seats: Vec<(PlayerId, Seat)>,
    /// Players whose seat and board go.
    pub unseated: Vec<PlayerId>,
    /// The pool after a deal, which is `Some(None)` in a per-player mode.
    pub pool: Option<Option<Counts>>,
}

#[derive(Debug, Clone, Copy)]
pub struct Actor<'a> {
    pub id: &'a PlayerId,
    pub is_admin: bool,
}

impl Game {
    /// Numbers a change. Activations depend on the roster only through this number.
    pub(super) fn record(&mut self, happening: Happening) -> GameChange {
        self.state.sequence += 1;
        GameChange { happening, seats: Vec::new(), unseated: Vec::new(), pool: None }
    }

    pub(super) fn require_host(&self, actor: Actor) -> Result<(), PowerupRefusal> {
        let may = actor.is_admin || self.roster.host_id.as_ref() == Some(actor.id);
        may.then_some(()).ok_or(PowerupRefusal::NotTheHost)
    }

    /// A match from a preset is dealt only as it starts, so that nobody can shop for a good hand.
    pub fn is_dealt(&self) -> bool {
        self.setup.hosting.is_none() || self.roster.status != GameStatus::Waiting
    }

    /// Everyone who has a seat, present or not.
    pub fn seated(&self) -> impl Iterator<Item = &PlayerId> {
        self.roster.player_ids.iter().chain(&self.setup.former_player_ids)
    }
}
