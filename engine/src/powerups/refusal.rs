//! Why the rules turn a command down.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Powerup, TeamId};
use crate::{PlayerId, Problems, Timestamp};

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
    /// A finished game takes no more players or answers.
    #[error("The game is over. Restart it before adding players or answers.")]
    GameFinished,
    /// The game has no room for another player.
    #[error("The game has room for {max} players.")]
    GameFull { max: u32 },
    /// The code is not this game's.
    #[error("That is not this game's join code.")]
    WrongJoinCode,
    /// The player has a powerup running in the same slot. `endsAt` is null if it lasts until its moves or charges are used.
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
    /// The target is missing where there is a choice, or is not one that this powerup can reach.
    #[error("{advice}")]
    InvalidTarget { field: &'static str, advice: &'static str },
    /// The player has used this type too lately.
    #[error("The {powerup_id} can be used again at {ready_at}.")]
    CoolingDown { powerup_id: Powerup, ready_at: Timestamp },
    /// An `obscure` or `reveal` with `moves` would take the game past `max`, counting each player under each such effect.
    #[error("Too many effects are running. Try again when some have ended.")]
    TooManyEffects { max: usize },
    /// A freeze keeps the player from moving.
    #[error("The player is frozen until {until}.")]
    Frozen { until: Timestamp },
    /// The game has no such team. `teamIds` are those that can be chosen.
    #[error("That team cannot be chosen. Take one of `details.teamIds`, or leave the team out.")]
    NoSuchTeam { field: &'static str, team_ids: Vec<TeamId> },
    /// The match's preset does not have `spectators`.
    #[error("This game does not let in spectators.")]
    SpectatorsNotAllowed,
    /// The game has no room for another spectator.
    #[error("The game has no room for more spectators.")]
    TooManySpectators { max: usize },
    /// A player cannot watch as well.
    #[error("A player has to leave the game before watching it.")]
    AlreadyPlaying,
    /// Whoever could see the boards as a spectator cannot play until the next round.
    #[error("{player_id} could see the players' boards, and so cannot play in this round.")]
    SpectatorSawBoards { player_id: PlayerId },
    /// The match's preset has `allowRematch: false`, and the caller is no admin.
    #[error("This game has no rematches. Create a new one.")]
    RematchNotAllowed,
    /// Only an admin can delete a running game.
    #[error("End the game before deleting it.")]
    GameInProgress,
    /// A game with this id was deleted a moment ago. Each try clears more of it away.
    #[error("The deleted game with this id was still being cleared away. Try again, or choose another id.")]
    GameBeingDeleted,
    /// The game's configuration has no `drops`.
    #[error("This game has no drops.")]
    NoDrops,
    /// The player has claimed the drop of every period so far.
    #[error("The next drop is ready at {ready_at}.")]
    DropNotReady { ready_at: Timestamp },
    /// The powerup gives an answer, and its `input` is not the key of one. Nothing is spent.
    #[error("There is no answer with this key. Send the key as `input`.")]
    AnswerNotFound { field: &'static str },
    /// With these, the game's answers would be over the limit.
    #[error("A game's answers can have at most {max_bytes} bytes of JSON in all. Set old ones to null.")]
    AnswersTooLarge { field: &'static str, max_bytes: usize },
    /// The `grantId` has been used for another user, or for other powerups.
    #[error("This grantId has been used for a different grant.")]
    GrantIdReused { field: &'static str },
    /// No grant has this id.
    #[error("There is no grant with this id.")]
    GrantNotFound,
    /// With this grant, the stash would be over a limit.
    #[error("A stash can hold {max_kinds} types of powerup, and {max_of_one} of each.")]
    StashFull { max_kinds: usize, max_of_one: u32 },
}

impl PowerupRefusal {
    pub fn invalid(field: &'static str) -> impl Fn(Problems) -> Self {
        move |problems| Self::InvalidConfig { field, problems }
    }

    /// A spectator is in no team.
    pub(super) fn require_no_team(team: Option<&TeamId>) -> Result<(), Self> {
        team.map_or(Ok(()), |_| Err(Self::NoSuchTeam { field: "teamId", team_ids: Vec::new() }))
    }
}
