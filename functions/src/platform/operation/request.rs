//! From a request's JSON to its type, naming the field where that fails.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::platform::ServiceRefusal;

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
        ServiceRefusal::invalid(if field.is_empty() { "data" } else { &field }, cause.as_str())
    })
}
