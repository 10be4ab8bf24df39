//! Powerups for matches: Hint, Fog and Peep, and those that a game defines.
//!
//! Every powerup is a [`Definition`], and [`activate`] plays them all. A game is _plain_ if it has only the built-in
//! three, without teams, spectators, drops, answers or the stash, and otherwise _extended_. A plain game stores and says no more than it needs.

mod activation;
mod amounts;
mod answers;
mod audit;
mod board;
mod catalogue;
mod checks;
mod config;
mod deal;
mod definition;
mod drafts;
mod earning;
mod effect;
mod entrants;
mod game;
mod history;
mod lifecycle;
mod match_options;
mod membership;
mod moves;
mod payload;
mod play;
mod powerup;
mod preset;
mod refusal;
mod roster;
mod seat;
mod spectators;
mod stash;
mod table;
mod targeting;
mod view;
mod weights;

pub use activation::{Activation, Outcome, TargetOutcome};
pub use amounts::Amounts;
pub use answers::Answers;
pub use audit::GameReplay;
pub use board::Board;
pub use catalogue::{Catalogue, Definitions, PlayRules};
pub use config::{Durations, HintLifetime, HintRules, Mode, MovesFrom, PowerupConfig, Precedence};
pub use deal::{Deal, MAX_PLAYERS, Players};
pub use definition::{Definition, Effect, Slot, Target};
pub use drafts::{ConfigDraft, DurationsDraft, HostConfigDraft};
pub use earning::{Drops, Win, Winner};
pub use effect::{CountedEffect, TimedEffect};
pub use entrants::Entrants;
pub use game::{Actor, Game, GameChange, GameState, GameStatus, Hosting, Setup, SharedPool};
pub use history::{GameHistoryEntry, Happening, Lineup};
pub use match_options::MatchOptions;
pub use membership::Arrival;
pub use moves::{AppliedEffect, Move, record_move};
pub use payload::Payload;
pub use play::{Play, Played, activate};
pub use powerup::{Counts, Powerup};
pub use preset::{DurationRange, MatchRequest, Preset};
pub use refusal::PowerupRefusal;
pub use roster::{Company, Roster, TeamId, Teams};
pub use seat::{Seat, Standing};
pub use spectators::{BoardAudience, Role};
pub use stash::{GrantId, Stash, StashChange, StashEntry, StashGrant, StashReplay};
pub use table::{InMemory, Table};
pub use view::{RunningEffect, Scene, Sight};
pub use weights::Weights;
