//! The manual's samples of what an event gives out.

use powerups_tests::{World, json_in_manual};
use serde_json::{Value, json};

use crate::event::{about, import, start};

/// The names of the fields, two levels down.
fn outline(document: &Value) -> Vec<String> {
    let names = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let mut all = [names(document), names(&document["board"])].concat();
    all.retain(|name| name != "schemaVersion");
    all.sort();
    all
}

#[tokio::test]
async fn a_team_has_the_fields_shown() {
    let world = World::start().await;
    let server = world.instance().await;
    start(&server).await;
    server.admin().ok("updateTeam", about(json!({"teamId": "red", "color": "red", "icon": "R"}))).await;
    let stored = world.database.get("bingoEvents/e/bingoTeams/red").await;
    assert_eq!(outline(&stored), outline(&json_in_manual("bingo-data.md")));
}

#[tokio::test]
async fn a_spreadsheets_problem_is_the_one_shown() {
    let world = World::start().await;
    let server = world.instance().await;
    let sheet = "position,title,points\nA1,Fish,1\nB1,Mine,2\nC1,Run,12.5\n";
    let refusal = import(&server.admin(), "", sheet).await;
    assert_eq!(refusal.details()["problems"], json!([json_in_manual("spreadsheets.md")]));
}
