//! What a use may need beside the game's state and its user's seat.

use std::{collections::BTreeMap, sync::Arc};

use super::{Payload, Powerup, PowerupRefusal, Roster, Seat};
use crate::PlayerId;

/// A use asks only for what it needs.
pub trait Table {
    type Halt: From<PowerupRefusal>;

    fn roster(&mut self) -> Result<Arc<Roster>, Self::Halt>;

    /// One for each of `players`, in their order.
    fn seats(&mut self, players: &[&PlayerId]) -> Result<Vec<Option<Seat>>, Self::Halt>;

    /// Whether the user's stash can supply one.
    fn stash_has(&mut self, powerup: &Powerup) -> Result<bool, Self::Halt>;

    fn answer(&mut self, key: &str) -> Result<Option<Payload>, Self::Halt>;
}

/// A game that is all in memory.
pub struct InMemory<'a> {
    pub roster: Arc<Roster>,
    pub seats: &'a BTreeMap<PlayerId, Seat>,
    pub stash_has_it: bool,
    /// Whatever the key.
    pub answer: Option<Payload>,
}

impl<'a> InMemory<'a> {
    /// Without a stash or answers.
    pub fn of(roster: impl Into<Arc<Roster>>, seats: &'a BTreeMap<PlayerId, Seat>) -> Self {
        Self { roster: roster.into(), seats, stash_has_it: false, answer: None }
    }
}

impl Table for InMemory<'_> {
    type Halt = PowerupRefusal;

    fn roster(&mut self) -> Result<Arc<Roster>, PowerupRefusal> {
        Ok(self.roster.clone())
    }

    fn seats(&mut self, players: &[&PlayerId]) -> Result<Vec<Option<Seat>>, PowerupRefusal> {
        Ok(players.iter().map(|player| self.seats.get(*player).cloned()).collect())
    }

    fn stash_has(&mut self, _: &Powerup) -> Result<bool, PowerupRefusal> {
        Ok(self.stash_has_it)
    }

    fn answer(&mut self, _: &str) -> Result<Option<Payload>, PowerupRefusal> {
        Ok(self.answer.clone())
    }
}
