//! One issuer's public keys, fetched when needed and kept as long as it allows.

use std::{
    collections::HashMap,
    sync::{Arc, PoisonError, RwLock},
    time::Duration,
};

use jsonwebtoken::{DecodingKey, jwk::Jwk};
use powerups_engine::Timestamp;
use reqwest::header::CACHE_CONTROL;
use serde::Deserialize;
use tokio::sync::Mutex;

use crate::platform::{Clock, ServiceRefusal, outbound};

const DEFAULT_LIFETIME_SECONDS: u32 = 3600;
/// The least time between fetches that unknown key ids or a failing server can cause.
const REFETCH_PAUSE_SECONDS: u32 = 30;
/// The same while there are no keys at all, and so nobody can sign in.
const FIRST_FETCH_PAUSE_SECONDS: u32 = 1;

pub(super) struct KeySet {
    url: String,
    timeout: Duration,
    clock: Clock,
    known: RwLock<Known>,
    fetching: Mutex<()>,
}

struct Known {
    keys: HashMap<String, Arc<DecodingKey>>,
    refresh_at: Timestamp,
    search_again_at: Timestamp,
    last_fetch_failed: bool,
}

impl KeySet {
    pub fn new(url: &str, timeout: Duration, clock: Clock) -> Arc<Self> {
        let never = Timestamp::MIN;
        let known = Known {
            keys: HashMap::new(),
            refresh_at: never,
            search_again_at: never,
            last_fetch_failed: false,
        };
        Arc::new(Self {
            url: url.to_owned(),
            timeout,
            clock,
            known: RwLock::new(known),
            fetching: Mutex::new(()),
        })
    }

    /// `None` is a key that the issuer does not have. Old keys go on working while its server is down.
    pub async fn find(self: &Arc<Self>, id: &str) -> Result<Option<Arc<DecodingKey>>, ServiceRefusal> {
        let (key, is_due) = self.look_up(id);
        // While one request refreshes the keys, the others that have theirs go on.
        let can_go_on = key.is_some() && self.fetching.try_lock().is_err();
        if is_due && !can_go_on {
            let (keys, id) = (self.clone(), id.to_owned());
            // A task of its own, so that a caller who hangs up cannot cancel it and cause another.
            tokio::spawn(async move { keys.refresh_for(&id).await })
                .await
                .map_err(ServiceRefusal::internal)?;
        }
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        match known.keys.get(id) {
            None if known.last_fetch_failed => Err(ServiceRefusal::KeysUnavailable),
            key => Ok(key.cloned()),
        }
    }

    fn look_up(&self, id: &str) -> (Option<Arc<DecodingKey>>, bool) {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        let (key, now) = (known.keys.get(id).cloned(), self.clock.now());
        let is_due = now >= known.refresh_at || key.is_none() && now >= known.search_again_at;
        (key, is_due)
    }

    async fn refresh_for(&self, id: &str) {
        let _alone = self.fetching.lock().await;
        if !self.look_up(id).1 {
            return;
        }
        let fetched = self.fetch().await;
        let now = self.clock.now();
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        known.last_fetch_failed = fetched.is_err();
        match fetched {
            Ok((keys, lifetime_seconds)) => {
                if !keys.contains_key(id) {
                    known.search_again_at = now.plus_seconds(REFETCH_PAUSE_SECONDS);
                }
                known.refresh_at = now.plus_seconds(lifetime_seconds.max(REFETCH_PAUSE_SECONDS));
                known.keys = keys;
            }
            Err(fault) => {
                tracing::warn!(url = self.url, ?fault, "public keys could not be fetched");
                let pause =
                    if known.keys.is_empty() { FIRST_FETCH_PAUSE_SECONDS } else { REFETCH_PAUSE_SECONDS };
                known.search_again_at = now.plus_seconds(pause);
                known.refresh_at = known.refresh_at.max(known.search_again_at);
            }
        }
    }

    async fn fetch(&self) -> Result<(HashMap<String, Arc<DecodingKey>>, u32), reqwest::Error> {
        #[derive(Deserialize)]
        struct Published {
            keys: Vec<serde_json::Value>,
        }

        let reply = outbound::client_for(&self.url, self.timeout)
            .build()?
            .get(&self.url)
            .send()
            .await?
            .error_for_status()?;
        let directives =
            reply.headers().get(CACHE_CONTROL).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let max_age = directives
            .split(',')
            .find_map(|directive| directive.trim().strip_prefix("max-age=")?.parse().ok());
        // A key of a kind that is unknown here does not spoil the others.
        let usable = reply.json::<Published>().await?.keys.into_iter().filter_map(|key| {
            let jwk: Jwk = serde_json::from_value(key).ok()?;
            Some((jwk.common.key_id.clone()?, Arc::new(DecodingKey::from_jwk(&jwk).ok()?)))
        });
        Ok((usable.collect(), max_age.unwrap_or(DEFAULT_LIFETIME_SECONDS)))
    }
}
