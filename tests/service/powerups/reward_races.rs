//! Answers, purchases and drops that are asked for twice at once, on real processes that share only Firestore.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use powerups_tests::until;
use serde_json::{Value, json};

use crate::{
    answers::answering,
    races::{play_again, reasons, two_processes},
    stash::{assert_ledger_adds_up, stash_of},
    table::*,
};

#[tokio::test]
async fn one_hint_yields_one_answer_whatever_is_repeated_or_raced() {
    let (_world, processes) = two_processes().await;
    start(&processes[0], with(answering(), json!({"hint": {"answers": true}})), &["ada"]).await;
    let doors = [0, 1, 0, 1, 0, 1].map(|at| processes[at].player("ada"));
    for round in 0..9 {
        set_answers(&processes[round % 2], (0..6).map(|cell| (cell.to_string(), json!(cell))).collect())
            .await;
        // Each with an id of its own, all with one id, and all without.
        let request = |cell: usize| {
            let id = [Some(format!("{round}-{cell}")), Some(round.to_string()), None][round % 3].clone();
            json!({"gameId": "g", "powerupId": "hint", "input": cell, "requestId": id})
        };
        let mut given = BTreeSet::new();
        for _ in ["the race", "its repeat"] {
            let replies = join_all(
                doors.iter().enumerate().map(|(cell, ada)| ada.call("activatePowerup", request(cell))),
            )
            .await;
            given.extend(replies.iter().filter_map(|reply| reply.body["result"]["answer"].as_u64()));
        }
        assert_eq!(given.len(), 1);
        assert_eq!(column(&doors[1].ok("listUses", game()).await["items"], "answer"), json!(given));
        play_again(&processes[0]).await;
    }
}

#[tokio::test]
async fn a_purchase_that_is_sent_three_times_and_again_without_its_receipt_counts_once() {
    let (world, processes) = two_processes().await;
    let shops = [0, 1, 0].map(|at| processes[at].admin());
    for round in 1..=6 {
        let order = purchase(&format!("order-{round}"), "ada", json!({"hint": 5}));
        let sent =
            |at: usize| with(order.clone(), json!({"requestId": format!("{round}-{}", at * (round % 2))}));
        let replies =
            join_all(shops.iter().enumerate().map(|(at, shop)| shop.call("grantToStash", sent(at)))).await;
        assert_eq!(reasons(&replies), ["ok"; 3]);
        let receipts: Vec<_> = world
            .database
            .dump()
            .await
            .into_keys()
            .filter(|key| key.starts_with("powerupReceipts/"))
            .collect();
        world
            .database
            .edit_all(&receipts, json!({"expireAt": {"timestampValue": "2020-01-01T00:00:00Z"}}))
            .await;
        assert_eq!(shops[1].ok("grantToStash", sent(0)).await["alreadyGranted"], true);
        assert_eq!(stash_of(&processes[0].player("ada")).await["hint"], 5 * round);
    }
    assert_ledger_adds_up(&processes[1], "ada").await;
}

#[tokio::test]
async fn one_purchase_for_two_users_goes_to_one() {
    let (_world, processes) = two_processes().await;
    let shops = [0, 1].map(|at| processes[at].admin());
    for round in 0..8 {
        let order = |user| purchase(&round.to_string(), user, json!({"hint": 1}));
        let replies = join_all([
            shops[0].call("grantToStash", order("ada")),
            shops[1].call("grantToStash", order("bo")),
        ])
        .await;
        assert_eq!(reasons(&replies), ["grant_id_reused", "ok"]);
    }
}

#[tokio::test]
async fn two_matches_and_a_refund_cannot_all_have_a_users_last_powerup() {
    let (_world, processes) = two_processes().await;
    let admin = processes[0].admin();
    for id in ["g", "h"] {
        let setup =
            json!({"gameId": id, "config": empty_hands(json!({"stashUses": 100})), "playerIds": ["ada"]});
        admin.ok("configurePowerups", setup).await;
        admin.ok("startGame", json!({"gameId": id})).await;
    }
    let hint = |id| json!({"gameId": id, "powerupId": "hint"});
    for round in 0..12 {
        let (here, there) = (processes[round % 2].player("ada"), processes[round / 2 % 2].player("ada"));
        admin.ok("grantToStash", purchase(&format!("race-{round}"), "ada", json!({"hint": 1}))).await;
        let replies =
            join_all([here.call("activatePowerup", hint("g")), there.call("activatePowerup", hint("h"))])
                .await;
        assert_eq!(reasons(&replies), ["ok", "powerup_unavailable"]);

        let id = format!("refund-{round}");
        admin.ok("grantToStash", purchase(&id, "ada", json!({"hint": 1}))).await;
        let (spent, refund) = tokio::join!(
            here.reason("activatePowerup", hint("g")),
            admin.ok("revokeGrant", json!({"grantId": id}))
        );
        assert_eq!(refund["revoked"], if spent == "ok" { json!({}) } else { json!({"hint": 1}) });
    }
    assert_eq!(stash_of(&processes[1].player("ada")).await, counts(0, 0, 0));
    assert_ledger_adds_up(&processes[1], "ada").await;
    assert_audits_clean(&processes[1]).await;
}

#[tokio::test]
async fn a_period_gives_one_drop() {
    let (_world, processes) = two_processes().await;
    start(&processes[0], empty_hands(json!({"drops": {"everyMs": 1000}})), &["ada"]).await;
    let doors = [0, 1, 0, 1].map(|at| processes[at].player("ada"));
    let mut periods = Vec::new();
    until("three drops have come", async || {
        let replies = join_all(doors.iter().map(|ada| ada.call("claimDrop", game()))).await;
        periods.extend(replies.iter().filter_map(|reply| reply.body["result"]["period"].as_u64()));
        periods.len() >= 3
    })
    .await;
    periods.sort_unstable();
    assert_eq!(periods, Vec::from_iter(1..=periods.len() as u64));
    let held = view(&doors[1]).await["inventory"]
        .as_object()
        .unwrap()
        .values()
        .filter_map(Value::as_u64)
        .sum::<u64>();
    assert_eq!(held, periods.len() as u64);
    assert_audits_clean(&processes[1]).await;
}
