//! Clearing away the documents of deleted events.
//!
//! A task does it for as long as the instance has CPU. Nothing rests on that: `deleteEvent`, the scheduler's
//! `expireEffects` and a `createEvent` that wants the id each take up what is left, on any instance.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::{FutureExt, future::join_all};
use powerups_engine::{EventId, bingo::BingoRefusal};
use powerups_firestore_schema::bingo::{DeletedEvent, EventPaths, deleted_event, deleted_events, remains_of};
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{effects::expiry::ExpireEffects, events::deleting::DeleteEvent};
use crate::platform::{
    Feature, FollowUp, Instance, Refusal, Running, ServiceRefusal, operation::Operation, store::Erasure,
};

/// Of all events together, which bounds the memory. They take turns, so a large one does not hold up the others' ids.
const STEPS_AT_ONCE: usize = 2;

pub(crate) struct Clearing;

impl Feature for Clearing {
    fn start(&self, instance: &Instance) -> Running {
        let (instance, turns) = (instance.clone(), Semaphore::new(STEPS_AT_ONCE));
        let crew = Arc::new(Crew { instance, turns, tasks: Mutex::default() });
        let follow_up = FollowUp { is_due, work: Box::new(move || crew.clone().sweep().boxed()) };
        Running { follow_up: Some(follow_up), ..Running::default() }
    }
}

fn is_due(operation: &str, refusal: Option<&Refusal>) -> bool {
    match refusal {
        None => [DeleteEvent::NAME, ExpireEffects::NAME].contains(&operation),
        Some(refusal) => matches!(refusal, Refusal::Bingo(BingoRefusal::EventBeingCleared { .. })),
    }
}

struct Crew {
    instance: Instance,
    turns: Semaphore,
    /// By the deletion's stamp. Each is cancelled when its task ends.
    tasks: Mutex<HashMap<String, CancellationToken>>,
}

impl Crew {
    /// Sets a task going for each deleted event, and waits for them for half of a request's time.
    async fn sweep(self: Arc<Self>) {
        let work = async {
            match self.instance.reader().page(deleted_events(), None, None).await {
                Ok(page) => {
                    drop(join_all(page.items.iter().map(|found| self.task_for(&found.document))).await)
                }
                Err(fault) => tracing::warn!(%fault, "the deleted events cannot be listed"),
            }
        };
        timeout(self.instance.config().deadlines.operation / 2, work).await.ok();
    }

    /// The future, which can be dropped, ends with the task.
    fn task_for(self: &Arc<Self>, deleted: &DeletedEvent) -> impl Future<Output = ()> + use<> {
        let start = || {
            let (crew, deleted, ended) = (self.clone(), deleted.clone(), CancellationToken::new());
            let ending = ended.clone().drop_guard();
            self.instance.background().tasks.spawn(async move {
                let stopping = &crew.instance.background().stopping;
                if let Some(Err(fault)) = stopping.run_until_cancelled(crew.clear(&deleted.event_id)).await {
                    tracing::warn!(event = deleted.event_id.as_str(), %fault, "a deleted event is not cleared yet");
                }
                crew.tasks().remove(&deleted.stamp);
                drop(ending);
            });
            ended
        };
        self.tasks().entry(deleted.stamp.clone()).or_insert_with(start).clone().cancelled_owned()
    }

    async fn clear(&self, id: &EventId) -> Result<(), ServiceRefusal> {
        let head = EventPaths::of(id).head().key().clone();
        let erasure =
            Erasure::under(self.instance.database(), &deleted_event(id), remains_of(id), head).await?;
        let Some(mut erasure) = erasure else { return Ok(()) };
        while !erasure.is_done() {
            let _turn = self.turns.acquire().await;
            erasure.step().await?;
        }
        Ok(())
    }

    fn tasks(&self) -> MutexGuard<'_, HashMap<String, CancellationToken>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
