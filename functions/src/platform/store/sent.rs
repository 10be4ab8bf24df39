//! Commits that were sent and not acknowledged, and how to find out what became of them.

use std::sync::Arc;

use powerups_firestore_schema::Key;

use super::{snapshot::Snapshot, stored::Loading};

pub(super) struct SentCommit {
    /// What it wrote on its witnesses.
    pub id: String,
    /// It got no clear answer, as after a timeout. It may have applied, or may still be on its way.
    pub is_unconfirmed: bool,
    /// The `updateTime` that it expects of each document, or `None` for "absent".
    pub preconditions: Vec<(Key, Option<String>)>,
}

impl SentCommit {
    /// The documents that a fresh read shows not to be as the commit expects.
    pub fn changed<'a>(&'a self, snapshot: &'a Snapshot) -> impl Iterator<Item = &'a Key> {
        let has_changed = |(key, expected): &&(Key, Option<String>)| {
            snapshot.is_fresh(key) && snapshot.update_time(key) != expected.as_deref()
        };
        self.preconditions.iter().filter(has_changed).map(|(key, _)| key)
    }

    pub fn may_yet_apply(&self, snapshot: &Snapshot) -> bool {
        self.is_unconfirmed && self.changed(snapshot).next().is_none()
    }
}

/// A document that a command writes anyway, and that stands in for its receipt by bearing the commit's id.
#[derive(Clone)]
pub(super) struct Witness {
    pub key: Key,
    pub loading: Loading,
    /// Whether a later commit can replace it, and with it the evidence.
    pub is_replaceable: bool,
}

/// One job's part in a commit that was sent.
pub(super) struct Sending {
    pub commit: Arc<SentCommit>,
    /// With the reply that the commit stands for. Without a witness, the commit held a receipt.
    pub witnessed: Option<(Witness, String)>,
}

pub(super) enum Testimony<'a> {
    Applied {
        reply: &'a str,
    },
    NotApplied,
    /// Another commit has replaced or deleted the witness, or may have.
    Unknown,
}

impl Sending {
    /// What the witness says, once it is loaded.
    pub fn testimony(&self, snapshot: &Snapshot) -> Option<Testimony<'_>> {
        let (Witness { key, is_replaceable, .. }, reply) = self.witnessed.as_ref()?;
        let stored = snapshot.loaded(key).filter(|_| snapshot.is_fresh(key))?.version.as_ref();
        let commit = &self.commit;
        // A witness that was to be created and is absent may have been deleted since. Other changes then tell.
        let hides_the_outcome = |changed: &Key| changed == key || stored.is_none();
        Some(if stored.is_some_and(|stored| stored.marks.commit_id.as_deref() == Some(&commit.id)) {
            Testimony::Applied { reply }
        } else if *is_replaceable && commit.is_unconfirmed && commit.changed(snapshot).any(hides_the_outcome)
        {
            Testimony::Unknown
        } else {
            Testimony::NotApplied
        })
    }
}
