//! The messages about an event that wait to be posted. An event without a webhook has none.
//!
//! A command commits its messages along with its changes, so that neither lands without the other.

pub(super) mod wording;

use powerups_engine::{DAY_MS, EventId, bingo::Changes};
use powerups_firestore_schema::{
    bingo::EventHead,
    discord::{OutboxMessage, outbox_message},
};

use crate::platform::store::Tx;

const KEPT_FOR_MS: i64 = 30 * DAY_MS;

/// Adds the messages about `changes` to their commit, and counts them in `head`. It reads nothing.
pub(super) fn add(tx: &mut Tx, event_id: &EventId, head: &mut EventHead, changes: &Changes) {
    if !head.has_webhook {
        return;
    }
    tx.expire_writes_at(Some(tx.now().plus_ms(KEPT_FOR_MS)));
    for lines in wording::messages(changes) {
        head.outbox += 1;
        tx.create(&outbox_message(event_id, head.outbox), OutboxMessage { lines });
    }
    tx.expire_writes_at(None);
}
