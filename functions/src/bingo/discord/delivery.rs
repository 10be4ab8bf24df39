//! One try at posting an event's oldest waiting messages.

use powerups_engine::{EventId, Timestamp, bingo::Position};
use powerups_firestore_schema::discord::{Lease, Webhook, outbox_message, webhook};

use super::post::{Answer, Outcome, Poster};
use crate::{
    bingo::{
        outbox::wording::{MAX_POST_BYTES, titled},
        stored::EventReader,
    },
    platform::{
        Clock, ServiceRefusal,
        store::{Database, Reader, VersionedDocument},
    },
};

/// Discord takes few posts a minute, so messages that have piled up share one.
const MESSAGES_AT_ONCE: u64 = 20;
/// A message that Discord will not take is given up after this many, so that it does not block the rest.
const TRIES_IF_REJECTED: u32 = 3;
const LONGEST_BACKOFF_MS: i64 = 300_000;
const TRIES_TO_RECORD: usize = 5;

pub(super) enum Progress {
    /// Nothing waits. This is the last message's `sequence`.
    Done(u64),
    /// There may be more to do at once.
    Again,
    NotBefore(Timestamp),
}

pub(super) struct Delivery<'a> {
    pub database: &'a Database,
    pub poster: &'a Poster,
    pub clock: &'a Clock,
    pub event_id: &'a EventId,
}

impl Delivery<'_> {
    pub async fn attempt(&self) -> Result<Progress, ServiceRefusal> {
        let Some(mut versioned) = VersionedDocument::read(self.database, webhook(self.event_id)).await?
        else {
            return Ok(Progress::Done(0));
        };
        let before = versioned.document.clone();
        let free_at = before.paused_until.max(before.lease.as_ref().map(|lease| lease.until));
        if let Some(time) = free_at.filter(|time| self.clock.now() < *time) {
            return Ok(Progress::NotBefore(time));
        }
        let Some((content, through)) = self.compose(&before).await? else {
            return Ok(Progress::Done(before.sent_through));
        };

        // The lease has time for the post, and as long again before it and after it.
        let post_ms = self.poster.timeout.as_millis() as i64;
        let leased_at = self.clock.now();
        let lease = Lease { id: rand::random(), until: leased_at.plus_ms(3 * post_ms) };
        if !versioned.change(|webhook| webhook.lease = Some(lease.clone())).await? {
            return Ok(Progress::Again);
        }
        let answer = if content.is_empty() {
            Answer { outcome: Outcome::Delivered, pause_ms: None }
        } else if self.clock.now() > leased_at.plus_ms(post_ms) {
            // The instance was given no CPU, and another may take over before the post would end.
            Answer { outcome: Outcome::Postponed, pause_ms: None }
        } else {
            self.poster.post(&before.url, &content).await
        };
        if let Outcome::Rejected(cause) | Outcome::Failed(cause) = &answer.outcome {
            tracing::warn!(event = self.event_id.as_str(), cause, "a post to a webhook failed");
        }

        let record = |webhook: &mut Webhook| {
            webhook.lease = None;
            // What an old address said has no bearing on a new one.
            if webhook.url == before.url || matches!(answer.outcome, Outcome::Delivered) {
                take_note(webhook, &answer, through, self.clock.now());
            }
        };
        for _ in 0..TRIES_TO_RECORD {
            if versioned.change(record).await == Ok(true) {
                break;
            }
            let current = VersionedDocument::read(self.database, webhook(self.event_id)).await?;
            let Some(ours) = current.filter(|versioned| versioned.document.lease.as_ref() == Some(&lease))
            else {
                break;
            };
            versioned = ours;
        }
        Ok(Progress::Again)
    }

    /// The next post, and the `sequence` of the last message in it. Messages that have expired add nothing.
    async fn compose(&self, webhook: &Webhook) -> Result<Option<(String, u64)>, ServiceRefusal> {
        let reader = &mut Reader::new(self.database);
        let event = EventReader::find(reader, self.event_id).await?;
        let Some(event) = event.filter(|event| event.head.outbox > webhook.sent_through) else {
            return Ok(None);
        };
        // After a failure they go one by one, in case one of them was the cause.
        let at_once = if webhook.failures == 0 { MESSAGES_AT_ONCE } else { 1 };
        let sequences = webhook.sent_through + 1..=event.head.outbox.min(webhook.sent_through + at_once);
        sequences.clone().for_each(|sequence| reader.want(&outbox_message(self.event_id, sequence)));
        let (mut lines, mut texts, mut through) = (Vec::new(), Vec::new(), webhook.sent_through);
        for sequence in sequences {
            let message = reader.get(&outbox_message(self.event_id, sequence)).await?;
            let stored = message.iter().flat_map(|message| &message.lines);
            if texts.is_empty() && stored.clone().any(|line| line.tile.is_some()) {
                texts = event.texts(reader).await?;
            }
            let title = |home: Position| {
                let at =
                    usize::from(home.row) * usize::from(event.settings().columns) + usize::from(home.column);
                Some(texts.get(at)?.title.as_str())
            };
            let mut added: Vec<_> = stored.map(|line| titled(line, line.tile.and_then(title))).collect();
            let bytes: usize = lines.iter().chain(&added).map(|line: &String| line.len() + 1).sum();
            if bytes > MAX_POST_BYTES && !lines.is_empty() {
                break;
            }
            lines.append(&mut added);
            through = sequence;
        }
        Ok(Some((lines.join("\n"), through)))
    }
}

fn take_note(webhook: &mut Webhook, answer: &Answer, through: u64, now: Timestamp) {
    let mut pause_ms = answer.pause_ms;
    // The failures of an outage are no tries at a message that Discord then rejects.
    if matches!(&answer.outcome, Outcome::Rejected(cause) if webhook.last_error.as_ref() != Some(cause)) {
        webhook.failures = 0;
    }
    match &answer.outcome {
        Outcome::Postponed => {}
        Outcome::Delivered => {
            (webhook.sent_through, webhook.failures, webhook.last_error) = (through, 0, None)
        }
        Outcome::Rejected(cause) if webhook.failures + 1 >= TRIES_IF_REJECTED => {
            (webhook.sent_through, webhook.failures) = (through, 0);
            webhook.last_error = Some(format!("{cause} One message was given up."));
        }
        Outcome::Rejected(cause) | Outcome::Failed(cause) => {
            pause_ms = pause_ms.max(Some(LONGEST_BACKOFF_MS.min(1000 << webhook.failures.min(20))));
            webhook.failures = webhook.failures.saturating_add(1);
            webhook.last_error = Some(cause.clone());
        }
    }
    webhook.paused_until = pause_ms.map(|pause_ms| now.plus_ms(pause_ms));
}
