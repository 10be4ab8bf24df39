//! The status that each refusal of a match has on the wire.

use powerups_engine::powerups::PowerupRefusal;

use crate::platform::{HasStatus, Status};

impl HasStatus for PowerupRefusal {
    fn status(&self) -> Status {
        use PowerupRefusal::*;
        match self {
            InvalidConfig { .. } | BoardTooLarge { .. } => Status::InvalidArgument,
            GameNotFound | PresetNotFound => Status::NotFound,
            GameExists => Status::AlreadyExists,
            NotAPlayer | NotTheHost | WrongJoinCode | MovesFromServer | HostingNotAllowed { .. } => {
                Status::PermissionDenied
            }
            GameNotRunning
            | GameAlreadyStarted
            | GameNotFinished
            | GameFinished
            | GameFull { .. }
            | TooManyOpenMatches { .. }
            | PowerupAlreadyActive { .. }
            | PowerupUnavailable { .. } => Status::FailedPrecondition,
        }
    }
}
