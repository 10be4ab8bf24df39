//! Reading and writing the parts of a game that change together.

use powerups_engine::{
    GameId, PlayerId,
    powerups::{Game, GameChange, GameHistoryEntry, Happening, PowerupRefusal, Seat, SharedPool},
};
use powerups_firestore_schema::powerups::GamePaths;

use crate::platform::{
    Caller,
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
    pub fn find(&self, tx: &mut Tx) -> Result<Option<Game>, Halt> {
        let paths = &self.paths;
        tx.want(&paths.setup());
        tx.want(&paths.roster());
        let Some(state) = tx.edit(&paths.state())? else { return Ok(None) };
        tx.expire_writes_with(&paths.state());
        let (setup, roster) = (tx.require(&paths.setup())?, tx.require(&paths.roster())?);
        Ok(Some(Game { setup: (*setup).clone(), roster: (*roster).clone(), state }))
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

    pub fn save(&self, tx: &mut Tx, caller: &Caller, game: Game, change: GameChange) {
        let paths = &self.paths;
        for (player, seat) in change.seats {
            tx.put(&paths.seat(&player), seat);
        }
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
        self.record(tx, caller, game.state.sequence, change.happening);
        tx.put(&paths.setup(), game.setup);
        tx.put(&paths.roster(), game.roster);
        tx.put(&paths.state(), game.state);
    }

    pub fn record(&self, tx: &mut Tx, caller: &Caller, sequence: u64, happening: Happening) {
        let entry = GameHistoryEntry { sequence, at: tx.now(), actor: caller.id.clone(), happening };
        tx.create(&self.paths.history_entry(sequence), entry);
    }
}
