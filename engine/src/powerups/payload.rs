//! The game's own JSON, which the rules hand on but never look into.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::board::undecodable_key;

const MAX_BYTES: usize = 1024;

/// Any JSON.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "StoredText")]
#[schemars(inline, with = "Value")]
pub struct Payload(Arc<Value>);

/// Firestore cannot hold an array in an array, so a payload is stored as JSON text. It is never read from anywhere
/// else: a request has a [`Value`], which goes through [`Payload::new`].
#[derive(Deserialize, JsonSchema)]
struct StoredText(String);

impl Payload {
    /// The error says what to change.
    pub fn new(value: &Value) -> Result<Self, String> {
        Self::within(value, MAX_BYTES)
    }

    pub(super) fn within(value: &Value, max_bytes: usize) -> Result<Self, String> {
        match undecodable_key(value) {
            Some(key) => Err(format!("it cannot have the key `{key}`, which Firebase's SDKs cannot read")),
            None => Self::unchecked_within(value.clone(), max_bytes),
        }
    }

    /// For one that is never sent whole, and so may have any keys.
    pub(super) fn unchecked_within(value: Value, max_bytes: usize) -> Result<Self, String> {
        match value.to_string().len() {
            bytes if bytes > max_bytes => {
                Err(format!("it has {bytes} bytes of JSON, and the most is {max_bytes}"))
            }
            _ => Ok(Self(Arc::new(value))),
        }
    }

    pub(super) fn value(&self) -> &Value {
        &self.0
    }
}

impl TryFrom<StoredText> for Payload {
    type Error = serde_json::Error;

    fn try_from(StoredText(text): StoredText) -> Result<Self, Self::Error> {
        serde_json::from_str(&text).map(Self)
    }
}

impl Serialize for Payload {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.0.serialize(serializer)
        } else {
            serializer.serialize_str(&self.0.to_string())
        }
    }
}
