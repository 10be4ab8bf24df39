//! A game's own definitions as an admin wrote them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::icon;
use crate::{
    Name, NewName, Note, Problems,
    powerups::{
        Definition, Definitions, Effect, Payload, Powerup, Slot, Target,
        checks::{MOST_REPORTED, number, shortened, word},
        powerup::{ID_PATTERN, ID_RULE, is_id},
    },
};

const MAX_DEFINITIONS: usize = 32;
const DAY_MS: u32 = crate::DAY_MS as u32;
const FIELDS: [&str; 13] = [
    "name",
    "description",
    "icon",
    "target",
    "durationMs",
    "moves",
    "effect",
    "charges",
    "cooldownMs",
    "slot",
    "maxHeld",
    "params",
    "answers",
];

/// A powerup of the game's own. With neither `durationMs` nor `moves` it is instant, unless it is a defense.
#[derive(JsonSchema)]
#[schemars(rename = "PowerupDefinitionDraft", rename_all = "camelCase", deny_unknown_fields)]
#[expect(dead_code, reason = "only its schema is used: Serde would stop at the first value of a wrong type")]
pub(super) struct DefinitionDraft {
    /// By default it is made from the id.
    name: Option<Name>,
    description: Option<Note>,
    /// The name of one of the components' icons, or an emoji. By default it follows the id or the effect.
    #[schemars(extend("examples" = icon::NAMES))]
    icon: Option<String>,
    /// By default `self`.
    target: Option<Target>,
    /// It ends after this time: 100 milliseconds to a day.
    duration_ms: Option<u32>,
    /// It ends for a player whom it hit after this many of their moves: 1 to 1,000.
    moves: Option<u32>,
    /// Left out, the game applies the powerup.
    effect: Option<Effect>,
    /// The attacks that a `shield` or `reflect` stops: 1 to 1,000, by default 1.
    charges: Option<u32>,
    /// From one use until the same player's next of this type: up to a day, by default 0.
    cooldown_ms: Option<u32>,
    /// A player has one running powerup in each slot. By default `main`, or `defense` for a `shield` or `reflect`.
    #[schemars(pattern(ID_PATTERN))]
    slot: Option<String>,
    /// The most that a hand or the pool can hold: 1 to 9,999, by default 99.
    max_held: Option<u32>,
    /// Any JSON of up to 1 KiB. It is handed back with each use.
    params: Option<Payload>,
    /// A use takes a key as its `input`, and gives its user that one of the game's answers.
    answers: Option<bool>,
}

/// Every well-formed id gets a definition, so that a fault in one brings no false problems where it is named.
pub(super) fn check_all(drafts: &BTreeMap<String, Value>, found: &mut Problems) -> Definitions {
    if drafts.len() > MAX_DEFINITIONS {
        let message = format!("{} powerups are defined, and the most is {MAX_DEFINITIONS}", drafts.len());
        found.add("powerups", "too_many_definitions", message);
    }
    let mut definitions = Definitions::new();
    for (key, draft) in drafts.iter().take(2 * MAX_DEFINITIONS) {
        let path = format!("powerups.{}", shortened(key));
        let id = key.parse::<Powerup>().ok();
        if !is_id(key) {
            found.add(&path, "invalid_id", format!("an id has {ID_RULE}"));
        } else if id.as_ref().is_some_and(Powerup::is_built_in) {
            found.add(&path, "reserved_id", format!("`{key}` is built in: choose another id"));
        }
        let no_fields = Map::new();
        let fields = draft.as_object().unwrap_or_else(|| {
            found.add(&path, "wrong_type", "a definition is an object, which may be empty");
            &no_fields
        });
        let definition = Fields { path, fields, found }.check(id.as_ref().unwrap_or(&Powerup::Hint));
        definitions.extend(id.filter(|id| !id.is_built_in()).map(|id| (id, definition)));
    }
    definitions
}

struct Fields<'a> {
    path: String,
    fields: &'a Map<String, Value>,
    found: &'a mut Problems,
}

