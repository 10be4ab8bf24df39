//! Matches, and the service that they run on, through HTTP and a Firestore emulator.

mod answers;
mod bad_input;
mod costs;
mod defenses;
mod deleting;
mod earning;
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
mod reward_races;
mod secrecy;
mod spectators;
mod stash;
mod table;
mod teams;
mod transactions;
mod uses;
