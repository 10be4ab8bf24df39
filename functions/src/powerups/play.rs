//! Using a powerup.

use std::sync::Arc;

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{
        self, Activation, Catalogue, Counts, Happening, HintLifetime, Payload, Play, Played, Powerup,
        PowerupRefusal, Roster, Seat, SharedPool, Table, Target,
    },
};
use powerups_firestore_schema::{Scope, powerups::GamePaths};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Spends one of the player's powerups, or one from the shared pool.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ActivatePowerup {
    game_id: GameId,
    powerup_id: Powerup,
    /// For a powerup whose target is `opponent` or `ally`. It can be left out where there is only one.
    target_id: Option<PlayerId>,
    /// Any JSON of up to 1 KiB, such as the cell to hit. The targets get it with the use.
    input: Option<Value>,
    /// Only an admin may name another player than the caller.
    player_id: Option<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Activated {
    powerup: Activation,
    /// What the player can still use.
    inventory: Counts,
    server_time: Timestamp,
}

impl Operation for ActivatePowerup {
    const NAME: &str = "activatePowerup";
    const ACCESS: Access = Access::Player;
    const VERBATIM: &[&str] = &["input"];
    type Reply = Activated;
}

impl Command for ActivatePowerup {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn admit(&self, _: &Config) -> Result<(), Refusal> {
        Ok(self.input().map(drop)?)
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Activated, Halt> {
        let player = caller.acting_for(self.player_id.as_ref())?;
        let game = StoredGame::of(&self.game_id);
        let paths = &game.paths;
        let (state_path, seat_path, pool_path) = (paths.state(), paths.seat(player), paths.pool());
        self.want_likely(tx, paths, player);
        let mut state = tx.edit(&state_path)?.ok_or(PowerupRefusal::GameNotFound)?;
        let seat = Seat::occupied(tx.edit(&seat_path)?)?;
        let setup = game.definitions(tx, state.rules.definitions_tag.as_ref())?;
        let catalogue = Catalogue::of(&state.rules, setup.as_ref().map(|setup| &setup.config));
        if catalogue.get(&self.powerup_id).is_none() {
            return Err(ServiceRefusal::invalid("powerupId", catalogue.choices()).into());
        }
        let is_shared = seat.inventory.is_none();
        let held = match seat.inventory.clone() {
            Some(own) => own,
            None => tx.require(&pool_path)?.inventory.clone(),
        };

        let (input, target, now) = (self.input()?, self.target_id.as_ref(), tx.now());
        let play = Play { player, powerup: &self.powerup_id, target, input: input.as_ref(), now };
        let Played { activation: powerup, left: inventory, mut seats } =
            powerups::activate((&mut state, catalogue), (seat, &held), play, &mut StoredTable { tx, paths })?;

        tx.expire_writes_with(&state_path);
        if is_shared {
            tx.put(&pool_path, SharedPool { inventory: inventory.clone() });
        }
        let happening = Happening::Activated {
            player_id: player.clone(),
            powerup: powerup.clone(),
            inventory: inventory.clone(),
        };
        game.record(tx, caller, state.sequence, happening);
        let own = seats.remove(player).map_or(Ok(()), |seat| game.put_seat(tx, player, seat));
        game.put_seats(tx, seats).and(own)?;
        tx.put(&state_path, state);
        Ok(Activated { powerup, inventory, server_time: now })
    }
}

impl ActivatePowerup {
    fn input(&self) -> Result<Option<Payload>, ServiceRefusal> {
        let input = self.input.as_ref().map(Payload::new);
        input.transpose().map_err(|cause| ServiceRefusal::invalid("input", cause))
    }

    /// Has what the use will probably need loaded in one call.
    fn want_likely(&self, tx: &mut Tx, paths: &GamePaths, player: &PlayerId) {
        let seat_path = paths.seat(player);
        tx.want(&seat_path);
        if tx.remembered(&seat_path).is_none_or(|seat| seat.inventory.is_none()) {
            tx.want(&paths.pool());
        }
        let state = tx.remembered(&paths.state());
        let ends_at_once =
            state.as_ref().is_some_and(|state| state.rules.hint.lifetime == HintLifetime::Instant);
        if self.powerup_id == Powerup::Hint && !ends_at_once {
            tx.want(&paths.board(player));
        }
        if self.powerup_id.is_built_in() && !state.is_some_and(|state| state.rules.is_extended()) {
            return;
        }
        tx.want_vouched(&paths.setup());
        let setup = tx.remembered(&paths.setup());
        let definition = setup.as_ref().and_then(|setup| setup.config.powerups.get(&self.powerup_id));
        let target = self.target_id.as_ref().unwrap_or(player);
        tx.want(&paths.seat(target));
        if !self.powerup_id.is_built_in() && definition.is_none_or(|definition| definition.marks_seats()) {
            tx.want(&paths.board(target));
        }
        let is_for_its_user =
            definition.map_or(self.powerup_id == Powerup::Hint, |it| it.target == Target::User);
        if self.target_id.is_none() && !is_for_its_user {
            tx.want(&paths.roster());
        }
    }
}

struct StoredTable<'a, 'round, 'db> {
    tx: &'a mut Tx<'round, 'db>,
    paths: &'a GamePaths,
}

impl Table for StoredTable<'_, '_, '_> {
    type Halt = Halt;

    fn roster(&mut self) -> Result<Arc<Roster>, Halt> {
        self.tx.require(&self.paths.roster())
    }

    fn seats(&mut self, players: &[&PlayerId]) -> Result<Vec<Option<Seat>>, Halt> {
        let paths: Vec<_> = players.iter().map(|player| self.paths.seat(player)).collect();
        paths.iter().for_each(|path| self.tx.want(path));
        paths.iter().map(|path| self.tx.edit(path)).collect()
    }
}
