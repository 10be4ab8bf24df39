//! Queries under an id that an emulator misreads in a URL.
//!
//! Google's emulator and `hidane` trim the spaces around each segment, and `hidane` takes an escaped colon for
//! the start of the verb. They would answer with nothing, or with another game's documents.

use serde_json::{Value, json};

pub(super) fn is_misread(parent: &str) -> bool {
    parent.split('/').any(|segment| segment.trim() != segment || segment.contains(':'))
}

/// The same query, to be run at the root, with the parent named in the body. An emulator needs no index for it.
pub(super) fn from_root(query: &Value, parent_name: &str) -> Value {
    let bound = |operator, name: &str| json!({"fieldFilter": {"field": {"fieldPath": "__name__"}, "op": operator, "value": {"referenceValue": name}}});
    // No id holds a control character, so only the parent's descendants lie between the two.
    let bounds = [bound("GREATER_THAN", parent_name), bound("LESS_THAN", &format!("{parent_name}\u{1}"))];
    let filters: Vec<_> = bounds.iter().chain(query.get("where")).collect();
    let mut rooted = query.clone();
    rooted["where"] = json!({"compositeFilter": {"op": "AND", "filters": filters}});
    rooted["from"][0]["allDescendants"] = true.into();
    rooted
}
