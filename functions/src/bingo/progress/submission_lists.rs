//! Listing submissions, for staff and for a team.

use powerups_engine::{
    EventId,
    bingo::{EventStatus, Submission, SubmissionStatus, TeamId},
};
use powerups_firestore_schema::{Query, bingo::SubmissionDocument};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{
        routes::operation,
        stored::EventReader,
        views::{SubmissionView, Viewer},
    },
    platform::{
        Caller, Refusal,
        operation::Lookup,
        store::{Found, Limit, Page, PageToken, Reader},
    },
};

/// How many large pages one request looks through for a submission that is stored as pending, and has the status that
/// is asked for.
const MAX_PAGES_SKIPPED: usize = 10;

async fn page(
    reader: &mut Reader<'_>,
    (event, viewer): (&EventReader, &Viewer),
    (all, wanted): (Query<SubmissionDocument>, Option<SubmissionStatus>),
    (limit, token): (Option<Limit>, Option<PageToken>),
) -> Result<Page<SubmissionView>, Refusal> {
    use SubmissionStatus::{Closed, Pending};
    let event_status = event.settings().status;
    if wanted == Some(Pending) && event_status == EventStatus::Finished {
        return Ok(Page { items: Vec::new(), next_page_token: None });
    }
    let query = all.equal("status", wanted.map(|status| if status == Closed { Pending } else { status }));
    let setup = event.setup(reader).await?;
    let view = |found: &Found<SubmissionDocument>| {
        let status = found.document.status_in(event_status, &setup.team_ids);
        let submission = Submission { status, ..found.document.0.clone() };
        viewer.submission(submission).ok().filter(|_| wanted.is_none_or(|wanted| wanted == status))
    };
    let first = reader.page(query.clone(), limit, token).await?.filter_map(|found| view(&found));
    if !first.items.is_empty() || first.next_page_token.is_none() {
        return Ok(first);
    }
    // A caller who takes one at a time would take an empty page for the end of the queue.
    let mut token = first.next_page_token;
    for _ in 0..MAX_PAGES_SKIPPED {
        let ahead = reader.page(query.clone(), Some(Limit::MAX), token.clone()).await?;
        match ahead.items.iter().position(|found| view(found).is_some()) {
            Some(unwanted) => {
                if let Ok(unwanted) = Limit::try_from(unwanted as i64) {
                    token = reader.page(query.clone(), Some(unwanted), token).await?.next_page_token;
                }
                break;
            }
            None if ahead.next_page_token.is_none() => return Ok(ahead.filter_map(|_| None)),
            None => token = ahead.next_page_token,
        }
    }
    Ok(reader.page(query, limit, token).await?.filter_map(|found| view(&found)))
}

/// An event's submissions, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListSubmissions {
    event_id: EventId,
    status: Option<SubmissionStatus>,
    team_id: Option<TeamId>,
    /// For working through the queue.
    oldest_first: Option<bool>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(ListSubmissions: "listSubmissions", Moderator, GET ADMIN "/events/{eventId}/submissions" => Page<SubmissionView>);

impl Lookup for ListSubmissions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        let all = event.paths.submissions(self.oldest_first.unwrap_or(false));
        let list = (all.equal("teamId", self.team_id), self.status);
        page(reader, (&event, &Viewer::Staff), list, (self.limit, self.page_token)).await
    }
}

/// The submissions of the caller's team, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListMySubmissions {
    event_id: EventId,
    status: Option<SubmissionStatus>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(ListMySubmissions: "listMySubmissions", Player, GET APP "/events/{eventId}/submissions" => Page<SubmissionView>);

impl Lookup for ListMySubmissions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let (event, viewer) = EventReader::for_participant(reader, &self.event_id, caller).await?;
        let own = event.paths.submissions(false).equal("teamId", Some(viewer.require_team_id()?));
        page(reader, (&event, &viewer), (own, self.status), (self.limit, self.page_token)).await
    }
}
