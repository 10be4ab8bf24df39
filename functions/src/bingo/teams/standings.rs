//! The teams, as every participant sees them.

use powerups_engine::{EventId, bingo::TeamProfile};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::summary::tallied_teams;
use crate::{
    bingo::{routes::operation, stored::EventReader},
    platform::{
        Caller, Refusal, ServiceRefusal,
        operation::Lookup,
        store::{Limit, Page, PageToken, Reader},
    },
};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    #[serde(flatten)]
    pub profile: TeamProfile,
    pub score: i64,
    /// Teams with the same score share a rank.
    pub rank: usize,
    pub tiles_completed: usize,
    pub lines_completed: usize,
}

/// The highest score first, and equal scores in the order of the teams' creation.
pub(crate) async fn standings(
    reader: &mut Reader<'_>,
    event: &EventReader,
) -> Result<Vec<Standing>, ServiceRefusal> {
    let order = &event.setup(reader).await?.team_ids;
    let mut teams = tallied_teams(reader, event, order).await?;
    teams
        .sort_by_cached_key(|(profile, tally)| (-tally.score, order.iter().position(|id| *id == profile.id)));
    let standings = teams.iter().map(|(profile, tally)| Standing {
        profile: profile.clone(),
        score: tally.score,
        rank: 1 + teams.partition_point(|(_, other)| other.score > tally.score),
        tiles_completed: tally.tiles,
        lines_completed: tally.lines,
    });
    Ok(standings.collect())
}

/// Every team, the highest score first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetScoreboard {
    event_id: EventId,
    /// By default all of them.
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(GetScoreboard: "getScoreboard", Player, GET APP "/events/{eventId}/scoreboard" => Page<Standing>);

impl Lookup for GetScoreboard {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let (event, _) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        let teams = standings(reader, &event).await?;
        Ok(Page::out_of(teams, (self.limit, self.page_token), |team| team.profile.id.as_str())?)
    }
}

/// The teams that the caller's can attack, which is all the others, the highest score first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetTargets {
    event_id: EventId,
    /// By default all of them.
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(GetTargets: "getTargets", Player, GET APP "/events/{eventId}/effects/targets" => Page<Standing>);

impl Lookup for GetTargets {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let (event, viewer) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        let own = viewer.require_team_id()?;
        let mut teams = standings(reader, &event).await?;
        teams.retain(|team| team.profile.id != *own);
        Ok(Page::out_of(teams, (self.limit, self.page_token), |team| team.profile.id.as_str())?)
    }
}
