//! The refusals of every feature, as one type.

use powerups_engine::{bingo::BingoRefusal, powerups::PowerupRefusal};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    bingo::SpreadsheetRefusal,
    platform::{AnyRefusal, HasRefusals, HasStatus, Program, ServiceRefusal, Status},
};

/// Why a request failed. `reason` is stable; the other fields depend on it.
#[derive(Debug, Clone, Serialize, JsonSchema, thiserror::Error)]
#[serde(untagged)]
pub enum Refusal {
    #[error(transparent)]
    Service(#[from] ServiceRefusal),
    #[error(transparent)]
    Powerups(#[from] PowerupRefusal),
    #[error(transparent)]
    Bingo(#[from] BingoRefusal),
    #[error(transparent)]
    Spreadsheet(#[from] SpreadsheetRefusal),
}

impl Refusal {
    pub fn reason(&self) -> String {
        AnyRefusal::reason(self)
    }
}

impl HasRefusals for Program {
    type Refusal = Refusal;
}

impl AnyRefusal for Refusal {
    fn as_service(&self) -> Option<&ServiceRefusal> {
        if let Self::Service(refusal) = self { Some(refusal) } else { None }
    }

    fn unusual_reads(&self) -> usize {
        match self {
            Self::Powerups(PowerupRefusal::TooManyOpenMatches { max })
            | Self::Bingo(BingoRefusal::TooManyPendingSubmissions { max }) => *max,
            _ => 0,
        }
    }
}

impl HasStatus for Refusal {
    fn status(&self) -> Status {
        match self {
            Self::Service(refusal) => refusal.status(),
            Self::Powerups(refusal) => refusal.status(),
            Self::Bingo(refusal) => refusal.status(),
            Self::Spreadsheet(refusal) => refusal.status(),
        }
    }
}
