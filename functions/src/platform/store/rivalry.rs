//! What an instance has learned about other instances' writes, and how it acts on that.
//!
//! None of this bears on what is right, only on how many round trips it takes and whose turn comes next.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU8, Ordering},
    time::Duration,
};

use powerups_firestore_schema::Key;
use quick_cache::sync::Cache;

use super::{
    queue::QueueId,
    snapshot::ReadMode,
    stored::{LoadList, Loading},
};

const MAX_SCOPES: usize = 4096;
/// After so many rounds without a sign of another writer, the instance takes itself to be alone again.
const WARY_ROUNDS: u8 = 24;
const CROWDED_ROUNDS: u8 = 8;
/// Where the cache is out of date more often than this, a guess is seldom worth its commit.
const HOPELESS_SHARE: f32 = 0.75;
/// From so many lost races for each commit on, the scope counts as contended.
const CONTENDED_LOSSES: f32 = 0.2;
/// That makes seven round trips, in which each of five other instances can have its turn.
const MAX_LOSSES_TO_WAIT_FOR: f32 = 2.5;
const MAX_OFTEN_CHANGED: usize = 48;

/// The rivalry in each scope that has any.
pub(super) struct Rivalries {
    by_scope: Cache<QueueId, Rivalry>,
    /// Cloud Run does not route by game, so a rival in one scope is a warning for all.
    wary_rounds: AtomicU8,
}

impl Rivalries {
    pub fn new() -> Self {
        Self { by_scope: Cache::new(MAX_SCOPES), wary_rounds: AtomicU8::new(0) }
    }

    pub fn of(&self, id: &QueueId) -> Rivalry {
        self.by_scope.get(id).unwrap_or_default()
    }

    pub fn read_mode(&self, rivalry: &Rivalry) -> ReadMode {
        if rivalry.is_contended() || rivalry.stale_share > HOPELESS_SHARE {
            ReadMode::Fresh
        } else if rivalry.wary_rounds > 0 || self.wary_rounds.load(Ordering::Relaxed) > 0 {
            ReadMode::Hedged
        } else {
            ReadMode::Cached
        }
    }

    /// Learns from a round, in which `outdated` were found changed by others.
    pub fn note_round(&self, id: &QueueId, rivalry: &mut Rivalry, outdated: LoadList) {
        let (met_a_rival, was_wary) = (!outdated.is_empty(), rivalry.wary_rounds > 0);
        let count_down = |rounds: u8| if met_a_rival { WARY_ROUNDS } else { rounds.saturating_sub(1) };
        self.wary_rounds.store(count_down(self.wary_rounds.load(Ordering::Relaxed)), Ordering::Relaxed);
        rivalry.wary_rounds = count_down(rivalry.wary_rounds);
        rivalry.stale_share += (f32::from(met_a_rival) - rivalry.stale_share) / 8.0;
        rivalry.often_changed.retain(|(key, _)| !outdated.contains_key(key));
        rivalry.often_changed.extend(outdated);
        rivalry.often_changed.drain(..rivalry.often_changed.len().saturating_sub(MAX_OFTEN_CHANGED));
        if rivalry.wary_rounds > 0 {
            self.by_scope.insert(id.clone(), rivalry.clone());
        } else if was_wary {
            self.by_scope.remove(id);
            *rivalry = Rivalry::default();
        }
    }
}

/// How others have lately written to one game or event.
#[derive(Clone, Default)]
pub(super) struct Rivalry {
    wary_rounds: u8,
    /// Counts down from the last round that other commands were waiting behind.
    crowded_rounds: u8,
    /// The moving share of rounds that found the cache out of date.
    stale_share: f32,
    /// The moving average of the races that a commit lost before it won.
    usual_losses: f32,
    /// The most recently changed last.
    often_changed: VecDeque<(Key, Loading)>,
}

impl Rivalry {
    pub fn is_contended(&self) -> bool {
        self.usual_losses >= CONTENDED_LOSSES
    }

    pub fn note_crowd(&mut self, is_crowded: bool) {
        self.crowded_rounds = if is_crowded { CROWDED_ROUNDS } else { self.crowded_rounds.saturating_sub(1) };
    }

    /// What to read for the sake of commands that arrive during the read, so that they can share its commit. It is
    /// empty where none are expected, or where too much changes to know what they will need.
    pub fn loads_for_latecomers(&self) -> LoadList {
        let is_worth_it = self.crowded_rounds > 0 && self.often_changed.len() < MAX_OFTEN_CHANGED;
        self.often_changed.iter().filter(|_| is_worth_it).cloned().collect()
    }

    /// Notes a win after `losses`, and says how long to stand back. That lets the others in, and makes the next group
    /// larger. The time varies only a little, so that winners return in the order in which they left.
    pub fn note_win(&mut self, losses: u32, round_trip: Duration) -> Duration {
        self.usual_losses += (losses as f32 - self.usual_losses) * 0.3;
        let tries =
            if self.is_contended() { 1.0 + self.usual_losses.min(MAX_LOSSES_TO_WAIT_FOR) } else { 0.0 };
        round_trip.mul_f32(2.0 * tries * rand::random_range(0.9..1.1))
    }

    /// Whether so many lost races in a row are more than bad luck.
    pub fn is_starving(&self, losses: u32) -> bool {
        losses as f32 >= 8.0 + 2.0 * self.usual_losses
    }
}
