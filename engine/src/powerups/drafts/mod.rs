//! What admins and hosts write, and the checks that find everything wrong with it at once.

mod config;
mod definition;
mod earning;
mod host;
mod icon;

pub(super) use config::DURATION_RANGE_MS;
pub use config::{ConfigDraft, DurationsDraft};
pub use host::HostConfigDraft;
