//! Hint, Fog and Peep: what the users do, and what has to be true afterwards.

mod check;
mod model;
mod seat;

pub use check::check;
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::user::{Heard, Request, User};

const PLAYERS: [&str; 4] = ["ann", "bob", "cy", "di"];

/// What a run has to have seen succeed.
pub const FEATS: [&str; 5] = [
    "a numbered move without an id",
    "a superseded move",
    "a move that ends a Hint",
    "an activation without an id",
    "a restart",
];

pub fn feat(request: &Request, result: &Value) -> Option<&'static str> {
    Some(match request.operation {
        "recordMove" if result["hintEnded"] == true => "a move that ends a Hint",
        "recordMove" if result["superseded"] == true => "a superseded move",
        "recordMove" if result["superseded"] == false && !request.has_id() => "a numbered move without an id",
        "activatePowerup" if !request.has_id() => "an activation without an id",
        "restartGame" => "a restart",
        _ => return None,
    })
}

/// Half of the games share one pool, two thirds have Hints that last until a move, and a third come from a preset.
pub async fn set_up(host: &mut User, id: &str) {
    let config = json!({
        "mode": if host.dice.random() { "fixed" } else { "fixed_per_player" },
        "maxPowerupsPerEntity": 6,
        "fixedList": ["hint", "hint", "fog", "fog", "peep", "peep"],
        "durationsMs": {"fog": 100, "peep": 100},
        "hint": {"lifetime": if host.dice.random_ratio(2, 3) { "until_next_move" } else { "instant" }},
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
    match user.dice.random_range(0..24) {
        0 => as_admin(user, "removePlayer", &seat).await,
        1..3 => as_admin(user, "addPlayer", &seat).await,
        3..5 => drop(user.look_up(player, "getView", game).await),
        5..13 => make_moves(user, id, player).await,
        _ => {
            let powerup = ["hint", "fog", "peep"].choose(&mut user.dice).unwrap();
            let heard =
                send(user, player, "activatePowerup", json!({"gameId": id, "powerupId": powerup})).await;
            let Heard::Refusal(reason) = heard else { return };
            if reason == "game_not_running" {
                as_admin(user, "restartGame", &game).await;
                as_admin(user, "startGame", &game).await;
            } else if reason == "powerup_unavailable" && user.dice.random_ratio(1, 3) {
                as_admin(user, "endGame", &game).await;
            }
        }
    }
}

/// One move, or two that race. Each user's numbers rise at their own pace, so some come too late.
async fn make_moves(user: &mut User, id: &str, player: &str) {
    let played = user.log.len();
    let make_one = async |user: &mut User| {
        let dice = &mut user.dice;
        let board = dice.random_range(0..1_u64 << 50);
        let mut data = json!({"gameId": id, "board": board, "keepHint": dice.random_ratio(1, 4)});
        if dice.random_ratio(3, 4) {
            data["moveNumber"] = (played + dice.random_range(1..6)).into();
        }
        send(user, player, "recordMove", data).await;
    };
    if user.dice.random_ratio(2, 3) {
        return make_one(user).await;
    }
    let mut other_device = user.companion();
    tokio::join!(make_one(user), make_one(&mut other_device));
    user.log.append(&mut other_device.log);
}

/// Half of all commands have no `requestId`, and so leave a witness in place of a receipt.
async fn send(user: &mut User, uid: &str, operation: &'static str, data: Value) -> Heard {
    if user.dice.random() {
        user.command(uid, operation, data).await
    } else {
        user.command_without_id(uid, operation, data).await
    }
}

async fn as_admin(user: &mut User, operation: &'static str, data: &Value) {
    let admin = user.new_admin();
    send(user, &admin, operation, data.clone()).await;
}
