//! Why the rules turn a command down.

use schemars::JsonSchema;
use serde::Serialize;

use super::Powerup;
use crate::{Problems, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum PowerupRefusal {
    /// `problems` lists everything that is wrong with what was sent as `field`.
    #[error("{problems}")]
    InvalidConfig { field: &'static str, problems: Problems },
    /// No game has this id, or its retention has ended.
    #[error("There is no such game. Check the id, or configure or create the game first.")]
    GameNotFound,
    /// A game has this id already.
    #[error("A game with this id exists. Choose another id, or leave it out.")]
    GameExists,
    /// The player is not in the game.
    #[error("The player is not in this game.")]
    NotAPlayer,
    /// Only the host or an admin may do this.
    #[error("Only the game's host or an admin can do this.")]
    NotTheHost,
    /// The game has not started, or is over.
    #[error("The game is not running.")]
    GameNotRunning,
    /// This is possible only while the game is `waiting`.
    #[error("The game has already started.")]
    GameAlreadyStarted,
    /// A rematch needs a finished game.
    #[error("End the game before starting a rematch.")]
    GameNotFinished,
    /// Nobody can be added to a finished game.
    #[error("The game is over. Restart it before adding players.")]
    GameFinished,
    /// The game has no room for another player.
    #[error("The game has room for {max} players.")]
    GameFull { max: u32 },
    /// The code is not this game's.
    #[error("That is not this game's join code.")]
    WrongJoinCode,
    /// The player has a powerup running. `endsAt` is null for a Hint that lasts until their next move.
    #[error("Only one powerup can be active at a time. Wait until the {powerup_id} is over.")]
    PowerupAlreadyActive { powerup_id: Powerup, ends_at: Option<Timestamp> },
    /// None of this powerup is left for the player.
    #[error("There is no {powerup_id} left to use.")]
    PowerupUnavailable { powerup_id: Powerup },
    /// The game takes moves only from admins.
    #[error("This game takes moves only from its server.")]
    MovesFromServer,
    /// The board is over the limit for a game of this size.
    #[error("A board in this game can have at most {max_bytes} bytes of JSON.")]
    BoardTooLarge { field: &'static str, max_bytes: usize },
    /// No preset has this id.
    #[error("There is no such preset. An admin has to save it first.")]
    PresetNotFound,
    /// The preset does not let a player create a match, or not with this `field`.
    #[error("{advice}")]
    HostingNotAllowed { field: &'static str, advice: &'static str },
    /// The caller hosts `max` unfinished matches that are less than a day old.
    #[error("A player can host at most {max} open matches. End or leave one first.")]
    TooManyOpenMatches { max: usize },
}

impl PowerupRefusal {
    pub fn invalid(field: &'static str) -> impl Fn(Problems) -> Self {
        move |problems| Self::InvalidConfig { field, problems }
    }
}
