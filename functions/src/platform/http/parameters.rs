//! The parameters of the routes that are not operations.

use std::{fmt::Display, str::FromStr};

use axum::http::Uri;

use crate::platform::ServiceRefusal;

/// The value of `name`, in a query string that may hold nothing else.
pub(crate) fn only_parameter<T: FromStr<Err: Display>>(
    uri: &Uri,
    name: &str,
) -> Result<Option<T>, ServiceRefusal> {
    let mut value = None;
    let query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    for (given, text) in query.filter(|(_, text)| !text.is_empty()) {
        if given != name || value.is_some() {
            return Err(ServiceRefusal::invalid(
                given,
                format!("the query string takes only `{name}`, once"),
            ));
        }
        value = Some(text.parse().map_err(|why: T::Err| ServiceRefusal::invalid(name, why.to_string()))?);
    }
    Ok(value)
}
