//! Weights, tables and drops as an admin wrote them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    DAY_MS, Problems,
    powerups::{
        Definitions, Drops, PowerupConfig, Weights,
        catalogue::choices_among,
        checks::{self, MOST_REPORTED, number, shortened},
        powerup::{ID_RULE, is_id},
        weights::drawable_in,
    },
};

const MAX_TABLES: usize = 32;

pub(super) type WeightsDraft = BTreeMap<String, Value>;

/// With `claimDrop`, each player gets one draw for each period of play.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "PowerupDropsDraft", extend("required" = ["everyMs"]))]
pub(super) struct DropsDraft {
    /// The length of a period: a second to a day.
    every_ms: Option<i64>,
    /// The name of one of `tables`. Left out, a drop is drawn from the pool.
    table: Option<String>,
}

impl DropsDraft {
    pub fn check(&self, config: &PowerupConfig, found: &mut Problems) -> Drops {
        if self.every_ms.is_none() {
            found.add("drops.everyMs", "required", "say how often a drop comes");
        }
        let every_ms =
            number("drops.everyMs", self.every_ms, &(1000..=DAY_MS as u32), found).unwrap_or_default();
        match &self.table {
            Some(table) if !config.tables.contains_key(table) => {
                found.add("drops.table", "unknown_table", config.choices_of_table());
            }
            None if config.drawable().next().is_none() => {
                found.add("drops.table", "required", "the pool has nothing to draw, so name a table");
            }
            _ => {}
        }
        Drops { every_ms, table: self.table.clone() }
    }
}

impl PowerupConfig {
    /// What to tell someone who has named another.
    pub fn choices_of_table(&self) -> String {
        let names: Vec<_> = self.tables.keys().map(|name| format!("`{name}`")).collect();
        if names.is_empty() {
            "the game has no `tables`".into()
        } else {
            format!("a table is one of {}", names.join(", "))
        }
    }
}

pub(super) fn tables(
    drafts: &BTreeMap<String, WeightsDraft>,
    own: &Definitions,
    found: &mut Problems,
) -> BTreeMap<String, Weights> {
    if drafts.len() > MAX_TABLES {
        found.add("tables", "too_many_tables", format!("name at most {MAX_TABLES} tables"));
    }
    let checked = drafts.iter().take(2 * MAX_TABLES).map(|(name, draft)| {
        let (field, problems_before) = (format!("tables.{}", shortened(name)), found.as_slice().len());
        let table = weights(&field, draft, own, found);
        if found.as_slice().len() == problems_before && drawable_in(&table).next().is_none() {
            found.add(&field, "empty_pool", "give at least one powerup a weight above 0");
        }
        if !is_id(name) {
            found.add(&field, "invalid_id", format!("a table's name has {ID_RULE}"));
        }
        (name.clone(), table)
    });
    checked.collect()
}

pub(super) fn weights(path: &str, draft: &WeightsDraft, own: &Definitions, found: &mut Problems) -> Weights {
    let is_allowed = |weight: f64| weight == 0.0 || (0.001..=1e6).contains(&weight);
    let (mut weights, mut wrong) = (Weights::new(), 0);
    for (name, given) in draft.iter().filter(|(_, given)| !given.is_null()) {
        let weight = given.as_number().filter(|weight| weight.as_f64().is_some_and(is_allowed));
        let (reason, message) = match (checks::powerup(name, own), weight) {
            (None, _) => ("unknown_powerup", choices_among(own)),
            (Some(_), None) => ("out_of_range", "choose 0, or a number from 0.001 to 1000000".into()),
            (Some(powerup), Some(weight)) => match weights.insert(powerup.clone(), weight.clone()) {
                Some(_) => ("repeated", format!("{powerup} is named twice")),
                None => continue,
            },
        };
        found.add(format!("{path}.{}", shortened(name)), reason, message);
        wrong += 1;
        if wrong == own.len() + MOST_REPORTED {
            break;
        }
    }
    weights
}
