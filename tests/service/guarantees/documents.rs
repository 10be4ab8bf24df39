//! Documents that somebody else has changed while an instance remembers them.

use serde_json::json;

use crate::games::{activate, game, running, start, stored_counts};

const SEAT: &str = "games/g/players/ann/powerups/current";

#[tokio::test]
async fn an_edit_is_noticed_whether_it_takes_away_or_gives() {
    let (world, server) = running().await;
    world.database.edit(SEAT, json!({"inventory": stored_counts(0, 0, 0)})).await;
    assert_eq!(activate(&server, "g", "ann", "hint").await.reason(), "powerup_unavailable");
    world.database.edit(SEAT, json!({"inventory": stored_counts(5, 0, 0)})).await;
    assert_eq!(activate(&server, "g", "ann", "hint").await.body["result"]["inventory"]["hint"], 4);
}

#[tokio::test]
async fn an_edit_of_a_document_that_a_command_only_reads_is_noticed() {
    let (world, server) = running().await;
    let (ann, a_move) = (server.player("ann"), |id| json!({"gameId": "g", "requestId": id}));
    ann.ok("recordMove", a_move("first")).await;
    world.database.edit(SEAT, json!({"standing": {"stringValue": "removed"}})).await;
    assert_eq!(ann.reason("recordMove", a_move("second")).await, "not_a_player");
}

#[tokio::test]
async fn a_deleted_game_is_not_brought_back_from_memory() {
    let (world, server) = running().await;
    for key in world.database.dump().await.keys() {
        world.database.delete(key).await;
    }
    assert_eq!(activate(&server, "g", "ann", "hint").await.reason(), "game_not_found");
    assert!(world.database.dump().await.is_empty());
}

#[tokio::test]
async fn a_damaged_or_newer_document_stops_only_its_game_and_is_left_as_it_is() {
    let harms = [
        ("damaged_document", json!({"schemaVersion": {"stringValue": "one"}})),
        ("newer_schema_version", json!({"schemaVersion": {"integerValue": "3"}})),
    ];
    let parts = ["powerupState", "powerupRoster", "powerupConfig", "players/ann/powerups"];
    for ((reason, harm), part) in harms.iter().flat_map(|harm| parts.map(|part| (harm, part))) {
        let (world, server) = running().await;
        start(&server, "other", &["ann"]).await;
        let key = format!("games/g/{part}/current");
        world.database.edit(&key, harm.clone()).await;
        let before = world.database.dump_raw().await;
        for operation in ["endGame", "getGame", "auditGame"] {
            let reply = server.admin().call(operation, game("g")).await;
            assert_eq!((reply.reason(), &reply.details()["path"]), (*reason, &json!(key)), "{operation}");
        }
        assert_eq!(world.database.dump_raw().await, before);

        assert_eq!(activate(&server, "other", "ann", "hint").await.reason(), "ok");
        assert!(server.admin().ok("listGames", json!({})).await.to_string().contains("other"));
        world.database.edit(&key, json!({"schemaVersion": {"integerValue": "1"}})).await;
        assert_eq!(server.admin().reason("endGame", game("g")).await, "ok");
    }
}

#[tokio::test]
async fn the_error_names_a_damaged_field() {
    let (world, server) = running().await;
    world.database.edit(SEAT, json!({"inventory": {"stringValue": "plenty"}})).await;
    let reply = activate(&server, "g", "ann", "hint").await;
    assert_eq!(reply.status(), "DATA_LOSS");
    assert!(reply.body["error"]["message"].as_str().unwrap().contains("`inventory`"), "{reply:?}");
}

#[tokio::test]
async fn a_sequence_that_was_set_back_overwrites_no_history() {
    let (world, server) = running().await;
    world.database.edit("games/g/powerupState/current", json!({"sequence": {"integerValue": "1"}})).await;
    let before = world.database.dump_raw().await;
    assert_eq!(activate(&server, "g", "ann", "hint").await.reason(), "damaged_document");
    assert_eq!(world.database.dump_raw().await, before);
}
