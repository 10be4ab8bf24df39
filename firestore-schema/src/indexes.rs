//! The indexes and TTL policies, worked out from the collections and the shapes of the queries.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{Collection, QueryShape, bingo, codec::EXPIRE_AT, discord, powerups, receipt::RECEIPTS, stash};

const COLLECTIONS: &[&[Collection]] =
    &[&[RECEIPTS], powerups::COLLECTIONS, stash::COLLECTIONS, bingo::COLLECTIONS, discord::COLLECTIONS];

/// The shape of every query that the service or a client makes.
pub const QUERIES: &[&[QueryShape]] = &[powerups::QUERIES, stash::QUERIES, bingo::QUERIES, discord::QUERIES];

/// The content of `firestore.indexes.json`.
///
/// Every field is exempt from indexing unless a query needs it. That makes commits cheaper, and keeps large
/// documents far from the limit on index entries. Firestore merges indexes that end in the same order, so
/// one for each filter serves every combination of filters.
pub fn indexes_file() -> Value {
    let mut composites = Vec::new();
    let mut singles: BTreeMap<(&str, &str), Vec<Value>> = BTreeMap::new();
    for shape in QUERIES.iter().copied().flatten() {
        let collection = shape.collection.id;
        let scope = if shape.is_group { "COLLECTION_GROUP" } else { "COLLECTION" };
        let equalities = shape.equalities.iter().map(|field| (*field, "order", json!("ASCENDING")));
        let filters = equalities.chain(shape.array.map(|field| (field, "arrayConfig", json!("CONTAINS"))));
        let mut index_alone = |(field, kind, how): (&'static str, &str, Value)| {
            add_once(
                singles.entry((collection, field)).or_default(),
                json!({kind: how, "queryScope": scope}),
            );
        };
        let Some((ordered, direction)) = shape.order else {
            filters.for_each(index_alone);
            continue;
        };
        index_alone((ordered, "order", json!(direction)));
        for (field, kind, how) in filters {
            let fields = json!([{"fieldPath": field, kind: how}, {"fieldPath": ordered, "order": direction}]);
            add_once(
                &mut composites,
                json!({"collectionGroup": collection, "queryScope": scope, "fields": fields}),
            );
        }
    }

    let mut overrides = Vec::new();
    for Collection { id, expires } in COLLECTIONS.iter().copied().flatten() {
        overrides.push(json!({"collectionGroup": id, "fieldPath": "*", "indexes": []}));
        if *expires {
            overrides
                .push(json!({"collectionGroup": id, "fieldPath": EXPIRE_AT, "ttl": true, "indexes": []}));
        }
    }
    for ((collection, field), indexes) in singles {
        overrides.push(json!({"collectionGroup": collection, "fieldPath": field, "indexes": indexes}));
    }
    json!({"indexes": composites, "fieldOverrides": overrides})
}

fn add_once(indexes: &mut Vec<Value>, index: Value) {
    if !indexes.contains(&index) {
        indexes.push(index);
    }
}
