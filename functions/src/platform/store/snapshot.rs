//! What one round knows of the database, and how it learns more.

use std::collections::HashMap;

use powerups_firestore_schema::Key;
use serde_json::Value;

use super::{
    Store,
    stored::{Version, Want, Wants},
};
use crate::platform::firestore::{Consistency, Fault};

/// How far a round goes to be sure of what it reads. Each step costs a round trip or a lock more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Care {
    Remembered,
    Fresh,
    Locked,
    /// Locked, and also reads the documents that it means to create, because one was in the way.
    Thorough,
}

pub(super) struct Seen {
    pub version: Version,
    /// Read from Firestore in this round, as opposed to remembered.
    pub is_fresh: bool,
}

#[derive(Clone)]
pub(super) struct WantedQuery {
    pub parent: String,
    pub structured: Value,
    pub want: Want,
}

impl WantedQuery {
    pub fn id(&self) -> String {
        format!("{} {}", self.parent, self.structured)
    }
}

pub(super) struct Snapshot<'a> {
    pub store: &'a Store,
    pub care: Care,
    pub consistency: Consistency,
    seen: HashMap<Key, Seen>,
    query_results: HashMap<String, Vec<Key>>,
}

impl<'a> Snapshot<'a> {
    pub fn new(store: &'a Store, care: Care, earlier_transaction: Option<String>) -> Self {
        let consistency = match care {
            Care::Remembered | Care::Fresh => Consistency::Latest,
            Care::Locked | Care::Thorough => Consistency::NewTransaction { retries: earlier_transaction },
        };
        Self { store, care, consistency, seen: HashMap::new(), query_results: HashMap::new() }
    }

    pub fn is_locked(&self) -> bool {
        self.care >= Care::Locked
    }

    /// `None` is "not loaded", which is not "absent".
    pub fn seen(&self, key: &Key) -> Option<&Seen> {
        self.seen.get(key)
    }

    /// As [`Snapshot::seen`], falling back on memory where the round trusts it. The first answer stands.
    pub fn look_up(&mut self, key: &Key) -> Option<&Seen> {
        if self.care == Care::Remembered && !self.seen.contains_key(key) {
            let version = self.store.memory.recall(key)?;
            self.seen.insert(key.clone(), Seen { version, is_fresh: false });
        }
        self.seen.get(key)
    }

    /// Keeps the round from taking `key` out of memory, unless it already has.
    pub fn distrust(&mut self, key: &Key) {
        if !self.seen.contains_key(key) {
            self.store.memory.forget(key);
        }
    }

    pub fn is_fresh(&self, key: &Key) -> bool {
        self.seen(key).is_some_and(|seen| seen.is_fresh)
    }

    /// The `updateTime` that a commit has to find, or `None` where it has to find no document.
    pub fn update_time(&self, key: &Key) -> Option<&str> {
        Some(&self.seen(key)?.version.as_ref()?.update_time)
    }

    pub fn query_result(&self, query: &WantedQuery) -> Option<&[Key]> {
        self.query_results.get(&query.id()).map(Vec::as_slice)
    }

    /// Loads those of `wants` that are not known yet, in one call.
    pub async fn load(&mut self, mut wants: Wants) -> Result<(), Fault> {
        wants.retain(|key, _| self.look_up(key).is_none());
        if wants.is_empty() {
            return Ok(());
        }
        for (key, raw) in self.store.firestore.batch_get(wants.keys(), &mut self.consistency, None).await? {
            if let Some(want) = wants.get(&key) {
                self.take_in(key, raw.map(|raw| want.take_in(raw)), *want);
            }
        }
        Ok(())
    }

    pub async fn run(&mut self, query: &WantedQuery) -> Result<(), Fault> {
        let found = self
            .store
            .firestore
            .run_query(&query.parent, &query.structured, &mut self.consistency, None)
            .await?;
        self.query_results.insert(query.id(), found.iter().map(|(key, _)| key.clone()).collect());
        for (key, raw) in found {
            self.take_in(key, Some(query.want.take_in(raw)), query.want);
        }
        Ok(())
    }

    fn take_in(&mut self, key: Key, version: Version, want: Want) {
        if want.is_worth_remembering {
            self.store.memory.remember(key.clone(), version.clone());
        }
        self.seen.insert(key, Seen { version, is_fresh: true });
    }
}
