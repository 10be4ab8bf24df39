//! Matches, and the service that they run on, through HTTP and a Firestore emulator.

mod bad_input;
mod costs;
mod defenses;
mod deleting;
mod fleet;
mod hosting;
mod hosts_choices;
mod identity;
mod lifecycle;
mod moves;
mod open_matches;
mod own_powerups;
mod peeping;
mod play;
mod protocol;
mod races;
mod secrecy;
mod spectators;
mod table;
mod teams;
mod transactions;
mod uses;
