//! The documents that one round decides on, and how it loads more.

use std::collections::HashMap;

use powerups_firestore_schema::Key;
use serde_json::Value;

use super::{
    Database,
    stored::{LoadList, Loading, Stored, Version},
};
use crate::platform::firestore::{Consistency, Fault, RawDocument};

/// Where a round gets its documents. Each mode is safer from conflicts than the one before, and costs more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ReadMode {
    /// From the cache where possible. With everything cached, the commit is the only round trip.
    Cached,
    /// From the cache, and also from Firestore while the commit is on its way, in case the cache is out of date.
    Hedged,
    /// From Firestore, without locks.
    Fresh,
    /// From Firestore, in a read-write transaction that keeps other writers out. Only a decision can ask for this.
    Locked,
}

pub(super) struct Loaded {
    pub version: Version,
    /// Whether it was read from Firestore in this round, rather than taken from the cache.
    pub is_fresh: bool,
}

#[derive(Clone)]
pub(super) struct QueryToRun {
    pub parent: String,
    pub structured: Value,
    pub loading: Loading,
}

impl QueryToRun {
    pub fn id(&self) -> String {
        format!("{} {}", self.parent, self.structured)
    }
}

pub(super) struct Snapshot<'a> {
    pub database: &'a Database,
    pub read_mode: ReadMode,
    pub consistency: Consistency,
    /// Whether it also reads the documents that are to be created, because one of them seems to exist.
    pub checks_creates: bool,
    /// Set for jobs that arrived after the read. To them it is no better than the cache.
    pub is_for_latecomers: bool,
    /// The documents that were not as the cache had them, so that somebody else has written them.
    pub outdated: LoadList,
    loaded: HashMap<Key, Loaded>,
    query_results: HashMap<String, Vec<Key>>,
}

impl<'a> Snapshot<'a> {
    pub fn new(database: &'a Database, read_mode: ReadMode, earlier_transaction: Option<String>) -> Self {
        let consistency = match read_mode {
            ReadMode::Cached | ReadMode::Hedged | ReadMode::Fresh => Consistency::Latest,
            ReadMode::Locked => Consistency::NewTransaction { retries: earlier_transaction },
        };
        Self {
            database,
            read_mode,
            consistency,
            checks_creates: false,
            is_for_latecomers: false,
            outdated: LoadList::new(),
            loaded: HashMap::new(),
            query_results: HashMap::new(),
        }
    }

    pub fn is_locked(&self) -> bool {
        self.read_mode == ReadMode::Locked
    }

    pub fn uses_the_cache(&self) -> bool {
        self.read_mode <= ReadMode::Hedged || self.is_for_latecomers
    }

    /// Gives up the cache and what came from it, before anything has been read.
    pub fn turn_fresh(&mut self) {
        self.read_mode = ReadMode::Fresh;
        self.loaded.clear();
    }

    /// `None` means that the document is not loaded. It may still exist.
    pub fn loaded(&self, key: &Key) -> Option<&Loaded> {
        self.loaded.get(key)
    }

    /// As [`Snapshot::loaded`], but it also tries the cache where the mode allows. The round then keeps that
    /// version, even if the cache changes.
    pub fn look_up(&mut self, key: &Key) -> Option<&Loaded> {
        if self.uses_the_cache() && !self.loaded.contains_key(key) {
            let version = self.database.cache.get(key)?;
            self.loaded.insert(key.clone(), Loaded { version, is_fresh: false });
        }
        self.loaded.get(key)
    }

    pub fn guess_absent(&mut self, key: &Key) {
        if self.uses_the_cache() && self.look_up(key).is_none() {
            self.loaded.insert(key.clone(), Loaded { version: None, is_fresh: false });
        }
    }

    /// Drops a stale document from the cache, so that this round has to read it. If the round already holds the
    /// document, its precondition will catch it instead.
    pub fn evict_stale(&mut self, key: &Key) {
        if !self.loaded.contains_key(key) {
            self.database.cache.remove(key);
        }
    }

    pub fn is_fresh(&self, key: &Key) -> bool {
        !self.is_for_latecomers && self.loaded(key).is_some_and(|loaded| loaded.is_fresh)
    }

    /// The existing documents that were read from Firestore.
    pub fn fresh_documents(&self) -> impl Iterator<Item = &Stored> {
        self.loaded.values().filter(|loaded| loaded.is_fresh).filter_map(|loaded| loaded.version.as_deref())
    }

    /// The precondition for a write to `key`: the `updateTime` that it must have, or `None` if it must be absent.
    pub fn update_time(&self, key: &Key) -> Option<&str> {
        Some(&self.loaded(key)?.version.as_ref()?.update_time)
    }

    pub fn query_result(&self, query: &QueryToRun) -> Option<&[Key]> {
        self.query_results.get(&query.id()).map(Vec::as_slice)
    }

    /// Loads, in one call, those of `to_load` that the round does not have yet.
    pub async fn load(&mut self, mut to_load: LoadList) -> Result<(), Fault> {
        to_load.retain(|key, loading| {
            if loading.is_worth_caching { self.look_up(key).is_none() } else { self.loaded(key).is_none() }
        });
        let answers = self.fetch(&to_load).await?;
        self.add_fetched(answers, &to_load);
        Ok(())
    }

    /// The call of [`Snapshot::load`] alone, which leaves the cache as it is.
    pub async fn fetch(&mut self, to_load: &LoadList) -> Result<Vec<(Key, Option<RawDocument>)>, Fault> {
        if to_load.is_empty() {
            return Ok(Vec::new());
        }
        self.database.firestore.batch_get(to_load.keys(), &mut self.consistency, None).await
    }

    pub fn add_fetched(&mut self, answers: Vec<(Key, Option<RawDocument>)>, to_load: &LoadList) {
        for (key, raw) in answers {
            if let Some(loading) = to_load.get(&key) {
                self.add_fresh(key, raw.map(|raw| loading.decode(raw)), *loading);
            }
        }
    }

    pub async fn run(&mut self, query: &QueryToRun) -> Result<(), Fault> {
        let found = self
            .database
            .firestore
            .run_query(&query.parent, &query.structured, &mut self.consistency, None)
            .await?;
        self.query_results.insert(query.id(), found.iter().map(|(key, _)| key.clone()).collect());
        for (key, raw) in found {
            self.add_fresh(key, Some(query.loading.decode(raw)), query.loading);
        }
        Ok(())
    }

    fn add_fresh(&mut self, key: Key, version: Version, loading: Loading) {
        if loading.is_worth_caching {
            let time_of = |version: &Version| version.as_ref().map(|stored| stored.update_time.clone());
            if self.database.cache.get(&key).is_some_and(|cached| time_of(&cached) != time_of(&version)) {
                self.outdated.insert(key.clone(), loading);
            }
            self.database.cache.insert(key.clone(), version.clone());
        }
        self.loaded.insert(key, Loaded { version, is_fresh: true });
    }
}
