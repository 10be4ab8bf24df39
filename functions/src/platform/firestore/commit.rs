//! The body of a commit.

use serde::Serialize;
use serde_json::{json, to_writer};

/// At least what a write has besides its document's name and fields.
const OVERHEAD_BYTES: usize = 120;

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
#[serde(rename_all = "camelCase")]
enum Precondition<'a> {
    UpdateTime(&'a str),
    Exists(bool),
}

/// It is put together from pieces, because `serde_json` would parse the encoded fields again to embed them.
pub(super) fn body(root: &str, writes: &[Write], transaction: Option<&str>) -> serde_json::Result<Vec<u8>> {
    let fields_bytes = |write: &Write| if let Change::Set(fields) = write.change { fields.len() } else { 0 };
    let bytes =
        writes.iter().map(|write| OVERHEAD_BYTES + root.len() + write.key.len() + fields_bytes(write));
    let mut json = Vec::with_capacity(bytes.sum());
    json.extend(br#"{"writes":["#);
    for (at, write) in writes.iter().enumerate() {
        json.extend((at > 0).then_some(b','));
        add_write(&mut json, root, write)?;
    }
    json.push(b']');
    if let Some(transaction) = transaction {
        add_member(&mut json, r#","transaction":"#, transaction)?;
    }
    json.push(b'}');
    Ok(json)
}

fn add_write(json: &mut Vec<u8>, root: &str, write: &Write) -> serde_json::Result<()> {
    let name = format_args!("{root}/{}", write.key);
    let as_expected = write.expects.map_or(Precondition::Exists(false), Precondition::UpdateTime);
    let add_masked = |json: &mut Vec<u8>, fields, mask: &[&str]| {
        add_member(json, r#"{"update":"#, json!({"name": name, "fields": fields}))?;
        add_member(json, r#","updateMask":"#, json!({"fieldPaths": mask}))
    };
    let precondition = match write.change {
        Change::Set(fields) => {
            add_member(json, r#"{"update":{"name":"#, name)?;
            [br#","fields":"#, fields, b"}"].into_iter().for_each(|piece| json.extend_from_slice(piece));
            Some(as_expected)
        }
        Change::Guard if write.expects.is_some() => {
            add_masked(json, json!({}), &[]).map(|()| Some(as_expected))?
        }
        // To guard a document's absence, an update would create it.
        Change::Delete | Change::Guard => {
            add_member(json, r#"{"delete":"#, name).map(|()| Some(as_expected))?
        }
        Change::Erase => add_member(json, r#"{"delete":"#, name).map(|()| None)?,
        Change::SetNumber { field, number } => {
            add_masked(json, json!({field: {"integerValue": number.to_string()}}), &[field])?;
            Some(Precondition::Exists(true))
        }
        Change::Remove(field) => {
            add_masked(json, json!({}), &[field])?;
            Some(Precondition::Exists(true))
        }
    };
    if let Some(precondition) = precondition {
        add_member(json, r#","currentDocument":"#, precondition)?;
    }
    json.push(b'}');
    Ok(())
}

fn add_member(json: &mut Vec<u8>, opening: &str, value: impl Serialize) -> serde_json::Result<()> {
    json.extend_from_slice(opening.as_bytes());
    to_writer(json, &value)
}
