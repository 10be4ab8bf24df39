//! To Firestore's JSON, in one pass that also measures the document as Firestore does.

use std::fmt::Display;

use powerups_engine::Timestamp;
use serde::{
    Serialize, Serializer,
    ser::{self, Impossible},
};
use serde_json::Value;

use super::{COMMIT_ID, EXPIRE_AT};

const MAX_DEPTH: usize = 20;
const MAP_OPENING: &[u8] = br#"{"mapValue":{"fields":{"#;
/// Room for the documents that play changes, so that their JSON is not moved as it grows.
const USUAL_BYTES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Firestore cannot store {0}")]
pub struct EncodeError(String);

impl ser::Error for EncodeError {
    fn custom<T: Display>(what: T) -> Self {
        Self(what.to_string())
    }
}

impl From<serde_json::Error> for EncodeError {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

#[derive(Debug, Clone)]
pub struct Encoded {
    /// The JSON of the document's `fields`.
    pub fields: Vec<u8>,
    /// What the fields count towards the limit on a document's size.
    pub stored_bytes: usize,
}

impl Encoded {
    /// Adds [`Marks::commit_id`](super::Marks::commit_id).
    pub fn mark(&mut self, commit_id: &str) {
        let value = serde_json::json!({"stringValue": commit_id});
        self.fields.pop();
        self.fields.extend_from_slice(format!(r#","{COMMIT_ID}":{value}}}"#).as_bytes());
    }
}

pub(crate) fn encode(
    document: &impl Serialize,
    version: u64,
    expire_at: Option<Timestamp>,
) -> Result<Encoded, EncodeError> {
    let mut encoder = Encoder { json: Vec::with_capacity(USUAL_BYTES), ..Encoder::default() };
    document.serialize(&mut encoder)?;
    if !encoder.json.starts_with(MAP_OPENING) {
        return refuse("a document that is not a map");
    }
    encoder.json.truncate(encoder.json.len() - "}}}".len());
    encoder.field("schemaVersion", &version)?;
    expire_at.map(|time| encoder.field(EXPIRE_AT, &time)).transpose()?;
    let Encoder { mut json, stored_bytes, .. } = encoder;
    json.push(b'}');
    json.drain(..MAP_OPENING.len() - "{".len());
    Ok(Encoded { fields: json, stored_bytes })
}

pub(crate) fn encode_value(value: &impl Serialize) -> Result<Value, EncodeError> {
    let mut encoder = Encoder::default();
    value.serialize(&mut encoder)?;
    Ok(serde_json::from_slice(&encoder.json)?)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Container {
    Array,
    Map,
}

#[derive(Default)]
struct Encoder {
    json: Vec<u8>,
    stored_bytes: usize,
    open: Vec<Container>,
    next_string_is_a_time: bool,
}

type Done = Result<(), EncodeError>;

fn refuse<T>(what: &str) -> Result<T, EncodeError> {
    Err(EncodeError(what.to_owned()))
}

impl Encoder {
    fn scalar(&mut self, kind: &str, value: impl Serialize, stored_bytes: usize) -> Done {
        self.stored_bytes += stored_bytes;
        [r#"{""#, kind, r#"":"#].iter().for_each(|part| self.json.extend_from_slice(part.as_bytes()));
        serde_json::to_writer(&mut self.json, &value)?;
        self.json.push(b'}');
        Ok(())
    }

    fn begin(&mut self, container: Container) -> Result<&mut Self, EncodeError> {
        if self.open.len() >= MAX_DEPTH {
            return refuse("values nested over 20 deep");
        }
        self.json.extend_from_slice(match container {
            Container::Array if self.open.last() == Some(&container) => {
                return refuse("an array in an array");
            }
            Container::Array => br#"{"arrayValue":{"values":["#,
            Container::Map => MAP_OPENING,
        });
        self.open.push(container);
        Ok(self)
    }

    fn separate(&mut self) {
        if self.json.ends_with(b"}") {
            self.json.push(b',');
        }
    }

    fn element(&mut self, value: &(impl Serialize + ?Sized)) -> Done {
        self.separate();
        value.serialize(self)
    }

    fn name(&mut self, name: &str) -> Done {
        if name.is_empty() || name.strip_prefix("__").is_some_and(|rest| rest.ends_with("__")) {
            return refuse("a field whose name is empty or reserved");
        }
        self.separate();
        self.stored_bytes += name.len() + 1;
        serde_json::to_writer(&mut self.json, name)?;
        self.json.push(b':');
        Ok(())
    }

    fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Done {
        self.name(name)?;
        value.serialize(self)
    }

    fn close(&mut self) -> Done {
        self.json.extend_from_slice(if self.open.pop() == Some(Container::Array) { b"]}}" } else { b"}}}" });
        Ok(())
    }
}

macro_rules! widened {
    ($wide:ident: $($method:ident($narrow:ty)),+) => {$(
        fn $method(self, value: $narrow) -> Done {
            self.$wide(value.into())
        }
    )+};
}

impl Serializer for &mut Encoder {
    type Ok = ();
    type Error = EncodeError;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), EncodeError>;
    type SerializeTupleVariant = Impossible<(), EncodeError>;
    type SerializeStructVariant = Impossible<(), EncodeError>;

    /// By this a value can tell that it is being stored, rather than sent in a reply.
    fn is_human_readable(&self) -> bool {
        false
    }

    widened!(serialize_i64: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32));
    widened!(serialize_i64: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32));
    widened!(serialize_f64: serialize_f32(f32));

    fn serialize_bool(self, value: bool) -> Done {
        self.scalar("booleanValue", value, 1)
    }

    fn serialize_i64(self, value: i64) -> Done {
        self.scalar("integerValue", format_args!("{value}"), 8)
    }

    fn serialize_u64(self, value: u64) -> Done {
        self.serialize_i64(value.try_into().or_else(|_| refuse("an integer over 63 bits"))?)
    }

    fn serialize_f64(self, value: f64) -> Done {
        if value.is_finite() {
            self.scalar("doubleValue", value, 8)
        } else {
            refuse("a number that JSON lacks")
        }
    }

    fn serialize_char(self, value: char) -> Done {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, value: &str) -> Done {
        if std::mem::take(&mut self.next_string_is_a_time) {
            self.scalar("timestampValue", value, 8)
        } else {
            self.scalar("stringValue", value, value.len() + 1)
        }
    }

    fn serialize_bytes(self, _: &[u8]) -> Done {
        refuse("bytes here")
    }

    fn serialize_none(self) -> Done {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.scalar("nullValue", "NULL_VALUE", 1)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Done {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Done {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Done {
        self.next_string_is_a_time = name == Timestamp::SERDE_NAME;
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Done {
        self.begin(Container::Map)?.field(variant, value)?;
        self.close()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, EncodeError> {
        self.begin(Container::Array)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, EncodeError> {
        self.begin(Container::Array)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, EncodeError> {
        self.begin(Container::Map)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, EncodeError> {
        self.begin(Container::Map)
    }

    fn serialize_tuple_struct(
        self,
        name: &'static str,
        _: usize,
    ) -> Result<Self::SerializeTupleStruct, EncodeError> {
        refuse(name)
    }

    fn serialize_tuple_variant(
        self,
        name: &'static str,
        _: u32,
        _: &'static str,
        _: usize,
    ) -> Result<Self::SerializeTupleVariant, EncodeError> {
        refuse(name)
    }

    fn serialize_struct_variant(
        self,
        name: &'static str,
        _: u32,
        _: &'static str,
        _: usize,
    ) -> Result<Self::SerializeStructVariant, EncodeError> {
        refuse(name)
    }
}

macro_rules! container {
    ($trait:ident { $($methods:tt)+ }) => {
        impl ser::$trait for &mut Encoder {
            type Ok = ();
            type Error = EncodeError;

            $($methods)+

            fn end(self) -> Done {
                self.close()
            }
        }
    };
}

container!(SerializeSeq {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.element(value)
    }
});

container!(SerializeTuple {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.element(value)
    }
});

container!(SerializeStruct {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Done {
        self.field(name, value)
    }
});

container!(SerializeMap {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        match serde_json::to_value(key)? {
            Value::String(name) => self.name(&name),
            _ => refuse("a map whose keys are not strings"),
        }
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }
});
