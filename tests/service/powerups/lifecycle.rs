//! Games that an admin configures, from the preview to the rematch.

use powerups_tests::World;
use serde_json::{Value, json};

use crate::table::*;

#[tokio::test]
async fn a_preview_stores_nothing_and_can_be_confirmed_exactly() {
    let world = World::start().await;
    let server = world.instance().await;
    let players: Vec<_> = (0..200).map(|number| format!("p{number}")).collect();
    let request =
        json!({"config": {"mode": "random_per_player", "maxPowerupsPerEntity": 2}, "playerIds": players});
    let preview = server.admin().ok("previewPowerups", request.clone()).await;
    assert_ne!(server.admin().ok("previewPowerups", request.clone()).await["players"], preview["players"]);
    assert!(world.proxy.take_traffic().verbs.is_empty());

    let confirmed = with(request, json!({"gameId": "g", "seed": preview["seed"]}));
    assert_eq!(server.admin().ok("configurePowerups", confirmed).await, preview);
    assert_eq!(view(&server.player("p7")).await["inventory"], preview["players"]["p7"]);
    assert_eq!(
        server.admin().reason("addPlayer", with(game(), json!({"playerId": "late"}))).await,
        "game_full"
    );
}

#[tokio::test]
async fn configuring_again_replaces_every_allocation_until_the_start() {
    let world = World::start().await;
    let server = world.instance().await;
    let admin = server.admin();
    configure(&server, full_hands("fixed_per_player"), &["ada", "bo", "cy"]).await;
    show(&server.player("bo"), json!(1)).await;
    admin.ok("removePlayer", with(game(), json!({"playerId": "cy"}))).await;

    configure(&server, json!({"mode": "fixed", "fixedList": ["fog"]}), &["ada"]).await;
    let documents = world.database.dump().await;
    assert!(
        !documents.keys().any(|key| key.ends_with("/bo") || key.contains("/bo/") || key.contains("/cy/"))
    );
    assert_eq!(documents["games/g/players/ada/powerups/current"]["inventory"], Value::Null);
    assert_eq!(view(&server.player("ada")).await["inventory"], counts(0, 1, 0));

    configure(&server, json!({"mode": "fixed_per_player", "fixedList": ["peep"]}), &["ada"]).await;
    assert_eq!(world.database.get(POOL).await, Value::Null);
    let again = json!({"gameId": "g", "config": {"mode": "random"}, "playerIds": []});
    assert_eq!(
        admin.reason("configurePowerups", with(again.clone(), json!({"expectedVersion": 3}))).await,
        "version_conflict"
    );
    admin.ok("startGame", game()).await;
    assert_eq!(admin.reason("configurePowerups", again).await, "game_already_started");
}

#[tokio::test]
async fn a_late_player_is_dealt_once() {
    let (_world, server) = running(json!({"mode": "fixed_per_player", "fixedList": ["fog"]}), &["ada"]).await;
    let (admin, late) = (server.admin(), server.player("late"));
    let add = async |list| {
        admin.call("addPlayer", with(game(), json!({"playerId": "late", "fixedList": list}))).await
    };
    assert_eq!(add(json!(["hint", "hint", "hint"])).await.reason(), "invalid_config");
    assert_eq!(add(json!(["hint", "hint"])).await.body["result"]["inventory"], counts(2, 0, 0));
    spend(&late, "hint").await;
    assert_eq!(add(Value::Null).await.body["result"]["inventory"], counts(1, 0, 0));

    admin.ok("removePlayer", with(game(), json!({"playerId": "late"}))).await;
    for name in ["getView", "recordMove", "leaveGame"] {
        assert_eq!(late.reason(name, game()).await, "not_a_player");
    }
    assert_eq!(activate(&late, "hint").await.reason(), "not_a_player");
    assert_eq!(add(json!(["peep"])).await.body["result"]["inventory"], counts(1, 0, 0));
    assert_eq!(actions(&server).await[2..], ["player_added", "activated", "player_removed", "player_added"]);
}

