//! Whether an indexes file serves a query, by Firestore's documented rules. No emulator asks.

use std::sync::LazyLock;

use serde_json::{Value, json};

/// The file that is deployed, read as Firebase reads it and not through the code that wrote it.
pub static DEPLOYED_INDEXES: LazyLock<Value> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/firestore.indexes.json");
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
});

/// A field, and `ASCENDING`, `DESCENDING` or `CONTAINS`.
type Column<'a> = (&'a str, &'a str);

/// `query` is a `structuredQuery`.
pub fn is_indexed(file: &Value, query: &Value) -> bool {
    let from = &query["from"][0];
    let scope = if from["allDescendants"] == true { "COLLECTION_GROUP" } else { "COLLECTION" };
    let indexes_on = |field| indexes_starting_with(file, &from["collectionId"], scope, field);

    let order = items(&query["orderBy"]).map(|by| (text(&by["field"]["fieldPath"]), text(&by["direction"])));
    let mut order: Vec<Column> = order.filter(|(field, _)| *field != "__name__").collect();
    let mut matched = Vec::new();
    for filter in items(&query["where"]["compositeFilter"]["filters"]).chain(query.get("where")) {
        let Some(filter) = filter.get("fieldFilter").or(filter.get("unaryFilter")) else { continue };
        let field = text(&filter["field"]["fieldPath"]);
        match text(&filter["op"]) {
            "EQUAL" | "IN" | "IS_NULL" => matched.push((field, false)),
            "ARRAY_CONTAINS" | "ARRAY_CONTAINS_ANY" => matched.push((field, true)),
            _ if order.iter().any(|(ordered, _)| *ordered == field) => {}
            _ => order.push((field, "ASCENDING")),
        }
    }

    // Firestore merges indexes that begin with matched fields and end in the query's order.
    let fits = |index: &[Column]| {
        let is_matched = |(field, how): &Column| matched.contains(&(*field, *how == "CONTAINS"));
        index.strip_suffix(order.as_slice()).is_some_and(|start| start.iter().all(is_matched))
    };
    let is_served = |field| indexes_on(field).iter().any(|index| fits(index));
    match order.first() {
        Some((first, _)) if matched.is_empty() => is_served(first),
        _ => matched.iter().all(|(field, _)| is_served(field)),
    }
}

fn indexes_starting_with<'a>(
    file: &'a Value,
    collection: &Value,
    scope: &str,
    field: &'a str,
) -> Vec<Vec<Column<'a>>> {
    static AUTOMATIC: LazyLock<Value> = LazyLock::new(|| {
        let modes = [("order", "ASCENDING"), ("order", "DESCENDING"), ("arrayConfig", "CONTAINS")];
        modes.iter().map(|(kind, how)| json!({*kind: how, "queryScope": "COLLECTION"})).collect()
    });
    let here = |list: &str| items(&file[list]).filter(|entry| entry["collectionGroup"] == *collection);
    let how = |column: &'a Value| text(column.get("order").unwrap_or(&column["arrayConfig"]));
    let overridden =
        [field, "*"].iter().find_map(|path| here("fieldOverrides").find(|entry| entry["fieldPath"] == *path));
    let singles = items(overridden.map_or(&AUTOMATIC, |entry| &entry["indexes"]));
    let singles = singles.filter(|index| index["queryScope"] == scope).map(|index| vec![(field, how(index))]);
    let composites = here("indexes")
        .filter(|index| index["queryScope"] == scope && index["fields"][0]["fieldPath"] == field);
    let composites = composites.map(|index| {
        items(&index["fields"]).map(|column| (text(&column["fieldPath"]), how(column))).collect()
    });
    singles.chain(composites).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
