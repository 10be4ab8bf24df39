//! Hint, Fog and Peep: what the users do, and what has to be true afterwards.

mod check;
mod model;

pub use check::check;
use rand::{Rng, seq::IndexedRandom};
use serde_json::json;

use crate::user::{Heard, User};

const PLAYERS: [&str; 4] = ["ann", "bob", "cy", "di"];

/// Half of the games share one pool, and a third come from a preset.
pub async fn set_up(host: &mut User, id: &str) {
    let config = json!({
        "mode": if host.dice.random() { "fixed" } else { "fixed_per_player" },
        "maxPowerupsPerEntity": 6,
        "fixedList": ["hint", "hint", "fog", "fog", "peep", "peep"],
        "durationsMs": {"fog": 100, "peep": 100},
    });
    let players = &PLAYERS[..3];
    if host.dice.random_ratio(1, 3) {
        let preset = json!({"presetId": id, "config": config, "playersMayHost": false, "maxPlayers": 4});
        host.set_up("savePreset", preset).await;
        host.set_up("createGame", json!({"presetId": id, "gameId": id, "playerIds": players})).await;
    } else {
        host.set_up("configurePowerups", json!({"gameId": id, "config": config, "playerIds": players})).await;
    }
}

/// Any user plays as any player, as if each had several devices.
pub async fn take_turn(user: &mut User, id: &str) {
    let player = *PLAYERS.choose(&mut user.dice).unwrap();
    let (game, seat) = (json!({"gameId": id}), json!({"gameId": id, "playerId": player}));
    match user.dice.random_range(0..20) {
        0 => drop(user.as_admin("removePlayer", &seat).await),
        1..3 => drop(user.as_admin("addPlayer", &seat).await),
        3..5 => drop(user.look_up(player, "getView", game).await),
        5..9 => {
            let board = user.dice.random::<u32>();
            user.command(player, "recordMove", json!({"gameId": id, "board": board})).await;
        }
        _ => {
            let powerup = ["hint", "fog", "peep"].choose(&mut user.dice).unwrap();
            let heard =
                user.command(player, "activatePowerup", json!({"gameId": id, "powerupId": powerup})).await;
            let Heard::Refusal(reason) = heard else { return };
            if reason == "game_not_running" {
                user.as_admin("restartGame", &game).await;
                user.as_admin("startGame", &game).await;
            } else if reason == "powerup_unavailable" && user.dice.random_ratio(1, 3) {
                user.as_admin("endGame", &game).await;
            }
        }
    }
}
