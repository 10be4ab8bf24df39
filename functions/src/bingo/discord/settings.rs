//! Setting an event's webhook, and seeing how it fares. No reply holds its address.

use powerups_engine::{EventId, Timestamp};
use powerups_firestore_schema::{
    Scope,
    bingo::EventHead,
    discord::{Webhook, webhook},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use url::Url;

use super::address;
use crate::{
    bingo::{
        routes::operation,
        stored::{EventReader, StoredEvent},
    },
    platform::{
        Caller, Config, Refusal, ServiceRefusal,
        operation::{Command, Lookup},
        store::{Halt, Reader, Tx},
    },
};

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebhookStatus {
    /// Whether the event has a webhook.
    connected: bool,
    /// Such as `discord.com`. The rest of the address is never shown.
    host: Option<String>,
    /// How many messages have yet to be sent.
    waiting: u64,
    /// Why the last post failed. It is null again after one that succeeds.
    last_error: Option<String>,
    /// Nothing is posted before this.
    paused_until: Option<Timestamp>,
}

impl WebhookStatus {
    fn of(webhook: &Webhook, head: &EventHead, now: Timestamp) -> Self {
        Self {
            connected: true,
            host: Url::parse(&webhook.url).ok().and_then(|url| url.host_str().map(str::to_owned)),
            waiting: head.outbox.saturating_sub(webhook.sent_through),
            last_error: webhook.last_error.clone(),
            paused_until: webhook.paused_until.filter(|until| now < *until),
        }
    }
}

/// Tells a Discord channel what happens in the event from now on. Messages that wait go to the new address.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SetWebhook {
    event_id: EventId,
    /// A Discord webhook's URL, or one on a host that `WEBHOOK_HOSTS` lists.
    url: String,
}

operation!(SetWebhook: "setWebhook", Moderator, PUT ADMIN "/events/{eventId}/webhook" => WebhookStatus);

impl Command for SetWebhook {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn admit(&self, config: &Config) -> Result<(), Refusal> {
        address::check(&self.url, &config.webhook_hosts)
            .map_err(|cause| ServiceRefusal::invalid("url", cause))?;
        Ok(())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let path = webhook(&self.event_id);
        tx.want(&path);
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        let before = tx.get(&path)?;
        let webhook = Webhook {
            event_id: self.event_id.clone(),
            url: self.url.clone(),
            sent_through: before.as_ref().map_or(stored.head.outbox, |before| before.sent_through),
            lease: before.and_then(|before| before.lease.clone()),
            paused_until: None,
            failures: 0,
            last_error: None,
            is_retired: false,
        };
        stored.head.has_webhook = true;
        stored.save_head(tx);
        let status = WebhookStatus::of(&webhook, &stored.head, tx.now());
        tx.put(&path, webhook);
        Ok(status)
    }
}

/// Whether the event has a webhook, and whether its messages get through.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetWebhook {
    event_id: EventId,
}

operation!(GetWebhook: "getWebhook", Moderator, GET ADMIN "/events/{eventId}/webhook" => WebhookStatus);

impl Lookup for GetWebhook {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let path = webhook(&self.event_id);
        reader.want(&path);
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        let webhook = reader.get(&path).await?;
        Ok(webhook.map(|webhook| WebhookStatus::of(&webhook, &event.head, reader.now())).unwrap_or_default())
    }
}

/// Forgets the event's webhook. Messages that wait are never sent.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeleteWebhook {
    event_id: EventId,
}

operation!(DeleteWebhook: "deleteWebhook", Moderator, DELETE ADMIN "/events/{eventId}/webhook" => WebhookStatus);

impl Command for DeleteWebhook {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        if std::mem::take(&mut stored.head.has_webhook) {
            stored.save_head(tx);
            tx.delete(&webhook(&self.event_id));
        }
        Ok(WebhookStatus::default())
    }
}
