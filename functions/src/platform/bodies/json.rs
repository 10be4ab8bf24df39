//! From a request's bytes to its JSON.

use axum::http::{HeaderMap, header::CONTENT_TYPE};
use serde_json::Value;

use crate::platform::ServiceRefusal;

pub(super) const MAX_DEPTH: usize = 32;
pub(super) const TOO_DEEP: ServiceRefusal =
    ServiceRefusal::BodyTooDeep { field: "body", max_depth: MAX_DEPTH };

const WRAPPED_INTEGERS: [&str; 2] =
    ["type.googleapis.com/google.protobuf.Int64Value", "type.googleapis.com/google.protobuf.UInt64Value"];

/// How many values `json` has and how deep they lie, without parsing it.
pub(super) fn measure(json: &[u8]) -> (usize, usize) {
    let (mut values, mut depth, mut deepest) = (1, 0_usize, 0);
    let (mut is_in_string, mut is_escaped) = (false, false);
    for &byte in json {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b',' => values += 1,
            b'[' | b'{' => (values, depth, deepest) = (values + 1, depth + 1, deepest.max(depth + 1)),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (values, deepest)
}

pub(crate) fn require_json(headers: &HeaderMap) -> Result<(), ServiceRefusal> {
    let media_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()?.split(';').next());
    let is_json =
        media_type.is_some_and(|media_type| media_type.trim().eq_ignore_ascii_case("application/json"));
    is_json.then_some(()).ok_or_else(|| ServiceRefusal::invalid("Content-Type", "send `application/json`"))
}

/// The JSON in `bytes`, with the integers that the Android and iOS SDKs wrap made plain.
pub(crate) fn parse(bytes: &[u8]) -> Result<Value, ServiceRefusal> {
    let mut value = serde_json::from_slice(bytes).map_err(|error| match error.to_string() {
        cause if cause.starts_with("recursion limit") => TOO_DEEP,
        cause => ServiceRefusal::invalid("body", format!("it is not JSON: {cause}")),
    })?;
    unwrap_integers(&mut value, MAX_DEPTH).ok_or(TOO_DEEP)?;
    Ok(value)
}

/// `None` if `value` has more than `levels` levels. A malformed wrapper stays, and no field accepts it.
fn unwrap_integers(value: &mut Value, levels: usize) -> Option<()> {
    if let Some(integer) = wrapped_integer(value) {
        *value = integer;
    }
    match value {
        Value::Array(items) => {
            let levels = levels.checked_sub(1)?;
            items.iter_mut().try_for_each(|item| unwrap_integers(item, levels))
        }
        Value::Object(members) => {
            let levels = levels.checked_sub(1)?;
            members.values_mut().try_for_each(|member| unwrap_integers(member, levels))
        }
        _ => Some(()),
    }
}

fn wrapped_integer(value: &Value) -> Option<Value> {
    let wrapper = value.as_object().filter(|wrapper| wrapper.len() == 2)?;
    wrapper.get("@type")?.as_str().filter(|kind| WRAPPED_INTEGERS.contains(kind))?;
    let digits = wrapper.get("value")?.as_str()?;
    digits.parse::<i64>().map(Value::from).or_else(|_| digits.parse::<u64>().map(Value::from)).ok()
}
