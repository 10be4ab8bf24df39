//! From a request's JSON to its type, naming the field where that fails.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Operation, decoding_faults::in_plain_words};
use crate::platform::ServiceRefusal;

/// Up to here, a floating-point number holds every whole number exactly.
const MAX_EXACT: f64 = (1_u64 << 53) as f64;

pub(super) fn decode_request<O: Operation>(mut request: Value) -> Result<O, ServiceRefusal> {
    let fields = request.as_object_mut().into_iter().flatten();
    fields.filter(|(name, _)| !O::VERBATIM.contains(&name.as_str())).for_each(|(_, value)| make_whole(value));
    decode("", request)
}

/// Game engines that have one type of number write 5 as `5.0`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < MAX_EXACT) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// `name` is what the value is called, or empty for a whole request.
pub(super) fn decode<T: DeserializeOwned>(name: &str, value: Value) -> Result<T, ServiceRefusal> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().iter().next().map(|_| error.path().to_string()).unwrap_or_default();
        let cause = error.into_inner().to_string();
        // Serde reports a missing field at its parent, and inside a tagged enum an unknown one too.
        let quoted = |opening| Some(cause.strip_prefix(opening)?.split_once('`')?.0);
        let unknown = quoted("unknown field `").filter(|field| !path.ends_with(field));
        let parts = [name, &path, quoted("missing field `").or(unknown).unwrap_or_default()];
        let field = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".");
        ServiceRefusal::invalid(if field.is_empty() { "data" } else { &field }, in_plain_words(&cause))
    })
}
