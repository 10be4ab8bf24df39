//! An earned effect, as its own team and staff see it. Other teams learn only what the history says of it.

use powerups_engine::{
    EventId, Name, Timestamp,
    bingo::{
        EarnedEffect, EarnedEffectId, EarnedEffectStatus, EffectCategory, EffectConfig, EffectId,
        EffectPolarity, EffectSource, EffectTarget, EffectTrigger, EffectType, TeamId,
    },
};
use schemars::JsonSchema;
use serde::Serialize;

/// A team's effect. It holds a copy of its definition, so edits of the library do not alter it.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "EarnedEffect")]
pub struct EffectView {
    id: EarnedEffectId,
    event_id: EventId,
    team_id: TeamId,
    /// Its id in the library.
    buff_debuff_id: EffectId,
    name: Name,
    description: String,
    icon: String,
    #[serde(rename = "type")]
    polarity: EffectPolarity,
    category: EffectCategory,
    target: EffectTarget,
    trigger: EffectTrigger,
    effect_type: EffectType,
    config: EffectConfig,
    source: EffectSource,
    /// Such as `row_3`, `column_B` or, with the tile's home position, `tile_B3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    source_identifier: Option<String>,
    status: EarnedEffectStatus,
    earned_at: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    used_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    used_on_team_id: Option<TeamId>,
    /// When it is lost if still unused.
    #[serde(skip_serializing_if = "Option::is_none")]
    expires_at: Option<Timestamp>,
    /// A defense's charges, the tiles left to a running multiplier, or 1 for any other unused effect.
    remaining_uses: u32,
    /// When a running immunity or reveal ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    active_until: Option<Timestamp>,
    /// The teams whose progress a running reveal shows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revealed_team_ids: Vec<TeamId>,
    /// Whether it is held or running, until `endsAt` if it has one.
    in_play: bool,
    /// While in play: `expiresAt` if held, `activeUntil` if running.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends_at: Option<Timestamp>,
    metadata: MetadataView,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "EarnedEffectMetadata")]
struct MetadataView {
    /// Why an admin granted it.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The effect that this one is a reflection or a share of.
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_of: Option<EarnedEffectId>,
}

impl EffectView {
    pub(super) fn of(effect: EarnedEffect) -> Self {
        Self {
            id: effect.id,
            event_id: effect.event_id,
            team_id: effect.team_id,
            buff_debuff_id: effect.buff_debuff_id,
            name: effect.name,
            description: effect.description,
            icon: effect.icon,
            polarity: effect.polarity,
            category: effect.category,
            target: effect.target,
            trigger: effect.trigger,
            effect_type: effect.effect_type,
            config: effect.config,
            source: effect.source,
            source_identifier: effect.source_identifier,
            status: effect.status,
            earned_at: effect.earned_at,
            used_at: effect.used_at,
            used_on_team_id: effect.used_on_team_id,
            expires_at: effect.expires_at,
            remaining_uses: effect.remaining_uses,
            active_until: effect.active_until,
            revealed_team_ids: effect.revealed_team_ids,
            in_play: effect.in_play,
            ends_at: effect.ends_at,
            metadata: MetadataView { reason: effect.metadata.reason, copy_of: effect.metadata.copy_of },
        }
    }
}
