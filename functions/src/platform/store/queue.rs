//! The queue of commands for one game or event.
//!
//! Commands of one queue are committed together, so within an instance they never conflict with each other.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use powerups_engine::PlayerId;
use powerups_firestore_schema::Scope;
use tokio::time::Instant;

use super::{Database, job::Job, snapshot::ReadMode, worker::Worker};
use crate::platform::ServiceRefusal;

const MAX_WAITING: usize = 256;
const MAX_GROUP: usize = 64;

/// The game or event. Commands that concern neither have a queue for each caller.
pub(super) type QueueId = (Scope, Option<PlayerId>);

/// A queue exists for as long as its worker runs.
#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<QueueId, VecDeque<Job>>>);

impl Queues {
    pub fn are_idle(&self) -> bool {
        self.all().is_empty()
    }

    pub fn has_waiting(&self, id: &QueueId) -> bool {
        self.all().get(id).is_some_and(|waiting| !waiting.is_empty())
    }

    /// The jobs for the next round: the last round's `unfinished` ones, then those that have waited longest. When
    /// there is none, the queue is closed.
    pub fn next_group(&self, id: &QueueId, unfinished: Vec<Job>) -> Option<Vec<Job>> {
        let mut queues = self.all();
        let waiting = queues.get_mut(id)?;
        unfinished.into_iter().rev().for_each(|job| waiting.push_front(job));
        let now = Instant::now();
        waiting.retain(|job| now < job.deadline);
        if waiting.is_empty() {
            queues.remove(id);
            return None;
        }
        let companions = waiting.iter().take(MAX_GROUP).take_while(|job| !job.must_run_alone).count();
        Some(waiting.drain(..companions.max(1)).collect())
    }

    /// The waiting jobs that can still join a round of `taken` jobs, after it has read.
    pub fn latecomers(&self, id: &QueueId, taken: usize) -> Vec<Job> {
        let (mut queues, now) = (self.all(), Instant::now());
        let Some(waiting) = queues.get_mut(id) else { return Vec::new() };
        let can_join = |job: &&Job| job.read_mode == ReadMode::Cached && now < job.deadline;
        let count = waiting.iter().take(MAX_GROUP.saturating_sub(taken)).take_while(can_join).count();
        waiting.drain(..count).collect()
    }

    pub fn close(&self, id: &QueueId) {
        self.all().remove(id);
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
            let database = database.clone();
            // A task of its own, so that a caller who hangs up cannot cancel the others' commit.
            tokio::spawn(async move { Worker::new(&database, id).work().await });
        }
    }
    Ok(())
}
