//! Writes that are decided but not yet committed. A later write to a document replaces an earlier one.

use std::collections::BTreeMap;

use powerups_engine::Timestamp;
use powerups_firestore_schema::{Key, codec::Encoded};

use super::stored::Content;
use crate::platform::ServiceRefusal;

const MAX_DOCUMENT_BYTES: usize = 1 << 20;
const MAX_COMMIT_BYTES: usize = 10 << 20;
/// At least what Firestore adds to a document's fields and key, and a commit's JSON to each write.
const OVERHEAD_BYTES: usize = 300;

pub(super) struct Put {
    pub content: Content,
    pub expire_at: Option<Timestamp>,
    pub encoded: Encoded,
    pub is_worth_caching: bool,
    /// The field whose removal is the whole change, which then needs no `updateTime`.
    pub only_removes: Option<&'static str>,
}

#[derive(Default)]
pub(super) struct WriteSet {
    /// `None` deletes.
    writes: BTreeMap<Key, Option<Put>>,
    bytes: usize,
}

impl WriteSet {
    pub fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.writes.contains_key(key)
    }

    pub fn get(&self, key: &Key) -> Option<Option<&Put>> {
        self.writes.get(key).map(Option::as_ref)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Key, Option<&Put>)> {
        self.writes.iter().map(|(key, put)| (key, put.as_ref()))
    }

    /// Notes on the document at `key`, unless it is deleted, which commit writes it.
    pub fn mark(&mut self, key: &Key, commit_id: &str) {
        if let Some(Some(put)) = self.writes.get_mut(key) {
            put.encoded.mark(commit_id);
        }
    }

    /// Makes the write to `key`, if there is one, test that the document is as it was read.
    pub fn make_conditional(&mut self, key: &Key) {
        if let Some(Some(put)) = self.writes.get_mut(key) {
            put.only_removes = None;
        }
    }

    /// The size of a commit of these writes, as JSON.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn insert(&mut self, key: Key, put: Option<Put>) {
        let key_bytes = key.len() + OVERHEAD_BYTES;
        let bytes = |put: &Option<Put>| key_bytes + put.as_ref().map_or(0, |put| put.encoded.fields.len());
        self.bytes += bytes(&put);
        self.bytes -= self.writes.insert(key, put).as_ref().map_or(0, bytes);
    }

    pub fn extend(&mut self, later: Self) {
        later.writes.into_iter().for_each(|(key, put)| self.insert(key, put));
    }

    /// Checks Firestore's limits for one command. Firestore's own error would fail every command in the commit, and
    /// emulators check few of the limits.
    pub fn check_limits(&self) -> Result<(), ServiceRefusal> {
        let stored_bytes = |(key, put): (&Key, Option<&Put>)| Some(key.len() + put?.encoded.stored_bytes);
        if self.iter().filter_map(stored_bytes).any(|bytes| bytes + OVERHEAD_BYTES > MAX_DOCUMENT_BYTES) {
            Err(ServiceRefusal::LimitExceeded { limit: "bytes in a document", max: MAX_DOCUMENT_BYTES })
        } else if self.bytes > MAX_COMMIT_BYTES {
            Err(ServiceRefusal::LimitExceeded { limit: "bytes in a commit", max: MAX_COMMIT_BYTES })
        } else {
            Ok(())
        }
    }
}
