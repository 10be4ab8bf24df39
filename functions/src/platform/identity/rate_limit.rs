//! How often one player may call one instance.

use std::{convert::Infallible, num::NonZeroU32, sync::Arc};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use powerups_engine::PlayerId;
use quick_cache::sync::Cache;

use crate::platform::{Caller, CallerKind, ServiceRefusal};

/// Past this the least active are forgotten, and start afresh.
const MAX_CALLERS: usize = 20_000;
/// They cost about as much as the writes of a command.
const READS_FOR_A_CALL: usize = 10;

type Limiter = Arc<DefaultDirectRateLimiter>;

pub(crate) struct RateLimit {
    quota: Option<Quota>,
    callers: Cache<(&'static str, PlayerId), Limiter>,
    /// Anyone can make keys up, and each costs a read to refuse, so they all share one allowance. The key
    /// directory keeps real ones from depending on it.
    unproven_keys: Option<Limiter>,
}

impl RateLimit {
    pub fn per_minute(calls: u32) -> Self {
        let quota = NonZeroU32::new(calls).map(Quota::per_minute);
        Self { quota, callers: Cache::new(MAX_CALLERS), unproven_keys: quota.map(limiter) }
    }

    /// A key that has worked gets an allowance of its own.
    pub fn note_success(&self, caller: &Caller) {
        if let (CallerKind::Key { .. }, Some(quota)) = (&caller.kind, self.quota) {
            self.limiter_of(caller, quota);
        }
    }

    /// Whether the caller has an allowance of its own.
    pub fn knows(&self, caller: &Caller) -> bool {
        self.callers.contains_key(&name_of(caller))
    }

    /// Admins are not limited: a game's backend may record every player's moves.
    pub fn admit(&self, caller: &Caller) -> Result<(), ServiceRefusal> {
        let Some((quota, unproven_keys)) = self.quota.zip(self.unproven_keys.as_ref()) else { return Ok(()) };
        let limiter = match caller.kind {
            CallerKind::Admin | CallerKind::ServiceAccount => return Ok(()),
            CallerKind::Player => self.limiter_of(caller, quota),
            CallerKind::Key { .. } => {
                self.callers.get(&name_of(caller)).unwrap_or_else(|| unproven_keys.clone())
            }
        };
        limiter.check().map_err(|denied| {
            let wait = denied.wait_time_from(limiter.clock().now());
            ServiceRefusal::RateLimited { retry_after_ms: wait.as_millis() as u64 + 1 }
        })
    }

    /// Takes more of the caller's allowance for a call that has read much, or asking again and again would be costly.
    pub fn charge_for_reads(&self, caller: &Caller, reads: usize) {
        for _ in 0..reads / READS_FOR_A_CALL {
            self.admit(caller).ok();
        }
    }

    fn limiter_of(&self, caller: &Caller, quota: Quota) -> Limiter {
        let Ok(found) =
            self.callers.get_or_insert_with(&name_of(caller), || Ok::<_, Infallible>(limiter(quota)));
        found
    }
}

fn name_of(caller: &Caller) -> (&'static str, PlayerId) {
    (caller.realm(), caller.id.clone())
}

fn limiter(quota: Quota) -> Limiter {
    Arc::new(RateLimiter::direct(quota))
}
