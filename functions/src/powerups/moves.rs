//! Recording a move.
//!
//! A move depends on the player's seat, but seldom changes it. So that it need not guard the seat either, the board
//! vouches for it: both hold the same stamp, and `StoredGame::put_seat` takes it off both when the seat changes in a
//! way that matters to moves.

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{self, AppliedEffect, Board, CountedEffect, Move, Powerup, PowerupRefusal, Seat},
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

/// Stores the player's board for those who may see it, and counts against the player's Hint and other effects that have
/// `moves`. It is allowed before the start too, but not while the player is frozen.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RecordMove {
    game_id: GameId,
    /// Only an admin may name another player than the caller.
    player_id: Option<PlayerId>,
    /// Left out or null, the stored board stays.
    board: Option<Board>,
    /// For a change of the board that is not a move: it leaves a Hint active, and counts against no effect.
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
    /// The effects that this move used one of the `moves` of. A repeat of the latest numbered move has them again. A
    /// plain game leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    applied: Option<Vec<AppliedEffect>>,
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
        let player = caller.acting_for(self.player_id.as_ref())?;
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
        let made = Move {
            player,
            is_from_admin: caller.is_admin(),
            counts: self.keep_hint != Some(true),
            now: tx.now(),
        };
        let counted = match powerups::record_move(&mut seat, made) {
            // The repeat of a move from just before a freeze or the end must not sound as if it had not counted.
            Ok(_) | Err(PowerupRefusal::GameNotRunning | PowerupRefusal::Frozen { .. }) if is_superseded => {
                Vec::new()
            }
            outcome => outcome?,
        };
        let applied_by_highest = earlier.map(|earlier| earlier.applied.clone()).unwrap_or_default();
        let applied = if is_superseded && self.move_number == highest {
            applied_by_highest.clone()
        } else {
            counted.iter().map(AppliedEffect::from).collect()
        };
        let is_extended = seat.definitions_tag.is_some();
        let reply = MoveRecorded {
            hint_ended: counted.iter().any(|effect| effect.id == Powerup::Hint),
            server_time: tx.now(),
            move_number: self.move_number.and(self.move_number.max(highest)),
            superseded: self.move_number.map(|_| is_superseded),
            applied: is_extended.then(|| with_params(tx, &game, &seat, &applied)).transpose()?,
        };
        if is_superseded {
            return Ok(reply);
        }

        if let Some(board) = &self.board {
            if !board.fits_every_game() {
                board.check_size(tx.require(&game.paths.roster())?.player_ids.len())?;
            }
            let seat_stamp = if is_vouched_for(&seat) && counted.is_empty() && board.fits_every_game() {
                tx.expire_writes_with(&board_path);
                stamp
            } else {
                restamp(tx, &game, made, board)?
            };
            let applied =
                if is_extended && self.move_number.is_some() { applied } else { applied_by_highest };
            let (board, move_number) = (board.json().to_owned(), self.move_number.max(highest));
            tx.put(
                &board_path,
                StoredBoard { board, updated_at: tx.now(), move_number, seat_stamp, applied },
            );
            tx.witness_by(&board_path);
        } else if !counted.is_empty() {
            tx.expire_writes_with(&seat_path);
            game.put_seat(tx, player, seat)?;
        }
        if is_extended && !counted.is_empty() {
            enter_in_history(tx, &game, (caller, player), &counted)?;
        }
        Ok(reply)
    }
}

/// Makes the move at the seat itself, since one that is only vouched for may be out of date in other ways, and
/// gives the seat's new stamp. A large board gets none, as the end of a game reads every board that has one.
fn restamp(tx: &mut Tx, game: &StoredGame, made: Move, board: &Board) -> Result<Option<String>, Halt> {
    let path = game.paths.seat(made.player);
    let before = Seat::occupied(tx.edit(&path)?)?;
    let board_stamp = board.fits_every_game().then(|| tx.dice().stamp());
    let mut seat = before.clone();
    seat.board_stamp.clone_from(&board_stamp);
    powerups::record_move(&mut seat, made)?;
    tx.expire_writes_with(&path);
    if seat != before {
        tx.put(&path, seat);
    }
    Ok(board_stamp)
}

fn with_params(
    tx: &mut Tx,
    game: &StoredGame,
    seat: &Seat,
    applied: &[AppliedEffect],
) -> Result<Vec<AppliedEffect>, Halt> {
    let setup = game.definitions(tx, seat.definitions_tag.as_ref().filter(|_| !applied.is_empty()))?;
    let params_of = |id| setup.as_ref()?.config.powerups.get(id)?.params.clone();
    Ok(applied
        .iter()
        .map(|effect| AppliedEffect { params: params_of(&effect.id), ..effect.clone() })
        .collect())
}

/// It lets the audit follow each effect to its end, and tells the other players of one that they could see.
fn enter_in_history(
    tx: &mut Tx,
    game: &StoredGame,
    (caller, player): (&Caller, &PlayerId),
    counted: &[CountedEffect],
) -> Result<(), Halt> {
    let path = game.paths.state();
    let mut state = tx.edit(&path)?.ok_or(PowerupRefusal::GameNotFound)?;
    let happening = state.note_move(player, counted);
    tx.expire_writes_with(&path);
    game.save_state(tx, caller, state, happening);
    Ok(())
}
