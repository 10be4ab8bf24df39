//! Which of a stash's powerups of one type have been used.
//!
//! They stand in line in the order in which they were granted, and are spent from the front. A grant remembers its
//! places, so what is left of it can be worked out, and spending never has to touch it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Queue {
    /// The first place that is still held, or `end`.
    front: u64,
    end: u64,
    /// The places behind the front that have been revoked, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<Range<u64>>,
}

impl Queue {
    pub fn starting_at(place: u64) -> Self {
        Self { front: place, end: place, gaps: Vec::new() }
    }

    pub fn add(&mut self, amount: u32) -> Range<u64> {
        self.end += u64::from(amount);
        self.end - u64::from(amount)..self.end
    }

    pub fn spend(&mut self) {
        self.front = self.end.min(self.front + 1);
        self.pass_gaps();
    }

    /// Gives how many of `places` were still held. No place may be revoked twice.
    pub fn revoke(&mut self, places: &Range<u64>) -> u32 {
        let left = places.start.max(self.front)..places.end;
        if left.is_empty() {
            return 0;
        }
        self.gaps.insert(self.gaps.partition_point(|gap| gap.start < left.start), left.clone());
        self.gaps.dedup_by(|next, gap| {
            let is_adjacent = gap.end == next.start;
            gap.end = if is_adjacent { next.end } else { gap.end };
            is_adjacent
        });
        self.pass_gaps();
        (left.end - left.start).try_into().unwrap_or(u32::MAX)
    }

    fn pass_gaps(&mut self) {
        let mut front = self.front;
        self.gaps.retain(|gap| {
            let is_reached = gap.start <= front;
            front = if is_reached { gap.end.max(front) } else { front };
            !is_reached
        });
        self.front = front;
    }
}
