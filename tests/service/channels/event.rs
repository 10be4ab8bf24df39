//! The event that these tests play. Its id is `e`: `ada` is in `red`, `bob` in `blue`, and `mod` moderates.

use std::collections::BTreeMap;

pub use powerups_tests::requests::{ADMIN, about, grant};
use powerups_tests::{Client, Reply, Server};
use reqwest::Method;
use serde_json::{Value, json};

pub async fn start(server: &Server) {
    let tiles = [("A1", "Catch a fish"), ("B1", "Slay *the* dragon"), ("A2", "Mine ore"), ("B2", "Run laps")]
        .map(|(position, title)| json!({"position": position, "title": title, "points": 10, "goal": 5}));
    let rewards = json!([{"lineIdentifier": "1", "buffDebuffId": "shield"}]);
    start_with(server, json!({"rows": 2, "columns": 2, "tiles": tiles, "rowEffects": rewards})).await;
}

pub async fn start_with(server: &Server, board: Value) {
    let admin = server.admin();
    admin
        .ok("createEvent", json!({"id": "e", "name": "Spring", "moderatorIds": ["mod"], "board": board}))
        .await;
    for (id, name, member) in [("red", "Red", "ada"), ("blue", "Blue", "bob")] {
        admin.ok("createTeam", about(json!({"id": id, "name": name, "memberIds": [member]}))).await;
    }
    admin.ok("updateEvent", about(json!({"status": "active"}))).await;
}

pub async fn complete(server: &Server, team: &str, tile: &str) {
    server.admin().ok("completeTile", about(json!({"teamId": team, "tileId": tile}))).await;
}

pub async fn adjust(server: &Server, points: i64) {
    server
        .admin()
        .ok("adjustScore", about(json!({"teamId": "red", "points": points, "reason": "@fair"})))
        .await;
}

pub async fn import(client: &Client, query: &str, file: impl Into<reqwest::Body>) -> Reply {
    Reply::of(client.request(Method::POST, format!("{ADMIN}/boards/import{query}")).body(file)).await
}

pub async fn export(client: &Client, file: &str) -> Reply {
    client.rest(Method::GET, format!("{ADMIN}/events/e/export/{file}.csv"), Value::Null).await
}

/// Some of an exported file's columns, as another CSV reader sees them, with `|` between.
pub async fn exported(client: &Client, file: &str, columns: &[&str]) -> Vec<String> {
    let reply = export(client, file).await;
    let text = reply.body.as_str().unwrap_or_else(|| panic!("{reply:?}"));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize::<BTreeMap<String, String>>();
    let cells = |row: BTreeMap<_, String>| columns.iter().map(|name| row[*name].clone()).collect::<Vec<_>>();
    rows.map(|row| cells(row.unwrap()).join("|")).collect()
}
