//! A member's or a bot's claim of progress.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Actor, Amount, EventStatus, HttpsUrl, SubmissionId, TeamId, TileId};
use crate::{Name, Note, PlayerId, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Claim {
    pub tile_id: TileId,
    pub amount: Amount,
    pub evidence_url: Option<HttpsUrl>,
    pub note: Option<Note>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SubmissionStatus {
    Pending,
    Approved,
    Rejected,
    /// It was still pending when the event finished or its team was deleted. Its document says `pending`.
    Closed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Submission {
    pub id: SubmissionId,
    /// Orders the event's submissions.
    pub sequence: u64,
    pub team_id: TeamId,
    pub team_name: Name,
    pub tile_id: TileId,
    pub amount: Amount,
    pub evidence_url: Option<HttpsUrl>,
    pub note: Option<Note>,
    pub status: SubmissionStatus,
    pub submitted_by: Actor,
    pub submitted_at: Timestamp,
    /// Set on a bot's report for a locked tile. It can be approved once that lock has ended.
    pub locked_until: Option<Timestamp>,
    /// Null while pending, and where it counted without review.
    pub reviewed_by: Option<Actor>,
    pub reviewed_at: Option<Timestamp>,
    /// What the reviewer gave as the reason.
    pub reason: Option<Note>,
    /// What approving it added: less than `amount` where the tile needed less.
    pub amount_counted: u64,
    /// Whether it completed the tile.
    pub completed_tile: bool,
    /// How long the history was when it was sent. The first release did not store it.
    pub history_length: Option<u64>,
    /// For a bot's `total` that waits for a lock to end: whose it is.
    pub total_of: Option<PlayerId>,
}

impl Submission {
    /// Closing is never stored, so that finishing an event costs the same however many are waiting.
    pub fn status_in(&self, event: EventStatus, team_ids: &[TeamId]) -> SubmissionStatus {
        let can_be_counted = event != EventStatus::Finished && team_ids.contains(&self.team_id);
        match self.status {
            SubmissionStatus::Pending if !can_be_counted => SubmissionStatus::Closed,
            status => status,
        }
    }
}
