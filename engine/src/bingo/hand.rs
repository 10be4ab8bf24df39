//! The effects that a team holds or has running, in brief.

use std::collections::BTreeSet;

use super::{EarnedEffectId, Line, limits};
use crate::Timestamp;

/// What an effect is in the hand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Waits for a member to use it.
    Manual,
    Shield,
    Reverse,
    Immunity,
    Multiplier,
    LineBonus,
    Reveal,
}

/// Enough of an earned effect to know whether a command needs to load it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub id: EarnedEffectId,
    pub role: Role,
    /// When it expires unused, or stops running.
    pub until: Option<Timestamp>,
    /// The `sequence` of the history entry with which a multiplier or a line bonus started.
    pub since: u64,
    /// The reopened lines that a line bonus had not paid for, and so never will.
    pub skips: BTreeSet<Line>,
    /// What a line bonus pays for each line.
    pub points: i64,
    /// The lines that a line bonus has paid for.
    pub lines: u32,
}

impl Slot {
    pub fn new(id: EarnedEffectId, role: Role, until: Option<Timestamp>) -> Self {
        Self { id, role, until, since: 0, skips: BTreeSet::new(), points: 0, lines: 0 }
    }

    pub fn lasts_at(&self, now: Timestamp) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// Oldest first: held effects by when they were earned, running ones by when they started.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hand(pub(super) Vec<Slot>);

impl FromIterator<Slot> for Hand {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().collect())
    }
}

impl Hand {
    pub fn slots(&self) -> &[Slot] {
        &self.0
    }

    pub fn in_role(&self, role: Role) -> impl Iterator<Item = &Slot> {
        self.0.iter().filter(move |slot| slot.role == role)
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= limits::HAND
    }

    pub(super) fn slot_mut(&mut self, id: &EarnedEffectId) -> Option<&mut Slot> {
        self.0.iter_mut().find(|slot| slot.id == *id)
    }

    pub(super) fn remove(&mut self, id: &EarnedEffectId) {
        self.0.retain(|slot| slot.id != *id);
    }
}
