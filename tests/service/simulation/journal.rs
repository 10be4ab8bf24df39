//! Every commit that Firestore accepted, as the proxies saw it. It shows what was overwritten since, and when.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use bytes::Bytes;
use powerups_tests::plain_fields;
use serde_json::Value;

use crate::{
    evidence::{items, text},
    user::Attempt,
};

/// Clones share it.
#[derive(Clone, Default)]
pub struct Journal(Arc<Mutex<Vec<Accepted>>>);

struct Accepted {
    /// Firestore's `commitTime`, in a form that sorts.
    time: String,
    sent: Instant,
    confirmed: Instant,
    body: Bytes,
}

#[derive(Debug)]
pub struct Commit {
    /// Its place in Firestore's order.
    pub number: usize,
    sent: Instant,
    confirmed: Instant,
    /// Each document that it replaced, with its fields, or deleted, with null.
    pub writes: Vec<(String, Value)>,
}

impl Commit {
    pub fn came_before(&self, attempt: &Attempt) -> bool {
        self.confirmed < attempt.sent
    }

    pub fn came_after(&self, attempt: &Attempt) -> bool {
        self.sent > attempt.ended
    }

    pub fn written(&self, key: &str) -> Option<&Value> {
        self.writes.iter().find(|(written, _)| written == key).map(|(_, fields)| fields)
    }
}

impl Journal {
    pub fn note(&self, sent: Instant, body: Bytes, reply: &[u8]) {
        let reply: Value = serde_json::from_slice(reply).unwrap();
        // A commit without writes has no time.
        let Some(time) = reply["commitTime"].as_str().map(|time| time.trim_end_matches('Z')) else { return };
        let (seconds, fraction) = time.split_once('.').unwrap_or((time, ""));
        let time = format!("{seconds}.{fraction:0<9}");
        self.0.lock().unwrap().push(Accepted { time, sent, confirmed: Instant::now(), body });
    }

    pub fn take_commits(&self) -> Vec<Commit> {
        let mut accepted = std::mem::take(&mut *self.0.lock().unwrap());
        accepted.sort_by(|one, other| one.time.cmp(&other.time));
        let commit = |(number, Accepted { sent, confirmed, body, .. })| {
            let body: Value = serde_json::from_slice(&body).unwrap();
            Commit {
                number,
                sent,
                confirmed,
                writes: items(&body["writes"]).iter().filter_map(change).collect(),
            }
        };
        accepted.into_iter().enumerate().map(commit).collect()
    }
}

/// Guards and claims to the right of way change nothing that a game holds.
fn change(write: &Value) -> Option<(String, Value)> {
    let key = |name| text(name).split_once("/documents/").unwrap().1.to_owned();
    match write.get("update") {
        Some(_) if write.get("updateMask").is_some() => None,
        Some(document) => Some((key(&document["name"]), plain_fields(document))),
        // A first board that is made and deleted in one commit looks just like a guard.
        None if write["currentDocument"]["exists"] == false
            && !text(&write["delete"]).contains("/powerupBoards/") =>
        {
            None
        }
        None => Some((key(&write["delete"]), Value::Null)),
    }
}
