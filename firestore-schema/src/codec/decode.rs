//! From Firestore's JSON.

use powerups_engine::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{COMMIT_ID, EXPIRE_AT, RIGHT_OF_WAY_MS};

/// It never quotes the document, which may hold something that the caller must not see.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it has schemaVersion {0}")]
    Newer(u64),
    #[error("`{field}` is missing a value or has one of the wrong kind")]
    Damaged { field: String },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decoded<D> {
    pub document: D,
    pub expire_at: Option<Timestamp>,
}

/// What the store notes on one version of a document. It is no part of the content, and the next write drops it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marks {
    /// The commit that wrote it, where that left no receipt.
    pub commit_id: Option<Box<str>>,
    /// For how long after this version's `updateTime` an instance that kept losing asks the others to wait.
    pub right_of_way_ms: Option<u32>,
}

impl Marks {
    /// `fields` is that member of a Firestore document.
    pub fn of(fields: &Map<String, Value>) -> Self {
        let text = |field, kind| fields.get(field)?.get(kind)?.as_str();
        Self {
            commit_id: text(COMMIT_ID, "stringValue").map(Box::from),
            right_of_way_ms: text(RIGHT_OF_WAY_MS, "integerValue").and_then(|digits| digits.parse().ok()),
        }
    }
}

pub(crate) fn decode<D: DeserializeOwned>(
    fields: Map<String, Value>,
    newest_version: u64,
) -> Result<Decoded<D>, DecodeError> {
    let damaged = |field: &str| DecodeError::Damaged { field: field.to_owned() };
    let mut plain: Map<_, _> = fields.into_iter().map(|(name, value)| (name, to_plain(value))).collect();
    match plain.remove("schemaVersion").and_then(|version| version.as_u64()) {
        Some(version) if version > newest_version => return Err(DecodeError::Newer(version)),
        Some(1..) => {}
        _ => return Err(damaged("schemaVersion")),
    }
    let expire_at = serde_json::from_value(plain.remove(EXPIRE_AT).unwrap_or_default());
    Ok(Decoded {
        expire_at: expire_at.map_err(|_| damaged(EXPIRE_AT))?,
        document: serde_path_to_error::deserialize(Value::Object(plain))
            .map_err(|error| damaged(&error.path().to_string()))?,
    })
}

/// A kind of value that is never written here stays wrapped, so that no typed field accepts it.
fn to_plain(value: Value) -> Value {
    let Value::Object(wrapper) = value else { return value };
    let Some((kind, mut inner)) = wrapper.into_iter().next() else { return Value::Null };
    let mut member = |name| inner.get_mut(name).map(Value::take);
    match kind.as_str() {
        "nullValue" => Value::Null,
        "booleanValue" | "stringValue" | "timestampValue" | "doubleValue" => inner,
        "integerValue" => {
            inner.as_str().and_then(|digits| digits.parse::<i64>().ok()).map_or(inner, Value::from)
        }
        // Empty containers come without their member.
        "arrayValue" => match member("values") {
            Some(Value::Array(values)) => values.into_iter().map(to_plain).collect(),
            _ => Value::Array(Vec::new()),
        },
        "mapValue" => match member("fields") {
            Some(Value::Object(fields)) => {
                fields.into_iter().map(|(name, value)| (name, to_plain(value))).collect()
            }
            _ => Value::Object(Map::new()),
        },
        _ => Value::from_iter([(kind, inner)]),
    }
}

/// Whether `value` is a well-formed Firestore value of a kind that queries are ordered by.
pub(crate) fn is_orderable(value: &Value) -> bool {
    let Some(wrapper) = value.as_object().filter(|wrapper| wrapper.len() == 1) else { return false };
    wrapper.iter().all(|(kind, inner)| match (kind.as_str(), inner.as_str()) {
        ("integerValue", Some(digits)) => digits.parse::<i64>().is_ok(),
        ("timestampValue", Some(time)) => time.parse::<Timestamp>().is_ok() && time.ends_with('Z'),
        ("stringValue", Some(text)) => text.len() <= 1500,
        _ => false,
    })
}
