//! The stashes, which all of a run's matches share: what a shop does to them, and what has to be true afterwards.

mod answers;
mod check;
mod ledger;
pub mod shop;

pub use check::check;
pub use ledger::Ledger;

pub const COLLECTION: &str = "powerupStashes";
