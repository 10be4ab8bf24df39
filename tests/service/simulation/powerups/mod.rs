//! Matches, plain and extended: what the users do, and what has to be true afterwards.

mod catalogue;
mod check;
mod effects;
mod feats;
mod model;
mod payouts;
mod play;
mod rewards;
mod seat;
mod twins;
mod views;

pub use check::check;
pub use feats::{all_feats, feats};
pub use play::Match;
pub use twins::Twins;

pub const PLAYERS: [&str; 4] = ["ann", "bob", "cy", "di"];

/// In a game with teams, a player always takes the same side.
fn side_of(player: &str) -> &'static str {
    if ["ann", "cy"].contains(&player) { "red" } else { "blue" }
}
