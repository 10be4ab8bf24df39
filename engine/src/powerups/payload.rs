//! A little of the game's own JSON, which the rules hand on but never look into.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::board::undecodable_key;

const MAX_BYTES: usize = 1024;

/// Any JSON of up to 1 KiB.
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
        let bytes = value.to_string().len();
        if bytes > MAX_BYTES {
            return Err(format!("it has {bytes} bytes of JSON, and the most is {MAX_BYTES}"));
        }
        match undecodable_key(value) {
            Some(key) => Err(format!("it cannot have the key `{key}`, which Firebase's SDKs cannot read")),
            None => Ok(Self(Arc::new(value.clone()))),
        }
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
