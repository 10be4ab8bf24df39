//! One use of a powerup, and what came of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Payload, Powerup};
use crate::{PlayerId, Timestamp};

/// One use of a powerup.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Activation {
    pub id: Powerup,
    pub started_at: Timestamp,
    /// 0 for an instant use, and null for one that lasts until its moves or charges are used.
    pub duration_ms: Option<u32>,
    pub sequence: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<i32>,
    /// The definition's. This and the two below are left out where the use is shown as holding a slot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub params: Option<Payload>,
    /// What its user sent with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<Payload>,
    /// Whom it was aimed at. A plain game does not list them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<TargetOutcome>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "UseTarget")]
pub struct TargetOutcome {
    pub player_id: PlayerId,
    pub outcome: Outcome,
    /// Whether a `reflected` attack then `hit` its sender, or was `blocked` by the sender's shield.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender_outcome: Option<Outcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "UseOutcome")]
pub enum Outcome {
    Hit,
    Blocked,
    Reflected,
}

impl Activation {
    pub fn ends_at(&self) -> Option<Timestamp> {
        self.duration_ms.map(|duration| self.started_at.plus_ms(duration))
    }

    pub(super) fn runs_at(&self, now: Timestamp) -> bool {
        self.ends_at().is_none_or(|end| now < end)
    }

    /// As a slot holds it.
    pub(super) fn bare(&self) -> Self {
        Self { id: self.id.clone(), params: None, input: None, targets: None, ..*self }
    }

    /// The use as `player` may know of it, if `user` made it. A target learns only their own outcome.
    pub fn as_known_to(&self, player: &PlayerId, user: &PlayerId) -> Option<Self> {
        if player == user {
            return Some(self.clone());
        }
        let own = match &self.targets {
            Some(targets) => targets.iter().find(|target| target.player_id == *player)?.clone(),
            // In a plain game, Fog and Peep hit every other player.
            None if self.id == Powerup::Hint => return None,
            None => TargetOutcome { player_id: player.clone(), outcome: Outcome::Hit, sender_outcome: None },
        };
        let (params, input) = (self.params.clone(), self.input.clone());
        Some(Self { params, input, targets: Some(vec![own]), ..self.bare() })
    }
}
