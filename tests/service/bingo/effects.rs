//! Grants, removal, expiry, the history and live events, as they are stored.

use reqwest::Method;
use serde_json::{Value, json};

use crate::clan::*;

#[tokio::test]
async fn effects_end_on_time_and_the_expire_route_records_it_once() {
    let (world, server) = running(json!({})).await;
    let (admin, red) = (server.admin(), server.player("red"));
    let soon = |team: &str, effect: &str, millis| {
        about(json!({"teamId": team, "buffDebuffId": effect, "expiresAt": world.clock.in_ms(millis)}))
    };
    assert_eq!(admin.call("grantEffect", soon("red", "shield", 0)).await.details()["field"], "expiresAt");
    let lock = admin.ok("grantEffect", soon("red", "tile-lock", 3_600_000)).await;
    admin.ok("grantEffect", soon("blue", "shield", 3_600_000)).await;
    admin.ok("grantEffect", soon("blue", "shield", 3_600_001)).await;
    cast(&server, "red", "sanctuary", None, &[]).await;
    assert_eq!(
        each(&hand(&server, "red").await["active"], "activeUntil"),
        json!([world.clock.in_ms(3_600_000)])
    );

    world.clock.advance_ms(3_600_000);
    assert_eq!(pluck(&hand(&server, "red").await, ["available", "active"]), json!([[], []]));
    assert_eq!(try_use(&red, &lock["id"], Some("blue"), &["A1"]).await.details()["status"], "expired");
    for expired in [2, 0] {
        let reply = admin.rest(Method::POST, format!("{ADMIN}/effects/expire"), Value::Null).await;
        assert_eq!(reply.body, json!({"expired": expired, "more": false}));
    }
    let stored = world.database.dump().await;
    assert_eq!(stored.values().filter(|fields| fields["inPlay"] == true).count(), 1);
    assert_eq!(stored[&format!("bingoEarnedEffects/{}", lock["id"].as_str().unwrap())]["status"], "expired");
    let history = red.ok("getEffectHistory", about(json!({"action": "expired", "teamId": "blue"}))).await;
    assert_eq!(
        json!([each(&history, "effectName"), each(&history, "involvesMyTeam")]),
        json!([["Shield"], [false]])
    );
}

#[tokio::test]
async fn a_removed_effect_stops_working() {
    let (_world, server) = running(json!({})).await;
    let (shield, double) =
        (grant(&server, "blue", "shield").await, grant(&server, "red", "double-points").await);
    try_use(&server.player("red"), &double, None, &[]).await;
    for (id, expected) in [(&shield, "ok"), (&double, "ok"), (&shield, "effect_not_found")] {
        let path = format!("{ADMIN}/effects/earned/{}?reason=Mistake", id.as_str().unwrap());
        assert_eq!(server.admin().rest(Method::DELETE, path, Value::Null).await.reason(), expected);
    }
    assert_eq!(cast(&server, "red", "tile-lock", Some("blue"), &["A1"]).await["action"], "activated");
    complete(&server, "red", &["A1"]).await;
    assert_eq!(scores(&server).await, [10, 0, 0]);
    let history = server.admin().ok("inspectHistory", about(json!({"action": "removed"}))).await;
    assert_eq!(each(&history, "reason"), json!(["Mistake", "Mistake"]));
}

#[tokio::test]
async fn a_refused_use_writes_nothing_and_a_repeated_one_gets_its_first_answer() {
    let (world, server) = running(json!({})).await;
    let (red, attack) = (server.player("red"), grant(&server, "red", "chaos-swap").await);
    grant(&server, "blue", "shield").await;
    let before = world.database.dump_raw().await;
    for (target, tiles, field) in
        [(None, &["A1", "B1"], "targetTeamId"), (Some("blue"), &["A1", "Z9"], "targetPositions")]
    {
        let reply = try_use(&red, &attack, target, tiles).await;
        assert_eq!((reply.status(), &reply.details()["field"]), ("FAILED_PRECONDITION", &json!(field)));
    }
    assert_eq!(world.database.dump_raw().await, before);

    let request = about(
        json!({"effectId": attack, "targetTeamId": "blue", "targetTileIds": ["A1", "B1"], "requestId": "once"}),
    );
    let first = red.ok("useEffect", request.clone()).await;
    assert_eq!((&first["action"], red.ok("useEffect", request).await), (&json!("blocked"), first.clone()));
}

