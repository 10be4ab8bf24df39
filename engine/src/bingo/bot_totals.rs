//! How much of a bot's `total` is new.
//!
//! A bot may report a player's running count for a tile, such as 30 and later 45, in place of what to add. Only
//! the 15 that are new count the second time.

use serde::{Deserialize, Serialize};

use super::{Amount, Position, Team};

/// What a bot's `total` has counted for one player on one tile.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportedTotal {
    /// The highest that left the tile open.
    pub total: u64,
    /// The one that completed the tile. After a revert it adds nothing, until another has been reported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub completed_with: Option<u64>,
}

impl ReportedTotal {
    /// Staff's word on what has been counted, whatever was reported.
    pub fn corrected_to(total: u64) -> Self {
        Self { total, completed_with: None }
    }
}

/// One reported total, beside the records of the player's earlier ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TotalReport {
    total: u64,
    earlier: Vec<ReportedTotal>,
}

impl TotalReport {
    /// `earlier` loads the player's records: one by uid, and one by display name. With both, neither a new name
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
        let counted = self.earlier.iter().map(|record| record.total).max().unwrap_or(0);
        self.total.saturating_sub(counted).try_into().ok().filter(|_| !self.repeats_a_completion())
    }

    /// The records to store, in the order in which they were loaded. A revert takes back the report that
    /// completed the tile, so that report does not raise what has been counted.
    pub fn records(&self, completed_the_tile: bool) -> Vec<ReportedTotal> {
        let completed_with = (completed_the_tile || self.repeats_a_completion()).then_some(self.total);
        let counted = if completed_with.is_some() { 0 } else { self.total };
        let record =
            |earlier: &ReportedTotal| ReportedTotal { total: earlier.total.max(counted), completed_with };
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
