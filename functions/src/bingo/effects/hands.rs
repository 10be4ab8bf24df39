//! The effects that a team holds or has running.

use std::sync::Arc;

use powerups_engine::{
    EventId, Name, Timestamp,
    bingo::{BingoRefusal, EarnedEffect, Role, TeamId},
};
use powerups_firestore_schema::bingo::earned_effect;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{
        routes::operation,
        stored::{Visit, no_such_team},
    },
    platform::{Caller, Refusal, operation::Lookup, store::Reader},
};

/// Each list is oldest first.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EffectsResponse {
    team_id: TeamId,
    team_name: Name,
    /// Manual effects, ready to use.
    available: Vec<Arc<EarnedEffect>>,
    /// Shields and Uno Reverses, waiting for an attack.
    defensive: Vec<Arc<EarnedEffect>>,
    /// Running immunities, multipliers, reveals and line bonuses.
    active: Vec<Arc<EarnedEffect>>,
    stats: EffectStats,
    /// The server's clock, for countdowns.
    server_time: Timestamp,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EffectStats {
    /// `usable` and `defensive` together.
    total_available: usize,
    usable: usize,
    defensive: usize,
}

async fn hand(reader: &mut Reader<'_>, visit: &Visit, team_id: &TeamId) -> Result<EffectsResponse, Refusal> {
    let team = reader.get(&visit.paths.team_state(team_id)).await?.ok_or_else(|| no_such_team(team_id))?;
    team.hand.slots().iter().for_each(|slot| reader.want(&earned_effect(&slot.id)));
    let (mut available, mut defensive, mut active) = (Vec::new(), Vec::new(), Vec::new());
    for slot in team.hand.slots() {
        let effect = reader.require(&earned_effect(&slot.id)).await?;
        match slot.role {
            _ if !effect.is_in_play(reader.now()) => {}
            Role::Manual => available.push(effect),
            Role::Shield | Role::Reverse => defensive.push(effect),
            Role::Immunity | Role::Multiplier | Role::LineBonus | Role::Reveal => active.push(effect),
        }
    }
    Ok(EffectsResponse {
        team_id: team_id.clone(),
        team_name: team.profile.name.clone(),
        stats: EffectStats {
            total_available: available.len() + defensive.len(),
            usable: available.len(),
            defensive: defensive.len(),
        },
        available,
        defensive,
        active,
        server_time: reader.now(),
    })
}

/// The effects of the caller's team.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetTeamEffects {
    event_id: EventId,
    /// Only staff can name a team other than their own.
    team_id: Option<TeamId>,
}

operation!(GetTeamEffects: "getTeamEffects", Player, GET APP "/events/{eventId}/effects" => EffectsResponse);

impl Lookup for GetTeamEffects {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let visit = Visit::as_participant(reader, &self.event_id, caller).await?;
        let team_id = self.team_id.as_ref().map_or_else(|| visit.require_team_id(), Ok)?;
        if !visit.is_staff && visit.team_id() != Some(team_id) {
            return Err(BingoRefusal::NotAModerator.into());
        }
        hand(reader, &visit, team_id).await
    }
}

/// Any team's effects.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InspectTeamEffects {
    event_id: EventId,
    team_id: TeamId,
}

operation!(InspectTeamEffects: "inspectTeamEffects", Moderator, GET ADMIN "/effects/events/{eventId}/teams/{teamId}" => EffectsResponse);

impl Lookup for InspectTeamEffects {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let visit = Visit::as_staff(reader, &self.event_id, caller).await?;
        hand(reader, &visit, &self.team_id).await
    }
}
