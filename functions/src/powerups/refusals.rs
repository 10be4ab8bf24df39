//! The status that each refusal of a match has on the wire.

use powerups_engine::powerups::PowerupRefusal;

use crate::platform::{HasStatus, Status};

impl HasStatus for PowerupRefusal {
    fn status(&self) -> Status {
        use PowerupRefusal::*;
        match self {
            InvalidConfig { .. } | BoardTooLarge { .. } | InvalidTarget { .. } | NoSuchTeam { .. } => {
                Status::InvalidArgument
            }
            GameNotFound | PresetNotFound => Status::NotFound,
            GameExists => Status::AlreadyExists,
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
            | Frozen { .. }
            | TooManySpectators { .. }
            | AlreadyPlaying
            | SpectatorSawBoards { .. }
            | GameInProgress => Status::FailedPrecondition,
            GameBeingDeleted => Status::ResourceExhausted,
        }
    }
}
