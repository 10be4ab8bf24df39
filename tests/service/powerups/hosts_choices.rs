//! What a preset leaves to the host of a match.

use serde_json::json;

use crate::table::*;

#[tokio::test]
async fn a_host_chooses_the_deal_only_within_the_preset() {
    let config = json!({"mode": "random", "maxPowerupsPerEntity": 3, "pool": ["hint", "ice"], "powerups": {"ice": {}}});
    let (_world, server) = with_preset(json!({"config": config, "hostsConfigure": true})).await;
    let ada = server.player("ada");
    let refused = [
        (
            json!({"maxPowerupsPerEntity": 4, "pool": ["peep"]}),
            &["maxPowerupsPerEntity out_of_range", "pool not_in_pool"][..],
        ),
        (json!({"mode": "fixed", "fixedList": ["ice", "ice", "ice"]}), &["fixedList too_many_of_type"]),
        (json!({"mode": "fixed", "fixedList": ["fog"]}), &["fixedList not_in_pool"]),
        (json!({"mode": "fixed"}), &["fixedList required"]),
    ];
    for (config, expected) in refused {
        assert_eq!(
            problems(
                &ada.call("createGame", new_match(json!({"config": config}))).await.details()["problems"]
            ),
            expected
        );
    }
    assert_eq!(
        ada.reason("createGame", new_match(json!({"config": {"powerups": {}}}))).await,
        "invalid_argument"
    );

    let chosen = json!({"mode": "fixed_per_player", "fixedList": ["ice", "ice", "hint"]});
    ada.ok("createGame", new_match(json!({"config": chosen}))).await;
    ada.ok("startGame", game()).await;
    assert_eq!(view(&ada).await["inventory"], json!({"hint": 1, "fog": 0, "peep": 0, "ice": 2}));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_preset_can_keep_the_deal_and_the_rematch_from_the_host() {
    let (_world, server) = with_preset(json!({"allowRematch": false})).await;
    let ada = server.player("ada");
    assert_eq!(
        ada.reason("createGame", new_match(json!({"config": {"mode": "fixed"}}))).await,
        "hosting_not_allowed"
    );
    ada.ok("createGame", new_match(json!({}))).await;
    ada.ok("startGame", game()).await;
    ada.ok("endGame", game()).await;
    assert_eq!(ada.reason("restartGame", game()).await, "rematch_not_allowed");
    assert_eq!(server.admin().reason("restartGame", game()).await, "ok");
}

#[tokio::test]
async fn a_host_cannot_give_a_hint_a_duration_that_the_preset_does_not() {
    let (_world, server) = with_preset(json!({"durationRangeMs": {"min": 1000, "max": 9000}})).await;
    let refusal =
        server.player("ada").call("createGame", new_match(json!({"durationsMs": {"hint": 1000}}))).await;
    assert_eq!(problems(&refusal.details()["problems"]), ["durationsMs.hint not_used"]);
}

#[tokio::test]
async fn a_host_cannot_choose_what_drops() {
    let config = json!({"mode": "random", "drops": {"everyMs": 1000}});
    let (_world, server) = with_preset(json!({"config": config, "hostsConfigure": true})).await;
    let refusal =
        server.player("ada").call("createGame", new_match(json!({"config": {"pool": ["hint"]}}))).await;
    assert_eq!(problems(&refusal.details()["problems"]), ["pool not_used"]);
}
