//! The service as a whole: the platform, with every feature put into it.

mod features;
mod refusal;
mod service;

pub use features::{openapi, operations};
pub use refusal::Refusal;
pub use service::Service;
