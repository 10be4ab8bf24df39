//! One game that several instances serve.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use futures_util::future::join_all;
use powerups_tests::{Server, World, forbid_locks, in_two_round_trips};
use serde_json::json;

use crate::table::*;

async fn fleet<const N: usize>(world: &World) -> [Server; N] {
    join_all((0..N).map(|_| world.instance())).await.try_into().ok().unwrap()
}

fn names(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("p{number}")).collect()
}

async fn running_with(mode: &str, players: &[String]) -> (World, Server) {
    running(full_hands(mode), &players.iter().map(String::as_str).collect::<Vec<_>>()).await
}

#[tokio::test]
async fn an_activation_or_a_move_takes_two_round_trips_on_any_instance() {
    let players = names(8);
    let (world, _) = running_with("fixed_per_player", &players).await;
    let fleet: [_; 3] = fleet(&world).await;
    // Each meets a rival for the first time.
    for (server, player) in fleet.iter().cycle().zip(&players[..6]) {
        spend(&server.player(player), "hint").await;
        spend(&server.player(player), "hint").await;
    }

    let turns = ["fog", "peep"].into_iter().flat_map(|powerup| players.iter().map(move |id| (id, powerup)));
    for (turn, (player, powerup)) in turns.enumerate() {
        world.clock.advance_ms(60_000);
        let (here, there) = (fleet[turn % 3].player(player), fleet[turn / 2 % 3].player(player));
        let reply = in_two_round_trips(&world.proxy, powerup, activate_as(powerup, &here, powerup)).await;
        assert_eq!(reply.reason(), "ok");
        in_two_round_trips(&world.proxy, "a move", show(&there, json!(turn))).await;
    }
}

#[tokio::test]
async fn an_instance_that_is_alone_again_goes_back_to_one_commit_and_no_read() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let ada = here.player("ada");
    show(&ada, json!(0)).await;
    show(&world.instance().await.player("ada"), json!(1)).await;
    for board in 2..30 {
        show(&ada, json!(board)).await;
    }
    world.proxy.take_traffic();
    show(&ada, json!(30)).await;
    assert_eq!(world.proxy.take_traffic().verbs, ["commit"]);
}

#[tokio::test]
async fn a_crowd_over_six_instances_all_get_through_without_a_lock() {
    let players = names(36);
    let (world, admins) = running_with("fixed_per_player", &players).await;
    let fleet: [_; 6] = fleet(&world).await;
    forbid_locks(&world.proxy);
    join_all(players.iter().enumerate().map(async |(number, player)| {
        for (server, powerup) in fleet.iter().cycle().skip(number).zip(["hint", "hint", "fog"]) {
            spend(&server.player(player), powerup).await;
        }
    }))
    .await;

    assert_eq!(world.database.get(STATE).await["sequence"], 2 + 36 * 3);
    assert_eq!(view(&fleet[0].player("p35")).await["inventory"], counts(0, 1, 2));
    assert_eq!(admins.admin().ok("auditGame", game()).await["consistent"], true);
}

#[tokio::test]
async fn hosting_a_match_neither_locks_its_preset_nor_guards_it() {
    let world = World::start().await;
    let server = world.instance().await;
    let preset =
        json!({"presetId": "duel", "config": {"mode": "random"}, "playersMayHost": true, "maxPlayers": 2});
    server.admin().ok("savePreset", preset).await;
    world.proxy.meddle(async |call, firestore| {
        let touches_the_preset = call.verb() == "commit" && call.json().to_string().contains("Presets/duel");
        assert!(!touches_the_preset && call.json().get("newTransaction").is_none());
        firestore.pass(call).await
    });
    let invitation = server.player("ada").ok("createGame", json!({"presetId": "duel"})).await;
    assert!(invitation["gameId"].is_string());
    assert!(world.database.dump().await.keys().any(|key| key.ends_with("Presets/duel")));
}

#[tokio::test]
async fn a_command_that_always_loses_claims_the_right_of_way_and_gets_its_turn() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    let (database, beaten) = (world.database.clone(), Arc::new(AtomicUsize::new(0)));
    let count = beaten.clone();
    world.proxy.meddle(move |call, firestore| {
        let (database, count) = (database.clone(), count.clone());
        async move {
            // A rival that is always a little quicker, until it sees a claim.
            let is_claimed = database.get(STATE).await.get("rightOfWayMs").is_some();
            if call.verb() == "commit" && !is_claimed {
                let number = count.fetch_add(1, Ordering::SeqCst).to_string();
                database.edit(STATE, json!({"rival": {"integerValue": number}})).await;
            }
            firestore.pass(call).await
        }
    });
    assert_eq!(spend(&here.player("ada"), "hint").await["inventory"], counts(1, 2, 2));
    assert!((8..16).contains(&beaten.load(Ordering::SeqCst)), "{beaten:?}");
    assert_eq!(world.database.get(STATE).await.get("rightOfWayMs"), None);
    assert_eq!(actions(&here).await, ["configured", "started", "activated"]);
}

#[tokio::test]
async fn a_claim_is_honoured_until_it_runs_out_even_if_its_instance_has_died() {
    let (world, here) = running(full_hands("fixed"), &["ada"]).await;
    world.database.edit(STATE, json!({"rightOfWayMs": {"integerValue": "700"}})).await;
    let written_at = async || {
        let time = world.database.dump_raw().await[STATE]["updateTime"].clone();
        time.as_str().unwrap().parse::<powerups_engine::Timestamp>().unwrap()
    };
    let claimed_at = written_at().await;
    assert_eq!(spend(&here.player("ada"), "hint").await["inventory"], counts(1, 2, 2));
    assert!(written_at().await >= claimed_at.plus_ms(700));
}
