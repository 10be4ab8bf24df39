//! The powerups that users keep from match to match.

pub(super) mod audit;
pub(super) mod grants;
pub(super) mod inspect;

use powerups_engine::{
    PlayerId,
    powerups::{Stash, StashChange, StashEntry},
};
use powerups_firestore_schema::stash::{ledger_entry, stash};

use crate::platform::{Caller, store::Tx};

/// Writes a stash, and the entry in its ledger that says how it has changed. Later writes never expire.
pub(super) fn save(tx: &mut Tx, caller: &Caller, (user, changed): (&PlayerId, Stash), change: StashChange) {
    let (sequence, path) = (changed.sequence, ledger_entry(user, changed.sequence));
    tx.expire_writes_at(None);
    tx.create(
        &path,
        StashEntry {
            sequence,
            at: tx.now(),
            actor: caller.id.clone(),
            change,
            stash: changed.inventory.clone(),
        },
    );
    tx.witness_by(&path);
    tx.put(&stash(user), changed);
}
