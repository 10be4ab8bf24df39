//! One queued command, and the result of each attempt to decide it.

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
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
    sent::{Sending, Testimony, Witness},
    snapshot::{QueryToRun, ReadMode, Snapshot},
    stored::{LoadList, Loading},
    write_set::WriteSet,
};
use crate::platform::{Refusal, ServiceRefusal};

/// A command that changes nothing reads afresh rather than guard more documents than this for its receipt's sake.
const MAX_GUARDS_FOR_A_RECEIPT: usize = 2;

/// A reply as JSON text.
pub(crate) type Answer = Result<String, Refusal>;
/// A command's decision. It may be run many times, so it must do nothing but read and write through the `Tx`.
pub(crate) type Decide = Box<dyn Fn(&mut Tx) -> Result<String, Halt> + Send + Sync>;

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
    /// The documents that its decision is expected to ask for, so that they load in one call.
    to_load: LoadList,
    /// The commits with this command in them that are not yet known to have failed for good.
    pub sendings: Vec<Sending>,
    /// How many of its calls to Firestore have failed for another cause than a conflict.
    pub faults: u32,
    /// Set when it locks or queries, which must not hold others up. Also set when Firestore rejects a call that it
    /// shared, since running each job alone shows which is at fault.
    pub must_run_alone: bool,
}

