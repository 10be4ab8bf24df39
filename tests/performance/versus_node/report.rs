//! The samples, and the table and the JSON that are made from them.

use std::fmt;

use serde_json::{Value, json};

use crate::{load::quantile, rig::Side};

/// What a row's median has to be.
#[derive(Debug, Clone, Copy)]
pub enum Target {
    None,
    /// Node's, divided by at least this.
    TimesLess(f64),
    /// Node's, multiplied by at least this.
    TimesMore(f64),
    AtMost(f64),
}

pub struct Row {
    pub name: String,
    pub target: Target,
    pub ours: Vec<f64>,
    pub node: Vec<f64>,
}

pub fn median(samples: &[f64]) -> Option<f64> {
    (!samples.is_empty()).then(|| quantile(samples, 0.5))
}

/// With three significant digits, or as a whole number.
pub fn rounded(value: f64) -> String {
    let decimals =
        if value.fract() == 0.0 { 0 } else { (2.0 - value.abs().log10().floor()).max(0.0) as usize };
    format!("{value:.decimals$}")
}

impl Row {
    /// How many times better than Node.
    pub fn ratio(&self) -> Option<f64> {
        let (ours, node) = (median(&self.ours)?, median(&self.node)?);
        match self.target {
            Target::TimesLess(_) => Some(node / ours),
            Target::TimesMore(_) => Some(ours / node),
            Target::None | Target::AtMost(_) => None,
        }
    }

    fn is_met(&self) -> Option<bool> {
        match self.target {
            Target::None => None,
            Target::TimesLess(least) | Target::TimesMore(least) => Some(self.ratio()? >= least),
            Target::AtMost(most) => Some(median(&self.ours)? <= most),
        }
    }

    fn target_in_words(&self) -> String {
        match self.target {
            Target::None => String::new(),
            Target::TimesLess(least) | Target::TimesMore(least) => format!("{least}x"),
            Target::AtMost(most) => format!("at most {most}"),
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub rows: Vec<Row>,
}

impl Report {
    pub fn add(&mut self, side: Side, name: &str, target: Target, sample: f64) {
        let at = self.rows.iter().position(|row| row.name == name).unwrap_or_else(|| {
            self.rows.push(Row { name: name.to_owned(), target, ours: Vec::new(), node: Vec::new() });
            self.rows.len() - 1
        });
        eprintln!("  {side:?}: {name}: {}", rounded(sample));
        let row = &mut self.rows[at];
        if side == Side::Powerups { &mut row.ours } else { &mut row.node }.push(sample);
    }

    pub fn json(&self) -> Value {
        let side = |samples: &[f64]| json!({"median": median(samples), "samples": samples});
        let rows = self.rows.iter().map(|row| {
            json!({
                "measure": row.name,
                "powerups": side(&row.ours),
                "node": side(&row.node),
                "ratio": row.ratio(),
                "target": row.target_in_words(),
                "met": row.is_met(),
            })
        });
        rows.collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, table: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with_spread = |samples: &[f64]| {
            let Some(median) = median(samples) else { return String::new() };
            match [0.0, 1.0].map(|share| rounded(quantile(samples, share))) {
                [least, most] if least == most => least,
                [least, most] => format!("{} ({least}–{most})", rounded(median)),
            }
        };
        writeln!(
            table,
            "| Median (least–most) | Powerups | Node | Better by | Target |\n|{}",
            " --- |".repeat(5)
        )?;
        for row in &self.rows {
            let ratio = row.ratio().map(|ratio| format!("{}x", rounded(ratio))).unwrap_or_default();
            let verdict = row.is_met().map_or("", |is_met| if is_met { ": met" } else { ": **missed**" });
            let (ours, node) = (with_spread(&row.ours), with_spread(&row.node));
            writeln!(
                table,
                "| {} | {ours} | {node} | {ratio} | {}{verdict} |",
                row.name,
                row.target_in_words()
            )?;
        }
        Ok(())
    }
}
