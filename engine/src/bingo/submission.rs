//! A member's or a bot's claim of progress.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Actor, Amount, HttpsUrl, SubmissionId, TeamId, TileId};
use crate::{Name, Note, Timestamp};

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
}
