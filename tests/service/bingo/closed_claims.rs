//! Submissions that can no longer be reviewed, and the records of a deleted team.

use powerups_tests::{Client, Server};
use reqwest::Method;
use serde_json::{Value, json};

use crate::clan::*;

async fn submit(member: Client, amount: u64) -> Value {
    member.ok("submitProgress", about(json!({"tileId": "A1", "amount": amount}))).await["id"].take()
}

async fn teams_with(server: &Server, status: &str) -> Value {
    let request = about(json!({"status": status, "oldestFirst": true}));
    each(&all_pages(&server.admin(), "listSubmissions", request, 2).await, "teamId")
}

#[tokio::test]
async fn those_of_a_deleted_team_leave_the_queue() {
    let (_world, server) = running(json!({})).await;
    for team in ["red", "red", "red", "blue", "red", "green", "red", "red"] {
        submit(server.player(team), 1).await;
    }
    server.admin().ok("deleteTeam", about(json!({"teamId": "red"}))).await;
    let first_page = about(json!({"status": "pending", "oldestFirst": true, "limit": 1}));
    assert_eq!(each(&server.admin().ok("listSubmissions", first_page).await, "teamId"), json!(["blue"]));
    assert_eq!(teams_with(&server, "pending").await, json!(["blue", "green"]));
    assert_eq!(teams_with(&server, "closed").await, Value::from(vec!["red"; 6]));
}

#[tokio::test]
async fn finishing_the_event_closes_those_that_wait() {
    let (_world, server) = running(json!({})).await;
    let approved = submit(server.player("red"), 1).await;
    submit(server.player("red"), 1).await;
    server.admin().ok("approveSubmission", about(json!({"id": approved}))).await;
    set_status(&server, "finished").await;
    assert_eq!(
        [teams_with(&server, "pending").await, teams_with(&server, "closed").await],
        [json!([]), json!(["red"])]
    );
    let own = server.player("red").ok("listMySubmissions", event()).await;
    assert_eq!(each(&own, "status"), json!(["closed", "approved"]));
}

#[tokio::test]
async fn those_of_a_deleted_team_take_no_room_in_a_members_quota() {
    let (world, _first) = running(json!({})).await;
    let server = Server::start(world.config(&[("MAX_PENDING_SUBMISSIONS", "1")])).await;
    submit(server.player("red"), 1).await;
    server.admin().ok("deleteTeam", about(json!({"teamId": "red"}))).await;
    server.admin().ok("updateTeam", about(json!({"teamId": "blue", "addMemberIds": ["red"]}))).await;
    assert!(submit(server.player("red"), 1).await.is_string());
}

#[tokio::test]
async fn the_ledgers_file_names_a_deleted_team_its_player_and_its_attacker() {
    let (_world, server) = running(json!({})).await;
    let admin = server.admin();
    admin
        .ok("updateTeam", about(json!({"teamId": "red", "name": "Reds", "displayNames": {"red": "Ann"}})))
        .await;
    admin.ok("approveSubmission", about(json!({"id": submit(server.player("red"), 1_000_000).await}))).await;
    define(&server, "fine", json!({"config": {"type": "point_bonus", "points": -3}})).await;
    cast(&server, "blue", "fine", Some("red"), &[]).await;
    admin.ok("deleteTeam", about(json!({"teamId": "red"}))).await;

    let export = admin.request(Method::GET, format!("{ADMIN}/events/e/export/ledger.csv"));
    let file = export.send().await.unwrap().text().await.unwrap();
    let named = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        [&cells[2..3], &cells[12..]].concat().join(",")
    };
    assert_eq!(
        file.lines().map(named).collect::<Vec<_>>(),
        ["team,tileTitle,effect,fromTeam,player", "Reds,Tile,,,Ann", "Reds,,fine,blue,blue"]
    );
}
