//! Checks of single values and lists. Each reports what is wrong, and gives what can be made of the rest.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{Counts, Definitions, Powerup, PowerupConfig, catalogue::choices_among};
use crate::Problems;

/// It keeps the answer to a huge list small.
pub(super) const MOST_REPORTED: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    pub total: u32,
    pub per_type: u32,
    pub own: &'a Definitions,
}

impl<'a> Limits<'a> {
    pub fn of(config: &'a PowerupConfig) -> Self {
        Self { total: config.max_powerups_per_entity, per_type: config.per_type_max, own: &config.powerups }
    }

    /// The most of one type that a deal can have.
    pub fn most_of(self, powerup: &Powerup) -> u32 {
        self.own.get(powerup).map_or(self.per_type, |definition| definition.max_held.min(self.per_type))
    }

    pub fn list(self, field: &str, names: &[String], found: &mut Problems) -> Vec<Powerup> {
        let list = powerups(field, names, self.own, found);
        if names.len() > self.total as usize {
            let message = format!("{} powerups are chosen, and the most is {}", names.len(), self.total);
            found.add(field, "too_many_powerups", message);
        }
        let counts = Counts::default().with(&list);
        for powerup in list.iter().collect::<BTreeSet<_>>() {
            let (count, most) = (counts.of(powerup), self.most_of(powerup));
            let limit = if most < self.per_type { "its `maxHeld`" } else { "the most of one type" };
            if count > most {
                found.add(
                    field,
                    "too_many_of_type",
                    format!("{powerup} is chosen {count} times, and {limit} is {most}"),
                );
            }
        }
        list
    }
}

/// The built-in powerup or the one of `own` that is called `name`.
pub(super) fn powerup(name: &str, own: &Definitions) -> Option<Powerup> {
    name.parse().ok().filter(|id: &Powerup| id.is_built_in() || own.contains_key(id))
}

pub(super) fn powerups(
    field: &str,
    names: &[String],
    own: &Definitions,
    found: &mut Problems,
) -> Vec<Powerup> {
    let unknown = names.iter().enumerate().filter(|(_, name)| powerup(name, own).is_none());
    for (at, _) in unknown.take(MOST_REPORTED) {
        found.add(format!("{field}[{at}]"), "unknown_powerup", choices_among(own));
    }
    names.iter().filter_map(|name| powerup(name, own)).collect()
}

/// In a fixed order and without repeats, so that a draw depends only on which types are in it.
pub(super) fn pool(names: &[String], own: &Definitions, found: &mut Problems) -> Vec<Powerup> {
    BTreeSet::from_iter(powerups("pool", names, own, found)).into_iter().collect()
}

pub fn number(
    field: &str,
    given: Option<i64>,
    range: &RangeInclusive<u32>,
    found: &mut Problems,
) -> Option<u32> {
    let within = u32::try_from(given?).ok().filter(|number| range.contains(number));
    if within.is_none() {
        found.add(
            field,
            "out_of_range",
            format!("choose a number from {} to {}", range.start(), range.end()),
        );
    }
    within
}

pub(super) fn word<T: DeserializeOwned>(
    field: &str,
    given: Option<&str>,
    reason: &'static str,
    found: &mut Problems,
) -> Option<T> {
    let parsed: Result<T, value::Error> = T::deserialize(shortened(given?).into_deserializer());
    parsed.map_err(|why| found.add(field, reason, why.to_string().replacen("variant", "value", 1))).ok()
}

/// Enough of a user's text to recognise it by.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(40).collect()
}
