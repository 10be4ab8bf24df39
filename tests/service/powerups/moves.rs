//! Moves, which are most of a match's commands and so have to be cheap.

use axum::response::IntoResponse;
use powerups_tests::{Client, World, firestore_error};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::table::*;

const BOARD: &str = "games/g/powerupBoards/ada";

fn numbered(number: u64) -> Value {
    with(game(), json!({"board": number, "moveNumber": number}))
}

async fn make(player: &Client, number: u64) -> Value {
    player.ok("recordMove", numbered(number)).await
}

async fn stored_board(world: &World) -> Value {
    world.database.get(BOARD).await["board"].take()
}

#[tokio::test]
async fn a_move_that_only_replaces_the_board_is_one_write() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    let ada = server.player("ada");
    make(&ada, 1).await;
    spend(&ada, "fog").await;
    for request in [numbered(2), with(game(), json!({"board": 3}))] {
        let mut others = world.database.dump_raw().await;
        world.proxy.take_traffic();
        ada.ok("recordMove", request).await;
        let traffic = world.proxy.take_traffic();
        assert_eq!((traffic.verbs, traffic.reads, traffic.writes), (vec!["commit".to_owned()], 0, 1));
        let after = world.database.dump_raw().await;
        others.insert(BOARD.to_owned(), after[BOARD].clone());
        assert_eq!(after, others);
    }
    assert_eq!(stored_board(&world).await, "3");
}

#[tokio::test]
async fn a_late_or_repeated_move_changes_nothing_on_any_instance() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let there = world.instance().await;
    make(&here.player("ada"), 1).await;
    assert_eq!(make(&there.player("ada"), 5).await["superseded"], false);
    spend(&there.player("ada"), "hint").await;
    let before = world.database.dump_raw().await;
    for (server, number) in [(&here, 3), (&here, 5), (&there, 5), (&there, 1)] {
        let reply = make(&server.player("ada"), number).await;
        assert_eq!(
            (&reply["superseded"], &reply["moveNumber"], &reply["hintEnded"]),
            (&json!(true), &json!(5), &json!(false))
        );
    }
    assert_eq!(world.database.dump_raw().await, before);
}

#[tokio::test]
async fn a_move_sees_what_other_instances_did_to_the_seat() {
    let config = with(full_hands("fixed"), json!({"hint": {"lifetime": "until_next_move"}}));
    let (world, here) = running(config, &["ada", "bo"]).await;
    let (ada, there) = (here.player("ada"), world.instance().await);
    make(&ada, 1).await;
    make(&ada, 2).await;
    spend(&there.player("ada"), "hint").await;
    assert_eq!(make(&ada, 3).await["hintEnded"], true);
    assert_eq!(make(&ada, 4).await["hintEnded"], false);

    there.player("ada").ok("leaveGame", game()).await;
    assert_eq!(ada.reason("recordMove", numbered(5)).await, "not_a_player");
    assert_eq!(stored_board(&world).await, "4");
}

#[tokio::test]
async fn moves_on_another_instance_do_not_hold_up_the_end_and_stop_at_it() {
    let (world, here) = running(full_hands("fixed"), &["ada", "bo"]).await;
    let there = world.instance().await;
    make(&there.player("ada"), 1).await;
    let ada = there.player("ada");
    world.proxy.meddle_once("commit", async move |call, firestore| {
        make(&ada, 2).await;
        let (status, body) = firestore.send(call).await;
        if status.is_success() {
            (status, body).into_response()
        } else {
            firestore_error(403, "PERMISSION_DENIED")
        }
    });
    world.instance().await.admin().ok("endGame", game()).await;
    for server in [&there, &here] {
        assert_eq!(server.player("ada").reason("recordMove", numbered(3)).await, "game_not_running");
        assert_eq!(make(&server.player("ada"), 2).await["superseded"], true, "a repeat of the last move");
    }
    assert_eq!(stored_board(&world).await, "2");
}

#[tokio::test]
async fn a_move_with_a_request_id_gets_its_first_answer_again() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let first = with(game(), json!({"board": 1, "requestId": "first"}));
    let answer = here.player("ada").ok("recordMove", first.clone()).await;
    world.clock.advance_ms(1000);
    show(&here.player("ada"), json!(2)).await;
    for server in [here, world.instance().await] {
        assert_eq!(server.player("ada").ok("recordMove", first.clone()).await, answer);
    }
    assert_eq!(stored_board(&world).await, "2");
}

#[tokio::test]
async fn a_move_whose_reply_is_lost_is_acknowledged_and_not_made_again() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    make(&server.player("ada"), 1).await;
    world.proxy.take_traffic();
    world.proxy.meddle_once("commit", async |call, firestore| {
        firestore.send(call).await;
        firestore_error(503, "UNAVAILABLE")
    });
    assert_eq!(make(&server.player("ada"), 2).await["superseded"], false);
    assert_eq!(world.proxy.take_traffic().verbs, ["commit", "batchGet"]);
}

#[tokio::test]
async fn a_move_of_unknown_outcome_never_replaces_the_one_after_it() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let (ada, there) = (here.player("ada"), world.instance().await);
    show(&ada, json!(1)).await;
    let elsewhere = there.player("ada");
    world.proxy.meddle_once("commit", async move |call, firestore| {
        firestore.send(call).await;
        show(&elsewhere, json!(3)).await;
        firestore_error(503, "UNAVAILABLE")
    });
    assert_eq!(ada.reason("recordMove", with(game(), json!({"board": 2}))).await, "store_unavailable");
    assert_eq!(stored_board(&world).await, "3");
}

#[tokio::test]
async fn a_first_move_of_unknown_outcome_is_not_made_again_after_a_restart() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let there = world.instance().await;
    let admin = there.admin();
    world.proxy.meddle_once("commit", async move |call, firestore| {
        assert!(firestore.send(call).await.0.is_success());
        admin.ok("endGame", game()).await;
        admin.ok("restartGame", game()).await;
        firestore_error(503, "UNAVAILABLE")
    });
    assert_eq!(here.player("ada").reason("recordMove", numbered(90)).await, "store_unavailable");
    assert_eq!(stored_board(&world).await, Value::Null);
}

#[tokio::test]
async fn a_commit_that_arrives_late_does_not_replace_a_newer_board() {
    let (world, server) = running(full_hands("fixed"), &["ada"]).await;
    let ada = server.player("ada");
    show(&ada, json!(1)).await;
    let (hold, held) = oneshot::channel();
    world.proxy.meddle_once("commit", async move |call, firestore| {
        hold.send((call, firestore)).ok();
        firestore_error(504, "DEADLINE_EXCEEDED")
    });
    show(&ada, json!(2)).await;
    show(&ada, json!(3)).await;
    let (late, firestore) = held.await.unwrap();
    assert!(!firestore.send(late).await.0.is_success());
    assert_eq!(stored_board(&world).await, "3");
}

#[tokio::test]
async fn a_wrong_number_is_refused_by_name() {
    let (_world, server) = running(full_hands("fixed"), &["ada"]).await;
    for request in [numbered(0), numbered(1 << 53), with(game(), json!({"moveNumber": 1}))] {
        let reply = server.player("ada").call("recordMove", request).await;
        assert_eq!((reply.status(), &reply.details()["field"]), ("INVALID_ARGUMENT", &json!("moveNumber")));
    }
}
