//! Powerups' ids, and how many of each someone holds.

use std::{borrow::Cow, collections::BTreeMap, fmt, str::FromStr, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};

use super::Amounts;

pub(super) const ID_PATTERN: &str = "^[a-z][a-z0-9_]{0,31}$";
pub(super) const ID_RULE: &str =
    "1 to 32 small letters, digits or underscores, of which the first is a letter";

/// A powerup's id. The built-in three sort first, so a seed draws them as it always has.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub enum Powerup {
    Hint,
    Fog,
    Peep,
    /// One that the game defines.
    Own(Arc<str>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a powerup is `hint`, `fog` or `peep`, or has an id of {ID_RULE}")]
pub struct MalformedPowerup;

impl Powerup {
    pub const BUILT_IN: [Self; 3] = [Self::Hint, Self::Fog, Self::Peep];

    pub fn as_str(&self) -> &str {
        match self {
            Self::Hint => "hint",
            Self::Fog => "fog",
            Self::Peep => "peep",
            Self::Own(id) => id,
        }
    }

    pub fn is_built_in(&self) -> bool {
        !matches!(self, Self::Own(_))
    }
}

/// Whether `text` matches [`ID_PATTERN`].
pub(super) fn is_id(text: &str) -> bool {
    text.len() <= 32
        && text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

impl FromStr for Powerup {
    type Err = MalformedPowerup;

    fn from_str(text: &str) -> Result<Self, MalformedPowerup> {
        let id = text.trim().to_ascii_lowercase();
        let built_in = Self::BUILT_IN.into_iter().find(|known| known.as_str() == id);
        built_in.or_else(|| is_id(&id).then(|| Self::Own(id.into()))).ok_or(MalformedPowerup)
    }
}

impl TryFrom<String> for Powerup {
    type Error = MalformedPowerup;

    fn try_from(text: String) -> Result<Self, MalformedPowerup> {
        text.parse()
    }
}

impl fmt::Display for Powerup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl Serialize for Powerup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for Powerup {
    fn schema_name() -> Cow<'static, str> {
        "Powerup".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A built-in powerup, or one of the game's own. Letter case and surrounding spaces are forgiven.",
            "anyOf": [{"type": "string", "enum": Self::BUILT_IN}, {"type": "string", "pattern": ID_PATTERN}],
        })
    }
}

/// How many of each powerup, zeros included: the built-in three, and each of the game's own.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Counts {
    pub hint: u32,
    pub fog: u32,
    pub peep: u32,
    #[serde(flatten)]
    #[schemars(with = "BTreeMap<String, u32>")]
    pub own: BTreeMap<Powerup, u32>,
}

impl Counts {
    pub fn of(&self, powerup: &Powerup) -> u32 {
        match powerup {
            Powerup::Hint => self.hint,
            Powerup::Fog => self.fog,
            Powerup::Peep => self.peep,
            Powerup::Own(_) => self.own.get(powerup).copied().unwrap_or(0),
        }
    }

    pub fn add(&mut self, powerup: &Powerup) {
        *self.count_mut(powerup) += 1;
    }

    pub fn add_all(&mut self, amounts: &Amounts) {
        for (powerup, amount) in amounts.iter() {
            *self.count_mut(powerup) = self.of(powerup).saturating_add(amount);
        }
    }

    /// Takes away up to `amount`, and says how many that was.
    pub(super) fn take(&mut self, powerup: &Powerup, amount: u32) -> u32 {
        let taken = amount.min(self.of(powerup));
        *self.count_mut(powerup) -= taken;
        taken
    }

    #[must_use]
    pub fn with<'a>(mut self, list: impl IntoIterator<Item = &'a Powerup>) -> Self {
        list.into_iter().for_each(|powerup| self.add(powerup));
        self
    }

    /// What is left after spending one, if there is one to spend.
    pub fn without(&self, powerup: &Powerup) -> Option<Self> {
        let mut left = self.clone();
        *left.count_mut(powerup) = self.of(powerup).checked_sub(1)?;
        Some(left)
    }

    fn count_mut(&mut self, powerup: &Powerup) -> &mut u32 {
        match powerup {
            Powerup::Hint => &mut self.hint,
            Powerup::Fog => &mut self.fog,
            Powerup::Peep => &mut self.peep,
            Powerup::Own(_) => self.own.entry(powerup.clone()).or_default(),
        }
    }
}
