//! A reply that can also say what the caller may not have meant.

use std::borrow::Cow;

use powerups_engine::Problems;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;

#[derive(Serialize)]
pub struct Warned<T> {
    #[serde(flatten)]
    reply: T,
    #[serde(skip_serializing_if = "Problems::is_empty")]
    warnings: Problems,
}

impl<T> Warned<T> {
    pub fn of(reply: T, warnings: Problems) -> Self {
        Self { reply, warnings }
    }
}

/// A derived schema would lose the reply's name, which clients' types go by.
impl<T: JsonSchema> JsonSchema for Warned<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Warned{}", T::schema_name()).into()
    }

    fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
        json_schema!({"allOf": [schemas.subschema_for::<T>(), schemas.subschema_for::<Warnings>()]})
    }
}

/// What a reply has besides, if the request was carried out but may not have been meant so.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Warnings {
    /// Left out where there are none.
    #[schemars(default, skip_serializing_if = "Problems::is_empty")]
    warnings: Problems,
}
