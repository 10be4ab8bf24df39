//! One command on its way through a queue, and what each attempt at it comes to.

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
    Halt, Ticket, Tx,
    overlay::Overlay,
    receipt::RECEIPT_LIFETIME_MS,
    snapshot::{Care, Snapshot, WantedQuery},
    stored::{Want, Wants},
};
use crate::platform::{Refusal, ServiceRefusal};

/// A reply as JSON text.
pub(crate) type Answer = Result<String, Refusal>;
pub(crate) type Decide = Box<dyn Fn(&mut Tx) -> Result<String, Halt> + Send + Sync>;

/// The preconditions of a commit whose outcome is unknown: each document's `updateTime`, or its absence.
pub(super) type Doubt = Arc<[(Key, Option<String>)]>;

pub(super) struct Job {
    decide: Decide,
    ticket: Ticket,
    seed: [u8; 32],
    caller: oneshot::Sender<Answer>,
    _place_in_queue: OwnedSemaphorePermit,
    pub deadline: Instant,
    /// The least care that its next round has to take.
    pub care: Care,
    /// What earlier attempts used, so that the next loads it all at once.
    pub wants: Wants,
    pub was_sent: bool,
    pub doubts: Vec<Doubt>,
    pub faults: u32,
    /// Set once Firestore rejects a group that it was in, to find the command at fault.
    pub goes_alone: bool,
}

pub(super) enum Attempt {
    Lacking(Option<WantedQuery>),
    /// It has to wait for another round, which takes at least this care.
    Later(Care),
    /// The answer, whatever becomes of the round.
    Settled(Answer),
    Accepted {
        reply: String,
        writes: Overlay,
        reads: BTreeSet<Key>,
    },
    /// It stands if the round's commit shows that what it read was true.
    Refused {
        refusal: Refusal,
        reads: BTreeSet<Key>,
    },
}

impl Job {
    pub fn new(
        (decide, ticket): (Decide, Ticket),
        deadline: Instant,
        place_in_queue: OwnedSemaphorePermit,
    ) -> (Self, oneshot::Receiver<Answer>) {
        let (caller, answer) = oneshot::channel();
        let job = Self {
            decide,
            ticket,
            seed: rand::random(),
            caller,
            _place_in_queue: place_in_queue,
            deadline,
            care: Care::Remembered,
            wants: Wants::new(),
            was_sent: false,
            doubts: Vec::new(),
            faults: 0,
            goes_alone: false,
        };
        (job, answer)
    }

    pub fn answer(self, answer: Answer) {
        // The caller may have hung up, which changes nothing.
        self.caller.send(answer).ok();
    }

    /// Ends the job with a failure, unless one of its commits may have applied.
    pub fn fail(self, refusal: ServiceRefusal) {
        let refusal = if self.doubts.is_empty() { refusal } else { ServiceRefusal::StoreUnavailable };
        self.answer(Err(refusal.into()));
    }

    pub fn attempt(&mut self, snapshot: &mut Snapshot, overlay: &Overlay, now: Timestamp) -> Attempt {
        let receipt_key = self.ticket.path.key();
        if overlay.contains(receipt_key) {
            return Attempt::Later(Care::Fresh);
        }
        // From memory the receipt goes unread: the commit creates it, and fails if it exists.
        let mut receipt_is_ruled_out = !self.ticket.is_from_caller && !self.was_sent;
        if !receipt_is_ruled_out {
            self.wants.insert(receipt_key.clone(), Want::once::<Receipt>());
            if let Some(seen) = snapshot.seen(receipt_key) {
                match seen
                    .version
                    .as_ref()
                    .map_or(Ok(None), |stored| stored.live::<Receipt>(receipt_key, now))
                {
                    Ok(Some(receipt)) => return Attempt::Settled(self.ticket.redeem(&receipt)),
                    Ok(None) => receipt_is_ruled_out = true,
                    Err(unreadable) => return Attempt::Settled(Err(unreadable.into())),
                }
            }
        }

        let mut tx = Tx::new(snapshot, overlay, now, self.seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| self.decide_in(&mut tx)))
            .unwrap_or_else(|_| Err(ServiceRefusal::internal("a decision panicked").into()));
        let mut trace = std::mem::take(&mut tx.trace);
        let snapshot = tx.snapshot();
        self.wants.append(&mut trace.wants);
        if trace.needs_locks && !snapshot.is_locked() || trace.must_lead {
            return Attempt::Later(Care::Locked);
        }
        if trace.lacks_something || !receipt_is_ruled_out && snapshot.care > Care::Remembered {
            return Attempt::Lacking(trace.query);
        }
        let refusal = match outcome {
            Ok((reply, writes)) => return Attempt::Accepted { reply, writes, reads: trace.reads },
            Err(Halt::Refused(refusal)) => refusal,
            Err(Halt::NotLoaded) => ServiceRefusal::internal("a decision halted for nothing").into(),
        };
        let rests_on_fresh_reads = !trace.saw_overlay && trace.reads.iter().all(|key| snapshot.is_fresh(key));
        let may_yet_apply = self.doubts.iter().any(|doubt| !is_ruled_out(doubt, snapshot));
        match (receipt_is_ruled_out, rests_on_fresh_reads, may_yet_apply) {
            (true, true, false) => Attempt::Settled(Err(refusal)),
            (true, true, true) => Attempt::Settled(Err(ServiceRefusal::StoreUnavailable.into())),
            (true, false, false) => Attempt::Refused { refusal, reads: trace.reads },
            (true, false, true) | (false, ..) => Attempt::Later(Care::Fresh),
        }
    }

    fn decide_in(&self, tx: &mut Tx) -> Result<(String, Overlay), Halt> {
        let reply = (self.decide)(tx)?;
        tx.expire_writes_at(Some(tx.now().plus_ms(RECEIPT_LIFETIME_MS)));
        tx.create(&self.ticket.path, self.ticket.receipt(&reply)?);
        Ok((reply, tx.take_writes()?))
    }
}

/// A commit that is still on its way can no longer apply once a document differs from what it expects.
fn is_ruled_out(doubt: &Doubt, snapshot: &Snapshot) -> bool {
    doubt
        .iter()
        .any(|(key, expected)| snapshot.is_fresh(key) && snapshot.update_time(key) != expected.as_deref())
}
