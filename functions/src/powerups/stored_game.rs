//! Reading and writing the parts of a game that change together.

use std::sync::Arc;

use powerups_engine::{
    GameId, PlayerId,
    powerups::{
        Answers, Counts, Game, GameChange, GameHistoryEntry, GameState, Happening, PowerupRefusal, Seat,
        Setup, SharedPool,
    },
};
use powerups_firestore_schema::powerups::{GamePaths, StoredBoard};

use crate::platform::{
    Caller, ServiceRefusal,
    store::{Halt, Tx},
};

pub(super) struct StoredGame {
    pub paths: GamePaths,
}

impl StoredGame {
    pub fn of(game: &GameId) -> Self {
        Self { paths: GamePaths::of(game) }
    }

    /// Later writes expire with the game.
    fn find_state_and_setup(&self, tx: &mut Tx) -> Result<Option<(GameState, Arc<Setup>)>, Halt> {
        let paths = &self.paths;
        tx.want(&paths.state());
        // The state changes whenever the setup does, so the state's precondition covers both.
        let setup = tx.get_unguarded(&paths.setup())?;
        let Some(state) = tx.edit(&paths.state())? else { return Ok(None) };
        tx.expire_writes_with(&paths.state());
        Ok(Some((state, setup.ok_or_else(|| ServiceRefusal::missing(paths.setup().key()))?)))
    }

    pub fn find(&self, tx: &mut Tx) -> Result<Option<Game>, Halt> {
        tx.want(&self.paths.roster());
        let Some((state, setup)) = self.find_state_and_setup(tx)? else { return Ok(None) };
        let roster = tx.require(&self.paths.roster())?;
        Ok(Some(Game { setup: (*setup).clone(), roster: (*roster).clone(), state }))
    }

    /// As [`Self::find`], for a command that makes the game if there is none.
    pub fn find_or_free(&self, tx: &mut Tx) -> Result<Option<Game>, Halt> {
        let game = self.find(tx)?;
        if game.is_none() && tx.get_unguarded(&self.paths.setup())?.is_some_and(|setup| setup.is_deleted) {
            return Err(PowerupRefusal::GameBeingDeleted.into());
        }
        Ok(game)
    }

    /// The setup, of which only the definitions are sure to be current: `tag`, from the state or a seat, vouches for
    /// them. A plain game has no tag, and reads nothing.
    pub fn definitions(&self, tx: &mut Tx, tag: Option<&String>) -> Result<Option<Arc<Setup>>, Halt> {
        let (path, Some(tag)) = (self.paths.setup(), tag) else { return Ok(None) };
        let setup = tx.get_vouched(&path, |setup| setup.definitions_tag.as_ref() == Some(tag))?;
        Ok(Some(setup.ok_or_else(|| ServiceRefusal::missing(path.key()))?))
    }

    /// The round's answers, which `stamp` from the state vouches for.
    pub fn answers(&self, tx: &mut Tx, stamp: Option<&String>) -> Result<Option<Arc<Answers>>, Halt> {
        let (path, Some(stamp)) = (self.paths.answers(), stamp) else { return Ok(None) };
        let answers = tx.get_vouched(&path, |answers| answers.stamp == *stamp)?;
        Ok(Some(answers.ok_or_else(|| ServiceRefusal::missing(path.key()))?))
    }

    pub fn load_state_and_setup(&self, tx: &mut Tx) -> Result<(GameState, Arc<Setup>), Halt> {
        Ok(self.find_state_and_setup(tx)?.ok_or(PowerupRefusal::GameNotFound)?)
    }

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

    pub fn load(&self, tx: &mut Tx) -> Result<Game, Halt> {
        Ok(self.find(tx)?.ok_or(PowerupRefusal::GameNotFound)?)
    }

    pub fn load_with_seat(&self, tx: &mut Tx, player: &PlayerId) -> Result<(Game, Option<Seat>), Halt> {
        tx.want(&self.paths.seat(player));
        Ok((self.load(tx)?, tx.edit(&self.paths.seat(player))?))
    }

    /// Has all that a new game of `players` writes loaded in one call.
    pub fn want_new(&self, tx: &mut Tx, players: &[PlayerId]) {
        tx.want(&self.paths.state());
        tx.want(&self.paths.setup());
        tx.want(&self.paths.roster());
        tx.want(&self.paths.pool());
        players.iter().for_each(|player| tx.want(&self.paths.seat(player)));
    }

    pub fn save(&self, tx: &mut Tx, caller: &Caller, game: Game, change: GameChange) -> Result<(), Halt> {
        let paths = &self.paths;
        let seated = self.put_seats(tx, change.seats);
        for player in &change.unseated {
            tx.delete(&paths.seat(player));
            tx.delete(&paths.board(player));
        }
        match change.pool {
            Some(Some(inventory)) => tx.put(&paths.pool(), SharedPool { inventory }),
            // Only configuring can change the mode, and so leave a pool behind.
            Some(None) if matches!(change.happening, Happening::Configured { .. }) => {
                tx.delete(&paths.pool())
            }
            _ => {}
        }
        if tx.get_unguarded(&paths.setup())?.as_deref() != Some(&game.setup)
            || !tx.keeps_expiry_of(&paths.setup())
        {
            tx.put(&paths.setup(), game.setup);
        }
        tx.put(&paths.roster(), game.roster);
        self.save_state(tx, caller, game.state, change.happening);
        seated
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

    /// Writes the state, and the entry in the history that says how it has changed.
    pub fn save_state(&self, tx: &mut Tx, caller: &Caller, state: GameState, happening: Happening) {
        let sequence = state.sequence;
        tx.put(&self.paths.state(), state);
        let entry = GameHistoryEntry { sequence, at: tx.now(), actor: caller.id.clone(), happening };
        let path = self.paths.history_entry(sequence);
        tx.create(&path, entry);
        tx.witness_by(&path);
    }
}

/// Every item is tried before any can halt the decision, so that their documents load together.
pub(super) fn try_all<T>(
    items: impl IntoIterator<Item = T>,
    step: impl FnMut(T) -> Result<(), Halt>,
) -> Result<(), Halt> {
    items.into_iter().map(step).fold(Ok(()), Result::and)
}
