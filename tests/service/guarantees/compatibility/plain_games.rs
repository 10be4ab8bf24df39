//! A game that uses nothing new is answered and stored as it was by the first release.

use std::collections::BTreeMap;

use powerups_tests::plain_fields;
use serde_json::Value;

use super::{caller, empty_stage, lines_of};

/// Without what is random, and without `added`.
fn comparable(mut value: Value, added: &[&str]) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|name, _| {
                !added.contains(&name.as_str()) && !["seed", "joinCode"].contains(&name.as_str())
            });
            fields.values_mut().for_each(|field| *field = comparable(field.take(), added));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = comparable(item.take(), added)),
        _ => {}
    }
    value
}

#[tokio::test]
async fn the_same_requests_get_the_same_replies_and_leave_the_same_documents() {
    let (world, server) = empty_stage().await;
    let is_of_matches = |call: &&Value| call["data"].get("gameId").or(call["data"].get("presetId")).is_some();
    for call in lines_of("calls.jsonl").iter().filter(is_of_matches) {
        let (name, operation) = (call["caller"].as_str().unwrap(), call["operation"].as_str().unwrap());
        let result = caller(&server, name).ok(operation, call["data"].clone()).await;
        assert_eq!(
            comparable(result, &["warnings"]),
            comparable(call["result"].clone(), &["warnings"]),
            "{operation}"
        );
    }

    // The first release does without these, and drops them harmlessly.
    let added = ["boardStamp", "seatStamp", "commitId", "rematches", "roundFrom"];
    let of_games = |documents: Vec<(String, Value)>| -> BTreeMap<_, _> {
        let kept =
            documents.into_iter().filter(|(key, _)| key.starts_with("games/") && !key.contains("Receipts"));
        kept.map(|(key, fields)| (key, comparable(fields, &added))).collect()
    };
    let then = lines_of("documents.jsonl")
        .into_iter()
        .map(|it| (it["key"].as_str().unwrap().to_owned(), plain_fields(&it)));
    assert_eq!(of_games(world.database.dump().await.into_iter().collect()), of_games(then.collect()));
}
