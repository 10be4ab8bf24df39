//! The status that each refusal of a match has on the wire.

use powerups_engine::powerups::PowerupRefusal;

use crate::platform::{HasStatus, Status};

impl HasStatus for PowerupRefusal {
    fn status(&self) -> Status {
        use PowerupRefusal::*;
        match self {
            InvalidConfig { .. }
            | AnswersTooLarge { .. }
            | BoardTooLarge { .. }
            | InvalidTarget { .. }
            | NoSuchTeam { .. } => Status::InvalidArgument,
            GameNotFound | PresetNotFound | AnswerNotFound { .. } | GrantNotFound => Status::NotFound,
            GameExists | GrantIdReused { .. } => Status::AlreadyExists,
            NotAPlayer
            | NotTheHost
            | WrongJoinCode
            | MovesFromServer
            | HostingNotAllowed { .. }
            | SpectatorsNotAllowed
            | RematchNotAllowed => Status::PermissionDenied,
            GameNotRunning
            | GameAlreadyStarted
            | GameNotFinished
            | GameFinished
            | GameFull { .. }
            | TooManyOpenMatches { .. }
            | PowerupAlreadyActive { .. }
            | PowerupUnavailable { .. }
            | CoolingDown { .. }
            | TooManyEffects { .. }
            | Frozen { .. }
            | TooManySpectators { .. }
            | AlreadyPlaying
            | SpectatorSawBoards { .. }
            | NoDrops
            | DropNotReady { .. }
            | StashFull { .. }
            | GameInProgress => Status::FailedPrecondition,
            GameBeingDeleted => Status::ResourceExhausted,
        }
    }
}
