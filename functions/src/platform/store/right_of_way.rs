//! How an instance that keeps losing gets its turn, without a lock.
//!
//! A busy instance that always wins never learns that another is waiting, and a slow command loses to every quick one.
//! So the loser writes a claim on the documents that it keeps losing. That fails the others' commits, and when they
//! read again they find the claim and wait for it to run out. Nothing depends on their doing so.

use std::time::Duration;

use powerups_engine::Timestamp;
use powerups_firestore_schema::{Key, codec::RIGHT_OF_WAY_MS};

use super::{Database, snapshot::Snapshot};
use crate::platform::firestore::{Change, Consistency, Write};

/// A claim of an instance that dies costs the others no more than this.
const LONGEST_CLAIM: Duration = Duration::from_secs(3);
const MAX_CLAIMED_DOCUMENTS: usize = 16;

/// Asks others to leave `contested` alone for `time`. It gives the claim's `updateTime`, unless the claim failed.
pub(super) async fn claim(database: &Database, contested: &[Key], time: Duration) -> Option<String> {
    let change =
        Change::SetNumber { field: RIGHT_OF_WAY_MS, number: time.min(LONGEST_CLAIM).as_millis() as u32 };
    let keys = contested.iter().take(MAX_CLAIMED_DOCUMENTS);
    let writes: Vec<_> = keys.map(|key| Write { key, change, expects: None }).collect();
    database.firestore.commit(&writes, None).await.ok()?.into_iter().flatten().next()
}

/// How long another's claim on any document of `snapshot` still ran when it was read. Only Firestore's clock is used.
pub(super) fn claimed_for(snapshot: &Snapshot, own_claim: Option<&str>) -> Option<Duration> {
    let Consistency::At(read_time) = &snapshot.consistency else { return None };
    let millis = |time: &str| Some(time.parse::<Timestamp>().ok()?.millis());
    let others = snapshot.fresh_documents().filter(|stored| Some(stored.update_time.as_str()) != own_claim);
    let left = others.filter_map(|stored| {
        let claimed = i64::from(stored.marks.right_of_way_ms?).min(LONGEST_CLAIM.as_millis() as i64);
        u64::try_from(millis(&stored.update_time)? + claimed - millis(read_time)?).ok()
    });
    left.max().map(Duration::from_millis)
}
