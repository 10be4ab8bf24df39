//! What docs/guarantees.md promises.

mod audit_event;
mod audit_game;
mod audit_rewards;
mod compatibility;
#[cfg(target_os = "linux")]
mod crowd;
mod documents;
mod faults;
mod games;
mod generated;
mod long_audits;
mod outage;
mod overload;
