//! The ledger of scores, and the lines that teams have completed.

use std::sync::Arc;

use powerups_engine::{
    EventId,
    bingo::{LedgerEntry, LineCompletion, TeamId},
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{routes::operation, stored::EventReader},
    platform::{
        Caller, Refusal,
        operation::Lookup,
        store::{Limit, Page, PageToken, Reader},
    },
};

/// Every change of a score in an event, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetLedger {
    event_id: EventId,
    team_id: Option<TeamId>,
    /// Only entries after this `sequence`, and oldest first. 0 gives them all.
    after: Option<u64>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(GetLedger: "getLedger", Player, GET APP "/events/{eventId}/ledger" => Page<Arc<LedgerEntry>>);

impl Lookup for GetLedger {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let paths = EventReader::for_participant(reader, &self.event_id, caller).await?.0.paths;
        let query = self.after.map_or_else(|| paths.ledger(), |sequence| paths.ledger_after(sequence));
        Ok(reader.page(query.equal("teamId", self.team_id), self.limit, self.page_token).await?.documents())
    }
}

/// The ledger, for staff.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InspectLedger {
    event_id: EventId,
    team_id: Option<TeamId>,
    /// Only entries after this `sequence`, and oldest first. 0 gives them all.
    after: Option<u64>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(InspectLedger: "inspectLedger", Moderator, GET ADMIN "/events/{eventId}/ledger" => Page<Arc<LedgerEntry>>);

impl Lookup for InspectLedger {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let Self { event_id, team_id, after, limit, page_token } = self;
        EventReader::for_staff(reader, &event_id, caller).await?;
        GetLedger { event_id, team_id, after, limit, page_token }.read(caller, reader).await
    }
}

/// The lines that the caller's team has completed, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetLineCompletions {
    event_id: EventId,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(GetLineCompletions: "getLineCompletions", Player, GET APP "/events/{eventId}/effects/line-completions" => Page<Arc<LineCompletion>>);

impl Lookup for GetLineCompletions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let (event, viewer) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        let query = event.paths.line_completions().equal("teamId", Some(viewer.require_team_id()?));
        Ok(reader.page(query, self.limit, self.page_token).await?.documents())
    }
}

/// The lines that any team has completed, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InspectLineCompletions {
    event_id: EventId,
    team_id: Option<TeamId>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(InspectLineCompletions: "inspectLineCompletions", Moderator, GET ADMIN "/effects/events/{eventId}/line-completions" => Page<Arc<LineCompletion>>);

impl Lookup for InspectLineCompletions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        let query = event.paths.line_completions().equal("teamId", self.team_id);
        Ok(reader.page(query, self.limit, self.page_token).await?.documents())
    }
}
