//! The documents that this instance last saw. They are only a guess, which a commit's preconditions test.

use std::time::{Duration, Instant};

use powerups_firestore_schema::Key;
use quick_cache::{Weighter, sync::Cache};

use super::stored::Version;

const CAPACITY_BYTES: u64 = 32 << 20;
const OVERHEAD_BYTES: usize = 200;

/// How long a vouched-for document is used unread. It bounds how long an edit by hand goes unnoticed.
const VOUCHING_TIME: Duration = Duration::from_secs(60);

pub(super) struct Memory(Cache<Key, (Version, Instant), ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, (Version, Instant)> for ByBytes {
    fn weight(&self, key: &Key, (version, _): &(Version, Instant)) -> u64 {
        (OVERHEAD_BYTES + key.len() + version.as_ref().map_or(0, |stored| stored.bytes)) as u64
    }
}

impl Memory {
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

    pub fn recall(&self, key: &Key) -> Option<Version> {
        self.0.get(key).map(|(version, _)| version)
    }

    /// The document, if it was seen recently enough to be vouched for.
    pub fn recall_recent(&self, key: &Key) -> Version {
        self.0.get(key).filter(|(_, seen)| seen.elapsed() < VOUCHING_TIME)?.0
    }

    pub fn forget(&self, key: &Key) {
        self.0.remove(key);
    }

    pub fn remember(&self, key: Key, version: Version) {
        self.0.insert(key, (version, Instant::now()));
    }
}
