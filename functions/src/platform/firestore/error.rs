//! What a failed call means for whoever made it.

use serde::{Deserialize, de::IgnoredAny};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// The transaction lost to another, or has ended.
    Contention,
    /// On a commit, a document was not as expected. On a read, the database or an index is missing.
    Precondition,
    /// The call never left this process.
    Unsent,
    /// Worth another try. A commit may have applied, or may yet.
    Transient,
    /// The same call will be refused again.
    Rejected,
    /// The reply was dropped, because the instance has no memory to spare for it.
    NoRoom,
}

#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

/// The `error` of a reply.
#[derive(Debug, Deserialize)]
pub(super) struct Reported {
    #[serde(default)]
    status: String,
    #[serde(default)]
    message: String,
}

impl Fault {
    pub fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// The most bytes that Google's emulator takes, if that is why it rejected the call.
    pub fn size_limit(&self) -> Option<usize> {
        size_limit_in(&self.message)
    }

    /// The fault in a reply whose HTTP status is not a success.
    pub(super) fn from_reply(status: reqwest::StatusCode, body: &[u8]) -> Self {
        #[derive(Deserialize)]
        struct Wrapped {
            error: Reported,
        }

        let last_of_many = || serde_json::from_slice::<Vec<Wrapped>>(body).ok()?.pop();
        match serde_json::from_slice(body).ok().or_else(last_of_many) {
            Some(Wrapped { error }) => error.into(),
            // The part that is missing may have said that it is only a conflict.
            None if serde_json::from_slice::<IgnoredAny>(body).is_err_and(|error| error.is_eof()) => {
                Self::new(FaultKind::Transient, format!("HTTP {status}, cut short"))
            }
            // Something between here and Firestore answered.
            None if status.is_client_error() && !matches!(status.as_u16(), 408 | 429 | 499) => {
                Self::new(FaultKind::Rejected, format!("HTTP {status}"))
            }
            None => Self::new(FaultKind::Transient, format!("HTTP {status}")),
        }
    }
}

/// The emulator says "gRPC message exceeds maximum size 4194304: 5000422".
fn size_limit_in(message: &str) -> Option<usize> {
    message.split_once("exceeds maximum size ")?.1.split(':').next()?.parse().ok()
}

impl From<Reported> for Fault {
    fn from(Reported { status, message }: Reported) -> Self {
        let kind = match status.as_str() {
            "ABORTED" => FaultKind::Contention,
            "INVALID_ARGUMENT" if message.contains("transaction has expired") => FaultKind::Contention,
            "RESOURCE_EXHAUSTED" if size_limit_in(&message).is_some() => FaultKind::Rejected,
            "FAILED_PRECONDITION" | "ALREADY_EXISTS" | "NOT_FOUND" => FaultKind::Precondition,
            "INVALID_ARGUMENT" | "PERMISSION_DENIED" | "OUT_OF_RANGE" | "UNIMPLEMENTED" => {
                FaultKind::Rejected
            }
            _ => FaultKind::Transient,
        };
        Self::new(kind, format!("{status}: {message}"))
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        let kind =
            if error.is_connect() || error.is_builder() { FaultKind::Unsent } else { FaultKind::Transient };
        Self::new(kind, format!("{:?}", error.without_url()))
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        let at = (error.line(), error.column());
        Self::new(FaultKind::Transient, format!("the reply is cut short or malformed at {at:?}"))
    }
}
