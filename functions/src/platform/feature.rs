//! What a feature adds to the service.

use std::sync::Arc;

use axum::Router;
use futures_util::future::BoxFuture;
use schemars::SchemaGenerator;
use serde_json::Value;

use super::{Instance, Refusal, operation::Entry, store::Observer};

/// Most features have only operations.
pub(crate) trait Feature {
    fn operations(&self) -> Vec<Entry> {
        Vec::new()
    }

    /// Makes the parts of the feature that live as long as the instance. It must not wait for anything.
    fn start(&self, _: &Instance) -> Running {
        Running::default()
    }

    /// The path and the OpenAPI item of each of [`Running::routes`].
    fn describe_routes(&self, _: &mut SchemaGenerator) -> Vec<(String, Value)> {
        Vec::new()
    }
}

/// A feature's parts in one instance.
#[derive(Default)]
pub(crate) struct Running {
    /// Routes that are not operations, such as a download or a WebSocket.
    pub routes: Router,
    pub observer: Option<Arc<dyn Observer>>,
    pub follow_up: Option<FollowUp>,
}

/// Work that is done after some operations. The reply waits for it, which keeps the instance's CPU.
pub(crate) struct FollowUp {
    /// Given an operation's name, and why it was refused if it was.
    pub is_due: fn(&str, Option<&Refusal>) -> bool,
    pub work: Box<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>,
}
