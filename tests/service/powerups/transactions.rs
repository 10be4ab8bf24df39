//! The transaction mechanism, one point at a time, with the proxy deciding what Firestore seems to do.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use axum::{
    Json,
    http::{StatusCode, Version},
    response::IntoResponse,
};
use futures_util::future::join_all;
use powerups_engine::DAY_MS;
use powerups_functions::Clock;
use powerups_tests::{Database, Server, World, firestore_error, until};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::table::*;

#[tokio::test]
async fn a_warm_activation_is_one_round_trip_and_no_read() {
    for (mode, writes) in [("fixed_per_player", 4), ("fixed", 5)] {
        let (world, server) = running(full_hands(mode), &["ada", "bo"]).await;
        for (player, powerup) in [("ada", "hint"), ("ada", "fog"), ("bo", "peep")] {
            world.proxy.take_traffic();
            assert_eq!(activate_as(powerup, &server.player(player), powerup).await.reason(), "ok");
            let traffic = world.proxy.take_traffic();
            assert_eq!(
                (traffic.verbs, traffic.reads, traffic.writes),
                (vec!["commit".to_owned()], 0, writes)
            );
        }
    }
}

#[tokio::test]
async fn a_cold_activation_reads_once() {
    let (world, _) = running(full_hands("fixed"), &["ada"]).await;
    world.proxy.take_traffic();
    activate_as("cold", &world.instance().await.player("ada"), "fog").await;
    assert_eq!(world.proxy.take_traffic().verbs, ["batchGet", "commit"]);
}

#[tokio::test]
async fn an_emulator_is_called_over_http2_when_asked() {
    let (world, _) = running(full_hands("fixed"), &["ada"]).await;
    let server = Server::start(world.config(&[("FIRESTORE_EMULATOR_PROTOCOL", "http2")])).await;
    let (report, version) = oneshot::channel();
    world.proxy.meddle_once("commit", async move |call, upstream| {
        report.send(call.version).unwrap();
        upstream.pass(call).await
    });
    assert_eq!(activate_as("fog", &server.player("ada"), "fog").await.reason(), "ok");
    assert_eq!(version.await.unwrap(), Version::HTTP_2);
}

#[tokio::test]
async fn a_move_touches_only_its_players_documents() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    show(&server.player("ada"), json!(1)).await;
    let before = world.database.dump_raw().await;
    world.proxy.take_traffic();
    show(&server.player("ada"), json!(2)).await;
    let traffic = world.proxy.take_traffic();
    assert_eq!((traffic.verbs, traffic.writes), (vec!["commit".to_owned()], 3));
    let after = world.database.dump_raw().await;
    let changed: Vec<_> = before.keys().filter(|key| before[*key] != after[*key]).collect();
    assert_eq!(changed, ["games/g/powerupBoards/ada"]);
}

#[tokio::test]
async fn what_another_instance_did_outweighs_the_cache() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let (ada, there) = (here.player("ada"), world.instance().await);
    show(&ada, json!(1)).await;
    there.admin().ok("endGame", game()).await;
    // The cache would accept this move, which only reads the seat.
    assert_eq!(ada.reason("recordMove", with(game(), json!({"board": 2}))).await, "game_not_running");
    assert_eq!(activate(&ada, "fog").await.reason(), "game_not_running");
    there.admin().ok("restartGame", game()).await;
    there.admin().ok("startGame", game()).await;
    // The cache would refuse this.
    assert_eq!(activate(&ada, "fog").await.reason(), "ok");
}

