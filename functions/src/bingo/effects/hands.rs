//! The effects that a team holds or has running.

use powerups_engine::{
    EventId, Name, Timestamp,
    bingo::{BingoRefusal, Role, TeamId},
};
use powerups_firestore_schema::bingo::earned_effect;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{
        routes::operation,
        stored::{EventReader, no_such_team},
        views::{EffectView, Viewer},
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
    available: Vec<EffectView>,
    /// Shields and Uno Reverses, waiting for an attack.
    defensive: Vec<EffectView>,
    /// Running immunities, multipliers, reveals and line bonuses.
    active: Vec<EffectView>,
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

async fn hand(
    reader: &mut Reader<'_>,
    (event, viewer): (&EventReader, &Viewer),
    team_id: &TeamId,
) -> Result<EffectsResponse, Refusal> {
    let team = reader.get(&event.paths.team_state(team_id)).await?.ok_or_else(|| no_such_team(team_id))?;
    team.hand.slots().iter().for_each(|slot| reader.want(&earned_effect(&slot.id)));
    let (mut available, mut defensive, mut active) = (Vec::new(), Vec::new(), Vec::new());
    for slot in team.hand.slots() {
        let effect = reader.require(&earned_effect(&slot.id)).await?;
        let list = match slot.role {
            _ if !effect.is_in_play(reader.now()) => continue,
            Role::Manual => &mut available,
            Role::Shield | Role::Reverse => &mut defensive,
            Role::Immunity | Role::Multiplier | Role::LineBonus | Role::Reveal => &mut active,
        };
        list.push(viewer.effect(effect.0.clone())?);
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
        let (event, viewer) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        let team_id = self.team_id.as_ref().map_or_else(|| viewer.require_team_id(), Ok)?;
        // Here, staff who play may look at another team too.
        let viewer = if event.has_on_staff(caller) { &Viewer::Staff } else { &viewer };
        if !viewer.sees_secrets_of(team_id) {
            return Err(BingoRefusal::NotAModerator.into());
        }
        hand(reader, (&event, viewer), team_id).await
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
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        hand(reader, (&event, &Viewer::Staff), &self.team_id).await
    }
}
