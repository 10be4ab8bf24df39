//! The body of a commit.

use serde::Serialize;
use serde_json::{Value, json, value::RawValue};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change<'a> {
    /// Replaces the document with these encoded fields.
    Set(&'a [u8]),
    Delete,
    /// Deletes the document if there is one, whatever its `updateTime`.
    Erase,
    /// Changes nothing, not even `updateTime`, but fails the commit unless the document is as expected.
    Guard,
    /// Sets one field of a document that exists, whatever its `updateTime`.
    SetNumber {
        field: &'static str,
        number: u32,
    },
    /// Removes one field of a document that exists, whatever its `updateTime`.
    Remove(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Write<'a> {
    pub key: &'a str,
    pub change: Change<'a>,
    /// The `updateTime` that the document has to have, or `None` where it has to be absent.
    pub expects: Option<&'a str>,
}

#[derive(Serialize)]
struct Commit<'a> {
    writes: Vec<WireWrite<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transaction: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum WireWrite<'a> {
    Set { update: Fields<'a>, current_document: Precondition<'a> },
    Delete { delete: String, current_document: Precondition<'a> },
    Erase { delete: String },
    Masked { update: Value, update_mask: Mask, current_document: Precondition<'a> },
}

#[derive(Serialize)]
struct Fields<'a> {
    name: String,
    fields: &'a RawValue,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Mask {
    field_paths: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Precondition<'a> {
    UpdateTime(&'a str),
    Exists(bool),
}

pub(super) fn body(root: &str, writes: &[Write], transaction: Option<&str>) -> serde_json::Result<Vec<u8>> {
    let writes = writes.iter().map(|write| {
        let name = format!("{root}/{}", write.key);
        let current_document = write.expects.map_or(Precondition::Exists(false), Precondition::UpdateTime);
        Ok(match write.change {
            Change::Set(fields) => WireWrite::Set {
                update: Fields { name, fields: serde_json::from_slice(fields)? },
                current_document,
            },
            Change::Delete => WireWrite::Delete { delete: name, current_document },
            Change::Erase => WireWrite::Erase { delete: name },
            // An update would create the document.
            Change::Guard if write.expects.is_none() => WireWrite::Delete { delete: name, current_document },
            Change::Guard => WireWrite::Masked {
                update: json!({"name": name}),
                update_mask: Mask { field_paths: Vec::new() },
                current_document,
            },
            Change::SetNumber { field, number } => WireWrite::Masked {
                update: json!({"name": name, "fields": {field: {"integerValue": number.to_string()}}}),
                update_mask: Mask { field_paths: vec![field] },
                current_document: Precondition::Exists(true),
            },
            Change::Remove(field) => WireWrite::Masked {
                update: json!({"name": name}),
                update_mask: Mask { field_paths: vec![field] },
                current_document: Precondition::Exists(true),
            },
        })
    });
    serde_json::to_vec(&Commit { writes: writes.collect::<serde_json::Result<_>>()?, transaction })
}
