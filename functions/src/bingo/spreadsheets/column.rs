//! The columns of a board's sheet.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SheetColumn")]
pub enum Column {
    Position,
    Title,
    Points,
    Goal,
    Effects,
    Description,
    Image,
    Id,
}

/// What an export puts between a cell's effects. No id can hold it.
pub(super) const EFFECT_SEPARATOR: char = '/';

impl Column {
    pub(super) const ALL: [Self; 8] = [
        Self::Position,
        Self::Title,
        Self::Points,
        Self::Goal,
        Self::Effects,
        Self::Description,
        Self::Image,
        Self::Id,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Position => "position",
            Self::Title => "title",
            Self::Points => "points",
            Self::Goal => "goal",
            Self::Effects => "effects",
            Self::Description => "description",
            Self::Image => "image",
            Self::Id => "id",
        }
    }

    pub(super) fn is_required(self) -> bool {
        matches!(self, Self::Position | Self::Title | Self::Points)
    }
}