pub(super) enum Attempt {
    /// The decision stopped at documents, or at this query, that are not loaded yet.
    NeedsLoad(Option<QueryToRun>),
    /// The job has to wait for another round, with at least this read mode.
    NextRound(ReadMode),
    /// This is the answer, whether or not the round commits.
    Final(Answer),
    /// The reply is sent once `writes` are committed. None of `reads` may have changed by then.
    Accepted { reply: String, witness: Option<Witness>, writes: WriteSet, reads: BTreeSet<Key> },
    /// The command is refused or has nothing to write, on the strength of cached or uncommitted documents. The
    /// answer is sent only once the round's commit has confirmed all of `reads`.
    Provisional { answer: Answer, reads: BTreeSet<Key> },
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
            sendings: Vec::new(),
            faults: 0,
            must_run_alone: false,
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
        let may_have_applied = self.sendings.iter().any(|sending| sending.commit.is_unconfirmed);
        let refusal = if may_have_applied { ServiceRefusal::StoreUnavailable } else { refusal };
        self.answer(Err(refusal.into()));
    }

    /// Whether it has never been attempted, and so has nothing to load yet.
    pub fn is_untried(&self) -> bool {
        self.to_load.is_empty()
    }

    /// Adds all that the next attempt is expected to need: the decision's documents, and the evidence of whether the
    /// command has been applied before.
    pub fn add_loads_to(&self, to_load: &mut LoadList) {
        to_load.extend(self.to_load.iter().map(|(key, loading)| (key.clone(), *loading)));
        let witnesses = self.sendings.iter().filter_map(|sending| sending.witnessed.as_ref());
        to_load.extend(witnesses.map(|(witness, _)| self.evidence(Some(witness))));
        to_load.extend(self.may_have_a_receipt().then(|| self.evidence(None)));
    }

    /// The document that shows whether a commit has applied this command: its witness, or else its receipt.
    pub fn evidence(&self, witness: Option<&Witness>) -> (Key, Loading) {
        match witness {
            Some(witness) => (witness.key.clone(), witness.loading),
            None => (self.idempotency_key.path.key().clone(), Loading::uncached::<Receipt>()),
        }
    }

    /// Decides the command once, over `snapshot` and the writes of the jobs before it in this round.
    pub fn attempt(&mut self, snapshot: &mut Snapshot, earlier_writes: &WriteSet, now: Timestamp) -> Attempt {
        if earlier_writes.contains(self.idempotency_key.path.key()) {
            return Attempt::NextRound(ReadMode::Fresh);
        }
        // A round that uses the cache does not read the receipt. Its commit creates the receipt, and so fails if
        // the command has been applied before.
        let is_known_to_be_new = match self.earlier_answer(snapshot, now) {
            Earlier::Answered(answer) => return Attempt::Final(answer),
            Earlier::NotApplied => true,
            Earlier::NotLoaded => false,
        };

        let mut tx = Tx::new(snapshot, earlier_writes, now, self.seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| self.decide_in(&mut tx)))
            .unwrap_or_else(|_| Err(ServiceRefusal::internal("a decision panicked").into()));
        let mut dependencies = std::mem::take(&mut tx.dependencies);
        let snapshot = tx.snapshot();
        if outcome.is_ok() {
            self.to_load.clear();
        }
        self.to_load.append(&mut dependencies.to_load);
        let least = if dependencies.needs_locks { ReadMode::Locked } else { ReadMode::Fresh };
        // An earlier attempt in this very round may have set the flag.
        let is_alone = self.must_run_alone && earlier_writes.is_empty();
        if (dependencies.needs_locks || dependencies.queries) && (!is_alone || snapshot.read_mode < least) {
            self.must_run_alone = true;
            return Attempt::NextRound(least);
        }
        if dependencies.needs_load || !is_known_to_be_new && !snapshot.uses_the_cache() {
            return Attempt::NeedsLoad(dependencies.query);
        }

        let mut reads = dependencies.reads;
        let rests_on_fresh_reads =
            !dependencies.read_earlier_writes && reads.iter().all(|key| snapshot.is_fresh(key));
        let answer = match outcome {
            Ok(Decision { reply, writes, .. }) if writes.is_empty() => Ok(reply),
            Ok(Decision { reply, witness, writes, changes_nothing }) => {
                if changes_nothing && rests_on_fresh_reads {
                    reads.clear();
                } else if changes_nothing
                    && reads.len() > MAX_GUARDS_FOR_A_RECEIPT
                    && snapshot.uses_the_cache()
                {
                    return Attempt::NextRound(ReadMode::Fresh);
                }
                return Attempt::Accepted { reply, witness, writes, reads };
            }
            Err(Halt::Refused(refusal)) => Err(refusal),
            Err(Halt::NotLoaded) => Err(ServiceRefusal::internal("a decision halted for nothing").into()),
        };
        // Such an answer must never be given for a command that has applied, or yet may.
        match (is_known_to_be_new, rests_on_fresh_reads, !self.sendings.is_empty()) {
            (true, true, false) => Attempt::Final(answer),
            (true, true, true) => Attempt::Final(Err(ServiceRefusal::StoreUnavailable.into())),
            (true, false, false) => Attempt::Provisional { answer, reads },
            (true, false, true) | (false, ..) => Attempt::NextRound(ReadMode::Fresh),
        }
    }

    fn may_have_a_receipt(&self) -> bool {
        self.idempotency_key.is_from_caller || self.sendings.iter().any(|sending| sending.witnessed.is_none())
    }

    /// Looks for evidence that the command has been applied. Where there is none, it keeps only the sendings that
    /// may yet apply.
    fn earlier_answer(&mut self, snapshot: &Snapshot, now: Timestamp) -> Earlier {
        if self.may_have_a_receipt() {
            let key = self.idempotency_key.path.key();
            let Some(loaded) = snapshot.loaded(key).filter(|_| snapshot.is_fresh(key)) else {
                return Earlier::NotLoaded;
            };
            match loaded.version.as_ref().map_or(Ok(None), |stored| stored.live::<Receipt>(key, now)) {
                Ok(Some(receipt)) => return Earlier::Answered(self.idempotency_key.stored_reply(&receipt)),
                Ok(None) => {}
                Err(unreadable) => return Earlier::Answered(Err(unreadable.into())),
            }
        }
        let mut is_unknown = false;
        for sending in self.sendings.iter().filter(|sending| sending.witnessed.is_some()) {
            match sending.testimony(snapshot) {
                Some(Testimony::Applied { reply }) => return Earlier::Answered(Ok(reply.to_owned())),
                Some(Testimony::NotApplied) => {}
                Some(Testimony::Unknown) => is_unknown = true,
                None => return Earlier::NotLoaded,
            }
        }
        if is_unknown {
            return Earlier::Answered(Err(ServiceRefusal::StoreUnavailable.into()));
        }
        self.sendings.retain(|sending| sending.commit.may_yet_apply(snapshot));
        Earlier::NotApplied
    }

    fn decide_in(&self, tx: &mut Tx) -> Result<Decision, Halt> {
        let reply = (self.decide)(tx)?;
        let changes_nothing = tx.writes_nothing();
        // Nobody can repeat an id that the server made up, so its receipt would serve only the store's own retries.
        let is_repeatable = self.idempotency_key.is_from_caller;
        let witness = tx.witness.take().filter(|_| !is_repeatable);
        if is_repeatable || witness.is_none() && !changes_nothing {
            tx.expire_writes_at(Some(tx.now().plus_ms(RECEIPT_LIFETIME_MS)));
            tx.create(&self.idempotency_key.path, self.idempotency_key.receipt(&reply)?);
        }
        Ok(Decision { reply, witness, writes: tx.take_writes()?, changes_nothing })
    }
}

struct Decision {
    reply: String,
    witness: Option<Witness>,
    writes: WriteSet,
    /// Whether it writes at most its receipt.
    changes_nothing: bool,
}

/// Whether the command has been applied before.
enum Earlier {
    Answered(Answer),
    NotApplied,
    NotLoaded,
}
