//! What a round keeps count of beside its inventories and effects: drops, wins, uses of stashes, and the secret answers.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::catalogue::Definition;
use crate::{
    clock::millis,
    evidence::{Amounts, amounts, number, text},
};

const DROPS_THAT_WAIT: i64 = 100;

#[derive(Clone, Default)]
pub struct Rewards {
    /// When the first period began, and how long each is. Only while a game with drops runs.
    periods: Option<(i64, i64)>,
    shares: BTreeMap<String, Share>,
    answers: BTreeMap<String, Value>,
}

/// A player's, which waits for them if they leave.
#[derive(Clone, Default)]
pub struct Share {
    /// The last period that they have claimed, or were away for.
    pub last_drop: i64,
    /// Its sequence.
    pub last_win: Option<i64>,
    pub stash_used: i64,
}

impl Rewards {
    pub fn of(&self, player: &str) -> Share {
        self.shares.get(player).cloned().unwrap_or_default()
    }

    pub fn share_of(&mut self, player: &str) -> &mut Share {
        self.shares.entry(player.to_owned()).or_default()
    }

    pub fn next_drop_at(&self, player: &str) -> Option<i64> {
        self.periods.map(|(start, length)| start + (self.of(player).last_drop + 1) * length)
    }

    /// Null where the key has none.
    pub fn answer(&self, key: &Value) -> &Value {
        self.answers.get(&key.to_string()).unwrap_or(&Value::Null)
    }

    pub fn apply(&mut self, entry: &Value, data: &Value, config: &Value) {
        let (player, now) = (text(&entry["playerId"]), millis(&entry["at"]));
        let last_drop = self.of(player).last_drop;
        let passed = self.periods.map_or(0, |(start, length)| (now - start) / length);
        match text(&entry["action"]) {
            "started" => self.periods = config["drops"]["everyMs"].as_i64().map(|length| (now, length)),
            "ended" => self.periods = None,
            "restarted" => *self = Self::default(),
            "player_added" => self.share_of(player).last_drop = last_drop.max(passed),
            action @ ("granted" | "drop_claimed") => {
                let share = self.share_of(player);
                share.last_win = entry["sequence"].as_i64();
                if action == "drop_claimed" {
                    share.last_drop = last_drop.max(passed - DROPS_THAT_WAIT) + 1;
                }
            }
            "answers_set" => self.answers.extend(data["answers"].as_object().cloned().unwrap_or_default()),
            _ => {}
        }
    }
}

/// All that the grant or the drop with `data` can give to one who has `inventory`. Only a draw leaves a choice.
pub fn possible_wins(data: &Value, inventory: &Value, config: &Value) -> Vec<Amounts> {
    let table = data["table"].as_str().unwrap_or(text(&config["drops"]["table"]));
    let offers = match data.get("powerups") {
        Some(named) => vec![amounts(named)],
        None => amounts(&config["tables"][table]).into_keys().map(|id| Amounts::from([(id, 1)])).collect(),
    };
    let within_room = |(id, count): (String, i64)| {
        let room = Definition::of(&id, config).max_held() - number(&inventory[&id]);
        (id, json!(count.min(room)))
    };
    offers.into_iter().map(|offer| amounts(&offer.into_iter().map(within_room).collect())).collect()
}
