//! A 5 by 5 event with ten line rewards, played to the end over the REST routes.

use powerups_tests::{Client, Server, World};
use reqwest::Method;
use serde_json::{Value, json};

use crate::clan::*;

async fn send(client: &Client, method: Method, path: String, body: Value) -> Value {
    let reply = client.rest(method, &path, body).await;
    assert_eq!(reply.http_status, 200, "{path}: {}", reply.body);
    reply.body
}

async fn get(client: &Client, path: String) -> Value {
    send(client, Method::GET, path, Value::Null).await
}

async fn finish(server: &Server, team: &str, tiles: &str) {
    for tile in tiles.split(' ') {
        let path = format!("{ADMIN}/events/e/teams/{team}/tiles/{tile}/complete");
        send(&server.admin(), Method::POST, path, Value::Null).await;
    }
}

/// Uses an effect that the team has earned.
async fn play(server: &Server, team: &str, effect: &str, choice: Value) -> Value {
    let player = server.player(team);
    let hand = get(&player, format!("{APP}/events/e/effects")).await;
    let held =
        hand["available"].as_array().unwrap().iter().find(|held| held["buffDebuffId"] == effect).unwrap();
    send(
        &player,
        Method::POST,
        format!("{APP}/events/e/effects/{}/use", held["id"].as_str().unwrap()),
        choice,
    )
    .await
}

