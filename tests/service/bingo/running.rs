//! Review, self-report, bots, undo and corrections.

use reqwest::Method;
use serde_json::{Value, json};

use crate::clan::*;

fn claim(tile: &str, amount: u64) -> Value {
    about(json!({"tileId": tile, "amount": amount}))
}

#[tokio::test]
async fn a_moderator_reviews_reverts_and_corrects() {
    let board = with(
        grid(2),
        json!({"rowEffects": rewards(&[("1", "row-bonus-50"), ("1", "tile-lock"), ("1", "shield")])}),
    );
    let (world, server) = running(json!({"board": board, "moderatorIds": ["mod"]})).await;
    let (red, moderator) = (server.player("red"), server.player("mod"));
    let unsafe_link =
        red.call("submitProgress", with(claim("A1", 1), json!({"evidenceUrl": "http://example.com"}))).await;
    assert_eq!(unsafe_link.details()["field"], "evidenceUrl");
    for (tile, amount) in [("A1", 7), ("A1", 999_993), ("B1", 1_000_000), ("A2", 5)] {
        red.ok(
            "submitProgress",
            with(claim(tile, amount), json!({"evidenceUrl": "https://example.com/1.png"})),
        )
        .await;
    }
    let queue =
        moderator.ok("listSubmissions", about(json!({"status": "pending", "oldestFirst": true}))).await;
    for (id, verdict) in
        each(&queue, "id").as_array().unwrap().iter().zip(["approve", "approve", "approve", "reject"])
    {
        let path = format!("{ADMIN}/events/e/submissions/{}/{verdict}", id.as_str().unwrap());
        assert_eq!(
            moderator.rest(Method::POST, path, Value::Null).await.body["reviewedBy"],
            json!({"kind": "moderator", "id": "mod"})
        );
    }
    assert_eq!(
        each(&red.ok("listMySubmissions", event()).await, "status"),
        json!(["rejected", "approved", "approved", "approved"])
    );
    assert_eq!(scores(&server).await, [70, 0, 0]);
    try_use(&red, &hand(&server, "red").await["available"][0]["id"], Some("blue"), &["A1"]).await;

    let before = world.database.dump_raw().await;
    let preview = moderator.ok("previewRevert", tile("red", "A1")).await;
    assert_eq!(world.database.dump_raw().await, before);
    assert_eq!(
        moderator.ok("revertTile", with(tile("red", "A1"), json!({"reason": "Forged"}))).await,
        preview
    );
    assert_eq!(pluck(&preview, ["progress", "score", "linesReopened"]), json!([7, 10, ["row_1"]]));
    assert_eq!(
        json!([each(&preview["effectsRemoved"], "name"), each(&preview["effectsSpent"], "name")]),
        json!([["Row Bonus", "Shield"], ["Tile Lock"]])
    );
    assert_eq!(red.ok("getLineCompletions", event()).await["items"], json!([]));

    let edited = moderator
        .ok("editTile", about(json!({"tileId": "A1", "goal": 5, "points": 11, "reason": "Too hard"})))
        .await;
    assert_eq!(edited["completedBy"], json!(["red"]));
    assert_eq!(
        hand(&server, "red").await["stats"],
        json!({"totalAvailable": 1, "usable": 0, "defensive": 1})
    );
    moderator.ok("liftLock", with(tile("blue", "A1"), json!({"reason": "Unfair"}))).await;
    moderator.ok("setProgress", with(tile("blue", "A1"), json!({"progress": 5, "reason": "Seen"}))).await;
    moderator.ok("adjustScore", about(json!({"teamId": "green", "points": -3, "reason": "Late"}))).await;
    assert_eq!(scores(&server).await, [71, 11, -3]);
    let history = red.ok("getEffectHistory", event()).await;
    let mut reasons: Vec<_> =
        history["items"].as_array().unwrap().iter().filter_map(|entry| entry["reason"].as_str()).collect();
    reasons.dedup();
    assert_eq!(reasons, ["Late", "Seen", "Unfair", "Too hard", "Forged"]);
}

