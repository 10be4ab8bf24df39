//! The queue of one game or event, and the task that works through it.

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
    Store,
    job::Job,
    pause_after_faults,
    round::{Ending, Round},
    snapshot::Care,
};
use crate::platform::ServiceRefusal;

const MAX_WAITING: usize = 256;
const MAX_GROUP: usize = 64;
const CONFLICTS_BEFORE_LOCKING: u32 = 2;
/// So many in a row are no ordinary race, and trying again at once would only hammer Firestore.
const CONFLICTS_BEFORE_PAUSING: u32 = 10;

/// A scope, with the caller where the scope is theirs.
pub(super) type LaneId = (Scope, Option<PlayerId>);

/// A lane is here for as long as its task runs.
#[derive(Default)]
pub(super) struct Lanes(Mutex<HashMap<LaneId, VecDeque<Job>>>);

impl Lanes {
    pub fn are_idle(&self) -> bool {
        self.all().is_empty()
    }

    fn all(&self) -> MutexGuard<'_, HashMap<LaneId, VecDeque<Job>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn enqueue(store: &Arc<Store>, id: LaneId, job: Job) -> Result<(), ServiceRefusal> {
    let mut lanes = store.lanes.all();
    match lanes.get_mut(&id) {
        Some(waiting) if waiting.len() >= MAX_WAITING => return Err(ServiceRefusal::Overloaded),
        Some(waiting) => waiting.push_back(job),
        None => {
            lanes.insert(id.clone(), VecDeque::from([job]));
            drop(lanes);
            // A task of its own, so that a caller who hangs up cannot cancel the others' commit.
            tokio::spawn(Lane { store: store.clone(), id, is_closed: false }.work());
        }
    }
    Ok(())
}

struct Lane {
    store: Arc<Store>,
    id: LaneId,
    is_closed: bool,
}

impl Lane {
    async fn work(mut self) {
        let (mut conflicts, mut faults) = (0, 0);
        let mut earlier_transaction = None;
        let mut unfinished = Vec::new();
        while let Some(group) = self.next_group(unfinished) {
            let least = if conflicts >= CONFLICTS_BEFORE_LOCKING { Care::Locked } else { Care::Remembered };
            let care = group.iter().map(|job| job.care).fold(least, Care::max);
            let mut round = Round::new(&self.store, care, earlier_transaction.take(), patience(conflicts));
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

    /// The `unfinished` jobs, then those that have waited longest. With none left the lane closes.
    fn next_group(&mut self, unfinished: Vec<Job>) -> Option<Vec<Job>> {
        let mut lanes = self.store.lanes.all();
        let waiting = lanes.get_mut(&self.id)?;
        unfinished.into_iter().rev().for_each(|job| waiting.push_front(job));
        let now = Instant::now();
        waiting.retain(|job| now < job.deadline);
        if waiting.is_empty() {
            lanes.remove(&self.id);
            self.is_closed = true;
            return None;
        }
        let companions = waiting.iter().take(MAX_GROUP).take_while(|job| !job.goes_alone).count();
        Some(waiting.drain(..companions.max(1)).collect())
    }
}

impl Drop for Lane {
    /// After a panic, the next command has to start a new task.
    fn drop(&mut self) {
        if !self.is_closed {
            self.store.lanes.all().remove(&self.id);
        }
    }
}

/// Two transactions that read the same documents each wait for the other, and Firestore takes seconds to
/// notice. Whichever tires first here gives way, and waits longer the next time.
fn patience(conflicts: u32) -> Duration {
    let jitter = Duration::from_millis(rand::random_range(20..=50));
    match conflicts.checked_sub(CONFLICTS_BEFORE_LOCKING) {
        Some(locked_tries) => jitter.mul_f64(1.3_f64.powi(locked_tries.min(20) as i32)),
        // The command asked for locks, and nobody is known to be in the way.
        None => jitter * 10,
    }
}
