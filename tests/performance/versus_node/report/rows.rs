//! The main table: a row for each figure, with both sides on each emulator.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{rounded, verdict};
use crate::{emulator::Emulator, load::quantile, rig::Side};

/// What a row's median has to be.
#[derive(Debug, Clone, Copy)]
pub enum Target {
    None,
    /// Node's, divided by at least this.
    TimesLess(f64),
    /// Node's, multiplied by at least this.
    TimesMore(f64),
    BelowNode,
    AtMost(f64),
    AtLeast(f64),
    /// Zero, and in every repeat.
    Never,
}

impl Target {
    fn in_words(self) -> String {
        match self {
            Self::None => String::new(),
            Self::TimesLess(least) | Self::TimesMore(least) => format!("{least}x"),
            Self::BelowNode => "below Node's".to_owned(),
            Self::AtMost(most) => format!("at most {most}"),
            Self::AtLeast(least) => format!("at least {least}"),
            Self::Never => "none".to_owned(),
        }
    }
}

pub struct Row {
    pub subject: String,
    pub name: String,
    target: Target,
    /// Ours, then Node's.
    samples: BTreeMap<Emulator, [Vec<f64>; 2]>,
}

impl Row {
    pub fn new(subject: &str, name: &str, target: Target) -> Self {
        Self { subject: subject.to_owned(), name: name.to_owned(), target, samples: BTreeMap::new() }
    }

    pub fn add(&mut self, emulator: Emulator, side: Side, sample: f64) {
        self.samples.entry(emulator).or_default()[side as usize].push(sample);
    }

    fn samples(&self, emulator: Emulator, side: Side) -> &[f64] {
        self.samples.get(&emulator).map_or(&[], |sides| &sides[side as usize])
    }

    pub fn median(&self, emulator: Emulator, side: Side) -> Option<f64> {
        let samples = self.samples(emulator, side);
        (!samples.is_empty()).then(|| quantile(samples, 0.5))
    }

    /// How many times better than Node.
    pub fn ratio(&self, emulator: Emulator) -> Option<f64> {
        let (ours, node) = (self.median(emulator, Side::Powerups)?, self.median(emulator, Side::Node)?);
        match self.target {
            Target::TimesLess(_) | Target::BelowNode => Some(node / ours),
            Target::TimesMore(_) => Some(ours / node),
            Target::None | Target::AtMost(_) | Target::AtLeast(_) | Target::Never => None,
        }
    }

    fn is_met(&self, emulator: Emulator) -> Option<bool> {
        let ours = self.median(emulator, Side::Powerups)?;
        Some(match self.target {
            Target::None => return None,
            Target::TimesLess(least) | Target::TimesMore(least) => self.ratio(emulator)? >= least,
            Target::BelowNode => self.ratio(emulator)? > 1.0,
            Target::AtMost(most) => ours <= most,
            Target::AtLeast(least) => ours >= least,
            Target::Never => self.samples(emulator, Side::Powerups).iter().all(|sample| *sample == 0.0),
        })
    }

    fn with_spread(&self, emulator: Emulator, side: Side) -> String {
        let Some(median) = self.median(emulator, side) else { return String::new() };
        match [0.0, 1.0].map(|share| rounded(quantile(self.samples(emulator, side), share))) {
            [least, most] if least == most => least,
            [least, most] => format!("{} ({least}–{most})", rounded(median)),
        }
    }

    fn cells(&self, emulators: &[Emulator]) -> Vec<String> {
        let mut cells = vec![self.name.clone()];
        for &emulator in emulators {
            let [ours, node] = Side::BOTH.map(|side| self.with_spread(emulator, side));
            let ratio = self.ratio(emulator).map(|ratio| format!(", **{}x**", rounded(ratio)));
            cells.extend([ours + &ratio.unwrap_or_default(), node]);
        }
        let results = emulators.iter().filter_map(|&emulator| Some((emulator, self.is_met(emulator)?)));
        cells.push(verdict(&self.target.in_words(), results));
        cells
    }

    pub fn json(&self) -> Value {
        let results = self.samples.keys().map(|&emulator| {
            let [powerups, node] = Side::BOTH
                .map(|side| json!({"median": self.median(emulator, side), "samples": self.samples(emulator, side)}));
            let (ratio, met) = (self.ratio(emulator), self.is_met(emulator));
            json!({"emulator": emulator.to_string(), "powerups": powerups, "node": node, "ratio": ratio, "met": met})
        });
        let (target, results) = (self.target.in_words(), results.collect::<Vec<_>>());
        json!({"subject": self.subject, "measure": self.name, "target": target, "results": results})
    }
}

pub fn table(rows: &[Row], emulators: &[Emulator]) -> Vec<Vec<String>> {
    let mut head = vec!["Median (least–most), **times better**".to_owned()];
    head.extend(
        emulators.iter().flat_map(|emulator| Side::BOTH.map(|side| format!("{side:?} on {emulator}"))),
    );
    head.push("Target".to_owned());
    [head].into_iter().chain(rows.iter().map(|row| row.cells(emulators))).collect()
}
