//! What effects and corrections did, for participants and for staff.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use powerups_engine::{
    EventId,
    bingo::{EffectAction, EffectHistoryEntry, EffectId, EventStatus, HistoryTotals, TeamId},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{routes::operation, stored::EventReader, views::Viewer},
    platform::{
        Caller, Refusal, ServiceRefusal,
        operation::Lookup,
        store::{Limit, Page, PageToken, Reader},
    },
};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    #[serde(flatten)]
    pub entry: EffectHistoryEntry,
    pub involves_my_team: bool,
}

/// What effects and corrections did in an event, newest first. Amounts of progress show only to the teams that
/// they concern.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetEffectHistory {
    event_id: EventId,
    action: Option<EffectAction>,
    /// As the source or the target.
    team_id: Option<TeamId>,
    buff_debuff_id: Option<EffectId>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(GetEffectHistory: "getEffectHistory", Player, GET APP "/events/{eventId}/effects/history" => Page<HistoryEntry>);

impl Lookup for GetEffectHistory {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let (event, viewer) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        Ok(self.page(reader, (&event, &viewer)).await?)
    }
}

impl GetEffectHistory {
    async fn page(
        self,
        reader: &mut Reader<'_>,
        (event, viewer): (&EventReader, &Viewer),
    ) -> Result<Page<HistoryEntry>, ServiceRefusal> {
        let query =
            event.paths.history().equal("action", self.action).equal("buffDebuffId", self.buff_debuff_id);
        let page =
            reader.page(query.containing(self.team_id), self.limit, self.page_token).await?.documents();
        Ok(Page {
            items: as_seen_by(reader, (event, viewer), page.items).await?,
            next_page_token: page.next_page_token,
        })
    }
}

/// Adds to stored entries the amounts of progress that the viewer may know.
pub(crate) async fn as_seen_by(
    reader: &mut Reader<'_>,
    (event, viewer): (&EventReader, &Viewer),
    entries: Vec<Arc<EffectHistoryEntry>>,
) -> Result<Vec<HistoryEntry>, ServiceRefusal> {
    let amount_path = |entry: &EffectHistoryEntry| {
        (viewer.sees_amount_in(entry) && entry.moves_progress())
            .then(|| event.paths.hidden_amount(entry.sequence))
    };
    entries.iter().filter_map(|entry| amount_path(entry)).for_each(|path| reader.want(&path));
    let mut seen = Vec::new();
    for mut entry in entries.into_iter().map(Arc::unwrap_or_clone) {
        if let Some(path) = amount_path(&entry) {
            entry.result.progress_changed = reader.get(&path).await?.map(|hidden| hidden.progress_changed);
            if entry.action == EffectAction::Activated {
                entry.result.say_if_nothing_was_taken();
            }
        }
        let involves_my_team = viewer.team_id().is_some_and(|own| entry.team_ids.contains(own));
        seen.push(HistoryEntry { entry, involves_my_team });
    }
    Ok(seen)
}

/// An event's history, newest first, with every amount and with totals.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InspectHistory {
    event_id: EventId,
    action: Option<EffectAction>,
    /// As the source or the target.
    team_id: Option<TeamId>,
    buff_debuff_id: Option<EffectId>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct HistoryWithTotals {
    #[serde(flatten)]
    page: Page<HistoryEntry>,
    totals: HistoryTotals,
    /// A long history is counted over several requests. While this is false, ask again.
    totals_are_complete: bool,
}

operation!(InspectHistory: "inspectHistory", Moderator, GET ADMIN "/effects/events/{eventId}/history" => HistoryWithTotals);

impl Lookup for InspectHistory {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let Self { event_id, action, team_id, buff_debuff_id, limit, page_token } = self;
        let event = EventReader::for_staff(reader, &event_id, caller).await?;
        let filters = GetEffectHistory { event_id, action, team_id, buff_debuff_id, limit, page_token };
        let page = filters.page(reader, (&event, &Viewer::Staff)).await?;
        let totals = totals(reader, &event).await?;
        let totals_are_complete = totals.entries >= event.head.counters.history;
        Ok(HistoryWithTotals { page, totals, totals_are_complete })
    }
}

const ENTRIES_AT_ONCE: usize = 500;
/// Counting this many new entries is worth a write to spare the next reader.
const WORTH_SAVING: u64 = 50;
/// Well within a request's deadline, so that what was counted is saved however slow Firestore is. The next
/// request goes on from there.
const COUNTING_TIME: Duration = Duration::from_secs(2);

/// Play keeps no counts, which would make every command's cost grow with the event. The history is only ever
/// added to, so each reader goes on from the totals that an earlier one left.
async fn totals(reader: &mut Reader<'_>, event: &EventReader) -> Result<HistoryTotals, ServiceRefusal> {
    let path = event.paths.history_totals();
    let mut totals = reader.get(&path).await?.map(Arc::unwrap_or_clone).unwrap_or_default();
    let counted_before = totals.entries;
    let began = Instant::now();
    while totals.entries < event.head.counters.history && began.elapsed() < COUNTING_TIME {
        let entries = reader.query(&event.paths.history_after(totals.entries).limit(ENTRIES_AT_ONCE)).await?;
        if entries.is_empty() {
            break;
        }
        entries.iter().for_each(|found| totals.add(&found.document));
    }
    // A draft can be deleted, and its id used again.
    if totals.entries >= counted_before + WORTH_SAVING && event.settings().status != EventStatus::Draft {
        reader.leave_summary(&path, &totals).await;
    }
    Ok(totals)
}