#[tokio::test]
async fn ending_ends_every_effect_and_a_rematch_starts_afresh() {
    let hint = json!({"hint": {"lifetime": "until_next_move"}});
    let (world, server) = running(with(full_hands("fixed"), hint), &["ada", "bo", "cy"]).await;
    let (admin, ada) = (server.admin(), server.player("ada"));
    show(&server.player("bo"), json!("old")).await;
    for (player, powerup) in [("ada", "peep"), ("bo", "fog"), ("cy", "hint")] {
        spend(&server.player(player), powerup).await;
    }
    let during = admin.ok("getGame", game()).await;
    assert_eq!((&during["shared"], &during["effects"][1]["id"]), (&counts(1, 1, 1), &json!("fog")));
    assert_eq!(during["players"]["cy"]["activePowerup"]["id"], "hint");
    assert_eq!(admin.reason("startGame", game()).await, "game_already_started");
    assert_eq!(admin.reason("restartGame", game()).await, "game_not_finished");
    assert_eq!(ada.reason("endGame", game()).await, "not_the_host");

    assert_eq!(admin.ok("endGame", game()).await, json!({"status": "finished"}));
    let seen = view(&ada).await;
    assert_eq!(
        [&seen["activePowerup"], &seen["foggedUntil"], &seen["opponents"][0]["board"]],
        [&Value::Null; 3]
    );
    assert_eq!(view(&server.player("cy")).await["activePowerup"], Value::Null);
    assert_eq!(admin.reason("endGame", game()).await, "game_not_running");
    assert_eq!(admin.reason("addPlayer", with(game(), json!({"playerId": "late"}))).await, "game_finished");

    assert_eq!(admin.ok("restartGame", game()).await, json!({"status": "waiting"}));
    let again = admin.ok("getGame", game()).await;
    assert_eq!(again["shared"], counts(2, 2, 2));
    assert_ne!(again["seed"], during["seed"]);
    assert_eq!(world.database.get("games/g/powerupBoards/bo").await, Value::Null);
}

#[tokio::test]
async fn games_are_listed_newest_first_a_page_at_a_time() {
    let world = World::start().await;
    let server = world.instance().await;
    let admin = server.admin();
    for (id, then_wait) in [("a", 1), ("b", 0), ("c", 0), ("d", 1), ("e", 1)] {
        admin
            .ok("configurePowerups", json!({"gameId": id, "config": {"mode": "random"}, "playerIds": []}))
            .await;
        world.clock.advance_ms(then_wait);
    }
    admin.ok("startGame", json!({"gameId": "c"})).await;
    let pages = async |status: Value| {
        let (mut pages, mut token) = (Vec::new(), Value::Null);
        while pages.is_empty() || !token.is_null() {
            let mut page =
                admin.ok("listGames", json!({"limit": 2, "pageToken": token, "status": status})).await;
            let ids = page["items"].as_array().unwrap().iter().map(|game| game["gameId"].as_str().unwrap());
            pages.push(ids.collect::<String>());
            token = page["nextPageToken"].take();
        }
        pages
    };
    assert_eq!(pages(Value::Null).await, ["ed", "cb", "a"]);
    assert_eq!(pages(json!("waiting")).await, ["ed", "ba"]);
    let foreign = admin.ok("listGames", json!({"limit": 1})).await["nextPageToken"].take();
    assert_eq!(
        admin.reason("getGameHistory", json!({"gameId": "c", "pageToken": foreign})).await,
        "invalid_argument"
    );
}

#[tokio::test]
async fn a_list_for_a_player_who_has_a_seat_is_warned_of() {
    let (_world, server) =
        running(json!({"mode": "fixed_per_player", "fixedList": ["hint"]}), &["ada", "bo"]).await;
    server.player("bo").ok("leaveGame", game()).await;
    for (player, warning, inventory) in [
        ("ada", json!("not_used"), counts(1, 0, 0)),
        ("bo", json!("not_used"), counts(1, 0, 0)),
        ("cy", json!(null), counts(0, 1, 0)),
    ] {
        let added = server
            .admin()
            .ok("addPlayer", with(game(), json!({"playerId": player, "fixedList": ["fog"]})))
            .await;
        assert_eq!((&added["warnings"][0]["reason"], &added["inventory"]), (&warning, &inventory));
    }
}
