//! Games for these tests to mistreat.

pub use powerups_tests::requests::full_hands;
use powerups_tests::{Reply, Server, World};
use serde_json::{Value, json};

pub fn game(id: &str) -> Value {
    json!({"gameId": id})
}

/// A running game in which each of `players` has two of everything.
pub async fn start(server: &Server, id: &str, players: &[&str]) {
    let setup = json!({"gameId": id, "config": full_hands("fixed_per_player"), "playerIds": players});
    server.admin().ok("configurePowerups", setup).await;
    server.admin().ok("startGame", game(id)).await;
}

pub async fn activate(server: &Server, id: &str, player: &str, powerup: &str) -> Reply {
    server.player(player).call("activatePowerup", json!({"gameId": id, "powerupId": powerup})).await
}

/// Counts as a Firestore value.
pub fn stored_counts(hint: u32, fog: u32, peep: u32) -> Value {
    let count = |count: u32| json!({"integerValue": count.to_string()});
    json!({"mapValue": {"fields": {"hint": count(hint), "fog": count(fog), "peep": count(peep)}}})
}

/// A world with one instance, and the game `g` running between Ann and Bob.
pub async fn running() -> (World, Server) {
    let world = World::start().await;
    let server = world.instance().await;
    start(&server, "g", &["ann", "bob"]).await;
    (world, server)
}
