//! What a command sees of the database while it decides.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use powerups_engine::{Dice, Timestamp};
use powerups_firestore_schema::{
    Document, Key, Path, Query,
    codec::{self, EncodeError, Encoded},
};

use super::{
    Found,
    overlay::{Overlay, Put},
    snapshot::{Care, Snapshot, WantedQuery},
    stored::{Content, Want, Wants, typed},
};
use crate::platform::{Refusal, ServiceRefusal};

/// Why a decision stopped. Pass it on with `?`.
#[derive(Debug)]
pub enum Halt {
    Refused(Refusal),
    /// It will be run again once more is loaded.
    NotLoaded,
}

impl<R: Into<Refusal>> From<R> for Halt {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

/// What a decision asked for and what it rests on.
#[derive(Default)]
pub(super) struct Trace {
    pub reads: BTreeSet<Key>,
    /// Everything to load, should anything have to be.
    pub wants: Wants,
    pub query: Option<WantedQuery>,
    pub lacks_something: bool,
    pub needs_locks: bool,
    /// It read what an earlier command of the round has yet to commit.
    pub saw_overlay: bool,
    /// It has to come first in a round, because a query cannot see uncommitted writes.
    pub must_lead: bool,
}

struct Pending {
    content: Content,
    expire_at: Option<Timestamp>,
    encode: fn(&(dyn Any + Send + Sync), Option<Timestamp>) -> Result<Encoded, EncodeError>,
    is_worth_remembering: bool,
}

/// A decision reads and writes through this and does nothing else, so it can be run any number of times.
/// Whatever it reads is still so when its writes land.
pub struct Tx<'round, 'store> {
    snapshot: &'round mut Snapshot<'store>,
    overlay: &'round Overlay,
    now: Timestamp,
    seed: [u8; 32],
    dice: Option<Dice>,
    expire_at: Option<Timestamp>,
    writes: BTreeMap<Key, Option<Pending>>,
    /// Why a write cannot be made.
    objection: Option<Refusal>,
    pub(super) trace: Trace,
}

impl<'round, 'store> Tx<'round, 'store> {
    pub(super) fn new(
        snapshot: &'round mut Snapshot<'store>,
        overlay: &'round Overlay,
        now: Timestamp,
        seed: [u8; 32],
    ) -> Self {
        let (writes, trace) = Default::default();
        Self { snapshot, overlay, now, seed, dice: None, expire_at: None, writes, objection: None, trace }
    }

    /// Read after the documents were loaded.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Secret, and the same each time that this command is decided.
    pub fn dice(&mut self) -> &mut Dice {
        self.dice.get_or_insert_with(|| Dice::from_seed(self.seed))
    }

    /// Has `path` loaded in the same call as the next document that is missing.
    pub fn want<D: Document>(&mut self, path: &Path<D>) {
        self.trace.wants.insert(path.key().clone(), Want::of::<D>());
    }

    /// A document that is read but not written costs a write to guard, and an absent one costs a lock.
    pub fn get<D: Document>(&mut self, path: &Path<D>) -> Result<Option<Arc<D>>, Halt> {
        let key = path.key();
        if let Some(own) = self.writes.get(key) {
            return Ok(own.as_ref().map(|pending| typed(key, &pending.content)).transpose()?);
        }
        self.want(path);
        self.trace.reads.insert(key.clone());
        Ok(self.current(key)?.map(|content| typed(key, &content)).transpose()?)
    }

    /// A copy to change and put back.
    pub fn edit<D: Document>(&mut self, path: &Path<D>) -> Result<Option<D>, Halt> {
        Ok(self.get(path)?.map(Arc::unwrap_or_clone))
    }

    /// A document that others imply, so that its absence is damage.
    pub fn require<D: Document>(&mut self, path: &Path<D>) -> Result<Arc<D>, Halt> {
        Ok(self.get(path)?.ok_or_else(|| ServiceRefusal::missing(path.key()))?)
    }

    /// A read that needs no guard: `is_current` compares the document's version with one that a guarded
    /// document names. Whatever changes this document has to change that one.
    pub fn get_vouched<D: Document>(
        &mut self,
        path: &Path<D>,
        is_current: impl Fn(&D) -> bool,
    ) -> Result<Option<Arc<D>>, Halt> {
        let key = path.key();
        if !self.writes.contains_key(key) && !self.overlay.contains(key) {
            let known = match self.snapshot.seen(key) {
                Some(seen) if seen.is_fresh => seen.version.clone(),
                _ => self.snapshot.store.memory.recall_recent(key),
            };
            let document = known.and_then(|stored| stored.live::<D>(key, self.now).ok()?);
            if let Some(document) = document.filter(|document| is_current(document)) {
                return Ok(Some(document));
            }
            self.snapshot.distrust(key);
        }
        self.get(path)
    }

    /// Runs the command in a locking transaction: one more round trip, but reads need no guarding write.
    /// It suits a document that many games read at once.
    pub fn lock(&mut self) -> Result<(), Halt> {
        self.trace.needs_locks = true;
        if self.snapshot.is_locked() { Ok(()) } else { Err(Halt::NotLoaded) }
    }

