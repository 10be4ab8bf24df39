//! Hint, Fog and Peep, and the service that they run on, through HTTP and a Firestore emulator.

mod bad_input;
mod fleet;
mod hosting;
mod identity;
mod lifecycle;
mod moves;
mod open_matches;
mod peeping;
mod play;
mod protocol;
mod races;
mod table;
mod transactions;
