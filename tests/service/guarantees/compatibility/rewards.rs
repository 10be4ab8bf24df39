//! A game with answers, a grant and a drop, which takes format 2, and a stash, which no earlier release reads.

use serde_json::json;

use super::{empty_stage, record_if_asked, restore};
use crate::games::{game, play_with_rewards};

pub const DOCUMENTS: &str = "../format-2/rewards.jsonl";

#[tokio::test]
async fn all_that_an_earlier_release_would_misread_of_rewards_takes_format_2() {
    let (world, server) = empty_stage().await;
    play_with_rewards(&world, &server).await;
    let stored = world.database.dump().await;
    let kept =
        stored.iter().filter(|(key, fields)| key.starts_with("games/") && fields["schemaVersion"] == 1);
    assert_eq!(
        kept.map(|(key, _)| key).collect::<Vec<_>>(),
        [
            "games/g/powerupAnswers/current",
            "games/g/powerupHistory/000000000002",
            "games/g/powerupRoster/current"
        ]
    );
    record_if_asked(&world, DOCUMENTS).await;
}

#[tokio::test]
async fn the_stored_answers_drops_and_stash_play_on() {
    let (world, server) = empty_stage().await;
    restore(&world, DOCUMENTS).await;
    world.clock.advance_ms(2000);
    let (admin, ann) = (server.admin(), server.player("ann"));
    assert_eq!(ann.ok("claimDrop", game("g")).await["period"], 2);
    let used = ann.ok("activatePowerup", json!({"gameId": "g", "powerupId": "hint", "input": "b"})).await;
    assert_eq!((&used["answer"], &used["stash"]["hint"]), (&json!([[2]]), &json!(1)));
    assert_eq!(ann.ok("listUses", game("g")).await["items"][0]["answer"], json!([[1]]));
    let again = json!({"grantId": "refunded", "playerId": "ann", "powerups": {"hint": 3}});
    assert_eq!(admin.ok("grantToStash", again).await["alreadyGranted"], true);
    assert_eq!(admin.ok("revokeGrant", json!({"grantId": "kept"})).await["revoked"], json!({"hint": 1}));
    assert_eq!(admin.ok("auditGame", game("g")).await["differences"], json!([]));
    assert_eq!(admin.ok("auditStash", json!({"playerId": "ann"})).await["differences"], json!([]));
}