#[tokio::test]
async fn the_five_live_events_are_stored_in_order_without_gaps() {
    let (world, server) =
        running(json!({"board": with(grid(2), json!({"rowEffects": rewards(&[("1", "uno-reverse")])}))}))
            .await;
    complete(&server, "blue", &["A1", "B1"]).await;
    grant(&server, "red", "shield").await;
    cast(&server, "red", "tile-lock", Some("blue"), &["A2"]).await;
    let stored = world.database.dump().await;
    let live: Value = stored
        .into_iter()
        .filter(|(key, _)| key.contains("bingoLiveEvents"))
        .map(|(_, fields)| fields)
        .collect();
    assert_eq!(each(&live, "sequence"), json!([1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(
        pluck(&live[0], ["type", "teamId", "lineType", "lineIdentifier"]),
        json!(["LINE_COMPLETED", "blue", "row", "1"])
    );
    assert_eq!(live[0]["effectsEarned"][0]["id"], live[1]["effectId"]);
    assert_eq!(
        pluck(&live[1], ["type", "teamId", "effectName"]),
        json!(["EFFECT_EARNED", "blue", "Uno Reverse"])
    );
    assert_eq!(
        pluck(&live[4], ["type", "sourceTeamId", "targetTeamId", "action"]),
        json!(["EFFECT_USED", "red", "blue", "reflected"])
    );
    assert_eq!(
        pluck(&live[5], ["type", "originalAttackerId", "reflectedTo"]),
        json!(["EFFECT_REFLECTED", "red", "red"])
    );
    assert_eq!(
        pluck(&live[6], ["type", "targetTeamId", "effectName"]),
        json!(["EFFECT_BLOCKED", "red", "Tile Lock"])
    );
}

#[tokio::test]
async fn totals_say_that_they_are_incomplete_until_a_later_request_has_counted_the_rest() {
    let (world, server) = running(json!({})).await;
    let admin = server.admin();
    // Each is two entries of the history, which is counted 500 at a time.
    for _ in 0..6 {
        futures_util::future::join_all((0..50).map(|_| grant(&server, "red", "row-bonus-50"))).await;
    }
    world.proxy.meddle(async |call, firestore| {
        // A request counts for two seconds.
        if call.json()["structuredQuery"]["limit"] == 500 {
            tokio::time::sleep(std::time::Duration::from_secs(2)).await;
        }
        firestore.pass(call).await
    });
    let counted = async || {
        let history = admin.ok("inspectHistory", event()).await;
        json!([history["totals"]["entries"], history["totalsAreComplete"]])
    };
    assert_eq!(counted().await, json!([500, false]));
    world.proxy.stop_meddling();
    assert_eq!(counted().await, json!([600, true]));
}

#[tokio::test]
async fn totals_go_on_from_where_the_last_reader_left_them() {
    let (world, server) = running(json!({})).await;
    let admin = server.admin();
    futures_util::future::join_all((0..30).map(|_| grant(&server, "red", "row-bonus-50"))).await;
    let history = admin.ok("inspectHistory", event()).await;
    assert_eq!((&history["totals"]["entries"], &history["totalsAreComplete"]), (&json!(60), &json!(true)));
    cast(&server, "blue", "tile-lock", Some("red"), &["A1"]).await;
    world.proxy.take_traffic();
    let totals = admin.ok("inspectHistory", about(json!({"limit": 1}))).await["totals"].take();
    assert!(world.proxy.take_traffic().reads < 10);
    assert_eq!(
        each(&totals["byEffect"], "byAction"),
        json!([{"earned": 30, "activated": 30}, {"earned": 1, "activated": 1}])
    );
    assert_eq!(
        pluck(&totals["byTeam"][0], ["teamId", "attacksReceived"]),
        json!(["red", {"landed": 1, "blocked": 0, "reflected": 0}])
    );
    let history = all_pages(&admin, "inspectHistory", event(), 25).await;
    assert_eq!(each(&history, "sequence"), json!((1..=62).rev().collect::<Vec<_>>()));
    let chart = all_pages(&admin, "inspectLedger", about(json!({"after": 27, "teamId": "red"})), 2).await;
    assert_eq!(each(&chart, "score"), json!([1400, 1450, 1500]));
}

#[tokio::test]
async fn an_event_that_is_damaged_or_deleted_by_hand_does_not_stop_expiry_in_others() {
    let (world, server) = running(json!({})).await;
    let admin = server.admin();
    for id in ["damaged", "deleted"] {
        draft(&server, json!({"id": id})).await;
    }
    for id in ["damaged", "deleted", "e"] {
        let grant = json!({"eventId": id, "teamId": "red", "buffDebuffId": "shield", "expiresAt": world.clock.in_ms(1)});
        admin.ok("grantEffect", grant).await;
    }
    world
        .database
        .edit("bingoEvents/damaged/bingoTeamStates/red", json!({"score": {"stringValue": "lots"}}))
        .await;
    world.database.delete("bingoEvents/deleted/bingoInternal/head").await;
    world.clock.advance_ms(1);
    assert_eq!(admin.ok("expireEffects", json!({})).await["expired"], 1);
    let still_held: Value =
        world.database.dump().await.into_values().filter(|fields| fields["inPlay"] == true).collect();
    assert_eq!(each(&still_held, "eventId"), json!(["damaged"]));
}
