//! The queue of commands for one game or event, and the task that works through it.
//!
//! Commands of one queue are committed together, so within an instance they never conflict with each other.

use std::{
    collections::{HashMap, VecDeque},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use powerups_engine::PlayerId;
use powerups_firestore_schema::Scope;
use tokio::time::{Instant, sleep};

use super::{
    Database,
    job::Job,
    pause_after_faults,
    round::{Ending, Round},
    snapshot::ReadMode,
};
use crate::platform::ServiceRefusal;

const MAX_WAITING: usize = 256;
const MAX_GROUP: usize = 64;
const CONFLICTS_BEFORE_LOCKING: u32 = 2;
/// So many conflicts in a row are no ordinary race, and retrying at once would only add to the load.
const CONFLICTS_BEFORE_PAUSING: u32 = 10;

/// The game or event. Commands that concern neither have a queue for each caller.
pub(super) type QueueId = (Scope, Option<PlayerId>);

/// A queue exists for as long as its worker runs.
#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<QueueId, VecDeque<Job>>>);

impl Queues {
    pub fn are_idle(&self) -> bool {
        self.all().is_empty()
    }

    fn all(&self) -> MutexGuard<'_, HashMap<QueueId, VecDeque<Job>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn enqueue(database: &Arc<Database>, id: QueueId, job: Job) -> Result<(), ServiceRefusal> {
    let mut queues = database.queues.all();
    match queues.get_mut(&id) {
        Some(waiting) if waiting.len() >= MAX_WAITING => return Err(ServiceRefusal::Overloaded),
        Some(waiting) => waiting.push_back(job),
        None => {
            queues.insert(id.clone(), VecDeque::from([job]));
            drop(queues);
            // A task of its own, so that a caller who hangs up cannot cancel the others' commit.
            tokio::spawn(Worker { database: database.clone(), id, is_closed: false }.work());
        }
    }
    Ok(())
}

struct Worker {
    database: Arc<Database>,
    id: QueueId,
    is_closed: bool,
}

impl Worker {
    async fn work(mut self) {
        let (mut conflicts, mut faults) = (0, 0);
        let mut earlier_transaction = None;
        let mut unfinished = Vec::new();
        while let Some(group) = self.next_group(unfinished) {
            let least =
                if conflicts >= CONFLICTS_BEFORE_LOCKING { ReadMode::Locked } else { ReadMode::Cached };
            let read_mode = group.iter().map(|job| job.read_mode).fold(least, ReadMode::max);
            let mut round =
                Round::new(&self.database, read_mode, earlier_transaction.take(), lock_wait(conflicts));
            match round.run(group).await {
                Ending::Clear => (conflicts, faults) = (0, 0),
                Ending::Conflict => {
                    conflicts += 1;
                    earlier_transaction = round.transaction().map(str::to_owned);
                    if let Some(beyond) = conflicts.checked_sub(CONFLICTS_BEFORE_PAUSING) {
                        sleep(pause_after_faults(beyond)).await;
                    }
                }
                Ending::Fault => {
                    faults += 1;
                    sleep(pause_after_faults(faults)).await;
                }
            }
            unfinished = mem::take(&mut round.unfinished);
        }
    }

    /// The jobs for the next round: the last round's `unfinished` ones, then those that have waited longest. When
    /// there is none, the queue is closed.
    fn next_group(&mut self, unfinished: Vec<Job>) -> Option<Vec<Job>> {
        let mut queues = self.database.queues.all();
        let waiting = queues.get_mut(&self.id)?;
        unfinished.into_iter().rev().for_each(|job| waiting.push_front(job));
        let now = Instant::now();
        waiting.retain(|job| now < job.deadline);
        if waiting.is_empty() {
            queues.remove(&self.id);
            self.is_closed = true;
            return None;
        }
        let companions = waiting.iter().take(MAX_GROUP).take_while(|job| !job.must_commit_alone).count();
        Some(waiting.drain(..companions.max(1)).collect())
    }
}

impl Drop for Worker {
    /// Removes the queue if the worker panicked, so that the next command starts a new one.
    fn drop(&mut self) {
        if !self.is_closed {
            self.database.queues.all().remove(&self.id);
        }
    }
}

/// How much longer than usual a locked commit may take before it is rolled back.
///
/// Two transactions that have read the same documents each wait for the other, and Firestore takes seconds to
/// notice the deadlock. The wait is random, so that one of the two gives way first. It grows with every conflict,
/// so that a slow commit gets through in the end.
fn lock_wait(conflicts: u32) -> Duration {
    let jitter = Duration::from_millis(rand::random_range(20..=50));
    match conflicts.checked_sub(CONFLICTS_BEFORE_LOCKING) {
        Some(locked_tries) => jitter.mul_f64(1.3_f64.powi(locked_tries.min(20) as i32)),
        // The command itself asked for locks, and there is no sign of a rival.
        None => jitter * 10,
    }
}
