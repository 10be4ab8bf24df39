//! Firestore fails, or the instance is told to stop.

use std::time::Duration;

use axum::{http::StatusCode, response::IntoResponse};
use powerups_tests::{Server, World, firestore_error, until};
use serde_json::{Value, json};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::{
    faults::{Gate, begin_call},
    games::{activate, game, running, start},
};

fn hint() -> Value {
    json!({"gameId": "g", "powerupId": "hint", "requestId": "once"})
}

/// Sends the same Hint until it is answered, and checks that only one was spent.
async fn assert_one_hint_is_spent(server: &Server) {
    let ann = server.player("ann");
    until("the service resumes", async || ann.reason("activatePowerup", hint()).await == "ok").await;
    assert_eq!(ann.ok("activatePowerup", hint()).await["inventory"]["hint"], 1);
    assert_eq!(ann.ok("getView", game("g")).await["inventory"]["hint"], 1);
}

#[tokio::test]
async fn while_firestore_is_down_requests_fail_and_afterwards_they_work() {
    let (world, server) = running().await;
    world.proxy.meddle(async |_, _| firestore_error(503, "UNAVAILABLE"));
    let ann = server.player("ann");
    let reasons = tokio::join!(ann.reason("activatePowerup", hint()), ann.reason("getView", game("g")));
    assert_eq!([reasons.0, reasons.1], ["store_unavailable"; 2]);
    world.proxy.stop_meddling();
    assert_one_hint_is_spent(&server).await;
}

#[tokio::test]
async fn while_firestore_hangs_requests_end_at_their_deadline_and_a_late_commit_counts_once() {
    let (world, unhurried) = running().await;
    let mut config = world.config(&[]);
    config.deadlines.operation = Duration::from_secs(3);
    let server = Server::start(config).await;
    let gate = Gate::before(&world, |call| call.verb() != "batchGet");
    let (ann, admin) = (server.player("ann"), server.admin());
    let replies =
        <[_; 2]>::from(tokio::join!(ann.call("activatePowerup", hint()), admin.call("listGames", json!({}))));
    assert_eq!(replies.each_ref().map(|reply| reply.reason()), ["deadline_exceeded"; 2]);
    // Only a command takes one.
    assert_eq!(replies.map(|reply| reply.body.to_string().contains("request id")), [true, false]);
    gate.open();
    until("the late commit has ended", async || server.commands_in_flight() == 0).await;
    assert_one_hint_is_spent(&unhurried).await;
    until("the service resumes", async || ann.reason("getView", game("g")).await == "ok").await;
}

#[tokio::test]
async fn a_conflict_whose_reply_is_cut_short_is_tried_again() {
    let (world, server) = running().await;
    world
        .proxy
        .meddle_once("commit", async |_, _| (StatusCode::CONFLICT, r#"{"error": {"sta"#).into_response());
    assert_eq!(activate(&server, "g", "ann", "hint").await.reason(), "ok");
}

#[tokio::test]
async fn a_refusal_under_locks_is_answered_only_after_they_are_released() {
    let (world, server) = running().await;
    let gate = Gate::before(&world, |call| call.verb() == "rollback");
    let admin = server.admin();
    let answer = tokio::spawn(async move { admin.reason("deleteEffect", json!({"id": "none"})).await });
    gate.reached().await;
    server.player("bob").ok("getView", game("g")).await;
    assert!(!answer.is_finished());
    gate.open();
    assert_eq!(answer.await.unwrap(), "effect_not_found");
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_requests_in_flight_and_the_command_of_a_caller_who_hung_up() {
    let world = World::start().await;
    let process = world.process().await;
    start(&process, "g", &["ann"]).await;
    start(&process, "left", &["bob"]).await;
    let process = (process.kill().await, world.process().await).1;
    let (ann, address) = (process.player("ann"), process.address);

    let abandoned = Gate::before(&world, |_| true);
    let body = json!({"data": {"gameId": "left", "powerupId": "fog"}}).to_string();
    let mut stream = begin_call(&process, &process.player("bob"), "activatePowerup", body.len()).await;
    stream.write_all(body.as_bytes()).await.unwrap();
    abandoned.reached().await;
    drop(stream);
    let awaited = Gate::before(&world, |_| true);
    let answer = tokio::spawn(async move { ann.reason("activatePowerup", hint()).await });
    awaited.reached().await;

    let stopping = tokio::spawn(process.terminate());
    until("it stops listening", async || TcpStream::connect(address).await.is_err()).await;
    awaited.open();
    assert_eq!(answer.await.unwrap(), "ok");
    abandoned.open();
    assert!(stopping.await.unwrap().0.success());
    assert_eq!(world.database.get("games/left/powerupState/current").await["sequence"], 3);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_the_process_even_while_firestore_hangs() {
    let world = World::start().await;
    assert!(powerups_functions::Deadlines::default().shutdown < Duration::from_secs(10));
    let process = world.process().await;
    let gate = Gate::before(&world, |_| true);
    let _in_flight = tokio::spawn(process.player("ann").callable("activatePowerup", &hint()).send());
    gate.reached().await;
    let (status, log) = process.terminate().await;
    assert!(status.success());
    assert!(log.iter().any(|line| line.contains("stopping with requests unanswered")), "{log:?}");
}
