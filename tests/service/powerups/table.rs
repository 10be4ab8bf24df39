//! The game that most of these tests play. Its id is `g`.

pub use powerups_tests::requests::{full_hands, with};
use powerups_tests::{Client, Reply, Server, World};
use serde_json::{Value, json};

pub const STATE: &str = "games/g/powerupState/current";
pub const POOL: &str = "games/g/sharedPowerups/current";

pub fn game() -> Value {
    json!({"gameId": "g"})
}

pub fn counts(hint: u32, fog: u32, peep: u32) -> Value {
    json!({"hint": hint, "fog": fog, "peep": peep})
}

pub async fn configure(server: &Server, config: Value, players: &[&str]) -> Value {
    server
        .admin()
        .ok("configurePowerups", json!({"gameId": "g", "config": config, "playerIds": players}))
        .await
}

pub async fn start(server: &Server, config: Value, players: &[&str]) {
    configure(server, config, players).await;
    server.admin().ok("startGame", game()).await;
}

/// A new world in which the game is running.
pub async fn running(config: Value, players: &[&str]) -> (World, Server) {
    let world = World::start().await;
    let server = world.instance().await;
    start(&server, config, players).await;
    (world, server)
}

pub async fn activate(player: &Client, powerup: &str) -> Reply {
    player.call("activatePowerup", json!({"gameId": "g", "powerupId": powerup})).await
}

pub async fn activate_as(request_id: &str, player: &Client, powerup: &str) -> Reply {
    player
        .call("activatePowerup", json!({"gameId": "g", "powerupId": powerup, "requestId": request_id}))
        .await
}

pub async fn spend(player: &Client, powerup: &str) -> Value {
    player.ok("activatePowerup", json!({"gameId": "g", "powerupId": powerup})).await
}

pub async fn view(player: &Client) -> Value {
    player.ok("getView", game()).await
}

pub async fn show(player: &Client, board: Value) {
    player.ok("recordMove", json!({"gameId": "g", "board": board})).await;
}

/// The game's `action`s, oldest first.
pub async fn actions(server: &Server) -> Vec<String> {
    let history = server.admin().ok("getGameHistory", json!({"gameId": "g", "limit": 200})).await;
    history["items"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .map(|entry| entry["action"].as_str().unwrap().into())
        .collect()
}
