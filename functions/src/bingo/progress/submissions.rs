//! Members' submissions, and their review.

use std::sync::Arc;

use powerups_engine::{
    EventId, Note,
    bingo::{
        Actor, Amount, BingoRefusal, Claim, HttpsUrl, Submission, SubmissionId, SubmissionStatus, TeamId,
        TileId,
    },
};
use powerups_firestore_schema::{Scope, bingo::EventPaths};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{
        routes::operation,
        stored::{StoredEvent, Visit},
    },
    platform::{
        Caller, Refusal,
        operation::{Command, Lookup},
        store::{Halt, Limit, Page, PageToken, Reader, Tx},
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

operation!(SubmitProgress: "submitProgress", Player, POST APP "/events/{eventId}/tiles/{tileId}/submissions" => Submission);

impl Command for SubmitProgress {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, actor, team_id) = StoredEvent::for_member(tx, &self.event_id, caller)?;
        let claim = Claim {
            tile_id: self.tile_id.clone(),
            amount: self.amount.unwrap_or_default(),
            evidence_url: self.evidence_url.clone(),
            note: self.note.clone(),
        };
        stored.play(tx, actor, |play| play.submit(&team_id, claim))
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
    Ok((stored, actor, submission))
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

operation!(ApproveSubmission: "approveSubmission", Moderator, POST ADMIN "/events/{eventId}/submissions/{id}/approve" => Submission);

impl Command for ApproveSubmission {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, actor, submission) = for_review(tx, (&self.event_id, &self.id), caller)?;
        stored.play(tx, actor, |play| play.approve(submission, self.reason.clone()))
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

operation!(RejectSubmission: "rejectSubmission", Moderator, POST ADMIN "/events/{eventId}/submissions/{id}/reject" => Submission);

impl Command for RejectSubmission {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, actor, submission) = for_review(tx, (&self.event_id, &self.id), caller)?;
        stored.play(tx, actor, |play| play.reject(submission, self.reason.clone()))
    }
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

operation!(ListSubmissions: "listSubmissions", Moderator, GET ADMIN "/events/{eventId}/submissions" => Page<Arc<Submission>>);

impl Lookup for ListSubmissions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let visit = Visit::as_staff(reader, &self.event_id, caller).await?;
        let all = visit.paths.submissions(self.oldest_first.unwrap_or(false));
        let query = all.equal("status", self.status).equal("teamId", self.team_id);
        Ok(reader.page(query, self.limit, self.page_token).await?.documents())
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

operation!(ListMySubmissions: "listMySubmissions", Player, GET APP "/events/{eventId}/submissions" => Page<Arc<Submission>>);

impl Lookup for ListMySubmissions {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let visit = Visit::as_participant(reader, &self.event_id, caller).await?;
        let own = visit.paths.submissions(false).equal("teamId", Some(visit.require_team_id()?));
        Ok(reader.page(own.equal("status", self.status), self.limit, self.page_token).await?.documents())
    }
}
