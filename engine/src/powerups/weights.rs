//! Drawing powerups, some more often than others.

use std::collections::BTreeMap;

use serde_json::Number;

use super::{Amounts, Powerup, PowerupConfig};
use crate::Dice;

pub type Weights = BTreeMap<Powerup, Number>;

impl PowerupConfig {
    /// The types that a deal can pick, each with its weight in thousandths.
    pub(super) fn drawable(&self) -> impl Iterator<Item = (&Powerup, usize)> {
        in_thousandths(self.pool.iter().map(|kind| (kind, self.weights.get(kind))))
    }

    /// One from `table`, or from the pool without one. `None` if there is no such table.
    pub fn draw_one(&self, table: Option<&str>, dice: &mut Dice) -> Option<Amounts> {
        let choices: Vec<_> = match table {
            Some(name) => drawable_in(self.tables.get(name)?).collect(),
            None => self.drawable().collect(),
        };
        Some(dice.pick_by_weight(&choices).map(|kind| (kind.clone(), 1)).into_iter().collect())
    }
}

pub(super) fn drawable_in(table: &Weights) -> impl Iterator<Item = (&Powerup, usize)> {
    in_thousandths(table.iter().map(|(kind, weight)| (kind, Some(weight))))
}

fn in_thousandths<'a>(
    weighted: impl Iterator<Item = (&'a Powerup, Option<&'a Number>)>,
) -> impl Iterator<Item = (&'a Powerup, usize)> {
    let thousandths =
        |weight: Option<&Number>| (weight.and_then(Number::as_f64).unwrap_or(1.0) * 1000.0).round();
    weighted.map(move |(kind, weight)| (kind, thousandths(weight) as usize)).filter(|(_, weight)| *weight > 0)
}
