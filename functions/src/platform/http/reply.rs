//! JSON replies, and failures as REST routes give them.

use axum::{
    body::Body,
    http::{
        HeaderValue,
        header::{CACHE_CONTROL, CONTENT_TYPE, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS},
    },
    response::{IntoResponse, Response},
};
use serde_json::json;

use crate::platform::{AnyRefusal, Failure, Refusal, ServiceRefusal};

pub(crate) fn json_reply(failure: Option<&Failure>, json: impl Into<Body>) -> Response {
    let headers = [
        (CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ];
    let mut response = (headers, json.into()).into_response();
    if let Some(failure) = failure {
        *response.status_mut() = failure.status.http();
        if let Some(ServiceRefusal::RateLimited { retry_after_ms }) = failure.details.as_service() {
            response.headers_mut().insert(RETRY_AFTER, retry_after_ms.div_ceil(1000).into());
        }
    }
    response
}

pub(crate) fn refused(failure: &Failure) -> Response {
    json_reply(Some(failure), json!({"success": false, "error": failure}).to_string())
}

pub(crate) fn refuse(refusal: impl Into<Refusal>) -> Response {
    refused(&refusal.into().into())
}
