//! What a powerup is: whom it reaches, for how long, and what the server does about it.

use std::{borrow::Cow, fmt, ops::Not};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Payload;

/// Whom a use reaches. `opponent` and `ally` are one other player. `team` and `everyone` include the user.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PowerupTarget")]
pub enum Target {
    #[default]
    #[serde(rename = "self")]
    User,
    Opponent,
    Opponents,
    Ally,
    Team,
    Everyone,
}

impl Target {
    /// Whether the user picks one other player.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Opponent | Self::Ally)
    }

    pub fn is_area(self) -> bool {
        matches!(self, Self::Opponents | Self::Team | Self::Everyone)
    }

    pub fn reaches_opponents(self) -> bool {
        matches!(self, Self::Opponent | Self::Opponents | Self::Everyone)
    }

    /// Whether a use can reach a player who stands in this relation to its user.
    pub(super) fn includes(self, relation: Relation) -> bool {
        match relation {
            Relation::User => matches!(self, Self::User | Self::Team | Self::Everyone),
            Relation::Teammate => matches!(self, Self::Ally | Self::Team | Self::Everyone),
            Relation::Opponent => self.reaches_opponents(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    User,
    Teammate,
    Opponent,
}

impl Relation {
    /// Each side is a player and their team. Without teams, each player is alone.
    pub fn between<P: PartialEq, T: PartialEq>(user: (P, Option<T>), other: (P, Option<T>)) -> Self {
        if user.0 == other.0 {
            Self::User
        } else if user.1.is_some() && user.1 == other.1 {
            Self::Teammate
        } else {
            Self::Opponent
        }
    }
}

/// What the server itself does to a player whom a use hits. `obscure` covers their board, as Fog does. `reveal` shows
/// their board to the user, as Peep does. `freeze` refuses their moves. `shield` stops attacks on them, and `reflect`
/// sends attacks back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PowerupEffect")]
pub enum Effect {
    Obscure,
    Reveal,
    Freeze,
    Shield,
    Reflect,
}

impl Effect {
    pub fn is_defense(self) -> bool {
        matches!(self, Self::Shield | Self::Reflect)
    }

    pub fn bears_on_sight(self) -> bool {
        matches!(self, Self::Obscure | Self::Reveal)
    }
}

/// A player has one running powerup in each slot.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Slot(pub(super) Cow<'static, str>);

impl Slot {
    pub const MAIN: Self = Self(Cow::Borrowed("main"));
    pub const DEFENSE: Self = Self(Cow::Borrowed("defense"));
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A valid definition with its defaults filled in. It can be sent back as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PowerupDefinition")]
pub struct Definition {
    pub name: Cow<'static, str>,
    pub description: Cow<'static, str>,
    /// The name of one of the components' icons, or an emoji.
    pub icon: Cow<'static, str>,
    pub target: Target,
    pub duration_ms: Option<u32>,
    pub moves: Option<u32>,
    /// Null where the game applies it.
    pub effect: Option<Effect>,
    /// Null unless it is a `shield` or a `reflect`.
    pub charges: Option<u32>,
    pub cooldown_ms: u32,
    pub slot: Slot,
    pub max_held: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub params: Option<Payload>,
    /// Whether a use gives one of the game's answers. Left out where it is false.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub answers: bool,
}

impl Definition {
    pub(super) const USUAL_MAX_HELD: u32 = 99;

    /// An instant powerup for its user, which the game applies.
    pub(super) fn named(name: &'static str, icon: &'static str) -> Self {
        Self {
            name: name.into(),
            description: "".into(),
            icon: icon.into(),
            target: Target::User,
            duration_ms: None,
            moves: None,
            effect: None,
            charges: None,
            cooldown_ms: 0,
            slot: Slot::MAIN,
            max_held: Self::USUAL_MAX_HELD,
            params: None,
            answers: false,
        }
    }

    /// Whether each player whom it hits counts its moves or charges down for themselves.
    pub fn is_counted(&self) -> bool {
        self.moves.is_some() || self.charges.is_some()
    }

    /// Whether the game's state lists it while it runs. Everything else that lasts is on the seats alone, so
    /// opponents cannot see a defense coming.
    pub fn is_public(&self) -> bool {
        self.effect.is_some_and(Effect::bears_on_sight) || self.duration_ms.is_some() && !self.is_counted()
    }

    /// Whether a hit changes the seat of the player whom it hits.
    pub fn marks_seats(&self) -> bool {
        self.is_counted() || self.effect == Some(Effect::Freeze)
    }
}
