//! Recording a move.
//!
//! A move depends on the player's seat, but seldom changes it. So that it need not guard the seat either, the board
//! vouches for it: both hold the same stamp, and `StoredGame::put_seat` takes it off both when the seat changes in a
//! way that matters to moves.

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{self, Board, PowerupRefusal, Seat},
};
use powerups_firestore_schema::{Scope, powerups::StoredBoard};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// The largest whole number that JavaScript holds exactly.
const MAX_MOVE_NUMBER: u64 = (1 << 53) - 1;
const STAMP_LENGTH: usize = 12;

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
    /// Goes with a `board`, and rises from move to move. A move whose number is not the highest so far changes
    /// nothing, so it can be repeated without a `requestId`.
    #[schemars(range(min = 1, max = MAX_MOVE_NUMBER))]
    move_number: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MoveRecorded {
    hint_ended: bool,
    server_time: Timestamp,
    /// The highest number that the player's moves have had. Only a move with a number gets it.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_number: Option<u64>,
    /// Whether the move changed nothing, because its number was not the highest. Only a move with a number gets it.
    #[serde(skip_serializing_if = "Option::is_none")]
    superseded: Option<bool>,
}

impl Operation for RecordMove {
    const NAME: &str = "recordMove";
    const ACCESS: Access = Access::Player;
    const VERBATIM: &[&str] = &["board"];
    type Reply = MoveRecorded;
}

impl Command for RecordMove {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn admit(&self, _: &Config) -> Result<(), Refusal> {
        let cause = match self.move_number {
            Some(_) if self.board.is_none() => "it numbers a board, so send one with it".to_owned(),
            Some(number) if !(1..=MAX_MOVE_NUMBER).contains(&number) => {
                format!("it is 1 to {MAX_MOVE_NUMBER}")
            }
            _ => return Ok(()),
        };
        Err(ServiceRefusal::invalid("moveNumber", cause).into())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<MoveRecorded, Halt> {
        let player = self.player_id.as_ref().unwrap_or(&caller.id);
        if *player != caller.id && !caller.is_admin() {
            return Err(ServiceRefusal::AdminOnly.into());
        }
        let game = StoredGame::of(&self.game_id);
        let (seat_path, board_path) = (game.paths.seat(player), game.paths.board(player));
        tx.want(&seat_path);
        tx.want(&board_path);
        let earlier = if self.board.is_some() { tx.get(&board_path)? } else { None };
        let stamp = earlier.as_ref().and_then(|earlier| earlier.seat_stamp.clone());
        let is_vouched_for = |seat: &Seat| stamp.is_some() && seat.board_stamp == stamp;
        let seat =
            if stamp.is_some() { tx.get_vouched(&seat_path, is_vouched_for)? } else { tx.get(&seat_path)? };
        if seat.is_none() && tx.get(&game.paths.state())?.is_none() {
            return Err(PowerupRefusal::GameNotFound.into());
        }
        let mut seat = Seat::occupied(seat.as_deref().cloned())?;

        let highest = earlier.as_ref().and_then(|earlier| earlier.move_number);
        let is_superseded = self.move_number.is_some() && self.move_number <= highest;
        let hint_ended = match self.make(&mut seat, caller) {
            // The repeat of a move that ended the game must not sound as if it had not counted.
            Ok(_) | Err(PowerupRefusal::GameNotRunning) if is_superseded => false,
            outcome => outcome?,
        };

        let reply = MoveRecorded {
            hint_ended,
            server_time: tx.now(),
            move_number: self.move_number.and(self.move_number.max(highest)),
            superseded: self.move_number.map(|_| is_superseded),
        };
        let Some(board) = &self.board else {
            if hint_ended {
                tx.expire_writes_with(&seat_path);
                game.put_seat(tx, player, seat)?;
            }
            return Ok(reply);
        };
        if is_superseded {
            return Ok(reply);
        }
        if !board.fits_every_game() {
            board.check_size(tx.require(&game.paths.roster())?.player_ids.len())?;
        }

        let seat_stamp = if is_vouched_for(&seat) && !hint_ended && board.fits_every_game() {
            tx.expire_writes_with(&board_path);
            stamp
        } else {
            self.restamp(tx, (&game, player), caller, board)?
        };
        let (board, move_number) = (board.json().to_owned(), self.move_number.max(highest));
        tx.put(&board_path, StoredBoard { board, updated_at: tx.now(), move_number, seat_stamp });
        tx.witness_by(&board_path);
        Ok(reply)
    }
}

impl RecordMove {
    /// Says whether the move ended a Hint.
    fn make(&self, seat: &mut Seat, caller: &Caller) -> Result<bool, PowerupRefusal> {
        powerups::record_move(seat, caller.actor(), self.keep_hint.unwrap_or(false))
    }

    /// Makes the move at the seat itself, since one that is only vouched for may be out of date in other ways, and
    /// gives the seat's new stamp. A large board gets none, as the end of a game reads every board that has one.
    fn restamp(
        &self,
        tx: &mut Tx,
        (game, player): (&StoredGame, &PlayerId),
        caller: &Caller,
        board: &Board,
    ) -> Result<Option<String>, Halt> {
        let path = game.paths.seat(player);
        let before = Seat::occupied(tx.edit(&path)?)?;
        let board_stamp = board.fits_every_game().then(|| tx.dice().code(STAMP_LENGTH));
        let mut seat = Seat { board_stamp: board_stamp.clone(), ..before.clone() };
        self.make(&mut seat, caller)?;
        tx.expire_writes_with(&path);
        if seat != before {
            tx.put(&path, seat);
        }
        Ok(board_stamp)
    }
}
