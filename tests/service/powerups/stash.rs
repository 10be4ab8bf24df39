//! Powerups that a user keeps from match to match.

use futures_util::future::join_all;
use powerups_engine::DAY_MS;
use powerups_tests::{Client, Server, World};
use serde_json::{Value, json};

use crate::table::*;

pub async fn stash_of(player: &Client) -> Value {
    player.ok("getStash", json!({})).await["stash"].take()
}

pub async fn assert_ledger_adds_up(server: &Server, player: &str) {
    assert_eq!(server.admin().ok("auditStash", json!({"playerId": player})).await["differences"], json!([]));
}

#[tokio::test]
async fn a_player_spends_what_was_dealt_and_then_as_much_of_their_stash_as_the_match_allows() {
    let (world, server) =
        running(json!({"mode": "fixed", "fixedList": ["hint"], "stashUses": 2}), &["ada", "bo"]).await;
    let ada = server.player("ada");
    server.admin().ok("grantToStash", purchase("order-1", "ada", json!({"hint": 5}))).await;
    assert_eq!(spend(&ada, "hint").await.get("stash"), None);
    assert_eq!(activate(&server.player("bo"), "hint").await.reason(), "powerup_unavailable");
    assert_eq!(activate(&ada, "fog").await.reason(), "powerup_unavailable");
    let sparing = json!({"gameId": "g", "powerupId": "hint", "mayUseStash": false});
    assert_eq!(ada.reason("activatePowerup", sparing).await, "powerup_unavailable");
    for left in [4, 3] {
        let spent = spend(&ada, "hint").await;
        assert_eq!((&spent["inventory"], &spent["stash"]), (&counts(0, 0, 0), &counts(left, 0, 0)));
        let seen = view(&ada).await;
        assert_eq!((&seen["stash"], &seen["stashUsesLeft"]), (&spent["stash"], &json!(left - 3)));
    }
    ada.ok("leaveGame", game()).await;
    server.admin().ok("addPlayer", json!({"gameId": "g", "playerId": "ada"})).await;
    assert_eq!(activate(&ada, "hint").await.reason(), "powerup_unavailable");

    for operation in ["endGame", "restartGame", "startGame"] {
        server.admin().ok(operation, game()).await;
    }
    let seen = view(&ada).await;
    assert_eq!((&seen["stash"], &seen["stashUsesLeft"]), (&counts(3, 0, 0), &json!(2)));
    let newest = json!({
        "sequence": 3, "at": world.clock.in_ms(0), "actor": "ada", "action": "spent", "gameId": "g", "gameSequence": 5,
        "powerupId": "hint", "stash": counts(3, 0, 0),
    });
    let page = ada.ok("getStashHistory", json!({"limit": 2})).await;
    assert_eq!(page["items"][0], newest);
    assert_eq!(
        column(
            &ada.ok("getStashHistory", json!({"pageToken": page["nextPageToken"]})).await["items"],
            "grantId"
        ),
        json!(["order-1"])
    );
    assert_audits_clean(&server).await;
    assert_ledger_adds_up(&server, "ada").await;
}

#[tokio::test]
async fn a_refused_use_a_match_without_the_stash_and_an_expired_match_take_nothing() {
    let config = empty_hands(
        json!({"stashUses": 5, "powerups": {"shell": {"target": "opponent"}, "half": {"answers": true}}}),
    );
    let (world, server) = with_preset(json!({"config": config, "retentionDays": 1})).await;
    let ada = server.player("ada");
    server
        .admin()
        .ok("grantToStash", purchase("order", "ada", json!({"shell": 1, "half": 1, "fog": 2})))
        .await;
    ada.ok("createGame", new_match(json!({}))).await;
    ada.ok("startGame", game()).await;
    assert_eq!(activate(&ada, "shell").await.reason(), "invalid_target");
    assert_eq!(ask(&ada, "half", json!("q")).await.reason(), "answer_not_found");
    spend(&ada, "fog").await;
    assert_eq!(activate(&ada, "fog").await.reason(), "powerup_already_active");

    world.clock.advance_ms(400 * DAY_MS);
    start(&server, empty_hands(json!({})), &["ada"]).await;
    assert_eq!(activate(&ada, "fog").await.reason(), "powerup_unavailable");
    assert_eq!(view(&ada).await.get("stash"), None);
    assert_eq!(stash_of(&ada).await, json!({"hint": 0, "fog": 1, "peep": 0, "half": 1, "shell": 1}));
    assert_ledger_adds_up(&server, "ada").await;
}

