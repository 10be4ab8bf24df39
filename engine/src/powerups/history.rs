//! The record of a game, complete enough to work out every inventory from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activation, Amounts, AppliedEffect, Company, Counts, Deal, Mode, Payload, TeamId};
use crate::{Note, PlayerId, PresetId, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameHistoryEntry {
    pub sequence: u64,
    pub at: Timestamp,
    pub actor: PlayerId,
    #[serde(flatten)]
    pub happening: Happening,
}

impl GameHistoryEntry {
    #[must_use]
    pub fn without_answer(mut self) -> Self {
        if let Happening::Activated { answer, .. } = &mut self.happening {
            *answer = None;
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Happening {
    Configured {
        mode: Mode,
        player_ids: Vec<PlayerId>,
        deal: Deal,
        #[serde(flatten)]
        lineup: Lineup,
    },
    /// A match was made from a preset. Its inventories are empty until it starts.
    Created {
        preset_id: PresetId,
        mode: Mode,
        player_ids: Vec<PlayerId>,
        deal: Deal,
        #[serde(flatten)]
        lineup: Lineup,
    },
    /// `inventory` is null where the players share a pool. A `returning` player is dealt nothing new.
    PlayerAdded {
        player_id: PlayerId,
        inventory: Option<Counts>,
        returning: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        team_id: Option<TeamId>,
    },
    TeamChanged {
        player_id: PlayerId,
        team_id: TeamId,
    },
    SpectatorAdded {
        player_id: PlayerId,
    },
    SpectatorRemoved {
        player_id: PlayerId,
        host_id: Option<PlayerId>,
    },
    PlayerRemoved {
        player_id: PlayerId,
        host_id: Option<PlayerId>,
    },
    /// `deal` is null where the game was dealt before.
    Started {
        deal: Option<Deal>,
    },
    /// `inventory` is what was left. `stashEntry` numbers the entry in the player's ledger, if it came from their stash.
    Activated {
        player_id: PlayerId,
        powerup: Activation,
        inventory: Counts,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stash_entry: Option<u64>,
        /// Only `listUses` gives it out, to that player.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(skip)]
        answer: Option<Payload>,
    },
    /// `playerId` is null for a grant to the pool that names nobody. `inventory` is what was held afterwards.
    Granted {
        player_id: Option<PlayerId>,
        granted: Amounts,
        inventory: Counts,
        table: Option<String>,
        reason: Option<Note>,
    },
    DropClaimed {
        player_id: PlayerId,
        period: u64,
        granted: Amounts,
        inventory: Counts,
    },
    /// `count` is how many there were afterwards.
    AnswersSet {
        count: usize,
    },
    /// A move counted against effects. A plain game records no moves.
    Moved {
        player_id: PlayerId,
        applied: Vec<AppliedEffect>,
    },
    Ended,
    Restarted {
        player_ids: Vec<PlayerId>,
        deal: Deal,
        #[serde(flatten)]
        lineup: Lineup,
    },
}

// What an extended game's round begins with, beside its players and their deal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    #[serde(flatten)]
    pub company: Company,
    /// Left out in a plain game, whose host is its first player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_id: Option<PlayerId>,
    /// Changes with the game's definitions. A plain game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub definitions_tag: Option<String>,
}
