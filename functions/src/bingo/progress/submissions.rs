//! Members' submissions, and their review.

use powerups_engine::{
    EventId, Note,
    bingo::{
        Actor, Amount, BingoRefusal, Claim, HttpsUrl, Submission, SubmissionId, SubmissionStatus, TileId,
    },
};
use powerups_firestore_schema::{Scope, bingo::EventPaths};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{pending, reported_totals::follow_review};
use crate::{
    bingo::{
        routes::operation,
        stored::{StoredEvent, foresight},
        views::{SubmissionView, Viewer},
    },
    platform::{
        Caller,
        operation::Command,
        store::{Halt, Tx},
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
            pending::add(tx, &stored, &caller.id, &submission.id)?;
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

/// Counts a pending submission. Dates, locks, multipliers and line bonuses count as they were when it was sent.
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
        follow_review(tx, &stored.paths, &approved)?;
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
        follow_review(tx, &stored.paths, &rejected)?;
        Ok(Viewer::Staff.submission(rejected)?)
    }
}
