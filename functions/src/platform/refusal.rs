//! The type that carries any feature's refusal from an operation to the reply.
//!
//! It is an enum with a variant for each feature, so only the top of the program can define it. This file
//! declares the name and what the type must be able to do, and `app` supplies the enum by implementing
//! [`HasRefusals`]. A boxed error would also do, but the crate exports the enum, and callers match on it.

use std::error::Error;

use schemars::JsonSchema;
use serde::Serialize;

use super::{HasStatus, ServiceRefusal, Status};

pub type Refusal = <Program as HasRefusals>::Refusal;

/// Stands for whatever program is built on the platform.
pub enum Program {}

pub trait HasRefusals {
    type Refusal: AnyRefusal;
}

/// All that the platform may assume of a [`Refusal`].
pub trait AnyRefusal: HasStatus + From<ServiceRefusal> + Error + Serialize + JsonSchema {
    /// The refusal, if it is the platform's own.
    fn as_service(&self) -> Option<&ServiceRefusal>;

    /// How many documents it takes to find this out, where that is more than a request usually reads.
    fn unusual_reads(&self) -> usize;

    /// Such as `sign_in_required`.
    fn reason(&self) -> String {
        serde_json::json!(self)["reason"].as_str().unwrap_or_default().to_owned()
    }
}

/// The `error` of a failed request.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Failure {
    pub status: Status,
    /// Tells a person what to change.
    pub message: String,
    pub details: Refusal,
}

impl Failure {
    /// Unlike a lookup, a command that got no answer may have changed something.
    pub(crate) fn of_a_command(self) -> Self {
        let cause = match self.details.as_service() {
            Some(ServiceRefusal::StoreUnavailable) => "Firestore is not answering",
            Some(ServiceRefusal::DeadlineExceeded) => "The request ran out of time",
            _ => return self,
        };
        Self {
            message: format!("{cause}, and the outcome is unknown. Send the same request id again."),
            ..self
        }
    }
}

impl From<Refusal> for Failure {
    fn from(details: Refusal) -> Self {
        Self { status: details.status(), message: details.to_string(), details }
    }
}
