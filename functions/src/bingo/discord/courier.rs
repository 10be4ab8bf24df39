//! A task for each event whose messages wait.
//!
//! A courier retries on a timer for as long as the instance has CPU. Nothing rests on that: any request about
//! the event, on any instance, sets one going again.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use powerups_engine::{EventId, Timestamp};
use powerups_firestore_schema::{
    bingo::{EventHead, EventPaths},
    discord::Webhook,
};
use quick_cache::sync::Cache;
use tokio::{sync::watch, time::timeout};

use super::{
    delivery::{Delivery, Progress},
    post::Poster,
};
use crate::platform::{
    Background, Clock, Config,
    store::{Database, ObservedDocuments, Observer},
};

/// Past this, an event's messages wait for a later request.
const MAX_COURIERS: usize = 1000;
/// Discord's usual pause between bursts is shorter, and whoever waits for a courier sits it out.
const SHORT_PAUSE: Duration = Duration::from_millis(2500);

pub(crate) struct Couriers {
    pub(super) database: Arc<Database>,
    poster: Poster,
    clock: Clock,
    background: Background,
    errands: Mutex<HashMap<EventId, watch::Sender<Errand>>>,
    /// The last message of events that were found to have none waiting.
    done: Cache<EventId, u64>,
}

#[derive(Default, Clone, Copy)]
struct Errand {
    /// The latest message that the courier has been called for.
    latest: u64,
    calls: u64,
    /// The calls for which it has done all that it can for now.
    answered: u64,
    resting_until: Option<Timestamp>,
}

impl Couriers {
    pub fn new(database: Arc<Database>, config: &Config, background: Background) -> Self {
        let (poster, clock) = (Poster::new(config), config.clock.clone());
        Self {
            database,
            poster,
            clock,
            background,
            errands: Mutex::default(),
            done: Cache::new(MAX_COURIERS),
        }
    }

    /// Sets the event's courier going. The future, which can be dropped, ends once it has done what it can.
    pub(super) fn call(
        self: &Arc<Self>,
        event_id: &EventId,
        latest: u64,
    ) -> impl Future<Output = ()> + use<> {
        let mut errands = self.errands();
        if !errands.contains_key(event_id) && errands.len() < MAX_COURIERS {
            let errand = watch::Sender::new(Errand::default());
            errands.insert(event_id.clone(), errand.clone());
            self.background.tasks.spawn(self.clone().work(event_id.clone(), errand));
        }
        let called = errands.get(event_id).map(|errand| {
            errand.send_modify(|errand| {
                *errand = Errand { latest, calls: errand.calls + 1, resting_until: None, ..*errand };
            });
            (errand.subscribe(), errand.borrow().calls)
        });
        async move {
            if let Some((mut errand, call)) = called {
                errand.wait_for(|errand| errand.answered >= call).await.ok();
            }
        }
    }

    async fn work(self: Arc<Self>, event_id: EventId, errand: watch::Sender<Errand>) {
        let delivery = Delivery {
            database: &self.database,
            poster: &self.poster,
            clock: &self.clock,
            event_id: &event_id,
        };
        while !self.background.stopping.is_cancelled() {
            let calls = errand.borrow().calls;
            match delivery.attempt().await {
                Ok(Progress::Again) => continue,
                Ok(Progress::NotBefore(time)) => {
                    self.rest(&errand, calls, time).await;
                    continue;
                }
                Ok(Progress::Done(last)) => self.done.insert(event_id.clone(), last),
                Err(fault) => {
                    tracing::warn!(event = event_id.as_str(), %fault, "an outbox cannot be worked through")
                }
            }
            let mut errands = self.errands();
            if errand.borrow().calls == calls {
                errands.remove(&event_id);
                return;
            }
        }
        self.errands().remove(&event_id);
    }

    /// Until `time`, or until the courier is called again.
    async fn rest(&self, errand: &watch::Sender<Errand>, calls: u64, time: Timestamp) {
        let pause =
            Duration::from_millis((time.millis() - self.clock.now().millis()).try_into().unwrap_or(0));
        errand.send_modify(|errand| {
            errand.resting_until = Some(time);
            if pause > SHORT_PAUSE {
                errand.answered = calls;
            }
        });
        let mut errand = errand.subscribe();
        let called = timeout(pause, errand.wait_for(|errand| errand.calls != calls));
        self.background.stopping.run_until_cancelled(called).await;
    }

    /// Whether a courier would find something that it does not know of.
    fn is_news(&self, event_id: &EventId, latest: u64) -> bool {
        match self.errands().get(event_id).map(|errand| *errand.borrow()) {
            Some(errand) => {
                errand.latest < latest || errand.resting_until.is_some_and(|time| time <= self.clock.now())
            }
            None => latest > 0 && self.done.get(event_id) != Some(latest),
        }
    }

    fn errands(&self) -> MutexGuard<'_, HashMap<EventId, watch::Sender<Errand>>> {
        self.errands.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for Couriers {
    fn observe(self: Arc<Self>, observed: &ObservedDocuments) {
        for (key, head) in observed.documents::<EventHead>().filter(|(_, head)| head.has_webhook) {
            let Some(event_id) = EventPaths::event_of(key) else { continue };
            // An event that takes a deleted draft's id numbers its messages from the start again.
            if head.outbox == 0 {
                self.done.remove(&event_id);
            }
            let is_ready =
                |webhook: &Webhook| webhook.sent_through < head.outbox && webhook.paused_until.is_none();
            // A new address ends the pause that the old one earned.
            let has_new_address = observed.documents().any(|(_, webhook)| is_ready(&webhook));
            if has_new_address || self.is_news(&event_id, head.outbox) {
                drop(self.call(&event_id, head.outbox));
            }
        }
    }
}
