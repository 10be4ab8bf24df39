//! The proxy also refuses every query of every other test that has no index.

use powerups_firestore_schema::{QUERIES, QueryShape};
use powerups_tests::{DEPLOYED_INDEXES, is_indexed};
use serde_json::Value;

/// The query with each combination of the filters that its shape allows.
fn queries_of(shape: QueryShape) -> Vec<Value> {
    let mut queries = vec![shape.under::<()>("")];
    for field in shape.equalities {
        queries.extend(queries.clone().into_iter().map(|query| query.equal(field, Some("value"))));
    }
    if shape.array.is_some() {
        queries.extend(queries.clone().into_iter().map(|query| query.containing(Some("value"))));
    }
    if shape.order.is_some() {
        queries.extend(queries.clone().into_iter().map(|query| query.above(0)));
    }
    queries.iter().map(|query| query.structured("root")).collect()
}

fn every_query() -> Vec<Value> {
    QUERIES.iter().copied().flatten().copied().flat_map(queries_of).collect()
}

#[test]
fn every_query_that_can_be_made_has_its_index() {
    for query in every_query() {
        assert!(is_indexed(&DEPLOYED_INDEXES, &query), "no index serves {query}");
    }
}

#[test]
fn every_composite_index_is_needed() {
    let queries = every_query();
    let composites = DEPLOYED_INDEXES["indexes"].as_array().unwrap();
    assert!(!composites.is_empty());
    for (position, index) in composites.iter().enumerate() {
        let mut without = DEPLOYED_INDEXES.clone();
        without["indexes"].as_array_mut().unwrap().remove(position);
        assert!(queries.iter().any(|query| !is_indexed(&without, query)), "no query needs {index}");
    }
}

#[test]
fn a_query_on_an_exempt_field_has_no_index() {
    let history = |field: &str| {
        let order = serde_json::json!([{"field": {"fieldPath": field}, "direction": "DESCENDING"}]);
        serde_json::json!({"from": [{"collectionId": "powerupHistory"}], "orderBy": order})
    };
    assert!(is_indexed(&DEPLOYED_INDEXES, &history("sequence")));
    assert!(!is_indexed(&DEPLOYED_INDEXES, &history("playerId")));
}
