//! How much of a bot's `total` is new.
//!
//! A bot may report a player's running count for a tile, such as 30 and later 45, in place of what to add. Only
//! the 15 that are new count the second time.

use serde::{Deserialize, Serialize};

use super::{Amount, Position, Submission, SubmissionStatus, Team};

/// What a bot's `total` has counted for one player on one tile.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportedTotal {
    /// The highest that left the tile open.
    pub total: u64,
    /// The one that completed the tile. After a revert it adds nothing, until another has been reported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub completed_with: Option<u64>,
    /// The highest before a total that staff rejected. A lower total shows that one to have been a mistake, and
    /// counts from here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_rejection: Option<u64>,
}

impl ReportedTotal {
    /// Staff's word on what has been counted, whatever was reported.
    pub fn corrected_to(total: u64) -> Self {
        Self { total, ..Self::default() }
    }

    /// A held report raised the record before anybody knew whether it would count, or complete the tile.
    #[must_use]
    pub fn after_review(self, held_total: u64, reviewed: &Submission) -> Self {
        let amount = reviewed.amount.get();
        // A lower record has been corrected since.
        if self.total < held_total {
            self
        } else if reviewed.status == SubmissionStatus::Rejected {
            let before = self.before_rejection.unwrap_or(self.total).saturating_sub(amount);
            Self { before_rejection: Some(before), ..self }
        } else if reviewed.completed_tile || reviewed.amount_counted < amount {
            Self { total: self.total.saturating_sub(amount), completed_with: Some(held_total), ..self }
        } else {
            self
        }
    }

    /// The record as a report of `total` finds it.
    fn met_by(self, total: u64) -> Self {
        match self.before_rejection {
            Some(before) if before < total && total < self.total => Self::corrected_to(before),
            _ => self,
        }
    }
}

/// One reported total, beside the records of the player's earlier ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TotalReport {
    total: u64,
    earlier: Vec<ReportedTotal>,
}

impl TotalReport {
    /// `earlier` loads the player's records: by uid, and by display name. With both, neither a new name
    /// nor a name's new owner makes the same total count again.
    ///
    /// A completed tile takes no report, so the total is still new if the tile is reverted.
    pub fn for_tile<E>(
        (team, home): (&Team, Position),
        total: u64,
        earlier: impl FnOnce() -> Result<Vec<ReportedTotal>, E>,
    ) -> Result<Option<Self>, E> {
        let is_open = !team.board.completed.contains(&home);
        is_open.then(|| Ok(Self { total, earlier: earlier()? })).transpose()
    }

    /// What to add to the tile, if anything.
    pub fn new_amount(&self) -> Option<Amount> {
        let counted = self.earlier.iter().map(|record| record.met_by(self.total).total).max().unwrap_or(0);
        self.total.saturating_sub(counted).try_into().ok().filter(|_| !self.repeats_a_completion())
    }

    /// The records to store, in the order in which they were loaded. A revert takes back the report that
    /// completed the tile, so that report does not raise what has been counted.
    pub fn records(&self, completed_the_tile: bool) -> Vec<ReportedTotal> {
        let completed_with = (completed_the_tile || self.repeats_a_completion()).then_some(self.total);
        let counted = if completed_with.is_some() { 0 } else { self.total };
        let record = |earlier: &ReportedTotal| {
            let earlier = earlier.met_by(self.total);
            let before_rejection = earlier.before_rejection.filter(|_| counted <= earlier.total);
            ReportedTotal { total: earlier.total.max(counted), completed_with, before_rejection }
        };
        self.earlier.iter().map(record).collect()
    }

    /// False for a total that is repeated, which then has nothing to store.
    pub fn changes_records(&self, completed_the_tile: bool) -> bool {
        self.records(completed_the_tile) != self.earlier
    }

    fn repeats_a_completion(&self) -> bool {
        self.earlier.iter().any(|record| record.completed_with == Some(self.total))
    }
}
