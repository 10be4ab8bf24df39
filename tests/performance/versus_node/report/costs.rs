//! The table of what one command costs, with a row for each command and fleet.

use serde_json::{Value, json};

use super::{rounded, verdict};
use crate::{emulator::Emulator, rig::fleet_in_words};

/// Each list has a count for every command that was sent.
#[derive(Default)]
pub struct CommandCost {
    pub command: &'static str,
    pub instances: usize,
    pub round_trips: Vec<usize>,
    pub reads: Vec<usize>,
    pub writes: Vec<usize>,
    /// Of each further player's first command to each instance.
    pub newcomers_round_trips: Vec<usize>,
    /// Of each instance's second command, at which it finds out whether it is alone.
    pub second_round_trips: Vec<usize>,
}

impl CommandCost {
    fn most_round_trips_allowed(&self) -> usize {
        if self.instances == 1 { 1 } else { 2 }
    }

    /// A new player's documents have to be read even by an instance that is alone.
    fn is_met(&self) -> bool {
        self.round_trips.iter().all(|count| *count <= self.most_round_trips_allowed())
            && self.newcomers_round_trips.iter().all(|count| *count <= 2)
    }

    fn name(&self) -> String {
        format!("{}, {}", self.command, fleet_in_words(self.instances))
    }

    fn figures(&self) -> [String; 5] {
        [&self.round_trips, &self.newcomers_round_trips, &self.second_round_trips, &self.reads, &self.writes]
            .map(|counts| mean_and_most(counts))
    }
}

fn mean_and_most(counts: &[usize]) -> String {
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    match *counts.iter().max().unwrap() {
        most if most as f64 == mean => most.to_string(),
        most => format!("{} ({most})", rounded(mean)),
    }
}

/// A cell has one figure where the emulators agree, and otherwise one for each.
pub fn table(costs: &[(Emulator, CommandCost)]) -> Vec<Vec<String>> {
    let head = [
        "Mean (most)",
        "Round trips",
        "... a new player's",
        "... an instance's second",
        "Reads",
        "Writes",
        "Target",
    ];
    let mut lines = vec![head.map(str::to_owned).to_vec()];
    for (_, first) in costs {
        if lines.iter().any(|cells| cells[0] == first.name()) {
            continue;
        }
        let each: Vec<_> = costs.iter().filter(|(_, cost)| cost.name() == first.name()).collect();
        let mut cells = vec![first.name()];
        for (at, figure) in first.figures().into_iter().enumerate() {
            let is_agreed = each.iter().all(|(_, cost)| cost.figures()[at] == figure);
            let named = each.iter().map(|(emulator, cost)| format!("{} on {emulator}", cost.figures()[at]));
            cells.push(if is_agreed { figure } else { named.collect::<Vec<_>>().join(", ") });
        }
        let results = each.iter().map(|(emulator, cost)| (*emulator, cost.is_met()));
        cells.push(verdict(&format!("at most {}", first.most_round_trips_allowed()), results));
        lines.push(cells);
    }
    lines
}

pub fn json(costs: &[(Emulator, CommandCost)]) -> Value {
    let each = costs.iter().map(|(emulator, cost)| {
        json!({
            "command": cost.command,
            "instances": cost.instances,
            "emulator": emulator.to_string(),
            "roundTrips": cost.round_trips,
            "newcomersRoundTrips": cost.newcomers_round_trips,
            "secondRoundTrips": cost.second_round_trips,
            "reads": cost.reads,
            "writes": cost.writes,
            "met": cost.is_met(),
        })
    });
    each.collect()
}
