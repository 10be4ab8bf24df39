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
pub struct Stash {
    /// The number of the latest entry in its ledger.
    pub sequence: u64,
    pub inventory: Counts,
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
    ) -> Result<StashGrant, PowerupRefusal> {
        let new_kinds = powerups.iter().filter(|(id, _)| !self.queues.contains_key(id)).count();
        let overflows =
            |(id, amount): (&Powerup, u32)| self.inventory.of(id).saturating_add(amount) > MAX_OF_ONE;
        if self.queues.len() + new_kinds > MAX_KINDS || powerups.iter().any(overflows) {
            return Err(PowerupRefusal::StashFull { max_kinds: MAX_KINDS, max_of_one: MAX_OF_ONE });
        }
        self.sequence += 1;
        self.inventory.add_all(powerups);
        let places =
            powerups.iter().map(|(id, amount)| (id.clone(), self.queue_of(id).add(amount))).collect();
        let (grant_id, player_id, powerups) = (grant_id.clone(), player.clone(), powerups.clone());
        Ok(StashGrant { grant_id, player_id, powerups, revoked: None, places })
    }

    /// Takes back what is left of `grant`. `None` if it has been revoked before.
    pub fn revoke<'a>(&mut self, grant: &'a mut StashGrant) -> Option<&'a Amounts> {
        if grant.revoked.is_some() {
            return None;
        }
        self.sequence += 1;
        let take_back = |(id, places): (&Powerup, &Range<u64>)| {
            let left = self.queue_of(id).revoke(places);
            (id.clone(), self.inventory.take(id, left))
        };
        Some(grant.revoked.insert(grant.places.iter().map(take_back).collect()))
    }

    /// Spends the one that was granted first, of which there has to be one.
    pub fn spend(&mut self, powerup: &Powerup) {
        self.sequence += 1;
        self.inventory.take(powerup, 1);
        self.queue_of(powerup).spend();
    }

    fn queue_of(&mut self, powerup: &Powerup) -> &mut Queue {
        self.queues.entry(powerup.clone()).or_default()
    }
}

impl StashGrant {
    /// A repeat has to be for the same user and the same powerups. Its reason may differ.
    pub fn require_same(&self, player: &PlayerId, powerups: &Amounts) -> Result<(), PowerupRefusal> {
        let is_same = self.player_id == *player && self.powerups == *powerups;
        is_same.then_some(()).ok_or(PowerupRefusal::GrantIdReused { field: "grantId" })
    }
}
