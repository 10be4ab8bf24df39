//! Deleting a game. One commit takes away all that shows it, and its boards, history and receipts are then cleared.

use powerups_engine::{GameId, powerups::PowerupRefusal};
use powerups_firestore_schema::{
    Key, Query, Scope,
    powerups::{DeletedGame, GamePaths, deleted_game, deleted_games},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, Refusal, Warrant,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Removes every document that Powerups has of a game. The host may do it unless the game is running. The game is gone
/// at once, though a very large one's id may not be free yet.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeleteGame {
    game_id: GameId,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameDeleted {
    game_id: GameId,
}

impl Operation for DeleteGame {
    const NAME: &str = "deleteGame";
    const ACCESS: Access = Access::Host;
    type Reply = GameDeleted;
}

impl Command for DeleteGame {
    /// So that its own receipt outlasts the game's.
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GameDeleted, Halt> {
        let (stored, game_id) = (StoredGame::of(&self.game_id), self.game_id.clone());
        let (mut game, paths) = (stored.load(tx)?, &stored.paths);
        game.require_deletable(caller.actor())?;
        tx.delete(&paths.state());
        tx.delete(&paths.roster());
        tx.delete(&paths.pool());
        stored.delete_seats(tx, game.seated())?;
        tx.expire_writes_at(None);
        game.setup.is_deleted = true;
        tx.put(&paths.setup(), game.setup);
        let stamp = tx.dice().stamp();
        tx.create(&deleted_game(&game_id), DeletedGame { game_id: game_id.clone(), stamp });
        Ok(GameDeleted { game_id })
    }
}

impl Warrant for DeletedGame {
    fn all() -> Query<Self> {
        deleted_games()
    }

    fn is_due(operation: &str, refusal: Option<&Refusal>) -> bool {
        match refusal {
            None => operation == DeleteGame::NAME,
            Some(refusal) => matches!(refusal, Refusal::Powerups(PowerupRefusal::GameBeingDeleted)),
        }
    }

    fn stamp(&self) -> &str {
        &self.stamp
    }

    fn remains(&self) -> (Vec<Query<()>>, Key) {
        let paths = GamePaths::of(&self.game_id);
        (paths.remains(), paths.setup().key().clone())
    }
}
