//! What a use and a move ask of Firestore.

use powerups_tests::{Traffic, World, in_two_round_trips};
use serde_json::{Value, json};

use crate::{defenses::arsenal, table::*};

async fn cost_of(world: &World, request: impl Future) -> Traffic {
    world.proxy.take_traffic();
    request.await;
    world.proxy.take_traffic()
}

/// On an instance that knows the game, and on one that does not.
async fn attacks_among(count: usize, powerup: &str) -> [Traffic; 2] {
    let names: Vec<_> = (0..count).map(|number| format!("p{number}")).collect();
    let (world, here) = running(arsenal(), &names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let there = world.instance().await;
    let attack = async |player, target| assert_eq!(aim(&player, powerup, target).await.reason(), "ok");
    for player in ["p0", "p1"] {
        show(&here.player(player), json!(1)).await;
    }
    [
        cost_of(&world, attack(here.player("p0"), "p1")).await,
        cost_of(&world, attack(there.player("p1"), "p0")).await,
    ]
}

#[tokio::test]
async fn a_use_on_one_target_costs_the_same_among_200_players_as_between_2() {
    for powerup in ["shell", "ice", "spy"] {
        for (few, many) in attacks_among(2, powerup).await.into_iter().zip(attacks_among(200, powerup).await)
        {
            assert_eq!(
                (&many.verbs, many.reads, many.writes),
                (&few.verbs, few.reads, few.writes),
                "{powerup}"
            );
            // Only the digits of Firestore's times vary.
            assert!(many.bytes < few.bytes + 200, "{powerup}: {few:?}, {many:?}");
            assert!(many.verbs.len() <= 2, "{powerup}: {many:?}");
        }
    }
}

#[tokio::test]
async fn a_use_of_any_kind_takes_two_round_trips_on_any_instance_that_has_met_the_game() {
    let (world, here, _) = two_against_two(arsenal()).await;
    let there = world.instance().await;
    let fleet = [&here, &there];
    for (server, player) in fleet.iter().cycle().zip(["ada", "bo", "cy", "di"]) {
        spend(&server.player(player), "peep").await;
        show(&server.player(player), json!(0)).await;
    }
    world.clock.advance_ms(5000);
    let turns = [
        ("cy", "mirror", None),
        ("di", "guard", None),
        ("ada", "ice", Some("cy")),
        ("bo", "fog", None),
        ("cy", "spy", Some("bo")),
        ("di", "shell", Some("ada")),
        ("di", "fog", None),
    ];
    for (server, (player, powerup, target)) in fleet.iter().cycle().zip(turns) {
        let (player, request) =
            (server.player(player), json!({"gameId": "g", "powerupId": powerup, "targetId": target}));
        in_two_round_trips(&world.proxy, powerup, player.ok("activatePowerup", request)).await;
    }
}

#[tokio::test]
async fn a_move_that_counts_against_nothing_is_one_write_in_any_game() {
    let (world, _server, [ada, _, cy, _]) = two_against_two(arsenal()).await;
    spend(&ada, "guard").await;
    show(&ada, Value::from(0)).await;
    aim(&cy, "shell", "ada").await;
    let traffic = cost_of(&world, show(&ada, json!(1))).await;
    assert_eq!((traffic.verbs.len(), traffic.reads, traffic.writes), (1, 0, 1));
}

#[tokio::test]
async fn a_use_from_the_stash_takes_two_round_trips_on_any_instance() {
    let config = json!({"stashUses": 100, "hint": {"answers": true}, "powerups": {"boost": {}}});
    let (world, here) = running(empty_hands(config), &["ada"]).await;
    set_answers(&here, json!({"q": 1})).await;
    let there = world.instance().await;
    there.admin().ok("grantToStash", purchase("order", "ada", json!({"hint": 50, "boost": 50}))).await;
    let request = |id| json!({"gameId": "g", "powerupId": id, "input": "q"});
    let traffic = cost_of(&world, here.player("ada").ok("activatePowerup", request("hint"))).await;
    assert_eq!(traffic.verbs, ["batchGet", "commit"]);
    let traffic = cost_of(&world, here.player("ada").ok("activatePowerup", request("hint"))).await;
    // The state, the seat, the stash, and an entry in the history and in the ledger.
    assert_eq!((traffic.verbs.len(), traffic.reads, traffic.writes), (1, 0, 5));

    for id in ["hint", "boost"] {
        let (newcomer, request) = (world.instance().await, with(request(id), json!({"mayUseStash": true})));
        in_two_round_trips(&world.proxy, id, newcomer.player("ada").ok("activatePowerup", request)).await;
    }
    // Each meets a rival for the first time.
    for server in [&there, &here, &there] {
        server.player("ada").ok("activatePowerup", request("hint")).await;
    }
    for (turn, server) in [&here, &there].into_iter().cycle().take(8).enumerate() {
        let id = ["hint", "boost"][turn / 2 % 2];
        in_two_round_trips(&world.proxy, id, server.player("ada").ok("activatePowerup", request(id))).await;
    }
}

#[tokio::test]
async fn a_match_without_stash_uses_never_touches_a_stash() {
    for config in [full_hands("fixed_per_player"), arsenal()] {
        let (world, here) = running(config, &["ada", "bo"]).await;
        here.admin().ok("grantToStash", purchase("order", "ada", json!({"hint": 9}))).await;
        world.proxy.meddle(async |call, firestore| {
            assert!(!call.json().to_string().contains("powerupStash"));
            firestore.pass(call).await
        });
        let mut reasons = Vec::new();
        for server in [&world.instance().await, &here, &world.instance().await] {
            reasons.push(activate(&server.player("ada"), "hint").await.reason().to_owned());
            view(&server.player("ada")).await;
        }
        assert_eq!([&reasons[0], &reasons[2]], ["ok", "powerup_unavailable"]);
    }
}
