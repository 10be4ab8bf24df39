//! Games for these tests to mistreat.

pub use powerups_tests::requests::full_hands;
use powerups_tests::{Reply, Server, World, requests::with};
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

/// A config with one of each built-in powerup and of four of its own, for every player.
pub fn own_powerups() -> Value {
    let powerups = json!({
        "guard": {"effect": "shield", "charges": 3},
        "ice": {"target": "opponent", "effect": "freeze", "durationMs": 5000, "cooldownMs": 20_000},
        "double": {"moves": 2, "slot": "score", "params": {"times": [[2]]}},
        "shell": {"target": "opponent"},
    });
    let list = ["hint", "fog", "peep", "guard", "ice", "double", "shell"];
    json!({"mode": "fixed_per_player", "maxPowerupsPerEntity": 7, "fixedList": list, "powerups": powerups})
}

/// Makes the match `g` with those, in which Sam watches Ann against Bob. Entries 4 to 8 are Ann's Guard, Bob's Shell
/// on it, Bob's Double, his move, and Ann's Ice.
pub async fn play_own_powerups(server: &Server) {
    let preset = json!({
        "presetId": "sides", "config": own_powerups(), "playersMayHost": true, "maxPlayers": 4, "teamIds": ["red", "blue"],
        "spectators": true, "spectatorsSeeBoards": "all", "hostsConfigure": true, "allowRematch": false,
    });
    server.admin().ok("savePreset", preset).await;
    let teams = json!({"red": ["ann"], "blue": ["bob"]});
    let invitation =
        server.admin().ok("createGame", json!({"presetId": "sides", "gameId": "g", "teams": teams})).await;
    server.player("sam").ok("joinGame", with(invitation, json!({"as": "spectator"}))).await;
    server.admin().ok("startGame", game("g")).await;
    for (player, powerup) in [("ann", "guard"), ("bob", "shell"), ("bob", "double")] {
        assert_eq!(activate(server, "g", player, powerup).await.reason(), "ok");
    }
    server.player("bob").ok("recordMove", json!({"gameId": "g", "board": "B", "moveNumber": 1})).await;
    assert_eq!(activate(server, "g", "ann", "ice").await.reason(), "ok");
}

/// Makes the game `g`, whose entries 3 to 6 are its answers, a grant and a drop for Ann, and her Hint from her stash. Her
/// ledger has the grants `kept` and `refunded`, that Hint, and the refund.
pub async fn play_with_rewards(world: &World, server: &Server) {
    let config = json!({
        "mode": "fixed_per_player", "fixedList": [], "hint": {"answers": true}, "stashUses": 2,
        "tables": {"box": {"fog": 1}}, "drops": {"everyMs": 1000, "table": "box"},
    });
    let admin = server.admin();
    admin.ok("configurePowerups", json!({"gameId": "g", "config": config, "playerIds": ["ann"]})).await;
    admin.ok("startGame", game("g")).await;
    admin.ok("setAnswers", json!({"gameId": "g", "answers": {"a": [[1]], "b": [[2]]}})).await;
    admin
        .ok(
            "grantPowerups",
            json!({"gameId": "g", "playerId": "ann", "powerups": {"peep": 2}, "reason": "Streak"}),
        )
        .await;
    world.clock.advance_ms(1000);
    server.player("ann").ok("claimDrop", game("g")).await;
    for id in ["kept", "refunded"] {
        admin.ok("grantToStash", json!({"grantId": id, "playerId": "ann", "powerups": {"hint": 3}})).await;
    }
    server
        .player("ann")
        .ok("activatePowerup", json!({"gameId": "g", "powerupId": "hint", "input": "a"}))
        .await;
    admin.ok("revokeGrant", json!({"grantId": "refunded"})).await;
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
