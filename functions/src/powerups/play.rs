//! What players do while a game runs.

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{self, Activation, Board, Counts, Happening, Play, Powerup, PowerupRefusal, Seat, SharedPool},
};
use powerups_firestore_schema::{
    Scope,
    powerups::{GamePaths, StoredBoard},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Spends one of the caller's powerups, or one from the shared pool.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ActivatePowerup {
    game_id: GameId,
    powerup_id: Powerup,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Activated {
    powerup: Activation,
    /// What the caller can still use.
    inventory: Counts,
    server_time: Timestamp,
}

impl Operation for ActivatePowerup {
    const NAME: &str = "activatePowerup";
    const ACCESS: Access = Access::Player;
    type Reply = Activated;
}

impl Command for ActivatePowerup {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Activated, Halt> {
        let game = StoredGame::of(&self.game_id);
        let (state_path, seat_path, pool_path) =
            (game.paths.state(), game.paths.seat(&caller.id), game.paths.pool());
        tx.want(&seat_path);
        tx.want(&pool_path);
        let mut state = tx.edit(&state_path)?.ok_or(PowerupRefusal::GameNotFound)?;
        let mut seat = Seat::occupied(tx.edit(&seat_path)?)?;
        let held = match seat.inventory {
            Some(own) => own,
            None => tx.require(&pool_path)?.inventory,
        };

        let play = Play { player: &caller.id, powerup: self.powerup_id, now: tx.now() };
        let (powerup, inventory) = powerups::activate(&mut state, &mut seat, held, play)?;

        tx.expire_writes_with(&state_path);
        if seat.inventory.is_none() {
            tx.put(&pool_path, SharedPool { inventory });
        }
        game.record(
            tx,
            caller,
            state.sequence,
            Happening::Activated { player_id: caller.id.clone(), powerup, inventory },
        );
        tx.put(&seat_path, seat);
        tx.put(&state_path, state);
        Ok(Activated { powerup, inventory, server_time: tx.now() })
    }
}

/// Ends the player's Hint, and stores their board for opponents' Peeps. It is allowed before the start too.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RecordMove {
    game_id: GameId,
    /// Only an admin may name another player than the caller.
    player_id: Option<PlayerId>,
    /// Left out or null, the stored board stays.
    board: Option<Board>,
    /// Leaves a running Hint active, for a change of the board that is not a move.
    keep_hint: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MoveRecorded {
    hint_ended: bool,
    server_time: Timestamp,
}

impl Operation for RecordMove {
    const NAME: &str = "recordMove";
    const ACCESS: Access = Access::Player;
    type Reply = MoveRecorded;
}

impl Command for RecordMove {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<MoveRecorded, Halt> {
        let player = self.player_id.as_ref().unwrap_or(&caller.id);
        if *player != caller.id && !caller.is_admin() {
            return Err(ServiceRefusal::AdminOnly.into());
        }
        let paths = GamePaths::of(&self.game_id);
        let (seat_path, board_path) = (paths.seat(player), paths.board(player));
        if self.board.is_some() {
            tx.want(&board_path);
        }
        let seat = tx.edit(&seat_path)?;
        if seat.is_none() && tx.get(&paths.state())?.is_none() {
            return Err(PowerupRefusal::GameNotFound.into());
        }
        let mut seat = Seat::occupied(seat)?;

        let hint_ended = powerups::record_move(&mut seat, caller.actor(), self.keep_hint.unwrap_or(false))?;

        tx.expire_writes_with(&seat_path);
        if let Some(board) = &self.board {
            if !board.fits_every_game() {
                board.check_size(tx.require(&paths.roster())?.player_ids.len())?;
            }
            tx.put(&board_path, StoredBoard { board: board.json().to_owned(), updated_at: tx.now() });
        }
        if hint_ended {
            tx.put(&seat_path, seat);
        }
        Ok(MoveRecorded { hint_ended, server_time: tx.now() })
    }
}