#[tokio::test]
async fn a_grant_id_counts_once_for_ever_and_for_one_user() {
    let world = World::start().await;
    let server = world.instance().await;
    let token = "opaque/token.".repeat(100);
    let (admin, order) =
        (server.admin(), with(purchase(&token, "ada", json!({"hint": 3})), json!({"requestId": "r"})));
    assert_eq!(
        admin.ok("grantToStash", order.clone()).await,
        json!({"stash": counts(3, 0, 0), "alreadyGranted": false})
    );
    world.clock.advance_ms(400 * DAY_MS);
    let again =
        with(order.clone(), json!({"reason": "The shop sent it again", "powerups": {"HINT": 3.0, "fog": 0}}));
    assert_eq!(
        world.instance().await.admin().ok("grantToStash", again).await,
        json!({"stash": counts(3, 0, 0), "alreadyGranted": true})
    );
    for other in [purchase(&token, "bo", json!({"hint": 3})), purchase(&token, "ada", json!({"hint": 4}))] {
        assert_eq!(admin.reason("grantToStash", other).await, "grant_id_reused");
    }
    for nothing in [json!({}), json!({"fog": 0}), json!({"no good": 1}), json!({"fog": 1_000_001})] {
        assert_eq!(
            admin.call("grantToStash", purchase("new", "ada", nothing)).await.details()["field"],
            "powerups"
        );
    }
    assert_eq!(stash_of(&server.player("bo")).await, counts(0, 0, 0));
    assert_ledger_adds_up(&server, "ada").await;
    assert_ledger_adds_up(&server, "bo").await;
}

#[tokio::test]
async fn a_refund_takes_back_what_is_left_of_its_own_grant_once() {
    let (_world, server) = running(empty_hands(json!({"stashUses": 9})), &["ada"]).await;
    let (admin, ada) = (server.admin(), server.player("ada"));
    let first = purchase("first", "ada", json!({"hint": 3, "fog": 1}));
    admin.ok("grantToStash", first.clone()).await;
    admin.ok("grantToStash", purchase("second", "ada", json!({"hint": 5}))).await;
    for powerup in ["hint", "hint", "fog"] {
        spend(&ada, powerup).await;
    }
    for _ in ["the refund", "its repeat"] {
        let refunded = json!({"playerId": "ada", "granted": first["powerups"], "revoked": {"hint": 1}, "stash": counts(5, 0, 0)});
        assert_eq!(admin.ok("revokeGrant", json!({"grantId": "first", "reason": "Refund"})).await, refunded);
    }
    assert_eq!(admin.ok("grantToStash", first).await["stash"], counts(5, 0, 0));
    assert_eq!(admin.reason("revokeGrant", json!({"grantId": "third"})).await, "grant_not_found");
    let ledger = admin.ok("getStashHistory", json!({"playerId": "ada"})).await;
    assert_eq!(
        column(&ledger["items"], "action"),
        json!(["revoked", "spent", "spent", "spent", "granted", "granted"])
    );
    assert_ledger_adds_up(&server, "ada").await;
}

#[tokio::test]
async fn a_player_changes_no_stash_and_reads_only_their_own() {
    let world = World::start().await;
    let server = world.instance().await;
    let requests = [
        ("grantToStash", purchase("free", "bo", json!({"hint": 1}))),
        ("revokeGrant", json!({"grantId": "any"})),
        ("getStash", json!({"playerId": "ada"})),
        ("getStashHistory", json!({"playerId": "ada"})),
        ("auditStash", json!({"playerId": "bo"})),
    ];
    for (operation, request) in requests {
        assert_eq!(server.player("bo").reason(operation, request).await, "admin_only", "{operation}");
    }
    for id in ["1", "2"] {
        server.admin().ok("grantToStash", purchase(id, "ada", json!({"hint": 1}))).await;
    }
    let token = server.player("ada").ok("getStashHistory", json!({"limit": 1})).await["nextPageToken"].take();
    assert_eq!(
        server.player("bo").reason("getStashHistory", json!({"pageToken": token})).await,
        "invalid_argument"
    );
}

#[tokio::test]
async fn a_user_who_was_erased_starts_afresh_and_an_old_refund_takes_nothing_new() {
    let (world, server) = running(empty_hands(json!({"stashUses": 9})), &["ada"]).await;
    let admin = server.admin();
    for id in ["first", "second"] {
        admin.ok("grantToStash", purchase(id, "ada", json!({"hint": 5}))).await;
    }
    spend(&server.player("ada"), "hint").await;
    for key in world.database.dump().await.keys().filter(|key| key.starts_with("powerupStashes/")) {
        world.database.delete(key).await;
    }
    world.clock.advance_ms(1000);
    for (id, held) in [("first", 0), ("second", 10)] {
        let refund = admin.ok("revokeGrant", json!({"grantId": id})).await;
        assert_eq!((&refund["revoked"], &refund["stash"]["hint"]), (&json!({}), &json!(held)));
        assert_audits_clean(&server).await;
        assert_ledger_adds_up(&server, "ada").await;
        admin.ok("grantToStash", purchase("new", "ada", json!({"hint": 10}))).await;
    }
}

#[tokio::test]
async fn the_purchases_of_a_crowd_do_not_queue_behind_each_other() {
    let world = World::start().await;
    let server = world.instance().await;
    let admin = server.admin();
    let buy = |user: u32| {
        admin.reason("grantToStash", purchase(&user.to_string(), &user.to_string(), json!({"hint": 1})))
    };
    assert_eq!(join_all((0..400).map(buy)).await, ["ok"; 400]);
}
