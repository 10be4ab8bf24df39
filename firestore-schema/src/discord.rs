//! An event's webhook, and the messages that wait for it. No client can read either.

use powerups_engine::{EventId, Timestamp, bingo::Position};
use serde::{Deserialize, Serialize};

use crate::{Collection, Path, Query, QueryShape, sequence_id};

const WEBHOOKS: Collection = Collection::lasting("bingoWebhooks");
const OUTBOX: Collection = Collection::expiring("bingoOutbox");

pub(crate) const COLLECTIONS: &[Collection] = &[WEBHOOKS, OUTBOX];

const ALL_WEBHOOKS: QueryShape = QueryShape::of(WEBHOOKS).filtered_by(&["isRetired"]);

pub(crate) const QUERIES: &[QueryShape] = &[ALL_WEBHOOKS];

/// It has no `Debug`, so that the address cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Webhook {
    pub event_id: EventId,
    pub url: String,
    /// The `sequence` of the last message that needs no more sending.
    pub sent_through: u64,
    /// Who is posting. Nobody else does until it ends, which keeps the messages in order.
    pub lease: Option<Lease>,
    pub paused_until: Option<Timestamp>,
    /// Posts that have failed in a row.
    pub failures: u32,
    pub last_error: Option<String>,
    /// The event is over and all is sent, so sweeps pass it by.
    pub is_retired: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lease {
    pub id: u32,
    pub until: Timestamp,
}

/// It fits one post.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutboxMessage {
    pub lines: Vec<OutboxLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutboxLine {
    /// Discord's Markdown.
    pub text: String,
    /// The home of a tile whose title follows. Titles are added on sending, since play never loads them.
    pub tile: Option<Position>,
}

pub fn webhook(event: &EventId) -> Path<Webhook> {
    WEBHOOKS.document("", event)
}

/// Those that may have messages to send.
pub fn working_webhooks() -> Query<Webhook> {
    ALL_WEBHOOKS.under("").equal("isRetired", Some(false))
}

pub(crate) fn outbox_names(event: &EventId) -> Query<()> {
    QueryShape::of(OUTBOX).names_under(webhook(event).key())
}

pub fn outbox_message(event: &EventId, sequence: u64) -> Path<OutboxMessage> {
    OUTBOX.document(webhook(event).key(), sequence_id(sequence))
}
