//! Telling real keys from junk, once junk has used up the allowance that unproven keys share.
//!
//! Looking each key up would let anyone cause reads without end. So all keys that are in use are listed together, at
//! a pace that does not depend on how many requests ask.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock, PoisonError, RwLock},
    time::Duration,
};

use futures_util::future::BoxFuture;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};

use super::{ServiceRefusal, store::Database};

/// Listing costs at most 20 reads a second.
const PAUSE_PER_READ: Duration = Duration::from_millis(50);
const PAUSE_AFTER_A_FAULT: Duration = Duration::from_secs(2);
/// A key may be newer than the list. It waits for the next one if that is due so soon, and is refused otherwise.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct FoundKeys {
    pub hashes: HashSet<String>,
    /// What finding them cost.
    pub reads: u32,
}

pub(super) type FindKeys = for<'a> fn(&'a Database) -> BoxFuture<'a, Result<FoundKeys, ServiceRefusal>>;

/// It lets a key past the rate limit, and nothing more: the operation still checks the key.
pub(super) struct KeyDirectory {
    database: Arc<Database>,
    deadline: Duration,
    find: OnceLock<FindKeys>,
    list: RwLock<List>,
    turn_to_list: Arc<Mutex<()>>,
}

struct List {
    hashes: HashSet<String>,
    began_at: Option<Instant>,
    next_at: Instant,
}

impl KeyDirectory {
    pub fn new(database: Arc<Database>, deadline: Duration) -> Arc<Self> {
        let list = RwLock::new(List { hashes: HashSet::new(), began_at: None, next_at: Instant::now() });
        Arc::new(Self { database, deadline, find: OnceLock::new(), list, turn_to_list: Arc::default() })
    }

    pub fn find_with(&self, find: FindKeys) {
        assert!(self.find.set(find).is_ok(), "only one feature can have keys");
    }

    pub async fn has(self: &Arc<Self>, hash: &str) -> bool {
        let Some(&find) = self.find.get() else { return false };
        let asked_at = Instant::now();
        if let Ok(answer) = self.answer(hash, asked_at) {
            return answer;
        }
        let turn = self.turn_to_list.clone().lock_owned().await;
        if let Err(next_at) = self.answer(hash, asked_at) {
            let directory = self.clone();
            // In a task, so that a caller who hangs up can neither stop a listing nor bring the next one forward.
            let listing = tokio::spawn(async move {
                sleep_until(next_at).await;
                directory.list_again(find).await;
                drop(turn);
            });
            listing.await.ok();
        }
        self.answer(hash, asked_at) == Ok(true)
    }

    /// Whether the key is listed, or else when the list that is worth waiting for is due.
    fn answer(&self, hash: &str, asked_at: Instant) -> Result<bool, Instant> {
        let list = self.list.read().unwrap_or_else(PoisonError::into_inner);
        let is_listed = list.hashes.contains(hash);
        let is_final = list.began_at >= Some(asked_at) || list.next_at > Instant::now() + LONGEST_WAIT;
        if is_listed || is_final { Ok(is_listed) } else { Err(list.next_at) }
    }

    async fn list_again(&self, find: FindKeys) {
        let began_at = Instant::now();
        let found = timeout(self.deadline, find(&self.database)).await;
        let mut list = self.list.write().unwrap_or_else(PoisonError::into_inner);
        list.began_at = Some(began_at);
        list.next_at = Instant::now()
            + match found {
                Ok(Ok(FoundKeys { hashes, reads })) => {
                    list.hashes = hashes;
                    PAUSE_PER_READ * reads.max(1)
                }
                _ => PAUSE_AFTER_A_FAULT,
            };
    }
}
