//! What a preset hands on to its matches as it is.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BoardAudience, TeamId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct MatchOptions {
    /// Left out where there are no teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub team_ids: Vec<TeamId>,
    /// Left out where it is false.
    #[serde(skip_serializing_if = "Not::not")]
    pub spectators: bool,
    /// Left out where it is `none`.
    #[serde(skip_serializing_if = "is_nobody")]
    pub spectators_see_boards: BoardAudience,
    /// Left out where it is true.
    #[serde(skip_serializing_if = "bool::clone")]
    pub allow_rematch: bool,
}

fn is_nobody(audience: &BoardAudience) -> bool {
    *audience == BoardAudience::None
}

impl MatchOptions {
    pub const USUAL: Self = Self {
        team_ids: Vec::new(),
        spectators: false,
        spectators_see_boards: BoardAudience::None,
        allow_rematch: true,
    };
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self::USUAL
    }
}
