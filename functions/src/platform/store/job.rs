//! One queued command, and the result of each attempt to decide it.

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use powerups_engine::Timestamp;
use powerups_firestore_schema::{Key, Receipt};
use tokio::{
    sync::{OwnedSemaphorePermit, oneshot},
    time::Instant,
};

use super::{
    Halt, IdempotencyKey, Tx,
    idempotency::RECEIPT_LIFETIME_MS,
    snapshot::{QueryToRun, ReadMode, Snapshot},
    stored::{LoadList, Loading},
    write_set::WriteSet,
};
use crate::platform::{Refusal, ServiceRefusal};

/// A reply as JSON text.
pub(crate) type Answer = Result<String, Refusal>;
/// A command's decision. It may be run many times, so it must do nothing but read and write through the `Tx`.
pub(crate) type Decide = Box<dyn Fn(&mut Tx) -> Result<String, Halt> + Send + Sync>;

/// A commit that got no clear answer, such as one that timed out. It may have applied, or may still be on its way.
///
/// This holds its preconditions: the `updateTime` that it expects of each document, or `None` for "absent".
pub(super) type UnconfirmedCommit = Arc<[(Key, Option<String>)]>;

pub(super) struct Job {
    decide: Decide,
    idempotency_key: IdempotencyKey,
    /// Seeds the decision's dice, so that every attempt rolls the same.
    seed: [u8; 32],
    caller: oneshot::Sender<Answer>,
    _place_in_queue: OwnedSemaphorePermit,
    pub deadline: Instant,
    /// The weakest read mode that its next round may use. It only ever rises.
    pub read_mode: ReadMode,
    /// The documents that earlier attempts asked for, so that the next attempt loads them in one call.
    pub to_load: LoadList,
    /// Whether any commit with this command in it has been sent.
    pub was_sent: bool,
    pub unconfirmed_commits: Vec<UnconfirmedCommit>,
    /// How many of its calls to Firestore have failed for another cause than a conflict.
    pub faults: u32,
    /// Set when Firestore rejects a commit that this job shared. Committing each job alone shows which is at fault.
    pub must_commit_alone: bool,
}

pub(super) enum Attempt {
    /// The decision stopped at documents, or at this query, that are not loaded yet.
    NeedsLoad(Option<QueryToRun>),
    /// The job has to wait for another round, with at least this read mode.
    NextRound(ReadMode),
    /// This is the answer, whether or not the round commits.
    Final(Answer),
    /// The reply is sent once `writes` are committed. None of `reads` may have changed by then.
    Accepted { reply: String, writes: WriteSet, reads: BTreeSet<Key> },
    /// The command is refused, on the strength of cached or uncommitted documents. The refusal is sent only once
    /// the round's commit has confirmed all of `reads`.
    Refused { refusal: Refusal, reads: BTreeSet<Key> },
}

impl Job {
    pub fn new(
        (decide, idempotency_key): (Decide, IdempotencyKey),
        deadline: Instant,
        place_in_queue: OwnedSemaphorePermit,
    ) -> (Self, oneshot::Receiver<Answer>) {
        let (caller, answer) = oneshot::channel();
        let job = Self {
            decide,
            idempotency_key,
            seed: rand::random(),
            caller,
            _place_in_queue: place_in_queue,
            deadline,
            read_mode: ReadMode::Cached,
            to_load: LoadList::new(),
            was_sent: false,
            unconfirmed_commits: Vec::new(),
            faults: 0,
            must_commit_alone: false,
        };
        (job, answer)
    }

    pub fn answer(self, answer: Answer) {
        // The caller may have hung up, which changes nothing.
        self.caller.send(answer).ok();
    }

    /// Ends the job with a failure. If one of its commits may have applied, the caller hears that the outcome is
    /// unknown.
    pub fn fail(self, refusal: ServiceRefusal) {
        let refusal =
            if self.unconfirmed_commits.is_empty() { refusal } else { ServiceRefusal::StoreUnavailable };
        self.answer(Err(refusal.into()));
    }

