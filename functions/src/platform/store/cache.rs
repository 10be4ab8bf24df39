//! The cache of documents, as this instance last read or wrote them.
//!
//! Another instance may have changed any of them since. That is safe, because a commit that rests on a stale
//! document fails its precondition.

use std::time::{Duration, Instant};

use powerups_firestore_schema::Key;
use quick_cache::{Weighter, sync::Cache};

use super::stored::Version;

const CAPACITY_BYTES: u64 = 32 << 20;
const OVERHEAD_BYTES: usize = 200;

/// How long a document whose stamp matches is taken from the cache. An edit by hand changes no stamp, so it goes
/// unnoticed for this long.
const STAMP_TRUSTED_FOR: Duration = Duration::from_secs(60);

pub(super) struct DocumentCache(Cache<Key, (Version, Instant), ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, (Version, Instant)> for ByBytes {
    fn weight(&self, key: &Key, (version, _): &(Version, Instant)) -> u64 {
        (OVERHEAD_BYTES + key.len() + version.as_ref().map_or(0, |stored| stored.bytes)) as u64
    }
}

impl DocumentCache {
    pub fn new() -> Self {
        let options = quick_cache::OptionsBuilder::new()
            // Each shard takes only documents that fit its share, and the largest have several megabytes of JSON.
            .shards(2)
            .estimated_items_capacity(20_000)
            .weight_capacity(CAPACITY_BYTES)
            .build()
            .expect("both capacities are given");
        Self(Cache::with_options(options, ByBytes, Default::default(), Default::default()))
    }

    /// `None` means that it is not cached. `Some(None)` means that it is cached as absent.
    pub fn get(&self, key: &Key) -> Option<Version> {
        self.0.get(key).map(|(version, _)| version)
    }

    /// The document, if it exists and was cached within [`STAMP_TRUSTED_FOR`].
    pub fn get_recent(&self, key: &Key) -> Version {
        self.0.get(key).filter(|(_, loaded)| loaded.elapsed() < STAMP_TRUSTED_FOR)?.0
    }

    pub fn remove(&self, key: &Key) {
        self.0.remove(key);
    }

    pub fn insert(&self, key: Key, version: Version) {
        self.0.insert(key, (version, Instant::now()));
    }
}