#[tokio::test]
async fn commands_that_wait_are_committed_together() {
    let names: Vec<_> = (0..12).map(|number| format!("p{number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let (world, server) = running(full_hands("fixed_per_player"), &names).await;
    world.proxy.take_traffic();

    let (release, released) = oneshot::channel::<()>();
    let (held, is_held) = oneshot::channel();
    world.proxy.meddle_once("commit", async move |call, firestore| {
        held.send(()).unwrap();
        released.await.ok();
        firestore.pass(call).await
    });
    // The first caller hangs up while their commit is on its way.
    let first = server.player(names[0]);
    tokio::select! {
        reply = activate(&first, "fog") => panic!("{reply:?}"),
        _ = is_held => {}
    }
    let others: Vec<_> = names[1..].iter().chain(&["stranger"]).map(|name| server.player(name)).collect();
    let (replies, ()) = tokio::join!(join_all(others.iter().map(|player| activate(player, "fog"))), async {
        until("all have queued", async || server.commands_in_flight() == 13).await;
        drop(release);
    });

    let reasons: Vec<_> = replies.iter().map(|reply| reply.reason()).collect();
    assert_eq!(reasons, [["ok"; 11].as_slice(), &["not_a_player"]].concat());
    assert_eq!(world.proxy.take_traffic().verbs.iter().filter(|verb| *verb == "commit").count(), 2);
    assert_eq!(world.database.get(STATE).await["sequence"], 14);
}

#[tokio::test]
async fn two_conflicts_lead_to_a_transaction_and_each_transaction_ends() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    let (database, commits) = (world.database.clone(), Arc::new(AtomicUsize::new(0)));
    let (saw, mut seen) = tokio::sync::mpsc::unbounded_channel();
    world.proxy.meddle(move |call, firestore| {
        let (database, commits, body) = (database.clone(), commits.clone(), call.json());
        let is_locked = body.get("transaction").or(body.get("newTransaction")).is_some();
        saw.send(format!("{}{}", call.verb(), if is_locked { " locked" } else { "" })).unwrap();
        async move {
            match (call.verb() == "commit").then(|| commits.fetch_add(1, Ordering::SeqCst)) {
                Some(number @ 0..2) => {
                    database.edit(STATE, json!({"rival": {"integerValue": number.to_string()}})).await
                }
                // As if another transaction held a lock that this one needs.
                Some(2) => std::future::pending().await,
                _ => {}
            }
            firestore.pass(call).await
        }
    });
    assert_eq!(spend(&server.player("ada"), "hint").await["inventory"], counts(1, 2, 2));
    let calls: Vec<_> = std::iter::from_fn(|| seen.try_recv().ok()).take(8).collect();
    let locked_try = ["batchGet locked", "commit locked"];
    assert_eq!(
        calls,
        [["commit", "batchGet", "commit"].as_slice(), &locked_try, &["rollback locked"], &locked_try]
            .concat()
    );
    assert_eq!(actions(&server).await, ["configured", "started", "activated"]);
}

#[tokio::test]
async fn a_commit_whose_reply_is_lost_counts_once() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    world.proxy.meddle_once("commit", async |call, firestore| {
        firestore.send(call).await;
        firestore_error(503, "UNAVAILABLE")
    });
    assert_eq!(spend(&server.player("ada"), "hint").await["inventory"], counts(1, 2, 2));
    assert_eq!(view(&server.player("ada")).await["inventory"], counts(1, 2, 2));
}

#[tokio::test]
#[should_panic = "came to be meddled with"]
async fn a_fault_that_never_happens_fails_its_test() {
    let world = World::start().await;
    world.proxy.meddle_once("commit", async |_, _| firestore_error(503, "UNAVAILABLE"));
}

#[tokio::test]
async fn every_shape_of_a_failed_read_is_tried_again() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    let error = json!({"error": {"code": 503, "status": "UNAVAILABLE", "message": ""}});
    tokio::time::sleep(std::time::Duration::from_millis(2)).await;
    let time = json!({"readTime": Clock::system().now()});
    for (status, body) in [
        (503, error.to_string()),
        (503, json!([error]).to_string()),
        (502, "<html>".to_owned()),
        (200, json!([error]).to_string()),
        (200, "[{\"found\":".to_owned()),
        (200, json!([time]).to_string()),
    ] {
        world.proxy.meddle_once("batchGet", async move |_, _| {
            (StatusCode::from_u16(status).unwrap(), body).into_response()
        });
        assert_eq!(view(&server.player("ada")).await["inventory"], counts(2, 2, 2));
    }
    world.proxy.meddle_once("runQuery", async move |_, _| Json(json!([time, error])).into_response());
    assert_eq!(actions(&server).await, ["configured", "started"]);
    world.proxy.meddle_once("batchGet", async |_, _| firestore_error(403, "PERMISSION_DENIED"));
    assert_eq!(server.player("ada").reason("getView", game()).await, "store_rejected");
}

#[tokio::test]
async fn a_receipt_lasts_fourteen_days_and_a_refusal_leaves_none() {
    let world = World::start().await;
    let server = world.instance().await;
    let ada = server.player("ada");
    configure(&server, full_hands("fixed"), &["ada"]).await;
    let before = world.database.dump_raw().await;
    assert_eq!(activate_as("tap", &ada, "hint").await.reason(), "game_not_running");
    assert_eq!(world.database.dump_raw().await, before);

    server.admin().ok("startGame", game()).await;
    let first = activate_as("tap", &ada, "hint").await;
    world.clock.advance_ms(14 * DAY_MS);
    assert_eq!(activate_as("tap", &ada, "hint").await, first);
    world.clock.advance_ms(DAY_MS);
    assert_eq!(activate_as("tap", &ada, "hint").await.body["result"]["inventory"], counts(0, 2, 2));
}

#[tokio::test]
async fn a_named_database_holds_everything() {
    let world = World::start().await;
    let server = Server::start(world.config(&[("FIRESTORE_DATABASE", "arcade")])).await;
    start(&server, full_hands("fixed"), &["ada"]).await;
    spend(&server.player("ada"), "fog").await;
    let arcade = Database::new(&world.firestore, &world.project, "arcade");
    assert_eq!(arcade.get(POOL).await["inventory"], counts(2, 1, 2));
    assert_eq!(world.database.get(POOL).await, Value::Null);
}
