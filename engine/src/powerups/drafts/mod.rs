//! What admins and hosts write, and the checks that find everything wrong with it at once.

mod checks;
mod config;
mod definition;
mod earning;
mod entrants;
mod host;
mod icon;

pub(super) use checks::{Limits, number};
pub(super) use config::DURATION_RANGE_MS;
pub use config::{ConfigDraft, DurationsDraft};
pub use entrants::Entrants;
pub use host::HostConfigDraft;
