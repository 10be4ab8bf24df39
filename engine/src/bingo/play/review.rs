//! Submissions, their review, and bots' reports.

use super::{Play, RecordSource, TileProgress, journal::next};
use crate::{
    Note, PlayerId,
    bingo::{
        Amount, BingoRefusal, Claim, CompletionMode, Submission, SubmissionStatus, TeamId, TileId, fresh_id,
    },
};

impl<S: RecordSource> Play<'_, S> {
    /// A member's claim. The dates and the lock are judged now, and not again at review.
    pub fn submit(&mut self, team_id: &TeamId, claim: Claim) -> Result<Submission, S::Error> {
        self.workable_tile(team_id, &claim.tile_id)?;
        let mut submission = self.pending(team_id, claim)?;
        if self.table.event.completion == CompletionMode::SelfReport {
            self.count(&mut submission)?;
        }
        Ok(self.file(submission))
    }

    /// Only multipliers and line bonuses that were running when it was sent count for it.
    /// If the tile has been completed meanwhile, the submission is approved and adds nothing.
    pub fn approve(&mut self, submission: Submission, reason: Option<Note>) -> Result<Submission, S::Error> {
        let mut submission = self.reviewed(submission, reason)?;
        if submission.locked_until.is_some_and(|until| self.now < until) {
            self.require_unlocked(&submission.team_id, self.table.layout.home_of(&submission.tile_id)?)?;
        }
        self.judged_as_of = submission.history_length.unwrap_or(self.history_before);
        self.claimant = Some(submission.submitted_by.clone());
        self.count(&mut submission)?;
        Ok(self.file(submission))
    }

    pub fn reject(&mut self, submission: Submission, reason: Option<Note>) -> Result<Submission, S::Error> {
        let submission = self.reviewed(submission, reason)?;
        Ok(self.file(Submission { status: SubmissionStatus::Rejected, ..submission }))
    }

    /// A bot's report counts without review. A bot cannot wait or look first, so progress on a locked tile is
    /// kept as a pending submission, and progress on a completed tile is dropped without an error.
    pub fn report(
        &mut self,
        team_id: &TeamId,
        tile_id: &TileId,
        amount: Option<Amount>,
        total_of: Option<PlayerId>,
    ) -> Result<(TileProgress, Option<Submission>), S::Error> {
        self.table.event.require_playable(self.now)?;
        let home = self.table.layout.home_of(tile_id)?;
        let mut held = None;
        match (amount, self.team(team_id)?.board.locks.get(&home).copied()) {
            (None, _) => {}
            (Some(amount), None) => {
                self.advance(team_id, home, amount.get())?;
                self.settle_due(team_id)?;
            }
            (Some(amount), locked_until) => {
                let claim = Claim { tile_id: tile_id.clone(), amount, evidence_url: None, note: None };
                let submission = Submission { locked_until, total_of, ..self.pending(team_id, claim)? };
                held = Some(self.file(submission));
            }
        }
        Ok((self.tile_progress(team_id, home)?, held))
    }

    fn pending(&mut self, team_id: &TeamId, claim: Claim) -> Result<Submission, S::Error> {
        Ok(Submission {
            id: fresh_id(&mut self.dice),
            sequence: next(&mut self.changes.counters.submissions),
            team_id: team_id.clone(),
            team_name: self.team(team_id)?.profile.name.clone(),
            tile_id: claim.tile_id,
            amount: claim.amount,
            evidence_url: claim.evidence_url,
            note: claim.note,
            status: SubmissionStatus::Pending,
            submitted_by: self.actor.clone(),
            submitted_at: self.now,
            locked_until: None,
            reviewed_by: None,
            reviewed_at: None,
            reason: None,
            amount_counted: 0,
            completed_tile: false,
            history_length: Some(self.history_before),
            total_of: None,
        })
    }

    fn reviewed(&self, submission: Submission, reason: Option<Note>) -> Result<Submission, BingoRefusal> {
        self.table.event.require_under_way()?;
        match submission.status {
            SubmissionStatus::Pending => Ok(Submission {
                reviewed_by: Some(self.actor.clone()),
                reviewed_at: Some(self.now),
                reason,
                ..submission
            }),
            status => Err(BingoRefusal::AlreadyReviewed { status }),
        }
    }

    fn count(&mut self, submission: &mut Submission) -> Result<(), S::Error> {
        let home = self.table.layout.home_of(&submission.tile_id)?;
        submission.status = SubmissionStatus::Approved;
        submission.amount_counted = self.advance(&submission.team_id, home, submission.amount.get())?;
        submission.completed_tile = !self.due.is_empty();
        self.settle_due(&submission.team_id)
    }

    fn file(&mut self, submission: Submission) -> Submission {
        self.changes.submissions.push(submission.clone());
        submission
    }
}