impl<'a> Fields<'a> {
    fn check(mut self, id: &Powerup) -> Definition {
        for unknown in self.fields.keys().filter(|name| !FIELDS.contains(&name.as_str())).take(MOST_REPORTED)
        {
            self.report(unknown, "unknown_field", format!("a definition has only {}", FIELDS.join(", ")));
        }
        let name = self.parsed("name", "invalid_text", |text| NewName::try_from(text.parse::<Name>()?));
        let description = self.parsed("description", "invalid_text", str::parse::<Note>);
        let icon = self.parsed("icon", "unknown_value", |text| {
            icon::parse(text)
                .ok_or_else(|| format!("an icon is one emoji, or one of {}", icon::NAMES.join(", ")))
        });
        let target = self.word("target");
        let duration_ms = self.number("durationMs", 100..=DAY_MS);
        let moves = self.number("moves", 1..=1000);
        let effect: Option<Effect> = self.word("effect");
        let charges = self.number("charges", 1..=1000);
        let cooldown_ms = self.number("cooldownMs", 0..=DAY_MS);
        let slot = self.parsed("slot", "invalid_id", |text| {
            is_id(text)
                .then(|| Slot(text.to_owned().into()))
                .ok_or_else(|| format!("a slot's name has {ID_RULE}"))
        });
        let max_held = self.number("maxHeld", 1..=9999);
        let params = self.given("params").map(Payload::new);
        let params =
            params.and_then(|params| params.map_err(|why| self.report("params", "invalid_params", why)).ok());
        let answers = self.given("answers").map(Value::as_bool);
        if answers == Some(None) {
            self.report("answers", "wrong_type", "it has to be true or false");
        }

        let is_defense = effect.is_some_and(Effect::is_defense);
        let is_effect_known = effect.is_some() || self.given("effect").is_none();
        if !is_defense && is_effect_known && charges.is_some_and(|charges| charges != 1) {
            self.report("charges", "not_used", "only a `shield` or a `reflect` has charges");
        }
        if let Some(effect) = effect {
            self.check_fit(effect, target.or(self.given("target").is_none().then_some(Target::User)));
        }
        Definition {
            name: name.map_or_else(|| name_from(id), |name| name.get().as_str().trim().to_owned()).into(),
            description: description.map(|description| description.to_string()).unwrap_or_default().into(),
            icon: icon.map_or(icon::usual_for(id, effect).into(), Into::into),
            target: target.unwrap_or_default(),
            duration_ms,
            moves,
            effect,
            charges: is_defense.then(|| charges.unwrap_or(1)),
            cooldown_ms: cooldown_ms.unwrap_or(0),
            slot: slot.unwrap_or(if is_defense { Slot::DEFENSE } else { Slot::MAIN }),
            max_held: max_held.unwrap_or(Definition::USUAL_MAX_HELD),
            params,
            answers: answers == Some(Some(true)),
        }
    }

    /// Whether the other fields leave the effect anything to do. `target` is `None` where it is itself wrong.
    fn check_fit(&mut self, effect: Effect, target: Option<Target>) {
        let (has_duration, has_moves) = (self.given("durationMs").is_some(), self.given("moves").is_some());
        if effect == Effect::Freeze && !has_duration {
            self.report("durationMs", "required", "say how long the freeze lasts");
        }
        if effect == Effect::Freeze && has_moves {
            self.report("moves", "not_used", "a frozen player makes no moves, so only time can end a freeze");
        }
        if effect.bears_on_sight() && !has_duration && !has_moves {
            self.report("durationMs", "required", "say how long it lasts, here or in `moves`");
        }
        let Some(reaches_opponents) = target.map(Target::reaches_opponents) else { return };
        if effect == Effect::Reveal && !reaches_opponents {
            self.report("target", "wrong_target", "a `reveal` is for `opponent`, `opponents` or `everyone`");
        }
        if effect.is_defense() && reaches_opponents {
            self.report("target", "wrong_target", "a defense is for `self`, `ally` or `team`");
        }
    }

    /// Null counts as left out, since Firebase's web SDK sends `undefined` so.
    fn given(&self, field: &str) -> Option<&'a Value> {
        self.fields.get(field).filter(|value| !value.is_null())
    }

    fn text(&mut self, field: &str) -> Option<&'a str> {
        let text = self.given(field)?.as_str();
        if text.is_none() {
            self.report(field, "wrong_type", "it has to be text");
        }
        text
    }

    fn parsed<T, E: ToString>(
        &mut self,
        field: &str,
        reason: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        parse(self.text(field)?).map_err(|why| self.report(field, reason, why.to_string())).ok()
    }

    fn word<T: DeserializeOwned>(&mut self, field: &str) -> Option<T> {
        let text = self.text(field);
        word(&self.path_of(field), text, "unknown_value", self.found)
    }

    fn number(&mut self, field: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let Some(whole) = self.given(field)?.as_f64().filter(|number| number.fract() == 0.0) else {
            self.report(field, "wrong_type", "it has to be a whole number");
            return None;
        };
        number(&self.path_of(field), Some(whole as i64), &range, self.found)
    }

    fn report(&mut self, field: &str, reason: &'static str, message: impl Into<String>) {
        self.found.add(self.path_of(field), reason, message);
    }

    fn path_of(&self, field: &str) -> String {
        format!("{}.{}", self.path, shortened(field))
    }
}

/// `double_points` is called "Double points".
fn name_from(id: &Powerup) -> String {
    let mut name = id.as_str().split('_').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    name[..1].make_ascii_uppercase();
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schema_and_the_checks_know_the_same_fields() {
        let schema = schemars::schema_for!(DefinitionDraft).to_value();
        assert!(schema["properties"].as_object().unwrap().keys().eq(FIELDS));
    }
}
