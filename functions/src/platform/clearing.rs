//! Clearing away the documents of something that has been deleted.
//!
//! A task does it for as long as the instance has CPU. Nothing rests on that: later operations take up what is left, on
//! any instance.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::{FutureExt, future::join_all};
use powerups_firestore_schema::{Document, Key, Query};
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    FollowUp, Instance, Refusal, Running, ServiceRefusal,
    store::{Erasure, Found},
};

/// Of all warrants of a kind, which bounds the memory. They take turns, so a large job does not hold up the others.
const STEPS_AT_ONCE: usize = 2;

/// The document that says what is yet to be cleared away: see [`Erasure`].
pub(crate) trait Warrant: Document {
    fn all() -> Query<Self>;

    /// Whether to clear after this operation, which was refused if there is a `refusal`.
    fn is_due(operation: &str, refusal: Option<&Refusal>) -> bool;

    /// Tells it from an earlier warrant at the same path.
    fn stamp(&self) -> &str;

    /// The lists of what is to go, and the document that goes last.
    fn remains(&self) -> (Vec<Query<()>>, Key);

    fn clearing(instance: &Instance) -> Running {
        let (instance, turns) = (instance.clone(), Semaphore::new(STEPS_AT_ONCE));
        let crew = Arc::new(Crew { instance, turns, tasks: Mutex::default() });
        let work = Box::new(move || crew.clone().sweep::<Self>().boxed());
        Running { follow_up: Some(FollowUp { is_due: Self::is_due, work }), ..Running::default() }
    }
}

struct Crew {
    instance: Instance,
    turns: Semaphore,
    /// By the deletion's stamp. Each is cancelled when its task ends.
    tasks: Mutex<HashMap<String, CancellationToken>>,
}

impl Crew {
    /// Sets a task going for each warrant, and waits for them for half of a request's time.
    async fn sweep<W: Warrant>(self: Arc<Self>) {
        let work = async {
            match self.instance.reader().page(W::all(), None, None).await {
                Ok(page) => drop(join_all(page.items.iter().map(|found| self.task_for(found))).await),
                Err(fault) => tracing::warn!(%fault, "what has been deleted cannot be listed"),
            }
        };
        timeout(self.instance.config().deadlines.operation / 2, work).await.ok();
    }

    /// The future, which can be dropped, ends with the task.
    fn task_for<W: Warrant>(self: &Arc<Self>, warrant: &Found<W>) -> impl Future<Output = ()> + use<W> {
        let start = || {
            let (crew, warrant, ended) = (self.clone(), warrant.clone(), CancellationToken::new());
            let ending = ended.clone().drop_guard();
            self.instance.background().tasks.spawn(async move {
                let stopping = &crew.instance.background().stopping;
                if let Some(Err(fault)) = stopping.run_until_cancelled(crew.clear(&warrant)).await {
                    tracing::warn!(warrant = &**warrant.path.key(), %fault, "something deleted is not cleared yet");
                }
                crew.tasks().remove(warrant.document.stamp());
                drop(ending);
            });
            ended
        };
        self.tasks()
            .entry(warrant.document.stamp().to_owned())
            .or_insert_with(start)
            .clone()
            .cancelled_owned()
    }

    async fn clear<W: Warrant>(&self, warrant: &Found<W>) -> Result<(), ServiceRefusal> {
        let (lists, last) = warrant.document.remains();
        let erasure = Erasure::under(self.instance.database(), &warrant.path, lists, last).await?;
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
