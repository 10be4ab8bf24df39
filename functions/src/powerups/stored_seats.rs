//! Reading and writing seats and inventories, and keeping the boards' stamps true to them.

use powerups_engine::{
    PlayerId,
    powerups::{Counts, Seat, SharedPool},
};
use powerups_firestore_schema::powerups::StoredBoard;

use super::stored_game::{StoredGame, try_all};
use crate::platform::store::{Halt, Tx};

impl StoredGame {
    /// Has the player's seat loaded with the next call, and the pool unless they are known to have their own powerups.
    pub fn want_inventory(&self, tx: &mut Tx, player: Option<&PlayerId>) {
        let seat_path = player.map(|player| self.paths.seat(player));
        seat_path.iter().for_each(|path| tx.want(path));
        if seat_path.and_then(|path| tx.remembered(&path)).is_none_or(|seat| seat.inventory.is_none()) {
            tx.want(&self.paths.pool());
        }
    }

    /// The seat's own, or else the pool.
    pub fn inventory(&self, tx: &mut Tx, seat: Option<&Seat>) -> Result<Counts, Halt> {
        match seat.and_then(|seat| seat.inventory.clone()) {
            Some(own) => Ok(own),
            None => Ok(tx.require(&self.paths.pool())?.inventory.clone()),
        }
    }

    /// Writes the seat, and the pool unless the seat has an inventory of its own.
    pub fn save_inventory(
        &self,
        tx: &mut Tx,
        seated: Option<(&PlayerId, Seat)>,
        inventory: &Counts,
    ) -> Result<(), Halt> {
        if seated.as_ref().is_none_or(|(_, seat)| seat.inventory.is_none()) {
            tx.put(&self.paths.pool(), SharedPool { inventory: inventory.clone() });
        }
        seated.map_or(Ok(()), |(player, seat)| self.put_seat(tx, player, seat))
    }

    /// As [`Self::put_seat`], for players who may be moving meanwhile. Their moves cannot make the command fail.
    pub fn put_seats(
        &self,
        tx: &mut Tx,
        seats: impl IntoIterator<Item = (PlayerId, Seat)>,
    ) -> Result<(), Halt> {
        try_all(seats, |(player, seat)| {
            let has_lost_its_stamp = self.put_seat_alone(tx, &player, seat)?;
            if has_lost_its_stamp { self.unstamp_board(tx, &player) } else { Ok(()) }
        })
    }

    /// The boards stay, but take no more moves.
    pub fn delete_seats<'a>(
        &self,
        tx: &mut Tx,
        players: impl Iterator<Item = &'a PlayerId>,
    ) -> Result<(), Halt> {
        try_all(players, |player| {
            let path = self.paths.seat(player);
            let is_stamped = tx.get(&path)?.is_some_and(|seat| seat.board_stamp.is_some());
            tx.delete(&path);
            if is_stamped { self.unstamp_board(tx, player) } else { Ok(()) }
        })
    }

    fn unstamp_board(&self, tx: &mut Tx, player: &PlayerId) -> Result<(), Halt> {
        tx.remove_field(&self.paths.board(player), StoredBoard::SEAT_STAMP, StoredBoard::unstamped)
    }

    /// Writes a seat. If that matters to moves, the board stops vouching for it: see `moves`.
    pub fn put_seat(&self, tx: &mut Tx, player: &PlayerId, seat: Seat) -> Result<(), Halt> {
        let board_path = self.paths.board(player);
        if self.put_seat_alone(tx, player, seat)?
            && let Some(board) = tx.edit(&board_path)?
        {
            tx.put(&board_path, board.unstamped());
        }
        Ok(())
    }

    /// Says whether the seat has lost its stamp, which the board then has to lose as well.
    fn put_seat_alone(&self, tx: &mut Tx, player: &PlayerId, mut seat: Seat) -> Result<bool, Halt> {
        let path = self.paths.seat(player);
        let before = tx.get(&path)?;
        seat.board_stamp = before.as_ref().and_then(|before| before.board_stamp.clone());
        // A board takes its expiry from the seat only when it is stamped anew.
        let stays_alike =
            before.is_some_and(|before| before.takes_moves_like(&seat, player)) && tx.keeps_expiry_of(&path);
        let has_lost_its_stamp = seat.board_stamp.take_if(|_| !stays_alike).is_some();
        tx.put(&path, seat);
        Ok(has_lost_its_stamp)
    }
}
