//! Giving a game that exists a new time at which it is deleted.

use powerups_engine::{Timestamp, powerups::Game};
use powerups_firestore_schema::{Document, Path, powerups::GamePaths};

use super::stored_game::try_all;
use crate::platform::{
    ServiceRefusal,
    store::{Halt, Tx},
};

/// So many of the largest entries that are usual still fit one commit.
const MAX_ENTRIES: usize = 500;

/// Has later writes expire at `end`, and with them the documents that configuring `earlier` anew does not write.
pub(super) fn move_end(
    tx: &mut Tx,
    paths: &GamePaths,
    earlier: Option<&Game>,
    end: Option<Timestamp>,
) -> Result<(), Halt> {
    let earlier_end = tx.expiry_of(&paths.state());
    tx.expire_writes_at(end);
    let Some(earlier) = earlier else { return Ok(()) };
    // Entries may go before their game. Any that outlived it would be in the way of the next game with its id.
    let comes_sooner = earlier_end.is_none() || end < earlier_end;
    let entries = if comes_sooner { earlier.state.sequence } else { 0 };
    if entries > MAX_ENTRIES as u64 {
        let limit = "history entries of a game whose retention is shortened";
        return Err(ServiceRefusal::LimitExceeded { limit, max: MAX_ENTRIES }.into());
    }
    let boards = write_again(tx, earlier.seated().map(|player| paths.board(player)));
    let answers = write_again(tx, earlier.state.answers_stamp.iter().map(|_| paths.answers()));
    write_again(tx, (1..=entries).map(|sequence| paths.history_entry(sequence))).and(boards).and(answers)
}

fn write_again<D: Document>(tx: &mut Tx, paths: impl Iterator<Item = Path<D>>) -> Result<(), Halt> {
    try_all(paths, |path| {
        if let Some(document) = tx.edit(&path)? {
            tx.put(&path, document);
        }
        Ok(())
    })
}