#[tokio::test]
async fn three_teams_play_the_five_by_five_board_to_the_scores_worked_out_on_paper() {
    let world = World::start().await;
    let server = world.instance().await;
    let admin = server.admin();
    // A tile pays 10 times its row's number: 150 a column, and 750 in all. Line rewards add 250.
    let tile = |at: String| json!({"id": at, "position": at, "title": at, "points": at[1..].parse::<i64>().unwrap() * 10});
    let board = json!({
        "rows": 5, "columns": 5, "tiles": positions(5).into_iter().map(tile).collect::<Vec<_>>(),
        "rowEffects": rewards(&[("1", "row-bonus-50"), ("2", "shield"), ("3", "tile-swap"), ("4", "uno-reverse"), ("5", "row-bonus-50")]),
        "columnEffects": rewards(&[("A", "column-bonus-75"), ("B", "chaos-swap"), ("C", "double-points"), ("D", "shield"), ("E", "column-bonus-75")]),
    });
    send(&admin, Method::POST, format!("{ADMIN}/events"), json!({"id": "e", "name": "Clan", "board": board}))
        .await;
    for team in TEAMS {
        send(
            &admin,
            Method::POST,
            format!("{ADMIN}/events/e/teams"),
            json!({"id": team, "name": team, "memberIds": [team]}),
        )
        .await;
    }
    send(&admin, Method::PATCH, format!("{ADMIN}/events/e"), json!({"status": "active"})).await;

    finish(&server, "red", "C1 C2 C3 C4 C5").await;
    play(&server, "red", "double-points", json!({})).await;
    finish(&server, "red", "A5 B5 D5 E5").await;
    finish(&server, "blue", "A2 B2 C2 D2 E2 A4 B4 C4 D4 E4").await;
    finish(&server, "green", "B1 B2 B3 B4 B5").await;
    assert_eq!(scores(&server).await, [150 + 3 * 100 + 50 + 50, 100 + 200, 150]);
    let blue = get(&admin, format!("{ADMIN}/effects/events/e/teams/blue")).await;
    assert_eq!(blue["stats"], json!({"totalAvailable": 2, "usable": 0, "defensive": 2}));
    assert_eq!(each(&blue["defensive"], "sourceIdentifier"), json!(["row_2", "row_4"]));

    let swap = |team: &str, tiles: [&str; 2]| json!({"targetTeamId": team, "targetTileIds": tiles});
    let reflected = play(&server, "green", "chaos-swap", swap("blue", ["A1", "E5"])).await;
    assert_eq!(pluck(&reflected, ["success", "action", "blocked"]), json!([false, "reflected", true]));
    assert_eq!(pluck(&reflected["blockedBy"], ["teamId", "effectName"]), json!(["blue", "Uno Reverse"]));
    finish(&server, "blue", "B1 B3 B5").await;
    assert_eq!(play(&server, "blue", "chaos-swap", swap("green", ["E5", "C3"])).await["success"], true);
    let green = get(&server.player("green"), format!("{APP}/events/e/board")).await;
    assert_eq!([0, 12, 24].map(|place| green["tiles"][place]["id"].clone()), ["C3", "E5", "A1"]);
    finish(&server, "red", "B1 B2 B3 B4").await;
    assert_eq!(
        play(&server, "red", "chaos-swap", swap("blue", ["A1", "E5"])).await["blockedBy"]["effectName"],
        "Shield"
    );
    finish(&server, "blue", "C1 C3 C5").await;
    play(&server, "blue", "double-points", json!({})).await;
    finish(&server, "blue", "A1 D1 E1").await;
    assert_eq!(scores(&server).await, [550 + 100, 300 + 90 + 90 + 3 * 20 + 50, 150]);

    // The swap brings the completed D2 to D1, which fills row 1.
    finish(&server, "red", "A3 D3 E3 A1 E1 D2").await;
    let swapped = play(&server, "red", "tile-swap", json!({"targetPositions": ["D1", "D2"]})).await;
    assert_eq!(swapped["result"]["pointsChanged"], 50);
    finish(&server, "red", "D1 A2 E2 A4 D4 E4").await;
    finish(&server, "blue", "A3 D3 E3 A5 D5 E5").await;
    finish(&server, "green", "A1 C1 D1 E1 A2 C2 D2 E2 A3 C3 D3 E3 A4 C4 D4 E4 A5 C5 D5 E5").await;
    set_status(&server, "finished").await;
    assert_eq!(scores(&server).await, [1000 + 150, 1000 + 30, 1000]);

    let red = server.player("red");
    let scoreboard = get(&red, format!("{APP}/events/e/scoreboard")).await;
    assert_eq!(
        json!([each(&scoreboard, "rank"), each(&scoreboard, "linesCompleted")]),
        json!([[1, 2, 3], [10, 10, 10]])
    );
    let targets = get(&red, format!("{APP}/events/e/effects/targets")).await;
    assert_eq!(
        json!([each(&targets, "id"), each(&targets, "memberCount")]),
        json!([["blue", "green"], [1, 1]])
    );
    let lines = get(&red, format!("{APP}/events/e/effects/line-completions")).await;
    let first = pluck(&lines["items"][9], ["lineType", "lineIdentifier", "tilePoints", "effectsGranted"]);
    assert_eq!((first, &lines["items"][10]), (json!(["column", "C", 150, true]), &Value::Null));
    assert_eq!(
        get(&admin, format!("{ADMIN}/effects/events/e/line-completions")).await["items"]
            .as_array()
            .unwrap()
            .len(),
        30
    );
    let feed = get(&red, format!("{APP}/events/e/effects/history?action=blocked")).await;
    let blocked = pluck(
        &feed["items"][0],
        ["effectName", "effectIcon", "sourceTeamName", "targetTeamName", "involvesMyTeam"],
    );
    assert_eq!(blocked, json!(["Chaos Swap", "💥", "red", "blue", true]));
    let totals = get(&admin, format!("{ADMIN}/effects/events/e/history?limit=1")).await["totals"].take();
    // Twelve immediate bonuses, two multipliers, red's swap, blue's attack, and the one that came back.
    assert_eq!(totals["byAction"], json!({"earned": 30, "activated": 17, "blocked": 1, "reflected": 1}));
    assert_eq!(totals["attacks"], json!({"landed": 2, "blocked": 1, "reflected": 1}));
}
