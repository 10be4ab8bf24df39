//! Winning powerups during play.

use powerups_engine::{
    GameId, Name, Note, PlayerId, Timestamp,
    powerups::{Amounts, Catalogue, Counts, Happening, Seat, Winner},
};
use powerups_firestore_schema::Scope;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_game::StoredGame;
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Gives a player powerups in a running game, or one draw from a table. Where the players share a pool, it fills that.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GrantPowerups {
    game_id: GameId,
    /// It can be left out where the players share a pool.
    player_id: Option<PlayerId>,
    /// Send either this or `table`.
    powerups: Option<Amounts>,
    /// The name of one of the configuration's `tables`.
    table: Option<Name>,
    /// The player is shown it.
    reason: Option<Note>,
}

#[derive(Serialize, JsonSchema)]
pub struct PowerupsGranted {
    /// Without what `maxHeld` has cut off.
    granted: Amounts,
    inventory: Counts,
}

impl Operation for GrantPowerups {
    const NAME: &str = "grantPowerups";
    const ACCESS: Access = Access::Admin;
    type Reply = PowerupsGranted;
}

impl Command for GrantPowerups {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn admit(&self, _: &Config) -> Result<(), Refusal> {
        let cause = match (&self.powerups, &self.table) {
            (Some(_), Some(_)) | (None, None) => "send either this or `table`",
            (Some(powerups), None) if powerups.is_empty() => "grant at least one",
            _ => return Ok(()),
        };
        Err(ServiceRefusal::invalid("powerups", cause).into())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<PowerupsGranted, Halt> {
        let (game, player) = (StoredGame::of(&self.game_id), self.player_id.as_ref());
        game.want_inventory(tx, player);
        let (mut state, setup) = game.load_state_and_setup(tx)?;
        let (config, table) = (&setup.config, self.table.as_ref().map(Name::as_str));
        if player.is_none() && !config.mode.is_shared() {
            return Err(ServiceRefusal::invalid(
                "playerId",
                "each player has their own powerups, so name one",
            )
            .into());
        }
        let offered = self.powerups.clone().or_else(|| config.draw_one(table, tx.dice()));
        let offered = offered.ok_or_else(|| ServiceRefusal::invalid("table", config.choices_of_table()))?;
        let catalogue = Catalogue::of(&state.rules, Some(config));
        if let Some((unknown, _)) = offered.iter().find(|(id, _)| catalogue.get(id).is_none()) {
            return Err(ServiceRefusal::invalid(format!("powerups.{unknown}"), catalogue.choices()).into());
        }
        let mut seat = player
            .map(|player| Ok::<_, Halt>(Seat::occupied(tx.edit(&game.paths.seat(player))?)?))
            .transpose()?;
        let mut inventory = game.inventory(tx, seat.as_ref())?;

        let winner = Winner { seat: seat.as_mut(), inventory: &mut inventory };
        let granted = state.grant(catalogue, winner, (&offered, self.reason.as_ref()), tx.now())?.granted;
        let happening = Happening::Granted {
            player_id: player.cloned(),
            granted: granted.clone(),
            inventory: inventory.clone(),
            table: table.map(str::to_owned),
            reason: self.reason.clone(),
        };
        game.save_inventory(tx, player.zip(seat), &inventory)?;
        game.save_state(tx, caller, state, happening);
        Ok(PowerupsGranted { granted, inventory })
    }
}

/// Takes the caller's drop for the earliest period of play that they have not claimed, out of the last 100.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClaimDrop {
    game_id: GameId,
    /// Only an admin may name another player than the caller.
    player_id: Option<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DropClaimed {
    /// It is empty if the player holds the `maxHeld` of what was drawn.
    granted: Amounts,
    inventory: Counts,
    /// Which of the round's periods it is for, from 1.
    period: u64,
    /// It is in the past if another drop is waiting.
    next_drop_at: Option<Timestamp>,
    server_time: Timestamp,
}

impl Operation for ClaimDrop {
    const NAME: &str = "claimDrop";
    const ACCESS: Access = Access::Player;
    type Reply = DropClaimed;
}

impl Command for ClaimDrop {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<DropClaimed, Halt> {
        let (game, player) = (StoredGame::of(&self.game_id), caller.acting_for(self.player_id.as_ref())?);
        game.want_inventory(tx, Some(player));
        let (mut state, setup) = game.load_state_and_setup(tx)?;
        let mut seat = Seat::occupied(tx.edit(&game.paths.seat(player))?)?;
        let mut inventory = game.inventory(tx, Some(&seat))?;

        let granted = state.claim_drop(&setup, (player, &mut seat, &mut inventory), tx.now())?.granted;
        let (period, next_drop_at) = (seat.last_drop, state.next_drop_at(&seat));
        let happening = Happening::DropClaimed {
            player_id: player.clone(),
            period,
            granted: granted.clone(),
            inventory: inventory.clone(),
        };
        game.save_inventory(tx, Some((player, seat)), &inventory)?;
        game.save_state(tx, caller, state, happening);
        Ok(DropClaimed { granted, inventory, period, next_drop_at, server_time: tx.now() })
    }
}
