//! The powerups that games are played with, and what their definitions leave to the defaults.

use serde_json::{Value, json};

use crate::{clock::NEVER, evidence::number};

/// Every secret answer begins so.
pub const SECRET: &str = "secret-";
/// The answers' keys are the numbers below this.
pub const KEYS: u64 = 5;

/// The part of the configuration that twins have. Hands are thin, so that uses soon reach the stash. In one match of four
/// a drop takes a minute, so that a run claims one too early however slow the machine is.
pub fn rewards(turn: usize) -> Value {
    json!({
        "powerups": {
            "clue": {"target": "everyone", "answers": true, "maxHeld": 3, "slot": "kit"},
            "coin": {"maxHeld": 1, "slot": "kit"},
            "gem": {"slot": "kit"},
        },
        "hint": {"lifetime": "until_next_move", "answers": true},
        "fixedList": ["clue", "clue", "hint"],
        "tables": {"box": {"clue": 2, "hint": 1, "coin": 1}},
        "drops": {"everyMs": if turn % 4 == 3 { 60_000 } else { 1000 }, "table": "box"},
        "stashUses": 2 + turn % 3,
    })
}

/// An extended game's own. They have many slots between them, so that many run at once. One freeze and
/// one cooldown last a minute, so that a run meets them however slow the machine is.
pub fn own_powerups() -> Value {
    json!({
        "zap": {"target": "opponent", "params": {"lines": [[1, 2]]}, "cooldownMs": 60_000},
        "quake": {"target": "everyone", "slot": "ground", "cooldownMs": 400},
        "gift": {"target": "ally"},
        "ice": {"target": "opponent", "effect": "freeze", "durationMs": 60_000, "slot": "ice"},
        "blizzard": {"target": "opponents", "effect": "freeze", "durationMs": 600, "slot": "cold"},
        "ink": {"target": "opponent", "effect": "obscure", "moves": 2},
        "spy": {"target": "opponent", "effect": "reveal", "durationMs": 2000, "slot": "eye"},
        "xray": {"target": "opponents", "effect": "reveal", "moves": 2, "slot": "eye"},
        "double": {"moves": 2, "params": {"factor": 2}, "slot": "score"},
        "rally": {"target": "team", "moves": 3, "durationMs": 1000, "slot": "score"},
        "shield": {"effect": "shield", "charges": 2},
        "star": {"target": "team", "effect": "shield", "charges": 3, "durationMs": 800, "slot": "aura"},
        "mirror": {"effect": "reflect", "charges": 2, "slot": "mirror"},
        "guard": {"target": "ally", "effect": "reflect"},
    })
}

/// Of every powerup that a game knows.
pub fn ids(config: &Value) -> impl Iterator<Item = &str> {
    let own = config["powerups"].as_object().into_iter().flat_map(|own| own.keys().map(String::as_str));
    own.chain(["hint", "fog", "peep"])
}

pub struct Definition(pub Value);

impl Definition {
    pub fn of(id: &str, config: &Value) -> Self {
        let duration = &config["durationsMs"][id];
        Self(match id {
            "hint" => {
                let moves = (config["hint"]["lifetime"] == "until_next_move").then_some(1);
                json!({"durationMs": duration, "moves": moves, "answers": config["hint"]["answers"]})
            }
            "fog" => json!({"target": "opponents", "effect": "obscure", "durationMs": duration}),
            "peep" => json!({"target": "opponents", "effect": "reveal", "durationMs": duration}),
            _ => config["powerups"][id].clone(),
        })
    }

    pub fn target(&self) -> &str {
        self.0["target"].as_str().unwrap_or("self")
    }

    /// Whether its user picks one other player.
    pub fn is_aimed(&self) -> bool {
        matches!(self.target(), "opponent" | "ally")
    }

    pub fn slot(&self) -> &str {
        self.0["slot"].as_str().unwrap_or(if self.charges().is_some() { "defense" } else { "main" })
    }

    pub fn max_held(&self) -> i64 {
        self.0["maxHeld"].as_i64().unwrap_or(99)
    }

    pub fn has_answers(&self) -> bool {
        self.0["answers"] == true
    }

    pub fn moves(&self) -> Option<i64> {
        self.0["moves"].as_i64()
    }

    pub fn charges(&self) -> Option<i64> {
        let is_defense = self.0["effect"] == "shield" || self.0["effect"] == "reflect";
        is_defense.then(|| self.0["charges"].as_i64().unwrap_or(1))
    }

    pub fn is_counted(&self) -> bool {
        self.moves().or(self.charges()).is_some()
    }

    /// When time ends a use that begins `now`. An instant one ends as it begins.
    pub fn end(&self, now: i64) -> i64 {
        let duration = &self.0["durationMs"];
        if duration.is_null() && self.is_counted() { NEVER } else { now + number(duration) }
    }
}
