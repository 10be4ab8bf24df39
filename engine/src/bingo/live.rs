//! What participants are told as it happens. Nothing here is secret from any team.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BlockedBy, EarnedEffectId, EffectBrief, LineType, TeamId, UseAction};
use crate::{Name, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE", rename_all_fields = "camelCase")]
pub enum LiveEventKind {
    EffectEarned {
        team_id: TeamId,
        effect_id: EarnedEffectId,
        effect_name: Name,
    },
    /// Once for each use, however it ended. `targetTeamId` is set for an effect on one enemy.
    EffectUsed {
        source_team_id: TeamId,
        #[serde(skip_serializing_if = "Option::is_none")]
        target_team_id: Option<TeamId>,
        effect_id: EarnedEffectId,
        effect_name: Name,
        action: UseAction,
    },
    /// `effectName` is the attack's.
    EffectBlocked {
        source_team_id: TeamId,
        target_team_id: TeamId,
        blocked_by: BlockedBy,
        effect_name: Name,
    },
    /// `reflectedTo` is the team that the attack now flies at, which is the one that sent it.
    EffectReflected {
        original_attacker_id: TeamId,
        reflected_to: TeamId,
        reflected_by: TeamId,
        effect_name: Name,
    },
    LineCompleted {
        team_id: TeamId,
        line_type: LineType,
        line_identifier: String,
        tile_points: i64,
        /// What the line itself paid: line bonuses, and rewards that pay at once. The first release did not store it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        points_paid: Option<i64>,
        effects_earned: Vec<EffectBrief>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LiveEvent {
    /// Counts the event's live events from 1, without gaps.
    pub sequence: u64,
    pub timestamp: Timestamp,
    #[serde(flatten)]
    pub kind: LiveEventKind,
}
