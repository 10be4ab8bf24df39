//! Starting a game, ending it, and playing it again.

use powerups_engine::{GameId, powerups::GameStatus};
use powerups_firestore_schema::Scope;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

#[derive(Serialize, JsonSchema)]
pub struct GameStatusChanged {
    status: GameStatus,
}

/// Starts a game that is waiting. A match from a preset is dealt now.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct StartGame {
    game_id: GameId,
}

impl Operation for StartGame {
    const NAME: &str = "startGame";
    const ACCESS: Access = Access::Host;
    type Reply = GameStatusChanged;
}

impl Command for StartGame {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GameStatusChanged, Halt> {
        let stored = StoredGame::of(&self.game_id);
        let mut game = stored.load(tx)?;
        let change = game.start(caller.actor(), tx.now())?;
        stored.save(tx, caller, game, change)?;
        Ok(GameStatusChanged { status: GameStatus::Running })
    }
}

/// Ends a running game, and every effect in it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EndGame {
    game_id: GameId,
}

impl Operation for EndGame {
    const NAME: &str = "endGame";
    const ACCESS: Access = Access::Host;
    type Reply = GameStatusChanged;
}

impl Command for EndGame {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GameStatusChanged, Halt> {
        let stored = StoredGame::of(&self.game_id);
        let mut game = stored.load(tx)?;
        let mut change = game.end(caller.actor())?;
        let players = &game.roster.player_ids;
        players.iter().for_each(|player| tx.want(&stored.paths.seat(player)));
        for player in players {
            change.seats.push((player.clone(), tx.require(&stored.paths.seat(player))?.finished()));
        }
        stored.save(tx, caller, game, change)?;
        Ok(GameStatusChanged { status: GameStatus::Finished })
    }
}

/// Takes a finished game back to waiting, with the same players, a new seed, and no boards or answers.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RestartGame {
    game_id: GameId,
}

impl Operation for RestartGame {
    const NAME: &str = "restartGame";
    const ACCESS: Access = Access::Host;
    type Reply = GameStatusChanged;
}

impl Command for RestartGame {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GameStatusChanged, Halt> {
        let stored = StoredGame::of(&self.game_id);
        let mut game = stored.load(tx)?;
        if game.state.answers_stamp.is_some() {
            tx.delete(&stored.paths.answers());
        }
        let change = game.restart(caller.actor(), tx.dice())?;
        game.roster.player_ids.iter().for_each(|player| tx.delete(&stored.paths.board(player)));
        tx.expire_writes_at(game.retention_end(tx.now()));
        stored.save(tx, caller, game, change)?;
        Ok(GameStatusChanged { status: GameStatus::Waiting })
    }
}
