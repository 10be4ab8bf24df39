//! Uses that are still at work.
//!
//! One that only time ends is the same for all whom it hits, so the game's state holds it once, however many play.
//! One that counts moves or charges is on the seat of each player whom it hits. See `Definition::is_public`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Powerup, Target, TeamId, definition::Relation};
use crate::{PlayerId, Timestamp};

/// A running use that every player can see, and whom it came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TimedEffect {
    /// Its user, or whoever reflected it.
    pub player_id: PlayerId,
    pub id: Powerup,
    pub started_at: Timestamp,
    /// Null if only moves end it.
    pub duration_ms: Option<u32>,
    pub sequence: u64,
    /// The user's team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team_id: Option<TeamId>,
    /// Those whom it covers. Without this list, it covers all that its definition's `target` says, but `sparedIds`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target_ids: Option<Vec<PlayerId>>,
    /// Those who blocked or reflected it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spared_ids: Vec<PlayerId>,
}

impl TimedEffect {
    pub fn ends_at(&self) -> Option<Timestamp> {
        self.duration_ms.map(|duration| self.started_at.plus_ms(duration))
    }

    /// An effect that another instance stamped a moment ahead of this clock counts as running.
    pub fn runs_at(&self, now: Timestamp) -> bool {
        self.ends_at().is_none_or(|end| now < end)
    }

    /// `target` is that of its definition.
    pub(super) fn covers(&self, target: Target, player: &PlayerId, team: Option<&TeamId>) -> bool {
        match &self.target_ids {
            Some(named) => named.contains(player),
            None => {
                target.includes(Relation::between((&self.player_id, self.team_id.as_ref()), (player, team)))
                    && !self.spared_ids.contains(player)
            }
        }
    }
}

/// What is left of a use for one player whom it has hit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CountedEffect {
    pub id: Powerup,
    pub sequence: u64,
    /// Its user, or whoever reflected it.
    pub player_id: PlayerId,
    pub started_at: Timestamp,
    pub duration_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charges_left: Option<u32>,
}

impl CountedEffect {
    /// [`Timestamp::MAX`] if time does not end it.
    pub(super) fn ends_by(&self) -> Timestamp {
        self.duration_ms.map_or(Timestamp::MAX, |duration| self.started_at.plus_ms(duration))
    }

    pub(super) fn is_used_up(&self) -> bool {
        self.moves_left == Some(0) || self.charges_left == Some(0)
    }

    pub fn runs_at(&self, now: Timestamp) -> bool {
        now < self.ends_by() && !self.is_used_up()
    }
}
