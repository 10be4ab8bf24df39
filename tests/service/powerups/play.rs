//! Activations, moves and views, with the clock in the test's hands.

use powerups_tests::World;
use serde_json::{Value, json};

use crate::table::*;

const TRIO: &[&str] = &["ada", "bo", "cy"];

#[tokio::test]
async fn players_spend_from_one_shared_pool() {
    let (world, server) = running(json!({"mode": "fixed", "fixedList": ["hint", "hint", "fog"]}), TRIO).await;
    let now = world.clock.in_ms(0);
    assert_eq!(
        spend(&server.player("ada"), " HINT ").await,
        json!({
            "powerup": {"id": "hint", "startedAt": now, "durationMs": 0, "sequence": 3},
            "inventory": counts(1, 1, 0),
            "serverTime": now,
        })
    );
    spend(&server.player("bo"), "hint").await;
    assert_eq!(activate(&server.player("cy"), "hint").await.reason(), "powerup_unavailable");
    assert_eq!(view(&server.player("cy")).await["inventory"], counts(0, 1, 0));
    assert_eq!(world.database.get(POOL).await, json!({"inventory": counts(0, 1, 0), "schemaVersion": 1}));
    assert_eq!(actions(&server).await, ["configured", "started", "activated", "activated"]);
}

#[tokio::test]
async fn refusals_come_in_their_order() {
    let world = World::start().await;
    let server = world.instance().await;
    let (ada, stranger) = (server.player("ada"), server.player("stranger"));
    let refusal = async |player, powerup| {
        let reply = activate(player, powerup).await;
        format!("{} {} {}", reply.http_status, reply.status(), reply.reason())
    };
    assert_eq!(refusal(&stranger, "peep").await, "404 NOT_FOUND game_not_found");
    configure(&server, json!({"mode": "fixed", "fixedList": ["fog"]}), &["ada"]).await;
    assert_eq!(refusal(&stranger, "peep").await, "403 PERMISSION_DENIED not_a_player");
    assert_eq!(refusal(&ada, "peep").await, "400 FAILED_PRECONDITION game_not_running");
    server.admin().ok("startGame", game()).await;
    spend(&ada, "fog").await;
    assert_eq!(refusal(&ada, "peep").await, "400 FAILED_PRECONDITION powerup_already_active");
    assert_eq!(activate(&ada, "peep").await.details()["endsAt"], world.clock.in_ms(5000));
    world.clock.advance_ms(5000);
    assert_eq!(refusal(&ada, "peep").await, "400 FAILED_PRECONDITION powerup_unavailable");
}

#[tokio::test]
async fn an_effect_runs_up_to_but_not_including_its_end() {
    let config = with(full_hands("fixed_per_player"), json!({"durationsMs": {"fog": 700}}));
    let (world, server) = running(config, TRIO).await;
    let (ada, bo) = (server.player("ada"), server.player("bo"));
    let end = world.clock.in_ms(700);
    spend(&ada, "fog").await;

    world.clock.advance_ms(699);
    assert_eq!(view(&bo).await["foggedUntil"], end);
    let own = view(&ada).await;
    assert_eq!((&own["foggedUntil"], &own["activePowerup"]["id"]), (&Value::Null, &json!("fog")));
    assert_eq!(own["opponents"][1], json!({"playerId": "cy", "foggedUntil": end, "board": null}));
    assert_eq!(activate(&ada, "hint").await.reason(), "powerup_already_active");

    world.clock.advance_ms(1);
    assert_eq!(view(&bo).await["foggedUntil"], Value::Null);
    assert_eq!(view(&ada).await["activePowerup"], Value::Null);
    assert_eq!(spend(&ada, "peep").await["powerup"]["durationMs"], 5000);
}

