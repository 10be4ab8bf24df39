//! The uses that concern a player, read from the game's history.

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{Activation, GameHistoryEntry, Happening, Payload, PowerupRefusal, Seat},
};
use powerups_firestore_schema::powerups::GamePaths;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::platform::{
    Caller, Refusal,
    operation::{Access, Lookup, Operation},
    store::{Limit, PageToken, Reader},
};

/// One call reads at most so many pages of the history.
const MAX_PAGES: usize = 5;
/// It reads no further page once it has so many uses.
const ENOUGH_USES: usize = 200;

/// This round's uses that the caller made or that were aimed at them, oldest first. Instant ones are among them, and so
/// are those that the caller blocked or reflected.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListUses {
    game_id: GameId,
    /// The `sequence` of the last reply, or of the last use that the caller knows.
    after_sequence: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Uses {
    items: Vec<PowerupUse>,
    /// The list is complete up to here. Send it as the next `afterSequence`.
    sequence: u64,
    /// Whether to ask again at once.
    has_more: bool,
    server_time: Timestamp,
}

/// Of another player's use, `targets` has only the caller.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PowerupUse {
    /// Who used it.
    player_id: PlayerId,
    #[serde(flatten)]
    powerup: Activation,
    /// Of the caller's own use of a powerup with `answers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Payload>,
}

impl Operation for ListUses {
    const NAME: &str = "listUses";
    const ACCESS: Access = Access::Player;
    type Reply = Uses;
}

impl Lookup for ListUses {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Uses, Refusal> {
        let paths = GamePaths::of(&self.game_id);
        reader.want(&paths.seat(&caller.id));
        let state = reader.get(&paths.state()).await?.ok_or(PowerupRefusal::GameNotFound)?;
        let mut sequence = self.after_sequence.unwrap_or(0).max(state.round_from).min(state.sequence);
        if let Err(no_seat) = Seat::occupied(reader.get(&paths.seat(&caller.id)).await?.as_deref().cloned()) {
            reader.require(&paths.roster()).await?.has_spectator(&caller.id).then_some(()).ok_or(no_seat)?;
            sequence = state.sequence;
        }

        let mut items = Vec::new();
        for _ in 0..MAX_PAGES {
            if sequence == state.sequence || items.len() >= ENOUGH_USES {
                break;
            }
            let after = PageToken::after(paths.history_entry(sequence).key());
            let page = reader.page(paths.history_from_the_start(), Some(Limit::MAX), Some(after)).await?;
            page.items.iter().for_each(|found| take_in(&found.document, &caller.id, &mut items));
            let last = page.items.last().map_or(0, |found| found.document.sequence);
            // Entries have no gaps, so a full page ends at least so far on, even if some cannot be read.
            let reached = last.max(sequence + Limit::MAX.get() as u64);
            sequence =
                if page.next_page_token.is_some() { reached.min(state.sequence) } else { state.sequence };
        }
        Ok(Uses { items, sequence, has_more: sequence < state.sequence, server_time: reader.now() })
    }
}

fn take_in(entry: &GameHistoryEntry, player: &PlayerId, uses: &mut Vec<PowerupUse>) {
    match &entry.happening {
        Happening::Activated { player_id, powerup, answer, .. } => {
            let answer = answer.clone().filter(|_| player_id == player);
            let known = powerup.as_known_to(player, player_id);
            uses.extend(known.map(|powerup| PowerupUse { player_id: player_id.clone(), powerup, answer }));
        }
        // A plain game does not list its uses' targets, and the first release did not note where a round begins.
        Happening::PlayerAdded { player_id, returning: false, .. } if player_id == player => uses.clear(),
        Happening::Restarted { .. } => uses.clear(),
        _ => {}
    }
}
