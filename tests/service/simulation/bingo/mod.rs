//! Bingo: what the users do, and what has to be true afterwards.

mod balances;
mod check;

pub use check::check;
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    evidence::items,
    user::{Heard, User},
};

/// Each has one member, whose uid is the team's id.
const TEAMS: [&str; 3] = ["red", "blue", "green"];
/// Each is worth `TILE_POINTS`, and has its position as its id.
const SHORT_TILES: [&str; 5] = ["A1", "B1", "C1", "A2", "B2"];
/// Its goal is out of reach, so that every bit of progress on it can be accounted for.
const LONG_TILE: &str = "C2";
const TILE_POINTS: i64 = 10;
const GRANTED: [&str; 5] = ["shield", "uno-reverse", "double-points", "setback", "pickpocket"];

pub async fn set_up(host: &mut User, id: &str) {
    let tile = |id: &str| {
        let rewards: &[&str] = if id == "A1" { &["shield", "pickpocket"] } else { &[] };
        let goal = if id == LONG_TILE { 1_000_000_000 } else { 1 };
        json!({"id": id, "position": id, "title": id, "points": TILE_POINTS, "goal": goal, "effectIds": rewards})
    };
    let tiles: Vec<_> = SHORT_TILES.into_iter().chain([LONG_TILE]).map(tile).collect();
    let bonus = json!({"lineIdentifier": "A", "buffDebuffId": "column-bonus-75"});
    let board = json!({"rows": 2, "columns": 3, "tiles": tiles, "columnEffects": [bonus]});
    host.set_up("restoreStarterEffects", json!({})).await;
    host.set_up("createEvent", json!({"id": id, "name": id, "board": board})).await;
    for team in TEAMS {
        host.set_up("createTeam", json!({"eventId": id, "id": team, "name": team, "memberIds": [team]}))
            .await;
    }
    host.set_up("updateEvent", json!({"eventId": id, "status": "active"})).await;
}

pub async fn take_turn(user: &mut User, id: &str) {
    let dice = &mut user.dice;
    let teams: Vec<_> = TEAMS.choose_multiple(dice, 2).copied().collect();
    let (team, enemy) = (teams[0], teams[1]);
    let on_tile = json!({"eventId": id, "teamId": team, "tileId": SHORT_TILES.choose(dice)});
    let (amount, granted) = (dice.random_range(1..100), GRANTED.choose(dice));
    match dice.random_range(0..20) {
        0..4 => user.as_admin("completeTile", &on_tile).await,
        4..7 => user.as_admin("revertTile", &on_tile).await,
        7..9 => {
            let data = json!({"eventId": id, "teamId": team, "tileId": LONG_TILE, "amount": amount});
            user.as_admin("addProgress", &data).await;
        }
        9 => {
            let data = json!({"eventId": id, "teamId": team, "points": amount, "reason": "a prize"});
            user.as_admin("adjustScore", &data).await;
        }
        10..14 => {
            user.as_admin("grantEffect", &json!({"eventId": id, "teamId": team, "buffDebuffId": granted}))
                .await;
        }
        14..16 => {
            let data = json!({"eventId": id, "tileId": LONG_TILE, "amount": amount});
            if let Heard::Result(submission) = user.command(team, "submitProgress", data).await {
                let approval = json!({"eventId": id, "id": submission["id"]});
                let mut colleague = user.companion();
                tokio::join!(
                    user.as_admin("approveSubmission", &approval),
                    colleague.as_admin("approveSubmission", &approval)
                );
                user.log.append(&mut colleague.log);
            }
        }
        _ => {
            if let Heard::Result(hand) = user.look_up(team, "getTeamEffects", json!({"eventId": id})).await
                && let Some(effect) = items(&hand["available"]).first()
            {
                race_for(user, effect, team, enemy).await;
            }
        }
    }
}

/// A member uses an effect while a second device of theirs does too, or an admin takes it away.
async fn race_for(user: &mut User, effect: &Value, team: &str, enemy: &str) {
    let mut data = json!({"eventId": effect["eventId"], "effectId": effect["id"]});
    if effect["target"] == "enemy" {
        (data["targetTeamId"], data["targetTileIds"]) = (enemy.into(), json!([LONG_TILE]));
    }
    let mut rival = user.companion();
    let interference = async {
        if rival.dice.random_ratio(1, 3) {
            rival.as_admin("removeEarnedEffect", &json!({"earnedEffectId": effect["id"]})).await;
        } else {
            rival.command(team, "useEffect", data.clone()).await;
        }
    };
    tokio::join!(user.command(team, "useEffect", data.clone()), interference);
    user.log.append(&mut rival.log);
}
