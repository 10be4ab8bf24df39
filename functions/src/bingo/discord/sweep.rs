//! Sending what waits in any event, for when no other request comes.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use powerups_engine::{EventId, bingo::EventStatus};
use powerups_firestore_schema::discord::{webhook, working_webhooks};
use tokio::time::timeout;

use super::courier::Couriers;
use crate::{
    bingo::stored::EventReader,
    platform::{
        ServiceRefusal,
        store::{Reader, VersionedDocument},
    },
};

impl Couriers {
    /// The request that waits for this keeps the instance's CPU, for at most `patience`.
    pub async fn sweep(self: Arc<Self>, patience: Duration) {
        if let Ok(Err(fault)) = timeout(patience, self.visit_every_webhook()).await {
            tracing::warn!(%fault, "the webhooks cannot be listed");
        }
    }

    async fn visit_every_webhook(self: &Arc<Self>) -> Result<(), ServiceRefusal> {
        let (mut token, mut deliveries) = (None, Vec::new());
        loop {
            let page = Reader::new(&self.database).page(working_webhooks(), None, token).await?.documents();
            let waiting =
                page.items.iter().map(|webhook| self.last_waiting(&webhook.event_id, webhook.sent_through));
            for (webhook, waiting) in page.items.iter().zip(join_all(waiting).await) {
                match waiting {
                    Ok(last) => deliveries.extend(last.map(|last| self.call(&webhook.event_id, last))),
                    Err(fault) => tracing::warn!(%fault, "an outbox cannot be read"),
                }
            }
            token = page.next_page_token;
            if token.is_none() {
                join_all(deliveries).await;
                return Ok(());
            }
        }
    }

    /// Retires the webhook of a finished event that has nothing more to send.
    async fn last_waiting(
        &self,
        event_id: &EventId,
        sent_through: u64,
    ) -> Result<Option<u64>, ServiceRefusal> {
        let Some(event) = EventReader::find(&mut Reader::new(&self.database), event_id).await? else {
            return Ok(None);
        };
        if event.head.outbox > sent_through {
            return Ok(Some(event.head.outbox));
        }
        if event.settings().status == EventStatus::Finished
            && let Some(mut versioned) = VersionedDocument::read(&self.database, webhook(event_id)).await?
        {
            versioned.change(|webhook| webhook.is_retired = true).await?;
        }
        Ok(None)
    }
}
