//! What the manual shows, for tests to compare with what happens.

use std::fs;

use serde_json::Value;

/// The first JSON example on a page.
pub fn json_in_manual(page: &str) -> Value {
    let text = fs::read_to_string(format!("{}/../docs/{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let (_, from_example) = text.split_once("```json\n").expect("the page has an example");
    from_example.split_once("```").unwrap().0.parse().unwrap()
}