    /// Locks, so it is not for frequent commands. It does not see this command's own writes.
    pub fn query<D: Document>(&mut self, query: &Query<D>) -> Result<Vec<Found<D>>, Halt> {
        self.lock()?;
        if !self.overlay.is_empty() {
            self.trace.must_lead = true;
            return Err(Halt::NotLoaded);
        }
        let structured = query.structured(self.snapshot.store.firestore.root());
        let wanted = WantedQuery { parent: query.parent().to_owned(), structured, want: Want::once::<D>() };
        let Some(keys) = self.snapshot.query_result(&wanted).map(<[Key]>::to_vec) else {
            self.trace.query = Some(wanted);
            self.trace.lacks_something = true;
            return Err(Halt::NotLoaded);
        };
        let mut found = Vec::new();
        for key in keys {
            if let Some(content) = self.current(&key)? {
                found.push(Found { document: typed(&key, &content)?, path: Path::new(key) });
            }
        }
        Ok(found)
    }

    /// Later writes are deleted at `time`, or never.
    pub fn expire_writes_at(&mut self, time: Option<Timestamp>) {
        self.expire_at = time;
    }

    /// Later writes are deleted along with the document at `path`, which has been read.
    pub fn expire_writes_with<D>(&mut self, path: &Path<D>) {
        self.expire_at = match self.overlay.get(path.key()) {
            Some(written) => written.and_then(|put| put.expire_at),
            None => self.snapshot.seen(path.key()).and_then(|seen| seen.version.as_ref()?.expire_at),
        };
    }

    /// Creates or replaces a document. It is loaded first, so that a damaged or newer one is never lost.
    pub fn put<D: Document>(&mut self, path: &Path<D>, document: D) {
        self.check_before_writing(path.key(), Want::of::<D>());
        self.write(path.key(), document, true);
    }

    /// Adds a document whose id is new, such as a history entry, without reading or remembering it.
    pub fn create<D: Document>(&mut self, path: &Path<D>, document: D) {
        let key = path.key();
        let is_known = self.snapshot.seen(key).is_some() || self.overlay.contains(key);
        if (is_known || self.snapshot.care == Care::Thorough)
            && self.check_before_writing(key, Want::once::<D>())
        {
            let cause = "it is ahead of the sequence that it belongs to".to_owned();
            self.objection = Some(ServiceRefusal::DamagedDocument { path: key.to_string(), cause }.into());
        }
        self.write(key, document, false);
    }

    /// As [`Tx::create`], for a document that a later command is likely to read.
    pub fn create_and_remember<D: Document>(&mut self, path: &Path<D>, document: D) {
        self.create(path, document);
        if let Some(Some(pending)) = self.writes.get_mut(path.key()) {
            pending.is_worth_remembering = true;
        }
    }

    pub fn delete<D: Document>(&mut self, path: &Path<D>) {
        self.check_before_writing(path.key(), Want::of::<D>());
        self.writes.insert(path.key().clone(), None);
    }

    pub(super) fn snapshot(&self) -> &Snapshot<'store> {
        self.snapshot
    }

    /// The writes of a decision that succeeded, encoded.
    pub(super) fn take_writes(&mut self) -> Result<Overlay, Halt> {
        if self.trace.lacks_something {
            return Err(Halt::NotLoaded);
        }
        if let Some(objection) = self.objection.take() {
            return Err(objection.into());
        }
        let mut written = Overlay::default();
        for (key, pending) in std::mem::take(&mut self.writes) {
            let put = pending.map(|Pending { content, expire_at, encode, is_worth_remembering }| {
                let encoded = encode(&*content, expire_at).map_err(ServiceRefusal::internal)?;
                Ok::<_, ServiceRefusal>(Put { content, expire_at, encoded, is_worth_remembering })
            });
            written.insert(key, put.transpose()?);
        }
        written.check_limits()?;
        // An update with an empty mask would create an absent document, so only a lock can guard an absence.
        let is_unguarded = |key| {
            !written.contains(key) && !self.overlay.contains(key) && self.snapshot.update_time(key).is_none()
        };
        if self.trace.reads.iter().any(is_unguarded) {
            self.lock()?;
        }
        Ok(written)
    }

    /// The document as the commands before this one have left it.
    fn current(&mut self, key: &Key) -> Result<Option<Content>, Halt> {
        if let Some(written) = self.overlay.get(key) {
            self.trace.saw_overlay = true;
            return Ok(written.map(|put| put.content.clone()));
        }
        let Some(seen) = self.snapshot.look_up(key) else {
            self.trace.lacks_something = true;
            return Err(Halt::NotLoaded);
        };
        let Some(stored) = &seen.version else { return Ok(None) };
        Ok(stored.live_content(key, self.now)?.cloned())
    }

    /// Whether a document is there. One that is not loaded yet does not stop the decision, so that all
    /// the documents that it writes are loaded together.
    fn check_before_writing(&mut self, key: &Key, want: Want) -> bool {
        if self.writes.contains_key(key) {
            return false;
        }
        self.trace.wants.insert(key.clone(), want);
        self.trace.reads.insert(key.clone());
        match self.current(key) {
            Ok(content) => return content.is_some(),
            Err(Halt::Refused(unreadable)) => self.objection = Some(unreadable),
            Err(Halt::NotLoaded) => {}
        }
        false
    }

    fn write<D: Document>(&mut self, key: &Key, document: D, is_worth_remembering: bool) {
        let pending = Pending {
            content: Arc::new(document),
            expire_at: self.expire_at,
            encode: |content, expire_at| {
                codec::encode(content.downcast_ref::<D>().expect("it was put as this type"), expire_at)
            },
            is_worth_remembering,
        };
        self.writes.insert(key.clone(), Some(pending));
    }
}
