//! The samples, and the tables, the JSON and the chart that are made from them.

mod chart;
mod costs;
mod rows;

use std::{fs, path::Path};

pub use costs::CommandCost;
pub use rows::Target;
use serde_json::json;

use self::rows::Row;
use crate::{emulator::Emulator, rig::Side};

#[derive(Default)]
pub struct Report {
    /// The last is the one that is being measured on.
    emulators: Vec<Emulator>,
    rows: Vec<Row>,
    /// The last name that did not begin with "...". Names that do are told apart by it.
    subject: String,
    costs: Vec<(Emulator, CommandCost)>,
}

impl Report {
    pub fn turn_to(&mut self, emulator: Emulator) {
        self.emulators.push(emulator);
    }

    pub fn emulator(&self) -> Emulator {
        *self.emulators.last().unwrap()
    }

    pub fn add(&mut self, side: Side, name: &str, target: Target, sample: f64) {
        eprintln!("  {side:?}: {name}: {}", rounded(sample));
        if !name.starts_with("...") {
            name.clone_into(&mut self.subject);
        }
        let known = self.rows.iter().position(|row| row.subject == self.subject && row.name == name);
        let at = known.unwrap_or_else(|| {
            self.rows.push(Row::new(&self.subject, name, target));
            self.rows.len() - 1
        });
        let emulator = self.emulator();
        self.rows[at].add(emulator, side, sample);
    }

    pub fn add_cost(&mut self, cost: CommandCost) {
        self.costs.push((self.emulator(), cost));
    }

    /// In Markdown.
    pub fn tables(&self) -> String {
        let tables = [rows::table(&self.rows, &self.emulators), costs::table(&self.costs)];
        let having_rows = tables.iter().filter(|lines| lines.len() > 1);
        having_rows.map(|lines| markdown(lines)).collect::<Vec<_>>().join("\n")
    }

    pub fn save(&self, folder: &Path) {
        let rows: Vec<_> = self.rows.iter().map(Row::json).collect();
        let json = json!({"measures": rows, "commands": costs::json(&self.costs)});
        fs::write(folder.join("benchmark.md"), self.tables()).unwrap();
        fs::write(folder.join("benchmark.json"), format!("{json:#}\n")).unwrap();
        fs::write(folder.join("benchmark.svg"), chart::draw(&self.rows, &self.emulators)).unwrap();
    }
}

/// The first line is the head.
fn markdown(lines: &[Vec<String>]) -> String {
    let rule = vec!["---".to_owned(); lines[0].len()];
    [&lines[0], &rule]
        .into_iter()
        .chain(&lines[1..])
        .map(|cells| format!("| {} |\n", cells.join(" | ")))
        .collect()
}

/// With three significant digits, or as a whole number.
fn rounded(value: f64) -> String {
    let decimals =
        if value.fract() == 0.0 { 0 } else { (2.0 - value.abs().log10().floor()).max(0.0) as usize };
    format!("{value:.decimals$}")
}

/// `target`, and whether it was met on each emulator that it was measured on.
fn verdict(target: &str, results: impl Iterator<Item = (Emulator, bool)>) -> String {
    let (met, missed): (Vec<_>, Vec<_>) = results.partition(|(_, is_met)| *is_met);
    match (met.as_slice(), missed.as_slice()) {
        ([], []) => target.to_owned(),
        (_, []) => format!("{target}: met"),
        ([], _) => format!("{target}: **missed**"),
        (_, [(emulator, _), ..]) => format!("{target}: **missed on {emulator}**"),
    }
}
