//! Random definitions, sides and steps.

use powerups_engine::powerups::{Entrants, PowerupConfig};
use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::{Map, Value, json};

use crate::{check, players};

pub const NAMES: &[&str] = &["ada", "bo", "cy", "di"];
const OWN_IDS: &[&str] = &["a", "b", "c", "d", "e", "f"];

#[derive(Debug, Clone)]
pub enum Step {
    /// Which of the game's powerups, and whom to choose if it takes a choice.
    Activate(prop::sample::Index, usize),
    Move,
    ClaimDrop,
    Wait(u32),
    Leave,
    Return,
}

fn definition() -> impl Strategy<Value = Value> {
    let target = select(&["self", "opponent", "opponents", "ally", "team", "everyone"]);
    let effect = option::weighted(0.85, select(&["obscure", "reveal", "freeze", "shield", "reflect"]));
    let lasting = (option::weighted(0.7, select(&[1000, 5000])), option::weighted(0.3, 1..=3));
    let limits = (1..=3, select(&[0, 0, 2000]), option::of(select(&["main", "other", "third"])));
    let fields = (target, effect, lasting, limits).prop_map(|(target, effect, (duration, moves), (charges, cooldown, slot))| {
        let charges = matches!(effect, Some("shield" | "reflect")).then_some(charges);
        json!({
            "target": target, "effect": effect, "durationMs": duration, "moves": moves, "charges": charges,
            "cooldownMs": cooldown, "slot": slot,
        })
    });
    fields.prop_filter("it has to be valid", |fields| {
        check(json!({"mode": "random", "powerups": {"x": fields}})).is_ok()
    })
}

/// One in five has only the built-in three.
pub fn config() -> impl Strategy<Value = PowerupConfig> {
    let own = option::weighted(0.8, vec(definition(), OWN_IDS.len())).prop_map(Option::unwrap_or_default);
    let hint = (select(&["instant", "until_next_move"]), option::weighted(0.2, Just(1000)));
    let mode = select(&["random", "random_per_player", "random_per_player"]);
    (own, hint, mode, select(&["chronological", "fog_wins"])).prop_map(|(own, (lifetime, hint_ms), mode, precedence)| {
        let own: Map<_, _> = OWN_IDS.iter().map(ToString::to_string).zip(own).collect();
        let pool: Vec<_> = own.keys().map(String::as_str).chain(["hint", "fog", "peep"]).collect();
        let drops = (!own.is_empty()).then(|| json!({"everyMs": 3000}));
 let config = json!({
            "mode": mode, "maxPowerupsPerEntity": 16, "pool": pool, "powerups": own, "precedence": precedence,
            "hint": {"lifetime": lifetime}, "durationsMs": {"hint": hint_ms}, "drops": drops,
        });
        check(config).unwrap()
    })
}

pub fn entrants() -> impl Strategy<Value = Entrants> {
    let sides = [
        Value::Null,
        json!({"red": ["ada", "bo"], "blue": ["cy", "di"]}),
        json!({"red": ["ada", "bo", "cy"], "blue": ["di"]}),
    ];
    select(sides.to_vec())
        .prop_map(|teams| Entrants { players: players(NAMES), teams: serde_json::from_value(teams).unwrap() })
}

/// Each with who takes it.
pub fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        16 => (any::<prop::sample::Index>(), 0..NAMES.len()).prop_map(|(which, target)| Step::Activate(which, target)),
        5 => Just(Step::Move),
        2 => Just(Step::ClaimDrop),
        4 => select(&[1, 999, 1000, 2000, 4000]).prop_map(Step::Wait),
        1 => Just(Step::Leave),
        3 => Just(Step::Return),
    ];
    vec((0..NAMES.len(), step), 0..100)
}
