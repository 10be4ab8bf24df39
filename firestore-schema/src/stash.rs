//! The documents of what users keep from match to match. None of them expires.

use powerups_engine::{
    PlayerId,
    powerups::{GrantId, Stash, StashEntry, StashGrant},
};
use sha2::{Digest, Sha256};

use crate::{Collection, Direction, Path, Query, QueryShape, sequence_id};

const STASHES: Collection = Collection::lasting("powerupStashes");
const LEDGER: Collection = Collection::lasting("powerupStashHistory");
const GRANTS: Collection = Collection::lasting("powerupGrants");

pub(crate) const COLLECTIONS: &[Collection] = &[STASHES, LEDGER, GRANTS];

const NEWEST_FIRST: QueryShape = QueryShape::of(LEDGER).ordered_by("sequence", Direction::Descending);
const OLDEST_FIRST: QueryShape = QueryShape::of(LEDGER);

pub(crate) const QUERIES: &[QueryShape] = &[NEWEST_FIRST, OLDEST_FIRST];

pub fn stash(user: &PlayerId) -> Path<Stash> {
    STASHES.document("", user)
}

pub fn ledger_entry(user: &PlayerId, sequence: u64) -> Path<StashEntry> {
    LEDGER.document(stash(user).key(), sequence_id(sequence))
}

/// Newest first.
pub fn ledger(user: &PlayerId) -> Query<StashEntry> {
    NEWEST_FIRST.under(stash(user).key())
}

pub fn ledger_from_the_start(user: &PlayerId) -> Query<StashEntry> {
    OLDEST_FIRST.under(stash(user).key())
}

/// It is named by a hash, because a shop's token can be long and can hold any character.
pub fn grant(id: &GrantId) -> Path<StashGrant> {
    GRANTS
        .document("", String::from_iter(Sha256::digest(id.as_str()).iter().map(|byte| format!("{byte:02x}"))))
}
