//! The ways in which any request can fail, and the status that each has on the wire.

use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;

/// The refusals that any operation can give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ServiceRefusal {
    /// `field` is missing, unknown or has a value that it cannot have.
    #[error("{field}: {cause}")]
    InvalidArgument {
        field: String,
        #[serde(skip)]
        cause: String,
    },
    /// The request's body is over the limit.
    #[error("A request's body can have at most {max_bytes} bytes.")]
    BodyTooLarge { field: &'static str, max_bytes: usize },
    /// The request's JSON is nested too deep.
    #[error("A request's JSON can be nested at most {max_depth} levels deep.")]
    BodyTooDeep { field: &'static str, max_depth: usize },
    /// The request id was used before, for something else.
    #[error("This request id was used for a different request. Make a new one for each.")]
    RequestIdReused { field: &'static str },
    /// No operation has this name or route.
    #[error("There is no such operation. /openapi.json lists them.")]
    UnknownOperation,
    /// The request has no `Authorization` header.
    #[error("Sign in first, and send the ID token as `Authorization: Bearer TOKEN`.")]
    SignInRequired,
    /// The token is malformed, expired, or for another project.
    #[error("The token is not accepted: {cause}.")]
    InvalidToken {
        #[serde(skip)]
        cause: &'static str,
    },
    /// App Check is enforced, and the request has no valid App Check token.
    #[error("The App Check token is not accepted: {cause}.")]
    AppCheckFailed {
        #[serde(skip)]
        cause: &'static str,
    },
    /// The caller is not an admin.
    #[error("Only an admin can do this. `powerups admin grant` makes one.")]
    AdminOnly,
    /// A bot's key was used for something other than reporting progress.
    #[error("A key can only report progress. Sign in for anything else.")]
    ProgressOnlyKey,
    /// The caller has sent too many requests.
    #[error("Too many requests. Try again in {retry_after_ms} ms.")]
    RateLimited { retry_after_ms: u64 },
    /// The instance has more work waiting than it takes. Nothing was changed.
    #[error("The service is too busy. Try again shortly.")]
    Overloaded,
    /// Somebody else has changed it since the version that the caller expected.
    #[error("Somebody else has changed this since you loaded it. Load it again, then redo your edit.")]
    VersionConflict { current_version: u64 },
    /// The change would take a document or a commit past what Firestore stores.
    #[error("This would go past the limit of {max} {limit}.")]
    LimitExceeded { limit: &'static str, max: usize },
    /// Google's public keys could not be fetched, so the token could not be checked.
    #[error("Tokens cannot be checked just now. Try again shortly.")]
    KeysUnavailable,
    /// Firestore did not answer. The outcome of a change is unknown.
    #[error("Firestore is not answering. Try again shortly.")]
    StoreUnavailable,
    /// The request ran out of time. The outcome of a change is unknown.
    #[error("The request ran out of time.")]
    DeadlineExceeded,
    /// Firestore turns the service down: its role, its database or an index is missing.
    #[error(
        "Firestore refused the service's request. The log has its answer, and `powerups doctor` finds why."
    )]
    StoreRejected,
    /// A stored document is not in the form that the service writes. It is left as it is.
    #[error("The document {path} is damaged: {cause}. Repair it in Firestore.")]
    DamagedDocument {
        path: String,
        #[serde(skip)]
        cause: String,
    },
    /// A later release wrote a document. It is left as it is.
    #[error("The document {path} has schemaVersion {version}, which needs a later release of Powerups.")]
    NewerSchemaVersion { path: String, version: u64 },
    /// A fault in the service.
    #[error("Something went wrong in the service. Its log has the details.")]
    Internal,
}

impl ServiceRefusal {
    pub fn invalid(field: impl Into<String>, cause: impl Into<String>) -> Self {
        // Both can quote the request, and an error should not echo a megabyte.
        let shortened = |text: String| text.chars().take(400).collect();
        Self::InvalidArgument { field: shortened(field.into()), cause: shortened(cause.into()) }
    }

    pub fn missing(path: &str) -> Self {
        Self::DamagedDocument { path: path.to_owned(), cause: "it is missing".to_owned() }
    }

    /// Logs a fault, whose details are not for the caller.
    pub fn internal(fault: impl std::fmt::Display) -> Self {
        tracing::error!(%fault, "internal fault");
        Self::Internal
    }

    /// Refuses an edit that was made from another version than the `current` one, where 0 is none.
    pub fn check_version(expected: Option<u64>, current: u64) -> Result<(), Self> {
        let matches = expected.is_none_or(|expected| expected == current);
        matches.then_some(()).ok_or(Self::VersionConflict { current_version: current })
    }
}

/// The callable protocol's status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[schemars(rename = "ErrorStatus")]
pub enum Status {
    InvalidArgument,
    FailedPrecondition,
    Unauthenticated,
    PermissionDenied,
    NotFound,
    AlreadyExists,
    Aborted,
    ResourceExhausted,
    Internal,
    DataLoss,
    Unavailable,
    DeadlineExceeded,
}

impl Status {
    pub fn http(self) -> StatusCode {
        match self {
            Self::InvalidArgument | Self::FailedPrecondition => StatusCode::BAD_REQUEST,
            Self::Unauthenticated => StatusCode::UNAUTHORIZED,
            Self::PermissionDenied => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::AlreadyExists | Self::Aborted => StatusCode::CONFLICT,
            Self::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal | Self::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Self::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
        }
    }
}

/// Each feature implements it for its own refusals.
pub trait HasStatus {
    fn status(&self) -> Status;
}

impl HasStatus for ServiceRefusal {
    fn status(&self) -> Status {
        use ServiceRefusal::*;
        match self {
            InvalidArgument { .. } | BodyTooLarge { .. } | BodyTooDeep { .. } | RequestIdReused { .. } => {
                Status::InvalidArgument
            }
            UnknownOperation => Status::NotFound,
            SignInRequired | InvalidToken { .. } | AppCheckFailed { .. } => Status::Unauthenticated,
            AdminOnly | ProgressOnlyKey => Status::PermissionDenied,
            RateLimited { .. } | Overloaded => Status::ResourceExhausted,
            VersionConflict { .. } => Status::Aborted,
            LimitExceeded { .. } | NewerSchemaVersion { .. } => Status::FailedPrecondition,
            KeysUnavailable | StoreUnavailable => Status::Unavailable,
            DeadlineExceeded => Status::DeadlineExceeded,
            DamagedDocument { .. } => Status::DataLoss,
            StoreRejected | Internal => Status::Internal,
        }
    }
}