#[tokio::test]
async fn a_peep_under_an_earlier_fog_works_for_the_time_that_is_left() {
    let (world, server) = running(full_hands("fixed_per_player"), TRIO).await;
    let (ada, bo) = (server.player("ada"), server.player("bo"));
    show(&ada, json!([[1, 2], [3, null]])).await;
    spend(&ada, "fog").await;
    world.clock.advance_ms(2000);
    assert_eq!(spend(&bo, "peep").await["inventory"], counts(2, 2, 1));
    assert_eq!(view(&bo).await["peepBlockedUntil"], world.clock.in_ms(3000));

    let mut seen = Vec::new();
    for step in [2999, 1, 1999, 1] {
        world.clock.advance_ms(step);
        seen.push(view(&bo).await["opponents"][0]["board"].take());
    }
    assert_eq!(json!(seen), json!([null, [[1, 2], [3, null]], [[1, 2], [3, null]], null]));
}

#[tokio::test]
async fn a_later_fog_blocks_a_peep_only_where_fog_wins() {
    for (precedence, board) in [("chronological", json!("ada's")), ("fog_wins", Value::Null)] {
        let config = with(full_hands("fixed_per_player"), json!({"precedence": precedence}));
        let (world, server) = running(config, TRIO).await;
        let (ada, bo) = (server.player("ada"), server.player("bo"));
        show(&ada, json!("ada's")).await;
        // In the same millisecond: the sequence says which came first.
        spend(&bo, "peep").await;
        spend(&ada, "fog").await;
        let seen = view(&bo).await;
        assert_eq!(seen["opponents"][0]["board"], board, "{precedence}");
        assert_eq!(seen["peepBlockedUntil"].is_null(), precedence == "chronological");
        assert_eq!(seen["foggedUntil"], world.clock.in_ms(5000));
    }
}

#[tokio::test]
async fn two_fogs_each_cover_the_other_player() {
    let (world, server) = running(full_hands("fixed_per_player"), TRIO).await;
    spend(&server.player("ada"), "fog").await;
    world.clock.advance_ms(1000);
    spend(&server.player("bo"), "fog").await;
    for (player, left) in [("ada", 5000), ("bo", 4000), ("cy", 5000)] {
        assert_eq!(view(&server.player(player)).await["foggedUntil"], world.clock.in_ms(left), "{player}");
    }
}

#[tokio::test]
async fn a_lasting_hint_is_active_until_the_next_move() {
    let hint = json!({"hint": {"lifetime": "until_next_move", "strength": 3}});
    let (world, server) = running(with(full_hands("fixed_per_player"), hint), TRIO).await;
    let ada = server.player("ada");
    let powerup = spend(&ada, "hint").await["powerup"].take();
    assert_eq!((&powerup["durationMs"], &powerup["strength"]), (&Value::Null, &json!(3)));
    world.clock.advance_ms(3_600_000);
    ada.ok("recordMove", json!({"gameId": "g", "board": 1, "keepHint": true})).await;
    assert_eq!(view(&ada).await["activePowerup"], powerup);
    let refusal = activate(&ada, "fog").await;
    assert_eq!(
        *refusal.details(),
        json!({"reason": "powerup_already_active", "powerupId": "hint", "endsAt": null})
    );

    assert_eq!(ada.ok("recordMove", game()).await["hintEnded"], true);
    assert_eq!(spend(&ada, "fog").await["powerup"].get("strength"), None);
    assert_eq!(ada.ok("recordMove", game()).await["hintEnded"], false);
    assert_eq!(view(&ada).await["activePowerup"]["id"], "fog");
}

