use powerups_functions::Clock;
use powerups_tests::{
    Server, World, json_in_manual,
    requests::{grant, with},
};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reqwest::Method;
use serde_json::{Value, json};

const TEAMS: [&str; 3] = ["red", "blue", "green"];
const TILES: [&str; 9] = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];

/// The active event `e`, which Mo moderates. Each team's one member has the team's id as their uid.
async fn active_event() -> (World, Server) {
    let world = World::start().await;
    let server = world.instance().await;
    let tile = |id: &str| {
        let rewards: &[&str] = if id == "A1" { &["shield", "line-streak"] } else { &[] };
        json!({"id": id, "position": id, "title": id, "points": 10, "goal": 4, "effectIds": rewards})
    };
    let bonus = json!({"lineIdentifier": "1", "buffDebuffId": "row-bonus-50"});
    let board = json!({"rows": 3, "columns": 3, "tiles": TILES.map(tile), "rowEffects": [bonus]});
    let admin = server.admin();
    admin.ok("restoreStarterEffects", json!({})).await;
    admin.ok("createEvent", json!({"id": "e", "name": "E", "board": board, "moderatorIds": ["mo"]})).await;
    for team in TEAMS {
        admin.ok("createTeam", json!({"eventId": "e", "id": team, "name": team, "memberIds": [team]})).await;
    }
    admin.ok("updateEvent", json!({"eventId": "e", "status": "active"})).await;
    (world, server)
}

/// Red has completed row 1, for three tiles, the row's bonus and a line bonus.
pub async fn with_a_row() -> (World, Server) {
    let (world, server) = active_event().await;
    for tile in &TILES[..3] {
        server.admin().ok("completeTile", json!({"eventId": "e", "teamId": "red", "tileId": tile})).await;
    }
    (world, server)
}

async fn audit(server: &Server) -> Value {
    server.admin().ok("auditEvent", json!({"eventId": "e"})).await
}

/// The library, once it has every lasting buff and two attacks for `all` too.
async fn every_effect(server: &Server) -> Vec<Value> {
    for config in [
        json!({"type": "point_multiplier", "multiplier": 1.5, "completionsAffected": 2}),
        json!({"type": "line_completion_bonus", "bonusPerLine": 5}),
        json!({"type": "effect_immunity", "durationSeconds": 60}),
        json!({"type": "reveal_progress", "durationSeconds": 60}),
        json!({"type": "tile_progress_reset", "resetPercentage": 50}),
    ] {
        let effect = json!({"name": "All", "target": "all", "trigger": "manual", "config": config});
        server.admin().ok("createEffect", effect).await;
    }
    let shield =
        json!({"name": "Wall", "config": {"type": "shield", "charges": 2}, "expiresAfterSeconds": 900});
    server.admin().ok("createEffect", shield).await;
    let library = server.admin().ok("listEffects", json!({})).await;
    let mut effects = library["items"].as_array().unwrap().clone();
    effects.sort_by_key(|effect| (effect["name"].to_string(), effect["effectType"].to_string()));
    effects
}

#[tokio::test]
async fn an_event_stays_consistent_through_random_play_with_every_effect() {
    let (world, server) = active_event().await;
    let (admin, library, mut dice) = (server.admin(), every_effect(&server).await, StdRng::seed_from_u64(1));
    let mut used = 0;
    for turn in 1..=300 {
        let teams: Vec<_> = TEAMS.choose_multiple(&mut dice, 2).collect();
        let tiles: Vec<_> = TILES.choose_multiple(&mut dice, 2).collect();
        let on_tile = json!({"eventId": "e", "teamId": teams[0], "tileId": tiles[0]});
        match dice.random_range(0..10) {
            0..2 => drop(admin.call("completeTile", on_tile).await),
            2..4 => drop(admin.call("revertTile", on_tile).await),
            4 => {
                world.clock.advance_ms(600_000);
                admin.ok("expireEffects", json!({})).await;
            }
            _ => {
                let kind = library.choose(&mut dice).unwrap();
                let grant = json!({"eventId": "e", "teamId": teams[0], "buffDebuffId": kind["id"]});
                let id = admin.ok("grantEffect", grant).await["id"].take();
                let mut data = json!({"eventId": "e", "effectId": id});
                if kind["target"] == "enemy" {
                    data["targetTeamId"] = json!(teams[1]);
                }
                for count in 0..3 {
                    data["targetTileIds"] = json!(tiles[..count]);
                    used +=
                        u32::from(server.player(teams[0]).reason("useEffect", data.clone()).await == "ok");
                }
                if dice.random_ratio(1, 5) {
                    admin.call("removeEarnedEffect", json!({"earnedEffectId": id})).await;
                }
            }
        }
        if turn % 100 == 0 {
            assert_eq!(audit(&server).await["differences"], json!([]), "after turn {turn}");
        }
    }
    assert!(used > 50, "only {used} effects were used");
    admin.ok("deleteTeam", json!({"eventId": "e", "teamId": "blue"})).await;
    assert_eq!(audit(&server).await["differences"], json!([]));
}