    /// Decides the command once, over `snapshot` and the writes of the jobs before it in this round.
    pub fn attempt(&mut self, snapshot: &mut Snapshot, earlier_writes: &WriteSet, now: Timestamp) -> Attempt {
        let receipt_key = self.idempotency_key.path.key();
        if earlier_writes.contains(receipt_key) {
            return Attempt::NextRound(ReadMode::Fresh);
        }
        // A round that uses the cache does not read the receipt. Its commit creates the receipt, and so fails if
        // the command has been applied before.
        let mut is_known_to_be_new = !self.idempotency_key.is_from_caller && !self.was_sent;
        if !is_known_to_be_new {
            self.to_load.insert(receipt_key.clone(), Loading::uncached::<Receipt>());
            if let Some(loaded) = snapshot.loaded(receipt_key) {
                match loaded
                    .version
                    .as_ref()
                    .map_or(Ok(None), |stored| stored.live::<Receipt>(receipt_key, now))
                {
                    Ok(Some(receipt)) => return Attempt::Final(self.idempotency_key.stored_reply(&receipt)),
                    Ok(None) => is_known_to_be_new = true,
                    Err(unreadable) => return Attempt::Final(Err(unreadable.into())),
                }
            }
        }

        let mut tx = Tx::new(snapshot, earlier_writes, now, self.seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| self.decide_in(&mut tx)))
            .unwrap_or_else(|_| Err(ServiceRefusal::internal("a decision panicked").into()));
        let mut dependencies = std::mem::take(&mut tx.dependencies);
        let snapshot = tx.snapshot();
        self.to_load.append(&mut dependencies.to_load);
        if dependencies.needs_locks && !snapshot.is_locked() || dependencies.must_run_first {
            return Attempt::NextRound(ReadMode::Locked);
        }
        if dependencies.needs_load || !is_known_to_be_new && snapshot.read_mode > ReadMode::Cached {
            return Attempt::NeedsLoad(dependencies.query);
        }
        let refusal = match outcome {
            Ok((reply, writes)) => return Attempt::Accepted { reply, writes, reads: dependencies.reads },
            Err(Halt::Refused(refusal)) => refusal,
            Err(Halt::NotLoaded) => ServiceRefusal::internal("a decision halted for nothing").into(),
        };
        // A refusal must never be given for a command that has applied, or yet may.
        let rests_on_fresh_reads =
            !dependencies.read_earlier_writes && dependencies.reads.iter().all(|key| snapshot.is_fresh(key));
        let may_yet_apply =
            self.unconfirmed_commits.iter().any(|unconfirmed| !can_no_longer_apply(unconfirmed, snapshot));
        match (is_known_to_be_new, rests_on_fresh_reads, may_yet_apply) {
            (true, true, false) => Attempt::Final(Err(refusal)),
            (true, true, true) => Attempt::Final(Err(ServiceRefusal::StoreUnavailable.into())),
            (true, false, false) => Attempt::Refused { refusal, reads: dependencies.reads },
            (true, false, true) | (false, ..) => Attempt::NextRound(ReadMode::Fresh),
        }
    }

    fn decide_in(&self, tx: &mut Tx) -> Result<(String, WriteSet), Halt> {
        let reply = (self.decide)(tx)?;
        tx.expire_writes_at(Some(tx.now().plus_ms(RECEIPT_LIFETIME_MS)));
        tx.create(&self.idempotency_key.path, self.idempotency_key.receipt(&reply)?);
        Ok((reply, tx.take_writes()?))
    }
}

/// Whether an unconfirmed commit can no longer apply, because a fresh read shows that one of its preconditions
/// fails.
fn can_no_longer_apply(unconfirmed: &UnconfirmedCommit, snapshot: &Snapshot) -> bool {
    unconfirmed
        .iter()
        .any(|(key, expected)| snapshot.is_fresh(key) && snapshot.update_time(key) != expected.as_deref())
}