#[tokio::test]
async fn only_admins_move_for_others_or_where_the_server_holds_the_boards() {
    let (_world, server) = running(with(full_hands("fixed"), json!({"movesFrom": "server"})), TRIO).await;
    let (ada, for_bo) = (server.player("ada"), json!({"gameId": "g", "playerId": "bo", "board": "true"}));
    assert_eq!(ada.reason("recordMove", game()).await, "moves_from_server");
    assert_eq!(ada.reason("recordMove", for_bo.clone()).await, "admin_only");
    assert_eq!(server.admin().reason("recordMove", game()).await, "not_a_player");
    assert_eq!(ada.reason("recordMove", json!({"gameId": "other"})).await, "game_not_found");
    server.admin().ok("recordMove", for_bo).await;
    spend(&ada, "peep").await;
    assert_eq!(view(&ada).await["opponents"][0]["board"], "true");
}

#[tokio::test]
async fn a_board_has_to_fit_and_be_readable_by_the_sdks() {
    let (_world, server) = running(full_hands("fixed"), &["ada"]).await;
    let ada = server.player("ada");
    let send = async |board| ada.reason("recordMove", json!({"gameId": "g", "board": board})).await;
    let of_bytes = |bytes: usize| json!("x".repeat(bytes - 2));
    assert_eq!(send(of_bytes(65_536)).await, "ok");
    assert_eq!(send(of_bytes(65_537)).await, "board_too_large");
    assert_eq!(send(json!([{"@type": "trap"}])).await, "invalid_argument");
    assert_eq!(send(json!({"a": {"hasOwnProperty": 1}})).await, "invalid_argument");

    for number in 2..=64 {
        server.admin().ok("addPlayer", json!({"gameId": "g", "playerId": format!("p{number}")})).await;
    }
    assert_eq!(send(of_bytes(16_385)).await, "ok");
    server.admin().ok("addPlayer", json!({"gameId": "g", "playerId": "p65"})).await;
    assert_eq!(send(of_bytes(16_385)).await, "board_too_large");
    assert_eq!(send(of_bytes(16_384)).await, "ok");
}

#[tokio::test]
async fn a_board_leaves_the_server_only_through_a_peep_that_shows_it() {
    let (world, server) = running(full_hands("fixed_per_player"), TRIO).await;
    let (ada, bo, cy) = (server.player("ada"), server.player("bo"), server.player("cy"));
    show(&ada, json!({"word": "swordfish"})).await;
    let peep = activate(&bo, "peep").await;
    assert_eq!(view(&bo).await["opponents"][0]["board"], json!({"word": "swordfish"}));
    server.admin().ok("removePlayer", json!({"gameId": "g", "playerId": "bo"})).await;

    let mut replies = vec![peep];
    let requests =
        [game(), with(game(), json!({"playerId": "ada"})), with(game(), json!({"powerupId": "hint"}))];
    for entry in
        powerups_functions::registry::operations().iter().filter(|entry| entry.name != "removePlayer")
    {
        for caller in [&bo, &cy, &server.player("stranger"), &server.admin()] {
            for data in &requests {
                if !["leaveGame", "endGame", "deleteGame"].contains(&entry.name) {
                    replies.push(caller.call(entry.name, data.clone()).await);
                }
            }
        }
    }
    assert!(replies.iter().filter(|reply| reply.reason() == "ok").count() > 5);
    assert!(!format!("{replies:?}").contains("swordfish"));
    let documents = world.database.dump().await;
    let holders: Vec<_> =
        documents.iter().filter(|(_, fields)| fields.to_string().contains("swordfish")).collect();
    assert_eq!(
        holders.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>(),
        ["games/g/powerupBoards/ada"]
    );
}

#[tokio::test]
async fn a_peep_that_ends_while_the_boards_load_shows_nothing() {
    let (world, server) = running(full_hands("fixed_per_player"), TRIO).await;
    show(&server.player("ada"), json!("late")).await;
    spend(&server.player("bo"), "peep").await;
    let clock = world.clock.clone();
    world.proxy.meddle(move |call, firestore| {
        if call.json().to_string().contains("powerupBoards") {
            clock.advance_ms(5000);
        }
        async move { firestore.pass(call).await }
    });
    assert_eq!(view(&server.player("bo")).await["opponents"][0]["board"], Value::Null);
}
