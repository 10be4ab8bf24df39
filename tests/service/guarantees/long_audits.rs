//! Audits that take more than one request.

use futures_util::future::join_all;
use powerups_engine::DAY_MS;
use powerups_tests::{
    Client, World,
    requests::{about, full_hands, grant, with},
};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{audit_event::with_a_row, games::game};

/// From here on every query takes five seconds by the instances' clock, so a step is one page.
fn slow_down(world: &World) {
    let clock = world.clock.clone();
    world.proxy.meddle(move |call, upstream| {
        clock.advance_ms(if call.verb() == "runQuery" { 5000 } else { 0 });
        async move { upstream.pass(call).await }
    });
}

fn next_step(request: &Value, report: &Value) -> Value {
    with(request.clone(), json!({"resumeToken": report["unfinished"]["resumeToken"]}))
}

/// Takes each further step on a new instance, and gives the last report.
async fn finish(world: &World, operation: &str, request: &Value, mut report: Value) -> Value {
    let mut read = 0;
    while let Some(progress) = report.get("unfinished") {
        let [now_read, expected] =
            ["recordsRead", "recordsExpected"].map(|it| progress[it].as_u64().unwrap());
        assert!(report["consistent"] == false && (read..=expected).contains(&now_read), "{report}");
        read = now_read;
        report = world.instance().await.admin().ok(operation, next_step(request, &report)).await;
    }
    report
}

async fn first_step(client: &Client) -> Value {
    client.ok("auditEvent", about(json!({"inSteps": true}))).await
}

#[tokio::test]
async fn steps_on_any_instance_find_what_one_request_would_have_at_the_first() {
    let (world, server) = with_a_row().await;
    for _ in 0..3 {
        join_all((0..180).map(|_| grant(&server, "blue", "row-bonus-50"))).await;
    }
    world.database.edit("bingoEvents/e/bingoTeamStates/red", json!({"score": {"integerValue": "999"}})).await;
    world.database.delete("bingoEvents/e/bingoHistory/000000000002").await;
    slow_down(&world);
    let (admin, request) = (server.admin(), about(json!({})));
    // However long it takes, a caller who has not asked for steps gets all of it.
    let whole = admin.ok("auditEvent", request.clone()).await;
    assert!(whole.get("unfinished").is_none() && whole["entriesReplayed"].as_u64() > Some(1600), "{whole}");
    assert!(whole["differences"].as_array().unwrap().len() >= 2);

    let first = first_step(&admin).await;
    assert_eq!(first["unfinished"]["recordsRead"], 500);
    admin.ok("revertTile", about(json!({"teamId": "red", "tileId": "A1"}))).await;
    admin.ok("deleteTeam", about(json!({"teamId": "blue"}))).await;
    for _ in 0..2 {
        assert_eq!(finish(&world, "auditEvent", &request, first.clone()).await, whole);
    }
}

#[tokio::test]
async fn a_token_serves_only_the_present_staff_of_its_own_event_and_not_for_ever() {
    let (world, server) = with_a_row().await;
    let (admin, moderator) = (server.admin(), server.player("mo"));
    assert_eq!(first_step(&admin).await["consistent"], true);
    slow_down(&world);
    let next = next_step(&about(json!({})), &first_step(&moderator).await);
    let token = next["resumeToken"].as_str().unwrap();
    let path = format!("/api/admin/clan-events/events/e/audit?resumeToken={token}");
    assert!(moderator.rest(Method::GET, path, Value::Null).await.body["unfinished"].is_object());

    let board = json!({"rows": 1, "columns": 1, "tiles": [{"position": "A1", "title": "Fish", "points": 1}]});
    admin.ok("createEvent", json!({"id": "other", "name": "Other", "board": board})).await;
    let miscounted = |parts| json!({"resumeToken": token.replace("-1", parts)});
    for change in
        [json!({"eventId": "other"}), json!({"resumeToken": "x"}), miscounted("-0"), miscounted("-2")]
    {
        let refusal = admin.call("auditEvent", with(next.clone(), change)).await;
        assert_eq!(refusal.details()["field"], "resumeToken", "{refusal:?}");
    }
    admin.ok("updateEvent", about(json!({"moderatorIds": []}))).await;
    assert_eq!(moderator.reason("auditEvent", next.clone()).await, "not_a_moderator");
    world.clock.advance_ms(55 * 60_000);
    assert_eq!(admin.call("auditEvent", next).await.details()["field"], "resumeToken");
}

#[tokio::test]
async fn a_game_is_audited_in_steps_even_while_its_first_match_expires() {
    let world = World::start().await;
    let server = world.instance().await;
    let (admin, host) = (server.admin(), server.player("ann"));
    let preset = json!({
        "presetId": "p", "config": full_hands("fixed"), "playersMayHost": true, "maxPlayers": 2,
        "hostsChooseGameId": true, "retentionDays": 2,
    });
    admin.ok("savePreset", preset).await;
    host.ok("createGame", json!({"presetId": "p", "gameId": "g"})).await;
    for operation in ["addPlayer", "removePlayer"].repeat(105) {
        admin.ok(operation, json!({"gameId": "g", "playerId": "bob"})).await;
    }
    world.clock.advance_ms(DAY_MS);
    for operation in ["startGame", "endGame", "restartGame"] {
        host.ok(operation, game("g")).await;
    }
    world.clock.advance_ms(DAY_MS - 7000);
    slow_down(&world);
    let first = admin.ok("auditGame", with(game("g"), json!({"inSteps": true}))).await;
    assert_eq!([&first["unfinished"]["recordsRead"], &first["unfinished"]["recordsExpected"]], [200, 214]);
    host.ok("startGame", game("g")).await;
    let clean = json!({"consistent": true, "entriesReplayed": 214, "differences": []});
    assert_eq!(finish(&world, "auditGame", &game("g"), first).await, clean);
}
