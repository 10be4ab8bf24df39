//! What happens past the bounds on queues, bodies and rates.

use std::time::Duration;

use futures_util::{StreamExt, stream::FuturesUnordered};
use powerups_tests::{Server, World};
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::{
    faults::{Gate, begin_call, mentions, status_on},
    games::{activate, game, running, start},
};

#[tokio::test]
async fn a_game_that_is_stuck_turns_callers_away_and_holds_up_no_other() {
    let (world, server) = running().await;
    start(&server, "calm", &["cy"]).await;
    let gate = Gate::before(&world, |call| mentions(call, "games/g/"));
    let ann = server.player("ann");
    let send_move = || {
        let ann = ann.clone();
        tokio::spawn(async move { ann.reason("recordMove", json!({"gameId": "g", "board": 1})).await })
    };
    let first = send_move();
    gate.reached().await;

    let mut moves: FuturesUnordered<_> = (0..300).map(|_| send_move()).collect();
    for _ in 256..300 {
        assert_eq!(moves.next().await.unwrap().unwrap(), "overloaded");
    }
    assert_eq!(activate(&server, "calm", "cy", "fog").await.reason(), "ok");
    assert_eq!(server.player("cy").reason("getView", game("calm")).await, "ok");

    gate.open();
    moves.push(first);
    assert_eq!(moves.map(Result::unwrap).collect::<Vec<_>>().await, ["ok"; 257]);
}

#[tokio::test]
async fn the_densest_legal_board_is_taken_and_a_body_of_too_many_values_is_not() {
    let (_world, server) = running().await;
    let ann = server.player("ann");
    ann.ok("recordMove", json!({"gameId": "g", "board": vec![0; 32_767]})).await;
    ann.ok("recordMove", json!({"gameId": "g", "board": format!("\\\"{}", ",".repeat(60_000))})).await;
    let reply = ann.call("recordMove", json!({"gameId": "g", "board": vec![0; 50_000]})).await;
    assert_eq!(reply.body["error"]["message"], "body: it can hold at most 50000 JSON values");
}

#[tokio::test]
async fn slow_bodies_without_a_token_take_nothing_from_those_with_one() {
    let (_world, server) = running().await;
    let mut stalled = Vec::new();
    for _ in 0..40 {
        let mut stream = begin_call(&server, &server.signed_out(), "recordMove", 1 << 20).await;
        stream.write_all(&vec![b' '; 1 << 19]).await.unwrap();
        stalled.push(stream);
    }
    server.player("ann").ok("recordMove", json!({"gameId": "g", "board": vec![0; 32_000]})).await;
}

#[tokio::test]
async fn large_commands_count_against_the_budget_after_their_callers_hang_up() {
    let (world, server) = running().await;
    let (ann, gate) = (server.player("ann"), Gate::before(&world, |_| true));
    let send_move = async |game: usize| {
        let body = format!(r#"{{"data":{{"gameId":"g{game}","board":"{}"}}}}"#, "x".repeat(1_040_000));
        let mut stream = begin_call(&server, &ann, "recordMove", body.len()).await;
        stream.write_all(body.as_bytes()).await.unwrap();
        stream
    };
    for game in 1..=16 {
        let _hung_up_next = send_move(game).await;
        gate.reached_by(game).await;
    }
    let mut one_more = send_move(17).await;
    tokio::select! {
        status = status_on(&mut one_more) => assert_eq!(status, 429),
        () = gate.reached_by(17) => panic!("a 17th mebibyte was taken in"),
    }
}

#[tokio::test]
async fn a_body_that_never_ends_is_refused() {
    let world = World::start().await;
    let mut config = world.config(&[]);
    config.deadlines.upload = Duration::from_millis(200);
    let server = Server::start(config).await;
    assert_eq!(status_on(&mut begin_call(&server, &server.player("ann"), "getView", 100).await).await, 400);
}

#[tokio::test]
async fn made_up_keys_share_one_allowance_which_is_not_the_players() {
    let world = World::start().await;
    let server = Server::start(world.config(&[("RATE_LIMIT_PER_MINUTE", "1")])).await;
    let with_key = async |key: &str| server.with_token(key).reason("getView", game("g")).await;
    assert_eq!(with_key("pk_first").await, "progress_only_key");
    assert_eq!(with_key("pk_second").await, "rate_limited");
    assert_eq!(server.player("ann").reason("getView", game("g")).await, "game_not_found");
}
