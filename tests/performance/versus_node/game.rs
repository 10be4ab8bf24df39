//! The games that are played, and a player who never runs out of Hints.

use futures_util::{StreamExt, stream};
use powerups_tests::{Client, Server, requests::full_hands};
use serde_json::{Value, json};

use crate::{load::Actor, rig::Rig};

const PLENTY: u64 = 1_000_000;

pub async fn start_game(rig: &Rig, id: &str, mode: &str, players: &[String]) {
    let admin = rig.stagehand.admin();
    admin
        .ok("configurePowerups", json!({"gameId": id, "config": full_hands(mode), "playerIds": players}))
        .await;
    admin.ok("startGame", json!({"gameId": id})).await;
}

pub fn activation(game: &str, powerup: &str) -> Value {
    json!({"gameId": game, "powerupId": powerup, "requestId": request_id()})
}

pub fn request_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// Games of two, whose first player has plenty of Hints. It gives their ids, which are also those players'.
pub async fn endless_games(rig: &Rig, name: &str, count: usize) -> Vec<String> {
    let games = stream::iter(0..count).map(async |number| {
        let id = format!("{name}-{number}");
        start_game(rig, &id, "fixed_per_player", &[id.clone(), "rival".to_owned()]).await;
        let count = |count: u64| json!({"integerValue": count.to_string()});
        let inventory =
            json!({"mapValue": {"fields": {"hint": count(PLENTY), "fog": count(2), "peep": count(2)}}});
        rig.database
            .edit(&format!("games/{id}/players/{id}/powerups/current"), json!({"inventory": inventory}))
            .await;
        id
    });
    games.buffered(16).collect().await
}

pub struct Hinter {
    client: Client,
    game: String,
    left: u64,
}

impl Hinter {
    pub fn each(server: &Server, games: Vec<String>) -> Vec<Self> {
        games.into_iter().map(|game| Self { client: server.player(&game), game, left: PLENTY }).collect()
    }
}

impl Actor for Hinter {
    async fn act(&mut self) {
        let reply = self.client.ok("activatePowerup", activation(&self.game, "hint")).await;
        self.left -= 1;
        assert_eq!(reply["inventory"]["hint"], self.left);
    }
}
