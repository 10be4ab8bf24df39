//! An effect that belongs to a team.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    EarnedEffectId, EffectCategory, EffectConfig, EffectDefinition, EffectId, EffectPolarity, EffectTarget,
    EffectTrigger, EffectType, TeamId,
};
use crate::{EventId, Name, Timestamp};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EffectSource {
    RowCompletion,
    ColumnCompletion,
    DiagonalCompletion,
    BlackoutCompletion,
    TileCompletion,
    Admin,
    /// An attack that the team's Uno Reverse sent back.
    Reflected,
    /// A lasting buff that another team used on `all`.
    Shared,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EarnedEffectStatus {
    Available,
    /// Spent, or running.
    Used,
    Expired,
    /// An attack that was blocked or reflected.
    Negated,
    /// Taken away by an admin or by a revert.
    Removed,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct EarnedEffectMetadata {
    /// Why an admin granted it.
    pub reason: Option<String>,
    /// The effect that this one is a reflection or a share of.
    pub copy_of: Option<EarnedEffectId>,
}

/// A team's effect. It holds a copy of its definition, so edits of the library do not alter it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EarnedEffect {
    pub id: EarnedEffectId,
    pub event_id: EventId,
    pub team_id: TeamId,
    /// Its id in the library.
    pub buff_debuff_id: EffectId,
    pub name: Name,
    pub description: String,
    pub icon: String,
    pub polarity: EffectPolarity,
    pub category: EffectCategory,
    pub target: EffectTarget,
    pub trigger: EffectTrigger,
    pub effect_type: EffectType,
    pub config: EffectConfig,
    pub source: EffectSource,
    /// Such as `row_3`, `column_B` or, with the tile's home position, `tile_B3`.
    pub source_identifier: Option<String>,
    pub status: EarnedEffectStatus,
    pub earned_at: Timestamp,
    pub used_at: Option<Timestamp>,
    pub used_on_team_id: Option<TeamId>,
    /// When it is lost if still unused.
    pub expires_at: Option<Timestamp>,
    /// A defense's charges, the tiles left to a running multiplier, or 1 for any other unused effect.
    pub remaining_uses: u32,
    /// When a running immunity or reveal ends.
    pub active_until: Option<Timestamp>,
    /// The teams whose progress a running reveal shows.
    pub revealed_team_ids: Vec<TeamId>,
    /// Whether it is held or running, until `endsAt` if it has one.
    pub in_play: bool,
    /// While in play: `expiresAt` if held, `activeUntil` if running.
    pub ends_at: Option<Timestamp>,
    pub metadata: EarnedEffectMetadata,
}

/// Names an earned effect.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EffectBrief {
    pub id: EarnedEffectId,
    pub buff_debuff_id: EffectId,
    pub name: Name,
    pub icon: String,
}

impl EarnedEffect {
    pub(super) fn new(
        id: EarnedEffectId,
        (event_id, team_id): (EventId, TeamId),
        definition: EffectDefinition,
        source: EffectSource,
        now: Timestamp,
    ) -> Self {
        let expires_at = definition.expires_after_seconds.map(|seconds| now.plus_seconds(seconds));
        Self {
            id,
            event_id,
            team_id,
            buff_debuff_id: definition.id,
            name: definition.name,
            description: definition.description,
            icon: definition.icon,
            polarity: definition.polarity,
            category: definition.category,
            target: definition.target,
            trigger: definition.trigger,
            effect_type: definition.effect_type,
            remaining_uses: definition.config.charges().unwrap_or(1),
            config: definition.config,
            source,
            source_identifier: None,
            status: EarnedEffectStatus::Available,
            earned_at: now,
            used_at: None,
            used_on_team_id: None,
            expires_at,
            active_until: None,
            revealed_team_ids: Vec::new(),
            in_play: true,
            ends_at: expires_at,
            metadata: EarnedEffectMetadata::default(),
        }
    }

    /// A used copy for another team.
    pub(super) fn copy(
        &self,
        id: EarnedEffectId,
        team_id: TeamId,
        source: EffectSource,
        now: Timestamp,
    ) -> Self {
        let mut copy = Self {
            id,
            team_id,
            source,
            source_identifier: None,
            earned_at: now,
            used_on_team_id: None,
            expires_at: None,
            active_until: None,
            revealed_team_ids: Vec::new(),
            metadata: EarnedEffectMetadata { reason: None, copy_of: Some(self.id.clone()) },
            ..self.clone()
        };
        copy.spend(now);
        copy
    }

    /// Time counts whether or not the expiry has been recorded.
    pub fn is_in_play(&self, now: Timestamp) -> bool {
        self.in_play && self.ends_at.is_none_or(|end| now < end)
    }

    pub fn status_at(&self, now: Timestamp) -> EarnedEffectStatus {
        match self.status {
            EarnedEffectStatus::Available if !self.is_in_play(now) => EarnedEffectStatus::Expired,
            status => status,
        }
    }

    pub fn brief(&self) -> EffectBrief {
        let Self { id, buff_debuff_id, name, icon, .. } = self;
        EffectBrief {
            id: id.clone(),
            buff_debuff_id: buff_debuff_id.clone(),
            name: name.clone(),
            icon: icon.clone(),
        }
    }

    pub(super) fn spend(&mut self, now: Timestamp) {
        self.used_at = Some(now);
        self.remaining_uses = 0;
        self.retire(EarnedEffectStatus::Used);
    }

    pub(super) fn retire(&mut self, status: EarnedEffectStatus) {
        self.status = status;
        self.in_play = false;
        self.ends_at = None;
    }
}