#[tokio::test]
async fn a_score_that_was_raised_by_hand_is_reported() {
    let (world, server) = with_a_row().await;
    world.database.edit("bingoEvents/e/bingoTeamStates/red", json!({"score": {"integerValue": "999"}})).await;
    assert_eq!(audit(&server).await, json_in_manual("guarantees.md"));
}

#[tokio::test]
async fn each_lost_document_and_a_recharged_shield_are_reported() {
    for (key, field) in [
        ("bingoEvents/e/bingoHistory/000000000002", "sequence"),
        ("bingoEvents/e/bingoLedger/000000000002", "completed"),
        ("bingoEvents/e/bingoLineCompletions/000000000001", "lineCompletions"),
        ("the shield", "hand"),
        ("the shield", "remainingUses"),
    ] {
        let (world, server) = with_a_row().await;
        let hand = server.player("red").ok("getTeamEffects", json!({"eventId": "e"})).await;
        let key = key.replace(
            "the shield",
            &format!("bingoEarnedEffects/{}", hand["defensive"][0]["id"].as_str().unwrap()),
        );
        match field {
            "remainingUses" => world.database.edit(&key, json!({field: {"integerValue": "5"}})).await,
            _ => world.database.delete(&key).await,
        }
        let report = audit(&server).await;
        assert!(
            report["differences"].as_array().unwrap().iter().any(|it| it["field"] == field),
            "{key}: {report}"
        );
    }
}

#[tokio::test]
async fn a_moderator_audits_over_rest_and_a_member_cannot() {
    let (_world, server) = with_a_row().await;
    let path = "/api/admin/clan-events/events/e/audit";
    assert_eq!(server.player("mo").rest(Method::GET, path, Value::Null).await.body["consistent"], true);
    assert_eq!(server.player("red").rest(Method::GET, path, Value::Null).await.reason(), "not_a_moderator");
}

#[tokio::test]
async fn an_effect_that_has_ended_only_by_another_instances_clock_is_no_difference() {
    let immunity =
        json!({"config": {"type": "effect_immunity", "durationSeconds": 60}, "trigger": "immediate"});
    let shield = json!({"config": {"type": "shield", "charges": 1}, "expiresAfterSeconds": 60});
    // Progress drops it from the hand alone, and `expireEffects` ends a running one in its own document alone.
    let progress = json!({"eventId": "e", "teamId": "red", "tileId": "C3", "amount": 1});
    for (operation, request) in [("addProgress", progress), ("expireEffects", json!({}))] {
        let (world, server) = active_event().await;
        for (id, effect) in [("a", &immunity), ("b", &shield)] {
            server.admin().ok("createEffect", with(json!({"id": id, "name": id}), effect.clone())).await;
            grant(&server, "red", id).await;
        }
        let (mut config, clock) = (world.config(&[]), world.clock.clone());
        config.clock = Clock::from_fn(move || clock.now().plus_ms(2000));
        let ahead = Server::start(config).await;
        world.clock.advance_ms(59_000);
        ahead.admin().ok(operation, request).await;
        for auditor in [&server, &ahead] {
            assert_eq!(audit(auditor).await["differences"], json!([]), "after {operation}");
        }
    }
}

#[tokio::test]
async fn a_running_immunity_that_was_taken_from_the_hand_is_reported() {
    let (world, server) = active_event().await;
    let config = json!({"type": "effect_immunity", "durationSeconds": 60});
    server
        .admin()
        .ok("createEffect", json!({"id": "a", "name": "A", "trigger": "immediate", "config": config}))
        .await;
    let id = grant(&server, "red", "a").await;
    world.database.edit("bingoEvents/e/bingoTeamStates/red", json!({"hand": {"arrayValue": {}}})).await;
    world.clock.advance_ms(49_000);
    let difference = json!({"subject": "team red", "field": "hand", "expected": [id], "found": []});
    assert_eq!(audit(&server).await["differences"], json!([difference]));
}