#[tokio::test]
async fn a_self_report_counts_at_once() {
    let (_world, server) = running(json!({"completion": "self_report"})).await;
    let red = server.player("red");
    let sent = red.rest(Method::POST, format!("{APP}/events/e/tiles/B2/submissions"), Value::Null).await.body;
    assert_eq!(pluck(&sent, ["status", "amountCounted"]), json!(["approved", 1]));
    assert_eq!(seen(&red, "red", "B2").await["progress"], 1);
    assert_eq!(
        server.admin().reason("approveSubmission", about(json!({"id": sent["id"]}))).await,
        "already_reviewed"
    );
}

#[tokio::test]
async fn a_bots_repeats_and_totals_count_once() {
    let (world, server) = running(json!({})).await;
    let (admin, red, elsewhere) = (server.admin(), server.player("red"), world.instance().await);
    admin
        .ok(
            "updateTeam",
            about(json!({"teamId": "red", "addMemberIds": ["ada"], "displayNames": {"ada": "Ada L"}})),
        )
        .await;
    let made = admin.ok("createKey", about(json!({"name": "Tracker", "requestId": "key"}))).await;
    let key = made["key"].as_str().unwrap();
    assert!(!json!(world.database.dump().await).to_string().contains(key));
    assert_eq!(
        pluck(&admin.ok("listKeys", event()).await["items"][0], ["id", "key", "hash"]),
        json!([made["id"], null, null])
    );

    let bot = elsewhere.with_token(key);
    let report =
        async |body: Value| bot.rest(Method::POST, format!("{APP}/events/e/tiles/A1/progress"), body).await;
    for _ in 0..3 {
        assert_eq!(
            report(json!({"playerName": "ADA l", "amount": 5, "requestId": "drop-1"})).await.reason(),
            "ok"
        );
    }
    for (player, total, added) in
        [("Ada L", 40, 40), ("ada", 40, 0), ("Ada L", 30, 0), ("red", 10, 10), ("Ada L", 45, 5)]
    {
        assert_eq!(report(json!({"playerName": player, "total": total})).await.body["amount"], added);
    }
    assert_eq!(seen(&red, "red", "A1").await["progress"], 60);
    cast(&server, "blue", "setback", Some("red"), &["A1"]).await;
    report(json!({"playerName": "Ada L", "total": 45})).await;
    assert_eq!(seen(&red, "red", "A1").await["progress"], 30, "a repeated total does not undo an attack");

    cast(&server, "blue", "tile-lock", Some("red"), &["A1"]).await;
    let held =
        about(json!({"id": report(json!({"playerName": "Ada L", "total": 47})).await.body["submissionId"]}));
    assert_eq!(admin.reason("approveSubmission", held.clone()).await, "tile_locked");
    world.clock.advance_ms(3_600_000);
    let approved = admin.ok("approveSubmission", held).await;
    assert_eq!(json!([approved["amountCounted"], approved["submittedBy"]["name"]]), json!([2, "Ada L"]));

    assert_eq!(report(json!({"playerName": "Nobody", "amount": 1})).await.reason(), "player_not_found");
    assert_eq!(
        report(json!({"playerName": "red", "amount": 1, "total": 1})).await.reason(),
        "invalid_argument"
    );
    let own = with(claim("A1", 1), json!({"playerName": "red"}));
    assert_eq!(red.reason("reportProgress", own.clone()).await, "not_a_moderator");
    draft(&server, json!({"id": "other"})).await;
    assert_eq!(
        bot.reason("reportProgress", with(own.clone(), json!({"eventId": "other"}))).await,
        "invalid_key"
    );
    admin.ok("revokeKey", about(json!({"keyId": made["id"]}))).await;
    assert_eq!(bot.reason("reportProgress", own).await, "invalid_key");
}
