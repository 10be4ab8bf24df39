//! The powerups that a user keeps from match to match.

mod audit;
mod queue;

use std::{collections::BTreeMap, ops::Range};

pub use audit::StashReplay;
use queue::Queue;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amounts, Counts, Powerup, PowerupRefusal, amounts::MAX_KINDS};
use crate::{GameId, Note, PlayerId, Timestamp, text::Text};

const MAX_OF_ONE: u32 = 1_000_000_000;

/// Whatever makes a grant one of its kind, such as a shop's token for a purchase.
pub type GrantId = Text<1, 2000>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stash {
    /// The number of the latest entry in its ledger.
    pub sequence: u64,
    pub inventory: Counts,
    /// The time of its first grant, which tells it from one of the same user that has been erased.
    pub opened_at: Option<Timestamp>,
    /// How many have ever been granted. A new queue starts here, past every place that a grant may name.
    granted: u64,
    queues: BTreeMap<Powerup, Queue>,
}

/// It is kept for ever, so that its id counts once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StashGrant {
    pub grant_id: GrantId,
    pub player_id: PlayerId,
    pub powerups: Amounts,
    /// What was taken back, once it has been revoked.
    pub revoked: Option<Amounts>,
    stash_opened_at: Timestamp,
    places: BTreeMap<Powerup, Range<u64>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StashEntry {
    pub sequence: u64,
    pub at: Timestamp,
    pub actor: PlayerId,
    #[serde(flatten)]
    pub change: StashChange,
    /// What the stash held afterwards.
    pub stash: Counts,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum StashChange {
    Granted {
        grant_id: GrantId,
        powerups: Amounts,
        reason: Option<Note>,
    },
    /// `powerups` is what was left of the grant.
    Revoked {
        grant_id: GrantId,
        powerups: Amounts,
        reason: Option<Note>,
    },
    /// `gameSequence` is that of the use in its game.
    Spent {
        game_id: GameId,
        game_sequence: u64,
        powerup_id: Powerup,
    },
}

impl Stash {
    /// A refusal changes nothing.
    pub fn grant(
        &mut self,
        grant_id: &GrantId,
        player: &PlayerId,
        powerups: &Amounts,
        now: Timestamp,
    ) -> Result<StashGrant, PowerupRefusal> {
        let mut inventory = self.inventory.clone();
        inventory.add_all(powerups);
        if inventory.own.len() > MAX_KINDS {
            inventory.own.retain(|_, held| *held > 0);
        }
        if inventory.own.len() > MAX_KINDS || powerups.iter().any(|(id, _)| inventory.of(id) > MAX_OF_ONE) {
            return Err(PowerupRefusal::StashFull { max_kinds: MAX_KINDS, max_of_one: MAX_OF_ONE });
        }
        self.queues.retain(|id, _| inventory.of(id) > 0);
        (self.sequence, self.inventory) = (self.sequence + 1, inventory);
        let mut line_up = |id: &Powerup, amount| {
            self.granted += u64::from(amount);
            let new = || Queue::starting_at(self.granted - u64::from(amount));
            self.queues.entry(id.clone()).or_insert_with(new).add(amount)
        };
        let places = powerups.iter().map(|(id, amount)| (id.clone(), line_up(id, amount))).collect();
        let (grant_id, player_id, powerups) = (grant_id.clone(), player.clone(), powerups.clone());
        let stash_opened_at = *self.opened_at.get_or_insert(now);
        Ok(StashGrant { grant_id, player_id, powerups, revoked: None, stash_opened_at, places })
    }

    /// Takes back what is left of `grant`. `None` if the stash does not change, because the grant has been revoked before,
    /// or went to a stash that has since been erased.
    pub fn revoke<'a>(&mut self, grant: &'a mut StashGrant) -> Option<&'a Amounts> {
        if grant.revoked.is_some() || self.opened_at != Some(grant.stash_opened_at) {
            grant.revoked.get_or_insert_default();
            return None;
        }
        self.sequence += 1;
        let take_back = |(id, places): (&Powerup, &Range<u64>)| {
            let left = self.queues.get_mut(id)?.revoke(places);
            Some((id.clone(), self.inventory.take(id, left)))
        };
        Some(grant.revoked.insert(grant.places.iter().filter_map(take_back).collect()))
    }

    /// Spends the one that was granted first, of which there has to be one.
    pub fn spend(&mut self, powerup: &Powerup) {
        self.sequence += 1;
        self.inventory.take(powerup, 1);
        self.queues.entry(powerup.clone()).and_modify(Queue::spend);
    }
}

impl StashGrant {
    /// A repeat has to be for the same user and the same powerups. Its reason may differ.
    pub fn require_same(&self, player: &PlayerId, powerups: &Amounts) -> Result<(), PowerupRefusal> {
        let is_same = self.player_id == *player && self.powerups == *powerups;
        is_same.then_some(()).ok_or(PowerupRefusal::GrantIdReused { field: "grantId" })
    }
}
