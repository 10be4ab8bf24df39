//! The documents that one round decides on, and how it loads more.

use std::collections::HashMap;

use powerups_firestore_schema::Key;
use serde_json::Value;

use super::{
    Database,
    stored::{LoadList, Loading, Version},
};
use crate::platform::firestore::{Consistency, Fault};

/// Where a round gets its documents. Each mode is safer from conflicts than the one before, and costs more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ReadMode {
    /// From the cache where possible. With everything cached, the commit is the only round trip.
    Cached,
    /// From Firestore, without locks.
    Fresh,
    /// From Firestore, in a read-write transaction that keeps other writers out.
    Locked,
    /// As `Locked`, and it also reads the documents that it means to create, because one of them already existed.
    LockedCheckingCreates,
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
    loaded: HashMap<Key, Loaded>,
    query_results: HashMap<String, Vec<Key>>,
}

impl<'a> Snapshot<'a> {
    pub fn new(database: &'a Database, read_mode: ReadMode, earlier_transaction: Option<String>) -> Self {
        let consistency = match read_mode {
            ReadMode::Cached | ReadMode::Fresh => Consistency::Latest,
            ReadMode::Locked | ReadMode::LockedCheckingCreates => {
                Consistency::NewTransaction { retries: earlier_transaction }
            }
        };
        Self { database, read_mode, consistency, loaded: HashMap::new(), query_results: HashMap::new() }
    }

    pub fn is_locked(&self) -> bool {
        self.read_mode >= ReadMode::Locked
    }

    /// `None` means that the document is not loaded. It may still exist.
    pub fn loaded(&self, key: &Key) -> Option<&Loaded> {
        self.loaded.get(key)
    }

    /// As [`Snapshot::loaded`], but in the mode `Cached` it also tries the cache. The round then keeps that
    /// version, even if the cache changes.
    pub fn look_up(&mut self, key: &Key) -> Option<&Loaded> {
        if self.read_mode == ReadMode::Cached && !self.loaded.contains_key(key) {
            let version = self.database.cache.get(key)?;
            self.loaded.insert(key.clone(), Loaded { version, is_fresh: false });
        }
        self.loaded.get(key)
    }

    /// Drops a stale document from the cache, so that this round has to read it. If the round already holds the
    /// document, its precondition will catch it instead.
    pub fn evict_stale(&mut self, key: &Key) {
        if !self.loaded.contains_key(key) {
            self.database.cache.remove(key);
        }
    }

    pub fn is_fresh(&self, key: &Key) -> bool {
        self.loaded(key).is_some_and(|loaded| loaded.is_fresh)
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
        to_load.retain(|key, _| self.look_up(key).is_none());
        if to_load.is_empty() {
            return Ok(());
        }
        for (key, raw) in
            self.database.firestore.batch_get(to_load.keys(), &mut self.consistency, None).await?
        {
            if let Some(loading) = to_load.get(&key) {
                self.add_fresh(key, raw.map(|raw| loading.decode(raw)), *loading);
            }
        }
        Ok(())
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
            self.database.cache.insert(key.clone(), version.clone());
        }
        self.loaded.insert(key, Loaded { version, is_fresh: true });
    }
}
