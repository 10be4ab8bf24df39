use powerups_tests::{Server, World};
use serde_json::{Value, json};

use crate::games::{game, play_with_rewards, stored_counts};

const SEAT: &str = "games/g/players/ann/powerups/current";
const STASH: &str = "powerupStashes/ann";

/// What both audits find, each as `subject: field`.
async fn findings(server: &Server) -> Vec<String> {
    let mut found = Vec::new();
    for (audit, request) in [("auditGame", game("g")), ("auditStash", json!({"playerId": "ann"}))] {
        let named = |it: &Value| [&it["subject"], &it["field"]].map(|part| part.as_str().unwrap()).join(": ");
        found.extend(
            server.admin().ok(audit, request).await["differences"].as_array().unwrap().iter().map(named),
        );
    }
    found
}

#[tokio::test]
async fn each_edit_or_loss_of_what_was_won_or_kept_is_reported() {
    let world = World::start().await;
    let server = world.instance().await;
    play_with_rewards(&world, &server).await;
    assert_eq!(findings(&server).await, [""; 0]);
    let stored = world.database.dump_raw().await;
    let refunded = stored
        .iter()
        .find(|(key, it)| key.starts_with("powerupGrants/") && it.to_string().contains("refunded"));
    let (refunded, zero) = (refunded.unwrap().0.as_str(), json!({"integerValue": "0"}));
    let a_peep = json!({"mapValue": {"fields": {"peep": {"integerValue": "1"}}}});
    let harms = [
        (SEAT, json!({"lastDrop": zero}), "player ann: lastDrop"),
        (SEAT, json!({"stashUsed": zero}), "player ann: stashUsed"),
        ("games/g/powerupHistory/000000000004", json!({"granted": a_peep}), "history entry 4: inventory"),
        ("games/g/powerupHistory/000000000005", json!({"granted": a_peep}), "history entry 5: win"),
        ("games/g/powerupAnswers/current", Value::Null, "game: hasAnswers"),
        (STASH, json!({"inventory": stored_counts(99, 0, 0)}), "stash: inventory"),
        (STASH, Value::Null, "stash: sequence"),
        ("powerupStashes/ann/powerupStashHistory/000000000003", Value::Null, "history entry 6: stashEntry"),
        ("powerupStashes/ann/powerupStashHistory/000000000001", Value::Null, "ledger: sequence"),
        (
            "powerupStashes/ann/powerupStashHistory/000000000004",
            json!({"powerups": a_peep}),
            "ledger entry 4: powerups",
        ),
        (refunded, Value::Null, "grant refunded: grant"),
        (refunded, json!({"revoked": {"nullValue": null}}), "grant refunded: grant"),
    ];
    for (key, edit, expected) in harms {
        if edit.is_null() {
            world.database.delete(key).await
        } else {
            world.database.edit(key, edit).await
        }
        let found = findings(&server).await;
        assert_eq!(found.first().map(String::as_str), Some(expected), "{found:?}");
        world.database.edit(key, stored[key]["fields"].clone()).await;
    }
}

#[tokio::test]
async fn a_long_ledger_is_audited_in_steps_down_to_its_last_grant() {
    let world = World::start().await;
    let server = world.instance().await;
    for number in 0..210 {
        let grant = json!({"grantId": format!("day-{number}"), "playerId": "ann", "powerups": {"hint": 1}});
        server.admin().ok("grantToStash", grant).await;
    }
    let stored = world.database.dump().await;
    let last = stored
        .iter()
        .find(|(key, fields)| key.starts_with("powerupGrants/") && fields["grantId"] == "day-99");
    world.database.delete(last.unwrap().0).await;
    let clock = world.clock.clone();
    world.proxy.meddle(move |call, firestore| {
        clock.advance_ms(5000);
        async move { firestore.pass(call).await }
    });
    let (mut report, mut steps) = (json!({"unfinished": {}}), 0);
    while let Some(progress) = report.get("unfinished") {
        let request = json!({"playerId": "ann", "inSteps": true, "resumeToken": progress["resumeToken"]});
        (report, steps) = (server.admin().ok("auditStash", request).await, steps + 1);
    }
    assert_eq!(
        (&report["entriesReplayed"], &report["differences"][0]["subject"]),
        (&json!(210), &json!("grant day-99"))
    );
    assert!(steps >= 4, "{steps}");
}
