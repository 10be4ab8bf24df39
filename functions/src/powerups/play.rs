//! Using a powerup.

use std::sync::Arc;

use powerups_engine::{
    GameId, Timestamp,
    powerups::{
        self, Activation, Counts, GameState, Happening, HintLifetime, Play, Powerup, PowerupRefusal, Seat,
        SharedPool,
    },
};
use powerups_firestore_schema::Scope;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller,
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
        let remembered = tx.remembered(&seat_path);
        if remembered.is_none_or(|seat| seat.inventory.is_none()) {
            tx.want(&pool_path);
        }
        let ends_at_once = |state: Arc<GameState>| state.rules.hint.lifetime == HintLifetime::Instant;
        if self.powerup_id == Powerup::Hint && !tx.remembered(&state_path).is_some_and(ends_at_once) {
            tx.want(&game.paths.board(&caller.id));
        }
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
        game.put_seat(tx, &caller.id, seat)?;
        tx.put(&state_path, state);
        Ok(Activated { powerup, inventory, server_time: tx.now() })
    }
}
