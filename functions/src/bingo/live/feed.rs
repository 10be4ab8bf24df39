//! One event's latest live events, shared by all of its sockets.

use std::{collections::VecDeque, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use powerups_engine::{
    EventId,
    bingo::{BingoRefusal, LiveEvent},
};
use powerups_firestore_schema::bingo::{EventHead, EventPaths};
use tokio::sync::{Mutex, Notify, watch};

use super::audience::Audience;
use crate::platform::{Caller, Refusal, ServiceRefusal, store::Reader};

/// A socket that is further behind reads from Firestore.
pub(super) const RECENT_EVENTS: u64 = 256;
const EVENTS_AT_ONCE: u64 = 64;

pub(super) struct Feed {
    pub event_id: EventId,
    pub paths: EventPaths,
    pub view: watch::Sender<View>,
    /// Brings the next poll forward.
    pub hurry: Notify,
    /// The last that a socket fetched to catch up. Sockets that were cut off together need the same.
    older: Mutex<Frames>,
}

#[derive(Default)]
pub(super) struct View {
    pub recent: Frames,
    /// As of the last of `recent` or later, so nobody hears of what happened after their removal.
    pub audience: Option<Arc<Audience>>,
    pub polls_begun: u64,
    pub polls_done: u64,
    /// Why the feed has ended.
    pub failure: Option<Refusal>,
}

impl View {
    pub fn admit(&self, caller: &Caller) -> Result<(), Refusal> {
        match (&self.failure, &self.audience) {
            (Some(failure), _) => Err(failure.clone()),
            (None, Some(audience)) if audience.includes(caller) => Ok(()),
            (None, _) => Err(BingoRefusal::NotAParticipant.into()),
        }
    }
}

/// Consecutive events, each encoded once for all sockets.
#[derive(Default)]
pub(super) struct Frames {
    /// The `sequence` of the last.
    pub last: u64,
    frames: VecDeque<Utf8Bytes>,
}

impl Frames {
    /// Forgets what it has, unless that reaches `sequence`.
    pub fn skip_to(&mut self, sequence: u64) {
        if self.last < sequence {
            *self = Self { last: sequence, frames: VecDeque::new() };
        }
    }

    /// Takes those of `events` that come next.
    pub fn extend(&mut self, events: &[Arc<LiveEvent>]) {
        for event in events {
            if event.sequence == self.last + 1 {
                self.last += 1;
                self.frames.push_back(serde_json::json!(event).to_string().into());
            }
            if self.frames.len() as u64 > RECENT_EVENTS {
                self.frames.pop_front();
            }
        }
    }

    /// The next few after `sequence`, or none if it does not have them.
    pub fn after(&self, sequence: u64) -> Vec<Utf8Bytes> {
        let Some(skipped) = sequence.checked_sub(self.last - self.frames.len() as u64) else {
            return Vec::new();
        };
        self.frames.iter().skip(skipped as usize).take(EVENTS_AT_ONCE as usize).cloned().collect()
    }
}

impl Feed {
    pub fn new(event_id: EventId) -> Self {
        let (paths, view) = (EventPaths::of(&event_id), watch::Sender::new(View::default()));
        Self { event_id, paths, view, hurry: Notify::new(), older: Mutex::default() }
    }

    /// Passes on what this instance has just committed, and leaves anything that it cannot to a poll.
    pub fn take_in(&self, head: &EventHead, events: &[Arc<LiveEvent>]) {
        self.view.send_if_modified(|view| {
            let last_before = view.recent.last;
            let is_audience_current = view.audience.as_ref().is_some_and(|known| known.stamps == head.stamps);
            if is_audience_current {
                view.recent.extend(events);
            }
            if !is_audience_current || view.recent.last < head.counters.live {
                self.hurry.notify_one();
            }
            view.recent.last != last_before
        });
    }

    /// The next few after `sequence`, which is before `last`, for a socket that has fallen behind.
    pub async fn catch_up(
        &self,
        reader: &mut Reader<'_>,
        sequence: u64,
        last: u64,
    ) -> Result<Vec<Utf8Bytes>, Refusal> {
        let mut older = self.older.lock().await;
        if older.after(sequence).is_empty() {
            let events = self.read(reader, sequence, last.min(sequence + RECENT_EVENTS)).await?;
            *older = Frames { last: sequence, frames: VecDeque::new() };
            older.extend(&events);
        }
        Ok(older.after(sequence))
    }

    /// Every event after one sequence, through another.
    pub async fn read(
        &self,
        reader: &mut Reader<'_>,
        after: u64,
        through: u64,
    ) -> Result<Vec<Arc<LiveEvent>>, ServiceRefusal> {
        let paths: Vec<_> =
            (after..through).map(|before| (before + 1, self.paths.live_event(before + 1))).collect();
        paths.iter().for_each(|(_, path)| reader.want(path));
        let mut events = Vec::new();
        for (sequence, path) in paths {
            let event = reader.get(&path).await?.filter(|event| event.sequence == sequence);
            events.push(event.ok_or_else(|| ServiceRefusal::missing(path.key()))?);
        }
        Ok(events)
    }
}
