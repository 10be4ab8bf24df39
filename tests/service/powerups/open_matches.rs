//! The quota on a host's open matches.

use futures_util::future::join_all;
use powerups_engine::DAY_MS;
use powerups_functions::Config;
use powerups_tests::{Client, Server, World};
use serde_json::{Value, json};

const FULL: &str = "too_many_open_matches";

async fn instance(world: &World, max: &str) -> Server {
    let server = Server::start(world.config(&[("MAX_OPEN_MATCHES", max)])).await;
    let preset =
        json!({"presetId": "p", "config": {"mode": "random"}, "playersMayHost": true, "maxPlayers": 2});
    server.admin().ok("savePreset", preset).await;
    server
}

async fn create(host: &Client) -> Value {
    json!({"gameId": host.ok("createGame", json!({"presetId": "p"})).await["gameId"]})
}

async fn try_create(host: Client) -> String {
    host.reason("createGame", json!({"presetId": "p"})).await
}

#[tokio::test]
async fn a_burst_over_three_instances_stops_at_the_quota() {
    let world = World::start().await;
    let servers = [instance(&world, "5").await, instance(&world, "5").await, instance(&world, "5").await];
    let mut outcomes = join_all((0..18).map(|turn| try_create(servers[turn % 3].player("ada")))).await;
    outcomes.sort();
    assert_eq!(outcomes, [["ok"; 5].as_slice(), &[FULL; 13]].concat());
    assert_eq!(
        world.database.dump().await.iter().filter(|(key, _)| key.contains("powerupRoster")).count(),
        5
    );

    let refusal = servers[0].player("ada").call("createGame", json!({"presetId": "p"})).await;
    assert_eq!((refusal.status(), &refusal.details()["max"]), ("FAILED_PRECONDITION", &json!(5)));
    assert_eq!(try_create(servers[0].player("bo")).await, "ok");
    for _ in 0..6 {
        create(&servers[0].admin()).await;
    }
}

#[tokio::test]
async fn a_match_makes_room_when_it_ends_when_its_host_leaves_and_after_a_day() {
    let world = World::start().await;
    let (here, there) = (instance(&world, "2").await, instance(&world, "2").await);
    let (ada, ada_there) = (here.player("ada"), there.player("ada"));
    let (played, left) = (create(&ada).await, create(&ada).await);
    ada_there.ok("startGame", played.clone()).await;
    for (operation, game) in [("endGame", played), ("leaveGame", left)] {
        assert_eq!(try_create(ada.clone()).await, FULL);
        ada_there.ok(operation, game).await;
        create(&ada).await;
        world.clock.advance_ms(1000);
    }

    world.clock.advance_ms(DAY_MS - 2001);
    assert_eq!(try_create(ada.clone()).await, FULL);
    world.clock.advance_ms(1);
    assert_eq!([try_create(ada.clone()).await, try_create(ada).await], ["ok", FULL]);
}

#[tokio::test]
async fn a_repeat_of_the_last_match_that_fitted_gets_its_reply() {
    let world = World::start().await;
    let server = instance(&world, "1").await;
    let (ada, request) = (server.player("ada"), json!({"presetId": "p", "requestId": "tap"}));
    assert_eq!(ada.ok("createGame", request.clone()).await, ada.ok("createGame", request).await);
}

#[tokio::test]
async fn the_quota_costs_a_match_one_write_and_no_round_trip() {
    let world = World::start().await;
    let mut costs = Vec::new();
    for max in ["0", ""] {
        let server = instance(&world, max).await;
        let ada = server.player("ada");
        world.proxy.take_traffic();
        let game = create(&ada).await;
        ada.ok("startGame", game.clone()).await;
        ada.ok("endGame", game).await;
        costs.push(world.proxy.take_traffic());
    }
    assert_eq!((&costs[1].verbs, costs[1].writes), (&costs[0].verbs, costs[0].writes + 1));
    assert_eq!(world.database.get("powerupHosts/ada").await["matches"].as_array().unwrap().len(), 1);
}

#[test]
fn a_quota_that_cannot_be_kept_stops_the_start() {
    for (variable, value) in [("MAX_OPEN_MATCHES", "1001"), ("MAX_PENDING_SUBMISSIONS", "-1")] {
        let lookup = |name: &str| match name {
            "GOOGLE_CLOUD_PROJECT" => Some("my-game".to_owned()),
            _ => (name == variable).then(|| value.to_owned()),
        };
        assert_eq!(Config::from_variables(lookup).unwrap_err().variable, variable);
    }
}

#[tokio::test]
async fn asking_again_and_again_at_a_full_quota_uses_up_the_rate_limit_sooner() {
    let world = World::start().await;
    let unlimited = instance(&world, "30").await;
    for _ in 0..30 {
        create(&unlimited.player("ada")).await;
    }
    let limited =
        Server::start(world.config(&[("MAX_OPEN_MATCHES", "30"), ("RATE_LIMIT_PER_MINUTE", "2")])).await;
    assert_eq!(try_create(limited.player("ada")).await, FULL);
    assert_eq!(try_create(limited.player("ada")).await, "rate_limited");
}
