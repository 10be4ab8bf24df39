//! What has happened in an event: its history, its ledger, and the audit that replays both.

pub(super) mod audit;
pub(super) mod history;
pub(super) mod ledger;

pub(super) use history::as_seen_by;
