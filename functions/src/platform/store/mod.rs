//! The transaction mechanism that both games run on.
//!
//! Every answer is one that some serial order of the requests would give, over any number of instances, and
//! a command's writes and its receipt land in one commit or not at all. A [`job::Job`] waits in its
//! [`lane`]. Each [`round`] makes a [`plan`] by deciding the waiting jobs over a [`snapshot`], and commits
//! it with preconditions.

mod held;
mod job;
mod lane;
mod memory;
mod observer;
mod overlay;
mod paging;
mod plan;
mod reader;
mod receipt;
mod round;
mod snapshot;
mod stored;
mod tx;

use std::{
    sync::{
        Arc, RwLock, Weak,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

pub(crate) use held::Held;
pub(crate) use job::{Answer, Decide};
pub(crate) use observer::{Observer, Sighting};
pub use paging::{Found, Limit, Page, PageToken};
use powerups_engine::PlayerId;
use powerups_firestore_schema::Scope;
pub use reader::Reader;
pub(crate) use receipt::{Ticket, content_hash};
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout_at},
};
pub use tx::{Halt, Tx};

use self::{job::Job, lane::Lanes, memory::Memory};
use crate::platform::{Clock, Config, ServiceRefusal, budget::Budget, firestore::Firestore};

/// Over all lanes.
const MAX_COMMANDS: usize = 2048;
/// Further lookups wait their turn, within their deadline.
const MAX_LOOKUP_CALLS: usize = 64;
/// Of Firestore's JSON, for all lookups together. Decoding it and replying take several times as much.
const LOOKUP_BUDGET_BYTES: usize = 8 << 20;
const SMALL_LOOKUP_BYTES: usize = 32 << 10;

pub(crate) struct Store {
    firestore: Firestore,
    clock: Clock,
    deadline: Duration,
    memory: Memory,
    lanes: Lanes,
    observers: RwLock<Vec<Weak<dyn Observer>>>,
    places: Arc<Semaphore>,
    lookup_calls: Semaphore,
    lookup_budget: Budget,
    usual_commit_micros: AtomicU64,
}

impl Store {
    pub fn new(firestore: Firestore, config: &Config) -> Arc<Self> {
        Arc::new(Self {
            firestore,
            clock: config.clock.clone(),
            deadline: config.deadlines.operation,
            memory: Memory::new(),
            lanes: Lanes::default(),
            observers: RwLock::default(),
            places: Arc::new(Semaphore::new(MAX_COMMANDS)),
            lookup_calls: Semaphore::new(MAX_LOOKUP_CALLS),
            lookup_budget: Budget::new(LOOKUP_BUDGET_BYTES, SMALL_LOOKUP_BYTES),
            usual_commit_micros: AtomicU64::new(20_000),
        })
    }

    /// Applies a command at most once. Dropping the future does not cancel it.
    pub async fn run(
        self: &Arc<Self>,
        scope: Scope,
        caller: PlayerId,
        ticket: Ticket,
        decide: Decide,
    ) -> Answer {
        let place = self.places.clone().try_acquire_owned().or(Err(ServiceRefusal::Overloaded))?;
        let deadline = Instant::now() + self.deadline;
        let (job, answer) = Job::new((decide, ticket), deadline, place);
        let owner = (scope == Scope::Caller).then_some(caller);
        lane::enqueue(self, (scope, owner), job)?;
        match timeout_at(deadline, answer).await {
            Ok(Ok(answer)) => answer,
            Ok(Err(_)) if Instant::now() < deadline => Err(ServiceRefusal::StoreUnavailable.into()),
            _ => Err(ServiceRefusal::DeadlineExceeded.into()),
        }
    }

    pub fn commands_in_flight(&self) -> usize {
        MAX_COMMANDS - self.places.available_permits()
    }

    /// Ends once no command is under way, those whose callers hung up included, so that no lock is left behind.
    pub async fn idle(&self) {
        while !self.lanes.are_idle() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    fn usual_commit_time(&self) -> Duration {
        Duration::from_micros(self.usual_commit_micros.load(Ordering::Relaxed))
    }

    /// A moving average. One commit that waited for a lock moves it only a little.
    fn note_commit_time(&self, took: Duration) {
        let usual = self.usual_commit_time();
        let next = (usual * 7 + took.min(usual * 3 + Duration::from_millis(1))) / 8;
        self.usual_commit_micros.store(next.as_micros() as u64, Ordering::Relaxed);
    }
}

/// About 10 ms, doubling up to a second, and jittered so that instances do not return together.
fn pause_after_faults(faults: u32) -> Duration {
    Duration::from_millis((5_u64 << faults.min(8)).min(1000)).mul_f64(rand::random_range(0.5..1.5))
}
