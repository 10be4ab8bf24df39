//! Hint, Fog and Peep, and the service that they run on, through HTTP and a Firestore emulator.

mod bad_input;
mod hosting;
mod identity;
mod lifecycle;
mod peeping;
mod play;
mod protocol;
mod races;
mod table;
mod transactions;
