//! Following chosen boards through a Peep.

use powerups_tests::Client;
use serde_json::{Value, json};

use crate::table::*;

async fn look(player: &Client, boards: Value) -> Value {
    player.ok("getView", with(game(), json!({"boards": boards}))).await["opponents"].take()
}

#[tokio::test]
async fn following_one_board_costs_the_same_in_a_crowd() {
    let mut costs = Vec::new();
    for players in [2, 200] {
        let ids: Vec<_> = (0..players).map(|number| format!("p{number}")).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let (world, server) = running(full_hands("fixed_per_player"), &ids).await;
        show(&server.player("p1"), json!("followed")).await;
        spend(&server.player("p0"), "peep").await;
        world.proxy.take_traffic();
        let seen = look(&server.player("p0"), json!([{"playerId": "p1"}])).await;
        assert_eq!(seen[0]["board"], "followed");
        costs.push((world.proxy.take_traffic().reads, seen.to_string().len()));
    }
    assert_eq!(costs[0], costs[1]);
}

#[tokio::test]
async fn a_board_is_sent_again_only_once_it_has_changed() {
    let (_world, server) = running(full_hands("fixed_per_player"), &["ada", "bo", "cy"]).await;
    let (ada, bo, cy) = (server.player("ada"), server.player("bo"), server.player("cy"));
    show(&bo, json!("first")).await;
    spend(&ada, "peep").await;
    let tag = look(&ada, json!([{"playerId": "bo"}])).await[0]["boardTag"].take();
    let both = json!([{"playerId": "bo", "boardTag": tag}, {"playerId": "cy", "boardTag": tag}]);
    assert_eq!(
        look(&ada, both.clone()).await,
        json!([
            {"playerId": "bo", "foggedUntil": null, "board": null, "boardTag": tag},
            {"playerId": "cy", "foggedUntil": null, "board": null},
        ])
    );

    // In the same millisecond as the first.
    show(&bo, json!("second")).await;
    show(&cy, json!("third")).await;
    let seen = look(&ada, both).await;
    assert_eq!([&seen[0]["board"], &seen[1]["board"]], ["second", "third"]);
    assert_ne!(seen[0]["boardTag"], tag);
    assert_eq!(
        view(&ada).await["opponents"][0],
        json!({"playerId": "bo", "foggedUntil": null, "board": "second"})
    );
}

#[tokio::test]
async fn naming_a_board_tells_nothing_that_a_peep_does_not_show() {
    let (world, server) = running(full_hands("fixed_per_player"), &["ada", "bo", "cy"]).await;
    let ada = server.player("ada");
    for player in ["ada", "bo", "cy"] {
        show(&server.player(player), json!("secret")).await;
    }
    server.player("cy").ok("leaveGame", game()).await;
    spend(&ada, "peep").await;
    let others = json!([{"playerId": "ada"}, {"playerId": "cy"}, {"playerId": "stranger"}]);
    assert_eq!(look(&ada, others).await, json!([]));
    assert_eq!(look(&ada, json!([])).await, json!([]));

    world.clock.advance_ms(5000);
    assert_eq!(
        look(&ada, json!([{"playerId": "bo"}])).await,
        json!([{"playerId": "bo", "foggedUntil": null, "board": null}])
    );
}

#[tokio::test]
async fn a_player_is_named_once_and_no_more_are_named_than_can_play() {
    let (_world, server) = running(full_hands("fixed"), &["ada", "bo"]).await;
    let crowd: Value = (0..201).map(|number| json!({"playerId": format!("p{number}")})).collect();
    for boards in [crowd, json!([{"playerId": "bo"}, {"playerId": "bo"}])] {
        let refusal = server.player("ada").call("getView", with(game(), json!({"boards": boards}))).await;
        assert_eq!((refusal.reason(), &refusal.details()["field"]), ("invalid_argument", &json!("boards")));
    }
}
