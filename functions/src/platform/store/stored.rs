//! One version of a document, decoded.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use powerups_engine::Timestamp;
use powerups_firestore_schema::{
    Document, Key,
    codec::{DecodeError, Decoded, Marks},
    format,
};
use serde_json::{Map, Value};

use crate::platform::{ServiceRefusal, firestore::RawDocument};

/// A decoded document of any type. [`typed`] gets the type back.
pub(super) type Content = Arc<dyn Any + Send + Sync>;

pub(super) struct Stored {
    pub update_time: String,
    pub expire_at: Option<Timestamp>,
    pub marks: Marks,
    /// A document that does not decode fails only the commands that use it.
    pub content: Result<Content, DecodeError>,
    /// The length of its JSON, which stands in for the memory that it takes.
    pub bytes: usize,
}

/// `None` is a document known to be absent.
pub(super) type Version = Option<Arc<Stored>>;

impl Stored {
    /// The content, unless the document has expired. Firestore's TTL policy can take a day to delete it, and until
    /// then it counts as absent.
    pub fn live_content(&self, key: &str, now: Timestamp) -> Result<Option<&Content>, ServiceRefusal> {
        let path = || key.to_owned();
        match &self.content {
            Ok(content) => Ok(self.expire_at.is_none_or(|end| now < end).then_some(content)),
            Err(DecodeError::Newer(version)) => {
                Err(ServiceRefusal::NewerSchemaVersion { path: path(), version: *version })
            }
            Err(damage) => Err(ServiceRefusal::DamagedDocument { path: path(), cause: damage.to_string() }),
        }
    }

    pub fn live<D: Document>(&self, key: &str, now: Timestamp) -> Result<Option<Arc<D>>, ServiceRefusal> {
        self.live_content(key, now)?.map(|content| typed(key, content)).transpose()
    }
}

pub(super) fn typed<D: Document>(key: &str, content: &Content) -> Result<Arc<D>, ServiceRefusal> {
    content
        .clone()
        .downcast()
        .map_err(|_| ServiceRefusal::internal(format_args!("{key} is used as two types")))
}

type Decoder = fn(Map<String, Value>) -> Result<(Content, Option<Timestamp>), DecodeError>;

/// How to decode a document that is about to be loaded, and whether to cache it.
#[derive(Clone, Copy)]
pub(super) struct Loading {
    decode: Decoder,
    /// False for documents that are written once and hardly read.
    pub is_worth_caching: bool,
}

/// The documents to load in one call.
pub(super) type LoadList = BTreeMap<Key, Loading>;

impl Loading {
    pub fn of<D: Document>() -> Self {
        let decode = |fields| {
            format::decode::<D>(fields)
                .map(|Decoded { document, expire_at }| (Arc::new(document) as Content, expire_at))
        };
        Self { decode, is_worth_caching: true }
    }

    pub fn uncached<D: Document>() -> Self {
        Self { is_worth_caching: false, ..Self::of::<D>() }
    }

    pub fn decode(self, RawDocument { fields, update_time, .. }: RawDocument) -> Arc<Stored> {
        let bytes = fields.iter().map(member_bytes).sum();
        let marks = Marks::of(&fields);
        let decoded = (self.decode)(fields);
        let expire_at = decoded.as_ref().ok().and_then(|(_, expire_at)| *expire_at);
        Arc::new(Stored {
            update_time,
            expire_at,
            marks,
            content: decoded.map(|(content, _)| content),
            bytes,
        })
    }
}

fn member_bytes((name, value): (&String, &Value)) -> usize {
    name.len() + r#""":,"#.len() + json_bytes(value)
}

fn json_bytes(value: &Value) -> usize {
    2 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(json_bytes).sum(),
        Value::Object(members) => members.iter().map(member_bytes).sum(),
        _ => 4,
    }
}
