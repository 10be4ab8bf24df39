//! Members' submissions, and their review.

use powerups_engine::{
    EventId, Note,
    bingo::{
        Actor, Amount, BingoRefusal, Claim, HttpsUrl, Submission, SubmissionId, SubmissionStatus, TeamId,
        TileId,
    },
};
use powerups_firestore_schema::{
    Scope,
    bingo::{EventPaths, SubmissionDocument},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::pending;
use crate::{
    bingo::{
        routes::operation,
        stored::{EventReader, StoredEvent, foresight},
        views::{SubmissionView, Viewer},
    },
    platform::{
        Caller, Refusal,
        operation::{Command, Lookup},
        store::{Found, Halt, Limit, Page, PageToken, Reader, Tx},
    },
};

/// Claims progress on a tile for the caller's team. It waits for review, unless the event is `self_report`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SubmitProgress {
    event_id: EventId,
    tile_id: TileId,
    /// By default 1.
    amount: Option<Amount>,
    evidence_url: Option<HttpsUrl>,
    note: Option<Note>,
}

operation!(SubmitProgress: "submitProgress", Player, POST APP "/events/{eventId}/tiles/{tileId}/submissions" => SubmissionView);

impl Command for SubmitProgress {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let paths = EventPaths::of(&self.event_id);
        foresight::expect_rewards(tx, &paths, &self.tile_id);
        pending::expect(tx, &paths, &caller.id);
        let (mut stored, actor, team_id) = StoredEvent::for_member(tx, &self.event_id, caller)?;
        let claim = Claim {
            tile_id: self.tile_id.clone(),
            amount: self.amount.unwrap_or_default(),
            evidence_url: self.evidence_url.clone(),
            note: self.note.clone(),
        };
        let submission = stored.play(tx, actor, |play| play.submit(&team_id, claim))?;
        if submission.status == SubmissionStatus::Pending {
            pending::add(tx, &paths, &caller.id, &submission.id)?;
        }
        Ok(Viewer::Member(team_id).submission(submission)?)
    }
}

fn for_review(
    tx: &mut Tx,
    (event_id, id): (&EventId, &SubmissionId),
    caller: &Caller,
) -> Result<(StoredEvent, Actor, Submission), Halt> {
    let path = EventPaths::of(event_id).submission(id);
    tx.want(&path);
    let (stored, actor) = StoredEvent::for_staff(tx, event_id, caller)?;
    let submission =
        tx.edit(&path)?.ok_or_else(|| BingoRefusal::SubmissionNotFound { submission_id: id.clone() })?;
    Ok((stored, actor, submission.0))
}

/// Counts a pending submission. The dates and locks were judged when it was sent.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ApproveSubmission {
    event_id: EventId,
    id: SubmissionId,
    /// Shown to the team.
    reason: Option<Note>,
}

operation!(ApproveSubmission: "approveSubmission", Moderator, POST ADMIN "/events/{eventId}/submissions/{id}/approve" => SubmissionView);

impl Command for ApproveSubmission {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, actor, submission) = for_review(tx, (&self.event_id, &self.id), caller)?;
        let approved = stored.play(tx, actor, |play| play.approve(submission, self.reason.clone()))?;
        Ok(Viewer::Staff.submission(approved)?)
    }
}

/// Turns a pending submission down.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RejectSubmission {
    event_id: EventId,
    id: SubmissionId,
    /// Shown to the team.
    reason: Option<Note>,
}

operation!(RejectSubmission: "rejectSubmission", Moderator, POST ADMIN "/events/{eventId}/submissions/{id}/reject" => SubmissionView);

impl Command for RejectSubmission {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, actor, submission) = for_review(tx, (&self.event_id, &self.id), caller)?;
        let rejected = stored.play(tx, actor, |play| play.reject(submission, self.reason.clone()))?;
        Ok(Viewer::Staff.submission(rejected)?)
    }
}

fn as_seen_by(viewer: &Viewer, page: Page<Found<SubmissionDocument>>) -> Page<SubmissionView> {
    page.filter_map(|found| viewer.submission(found.document.0.clone()).ok())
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
        let query = all.equal("status", self.status).equal("teamId", self.team_id);
        Ok(as_seen_by(&Viewer::Staff, reader.page(query, self.limit, self.page_token).await?))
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
        Ok(as_seen_by(
            &viewer,
            reader.page(own.equal("status", self.status), self.limit, self.page_token).await?,
        ))
    }
}
