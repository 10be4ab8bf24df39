//! Using a powerup.

use std::sync::Arc;

use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{
        self, Activation, Catalogue, Counts, Happening, HintLifetime, Payload, Play, PlayRules, Played,
        Powerup, PowerupRefusal, Roster, Seat, Stash, StashChange, Table, Target,
    },
};
use powerups_firestore_schema::{Scope, stash::stash as stash_of};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{stash, stored_game::StoredGame};
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Spends one of the player's powerups, or one from the shared pool. If none is left, it takes one from their stash, where
/// the game has `stashUses`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ActivatePowerup {
    game_id: GameId,
    powerup_id: Powerup,
    /// For a powerup whose target is `opponent` or `ally`. It can be left out where there is only one.
    target_id: Option<PlayerId>,
    /// Any JSON of up to 1 KiB, such as the cell to hit. The targets get it with the use. For a powerup with
    /// `answers`, it is the answer's key.
    input: Option<Value>,
    /// Only an admin may name another player than the caller.
    player_id: Option<PlayerId>,
    /// False keeps the stash out of it. True is the default, but saying so can save a round trip to Firestore.
    may_use_stash: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Activated {
    powerup: Activation,
    /// What the player can still use, apart from their stash.
    inventory: Counts,
    /// What is left in the stash, if the powerup came from there.
    #[serde(skip_serializing_if = "Option::is_none")]
    stash: Option<Counts>,
    /// For a powerup with `answers`. An admin who acts for another player is not told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Payload>,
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
        let state_path = game.paths.state();
        self.want_likely(tx, &game, player);
        let mut state = tx.edit(&state_path)?.ok_or(PowerupRefusal::GameNotFound)?;
        let seat = Seat::occupied(tx.edit(&game.paths.seat(player))?)?;
        let setup = game.definitions(tx, state.rules.definitions_tag.as_ref())?;
        let catalogue = Catalogue::of(&state.rules, setup.as_ref().map(|setup| &setup.config));
        if catalogue.get(&self.powerup_id).is_none() {
            return Err(ServiceRefusal::invalid("powerupId", catalogue.choices()).into());
        }
        let held = game.inventory(tx, Some(&seat))?;

        let (input, target, now) = (self.input()?, self.target_id.as_ref(), tx.now());
        let play = Play { player, powerup: &self.powerup_id, target, input: input.as_ref(), now };
        let stash_owner = Some(player).filter(|_| self.may_use_stash != Some(false));
        let mut table =
            StoredTable { tx, game: &game, stash_owner, answers_stamp: state.answers_stamp.clone() };
        let Played { activation: powerup, left: inventory, is_from_stash, answer, mut seats } =
            powerups::activate((&mut state, catalogue), (seat, &held), play, &mut table)?;

        let stash =
            is_from_stash.then(|| self.spend_from_stash(tx, caller, player, powerup.sequence)).transpose()?;
        tx.expire_writes_with(&state_path);
        let own = game.save_inventory(tx, seats.remove(player).map(|seat| (player, seat)), &inventory);
        game.put_seats(tx, seats).and(own)?;
        let happening = Happening::Activated {
            player_id: player.clone(),
            powerup: powerup.clone(),
            inventory: inventory.clone(),
            stash_entry: stash.as_ref().map(|stash| stash.sequence),
            answer: answer.clone(),
        };
        game.save_state(tx, caller, state, happening);
        let answer = answer.filter(|_| *player == caller.id);
        Ok(Activated {
            powerup,
            inventory,
            stash: stash.map(|stash| stash.inventory),
            answer,
            server_time: now,
        })
    }
}

impl ActivatePowerup {
    fn input(&self) -> Result<Option<Payload>, ServiceRefusal> {
        let input = self.input.as_ref().map(Payload::new);
        input.transpose().map_err(|cause| ServiceRefusal::invalid("input", cause))
    }

    fn spend_from_stash(
        &self,
        tx: &mut Tx,
        caller: &Caller,
        player: &PlayerId,
        game_sequence: u64,
    ) -> Result<Stash, Halt> {
        let mut held = tx.edit(&stash_of(player))?.unwrap_or_default();
        held.spend(&self.powerup_id);
        let (game_id, powerup_id) = (self.game_id.clone(), self.powerup_id.clone());
        stash::save(
            tx,
            caller,
            (player, held.clone()),
            StashChange::Spent { game_id, game_sequence, powerup_id },
        );
        Ok(held)
    }

    /// Has what the use will probably need loaded in one call.
    fn want_likely(&self, tx: &mut Tx, game: &StoredGame, player: &PlayerId) {
        let (paths, id) = (&game.paths, &self.powerup_id);
        game.want_inventory(tx, Some(player));
        let state = tx.remembered(&paths.state());
        let rules = state.as_ref().map(|state| &state.rules);
        if *id == Powerup::Hint && rules.is_none_or(|rules| rules.hint.lifetime != HintLifetime::Instant) {
            tx.want(&paths.board(player));
        }
        let has_stash = rules.map_or(self.may_use_stash.is_some(), |rules| rules.stash_uses > 0);
        if has_stash && self.may_use_stash != Some(false) {
            tx.want(&stash_of(player));
        }
        if !rules.map_or(!id.is_built_in() || has_stash || self.input.is_some(), PlayRules::is_extended) {
            return;
        }
        tx.want_vouched(&paths.setup());
        let setup = tx.remembered(&paths.setup());
        let definition = setup.as_ref().and_then(|setup| setup.config.powerups.get(id));
        if self.input.is_some() && setup.as_ref().is_none_or(|setup| setup.config.gives_answers()) {
            tx.want_vouched(&paths.answers());
        }
        let target = self.target_id.as_ref().unwrap_or(player);
        tx.want(&paths.seat(target));
        if !id.is_built_in() && definition.is_none_or(|definition| definition.marks_seats()) {
            tx.want(&paths.board(target));
        }
        let is_for_its_user = definition.map_or(*id == Powerup::Hint, |it| it.target == Target::User);
        if self.target_id.is_none() && !is_for_its_user {
            tx.want(&paths.roster());
        }
    }
}

struct StoredTable<'a, 'round, 'db> {
    tx: &'a mut Tx<'round, 'db>,
    game: &'a StoredGame,
    stash_owner: Option<&'a PlayerId>,
    answers_stamp: Option<String>,
}

impl Table for StoredTable<'_, '_, '_> {
    type Halt = Halt;

    fn roster(&mut self) -> Result<Arc<Roster>, Halt> {
        self.tx.require(&self.game.paths.roster())
    }

    fn seats(&mut self, players: &[&PlayerId]) -> Result<Vec<Option<Seat>>, Halt> {
        let paths: Vec<_> = players.iter().map(|player| self.game.paths.seat(player)).collect();
        paths.iter().for_each(|path| self.tx.want(path));
        paths.iter().map(|path| self.tx.edit(path)).collect()
    }

    fn stash_has(&mut self, powerup: &Powerup) -> Result<bool, Halt> {
        let held = self.stash_owner.map(|owner| self.tx.get(&stash_of(owner))).transpose()?;
        Ok(held.flatten().is_some_and(|held| held.inventory.of(powerup) > 0))
    }

    fn answer(&mut self, key: &str) -> Result<Option<Payload>, Halt> {
        Ok(self.game.answers(self.tx, self.answers_stamp.as_ref())?.and_then(|answers| answers.get(key)))
    }
}
