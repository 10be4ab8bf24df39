use powerups_engine::DAY_MS;
use powerups_tests::{Server, World};
use serde_json::{Value, json};

use crate::games::{activate, full_hands, game, play_own_powerups, running, stored_counts};

async fn audit(server: &Server) -> Value {
    server.admin().ok("auditGame", game("g")).await
}

fn clean(entries: u32) -> Value {
    json!({"consistent": true, "entriesReplayed": entries, "differences": []})
}

/// Ann has used a Hint and Bob a Fog, as entries 3 and 4.
async fn played() -> (World, Server) {
    let (world, server) = running().await;
    assert_eq!(activate(&server, "g", "ann", "hint").await.reason(), "ok");
    assert_eq!(activate(&server, "g", "bob", "fog").await.reason(), "ok");
    (world, server)
}

#[tokio::test]
async fn a_game_is_consistent_after_every_kind_of_change() {
    let (_world, server) = played().await;
    let player = |id| json!({"gameId": "g", "playerId": id});
    let steps = [
        ("removePlayer", player("bob")),
        ("addPlayer", player("cy")),
        ("addPlayer", player("bob")),
        ("removePlayer", player("ann")),
        ("endGame", game("g")),
        ("restartGame", game("g")),
        ("configurePowerups", json!({"gameId": "g", "config": full_hands("fixed"), "playerIds": ["di"]})),
        ("startGame", game("g")),
    ];
    for (entries, (operation, data)) in (5..).zip(steps) {
        server.admin().ok(operation, data).await;
        assert_eq!(audit(&server).await, clean(entries), "after {operation}");
    }
    assert_eq!(activate(&server, "g", "di", "peep").await.reason(), "ok");
    assert_eq!(audit(&server).await, clean(13));
}

#[tokio::test]
async fn an_inventory_that_was_topped_up_by_hand_is_reported() {
    let (world, server) = played().await;
    let seat = "games/g/players/ann/powerups/current";
    world.database.edit(seat, json!({"inventory": stored_counts(2, 2, 2)})).await;
    let difference = json!({
        "subject": "player ann",
        "field": "inventory",
        "expected": {"hint": 1, "fog": 2, "peep": 2},
        "found": {"hint": 2, "fog": 2, "peep": 2},
    });
    let report = json!({"consistent": false, "entriesReplayed": 4, "differences": [difference]});
    assert_eq!(audit(&server).await, report);
}

#[tokio::test]
async fn an_edit_of_a_charge_an_outcome_a_freeze_a_cooldown_or_a_side_is_reported() {
    let (ann, bob) = ("players/ann/powerups/current", "players/bob/powerups/current");
    let (first, last) = (
        "/effects/arrayValue/values/0/mapValue/fields",
        "/powerup/mapValue/fields/targets/arrayValue/values/0",
    );
    let (nothing, nine) = (json!({"nullValue": null}), json!({"integerValue": "9"}));
    let edits = [
        (ann, format!("{first}/chargesLeft"), nine.clone(), "player ann effects"),
        (bob, format!("{first}/movesLeft"), nine, "player bob effects"),
        (bob, "/frozenUntil".into(), nothing, "player bob frozenUntil"),
        (ann, "/cooldowns".into(), json!({"mapValue": {}}), "player ann cooldowns"),
        (bob, "/teamId".into(), json!({"stringValue": "red"}), "player bob teamId"),
        (
            "powerupHistory/000000000005",
            format!("{last}/mapValue/fields/outcome"),
            json!({"stringValue": "hit"}),
            "history entry 5 powerup",
        ),
        ("powerupRoster/current", "/spectatorIds".into(), json!({"arrayValue": {}}), "roster spectatorIds"),
        (
            "powerupConfig/current",
            "/powerups/mapValue/fields/shell/mapValue/fields/maxHeld".into(),
            json!({"integerValue": "5"}),
            "game rules",
        ),
        ("powerupState/current", "/effects".into(), json!({"arrayValue": {}}), "game effects"),
    ];
    let world = World::start().await;
    let server = world.instance().await;
    play_own_powerups(&server).await;
    assert_eq!(audit(&server).await, clean(8));
    let stored = world.database.dump_raw().await;
    for (document, pointer, value, expected) in edits {
        let key = format!("games/g/{document}");
        let mut fields = stored[&key]["fields"].clone();
        *fields.pointer_mut(&pointer).unwrap() = value;
        world.database.edit(&key, fields).await;
        let report = audit(&server).await;
        let named = |it: &Value| [&it["subject"], &it["field"]].map(|part| part.as_str().unwrap()).join(" ");
        assert_eq!(
            report["differences"].as_array().unwrap().iter().map(named).collect::<Vec<_>>(),
            [expected]
        );
        world.database.edit(&key, stored[&key]["fields"].clone()).await;
    }
}

#[tokio::test]
async fn each_lost_document_is_reported() {
    for (lost, subject, field) in [
        ("powerupHistory/000000000001", "history", "sequence"),
        ("powerupHistory/000000000003", "history", "sequence"),
        ("powerupHistory/000000000004", "game", "sequence"),
        ("players/bob/powerups/current", "player bob", "standing"),
    ] {
        let (world, server) = played().await;
        world.database.delete(&format!("games/g/{lost}")).await;
        let report = audit(&server).await;
        let mut differences = report["differences"].as_array().unwrap().iter();
        assert!(differences.any(|it| it["subject"] == subject && it["field"] == field), "{lost}: {report}");
    }
}

#[tokio::test]
async fn a_rematch_is_consistent_once_the_first_match_has_expired() {
    let world = World::start().await;
    let server = world.instance().await;
    let preset = json!({
        "presetId": "p", "config": full_hands("fixed"), "playersMayHost": true, "maxPlayers": 2,
        "hostsChooseGameId": true, "retentionDays": 2,
    });
    server.admin().ok("savePreset", preset).await;
    let host = server.player("ann");
    host.ok("createGame", json!({"presetId": "p", "gameId": "g"})).await;
    world.clock.advance_ms(DAY_MS);
    for operation in ["startGame", "endGame", "restartGame", "startGame"] {
        host.ok(operation, game("g")).await;
    }
    assert_eq!(activate(&server, "g", "ann", "fog").await.reason(), "ok");
    assert_eq!(audit(&server).await, clean(6));
    world.clock.advance_ms(DAY_MS);
    assert_eq!(audit(&server).await, clean(3));
}

#[tokio::test]
async fn a_history_of_several_pages_is_replayed_whole() {
    let (_world, server) = played().await;
    for operation in ["removePlayer", "addPlayer"].repeat(105) {
        server.admin().ok(operation, json!({"gameId": "g", "playerId": "bob"})).await;
    }
    assert_eq!(audit(&server).await, clean(214));
}

#[tokio::test]
async fn only_an_admin_audits_and_only_a_game_that_exists() {
    let (_world, server) = played().await;
    assert_eq!(server.player("ann").reason("auditGame", game("g")).await, "admin_only");
    assert_eq!(server.admin().reason("auditGame", game("other")).await, "game_not_found");
}
