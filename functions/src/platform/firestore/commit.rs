//! The body of a commit, written straight to bytes.

use serde::Serialize;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change<'a> {
    /// Replaces the document with these encoded fields.
    Set(&'a [u8]),
    Delete,
    /// Changes nothing, not even `updateTime`, but fails the commit unless the document is as expected.
    Guard,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Write<'a> {
    pub key: &'a str,
    pub change: Change<'a>,
    /// The `updateTime` that the document has to have, or `None` where it has to be absent.
    pub expects: Option<&'a str>,
}

pub(super) fn body(root: &str, writes: &[Write], transaction: Option<&str>) -> serde_json::Result<Vec<u8>> {
    fn push(json: &mut Vec<u8>, before: &str, value: impl Serialize) -> serde_json::Result<()> {
        json.extend_from_slice(before.as_bytes());
        serde_json::to_writer(json, &value)
    }

    let mut json = Vec::with_capacity(4096);
    json.extend_from_slice(br#"{"writes":["#);
    for (at, Write { key, change, expects }) in writes.iter().enumerate() {
        json.extend_from_slice(if at == 0 { b"{" } else { b",{" });
        let opening = if matches!(change, Change::Delete) { r#""delete":"# } else { r#""update":{"name":"# };
        push(&mut json, opening, format_args!("{root}/{key}"))?;
        match change {
            Change::Set(fields) => {
                json.extend_from_slice(br#","fields":"#);
                json.extend_from_slice(fields);
                json.push(b'}');
            }
            Change::Delete => {}
            Change::Guard => json.extend_from_slice(br#"},"updateMask":{"fieldPaths":[]}"#),
        }
        match expects {
            Some(update_time) => push(&mut json, r#","currentDocument":{"updateTime":"#, update_time)?,
            None => push(&mut json, r#","currentDocument":{"exists":"#, false)?,
        }
        json.extend_from_slice(b"}}");
    }
    json.push(b']');
    if let Some(id) = transaction {
        push(&mut json, r#","transaction":"#, id)?;
    }
    json.push(b'}');
    Ok(json)
}
