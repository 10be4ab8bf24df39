//! The feeds of the events that this instance's sockets watch.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use powerups_engine::{EventId, bingo::LiveEvent};
use powerups_firestore_schema::bingo::{EventHead, EventPaths};
use tokio::{
    sync::{Semaphore, watch},
    time::timeout,
};

use super::{
    feed::{Feed, View},
    poll::poll,
};
use crate::{
    bingo::stored::EventReader,
    platform::{
        AnyRefusal, Caller, Instance, Refusal, ServiceRefusal,
        store::{ObservedDocuments, Observer},
    },
};

/// Twice the requests that Cloud Run sends one instance at once.
const MAX_SOCKETS: usize = 2000;
const MAX_FEEDS: usize = 250;

pub(super) struct Hub {
    pub instance: Instance,
    feeds: Mutex<HashMap<EventId, Arc<Feed>>>,
    places: Arc<Semaphore>,
}

/// The feed lasts for as long as any `view` does.
pub(super) struct Subscription {
    pub feed: Arc<Feed>,
    pub view: watch::Receiver<View>,
}

impl Hub {
    pub fn new(instance: Instance) -> Self {
        Self { instance, feeds: Mutex::default(), places: Arc::new(Semaphore::new(MAX_SOCKETS)) }
    }

    /// While it is held, the instance does not stop.
    pub fn place_for_a_socket(&self) -> Result<impl Send + use<>, ServiceRefusal> {
        let place = self.places.clone().try_acquire_owned().or(Err(ServiceRefusal::Overloaded))?;
        Ok((place, self.instance.background().tasks.token()))
    }

    /// For a caller who has the events up to `after`, or wants only new ones.
    pub async fn join(
        self: &Arc<Self>,
        (event_id, after): (&EventId, Option<u64>),
        caller: &Caller,
    ) -> Result<Subscription, Refusal> {
        if !self.feeds().contains_key(event_id) {
            // A feed reads every roster, which an outsider should not be able to set off.
            EventReader::for_participant(&mut self.instance.reader(), event_id, caller).await?;
        }
        let mut subscription = self.subscribe(event_id)?;
        let admit = |view: &View| match view.admit(caller) {
            Ok(()) if after.is_some_and(|after| after > view.recent.last) => {
                Err(ServiceRefusal::invalid("after", "the event has not come that far").into())
            }
            verdict => verdict,
        };
        let (is_admitted, polls_before) = {
            let view = subscription.view.borrow();
            (admit(&view).is_ok(), view.polls_begun)
        };
        // The feed can be a poll behind. That must not refuse anybody, nor pass old events off as new.
        if !is_admitted || after.is_none() {
            subscription.feed.hurry.notify_one();
            let fresh =
                subscription.view.wait_for(|view| view.polls_done > polls_before || view.failure.is_some());
            admit(&*fresh.await.map_err(ServiceRefusal::internal)?)?;
        }
        Ok(subscription)
    }

    fn subscribe(self: &Arc<Self>, event_id: &EventId) -> Result<Subscription, ServiceRefusal> {
        let mut feeds = self.feeds();
        if feeds.len() >= MAX_FEEDS && !feeds.contains_key(event_id) {
            return Err(ServiceRefusal::Overloaded);
        }
        let feed = feeds.entry(event_id.clone()).or_insert_with(|| {
            let feed = Arc::new(Feed::new(event_id.clone()));
            tokio::spawn(keep_up(self.clone(), feed.clone()));
            feed
        });
        Ok(Subscription { feed: feed.clone(), view: feed.view.subscribe() })
    }

    /// Under the lock that subscribing takes, so that nobody joins a feed as it ends.
    fn retire_if_unwatched(&self, feed: &Feed) -> bool {
        let mut feeds = self.feeds();
        feed.view.is_closed() && feeds.remove(&feed.event_id).is_some()
    }

    fn feeds(&self) -> MutexGuard<'_, HashMap<EventId, Arc<Feed>>> {
        self.feeds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An open socket is a request to Cloud Run, so this has CPU for as long as it has a purpose.
async fn keep_up(hub: Arc<Hub>, feed: Arc<Feed>) {
    let instance = &hub.instance;
    while !hub.retire_if_unwatched(&feed) {
        match instance.within_deadline(poll(instance, &feed)).await {
            Ok(()) => {}
            // Sockets that were closed would all come back, and add to the load.
            Err(failure) if failure.as_service() == Some(&ServiceRefusal::Overloaded) => {}
            Err(failure) => {
                hub.feeds().remove(&feed.event_id);
                feed.view.send_modify(|view| view.failure = Some(failure));
                return;
            }
        }
        tokio::select! {
            _ = timeout(instance.config().deadlines.live_poll, feed.hurry.notified()) => {}
            () = feed.view.closed() => {}
        }
    }
}

impl Observer for Hub {
    fn observe(self: Arc<Self>, observed: &ObservedDocuments) {
        for (key, head) in observed.documents::<EventHead>() {
            let Some(event_id) = EventPaths::event_of(key) else { continue };
            let Some(feed) = self.feeds().get(&event_id).cloned() else { continue };
            let own = observed.documents::<LiveEvent>();
            let own = own.filter(|(key, event)| *key == feed.paths.live_event(event.sequence).key());
            feed.take_in(&head, &own.map(|(_, event)| event).collect::<Vec<_>>());
        }
    }
}
