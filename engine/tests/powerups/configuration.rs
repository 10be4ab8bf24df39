use serde_json::{Value, json};

use crate::{check, problems, warnings};

#[test]
fn a_fixed_list_keeps_to_n_and_to_two_of_a_type() {
    let fixed = |list| problems(json!({"mode": "fixed", "fixedList": list}));
    assert_eq!(fixed(json!(["hint", " Hint", "FOG"])), [""; 0]);
    assert_eq!(fixed(json!(["hint", "hint", "hint"])), ["fixedList too_many_of_type"]);
    assert_eq!(fixed(json!(["hint", "hint", "fog", "fog"])), ["fixedList too_many_powerups"]);
    assert_eq!(fixed(Value::Null), ["fixedList required"]);
}

#[test]
fn every_problem_is_listed_at_once() {
    let config = json!({
        "mode": "fixed_per_player",
        "maxPowerupsPerEntity": 101,
        "perTypeMax": 1,
        "fixedListByPlayer": {"ada": ["fog", "fog", "zap"]},
        "pool": ["peek"],
        "durationsMs": {"fog": 99, "peep": 60_001},
        "hint": {"lifetime": "forever"},
        "precedence": "peep_wins",
    });
    let expected = [
        "maxPowerupsPerEntity out_of_range",
        "fixedListByPlayer.ada[2] unknown_powerup",
        "fixedListByPlayer.ada too_many_of_type",
        "pool[0] unknown_powerup",
        "durationsMs.fog out_of_range",
        "durationsMs.peep out_of_range",
        "hint.lifetime unknown_value",
        "precedence unknown_value",
    ];
    assert_eq!(problems(config), expected);
    assert_eq!(problems(json!({"perTypeMax": 3})), ["mode required", "perTypeMax out_of_range"]);
    assert_eq!(problems(json!({"mode": "lucky"})), ["mode unknown_mode"]);
    assert_eq!(problems(json!({"mode": "random", "pool": []})), ["pool empty_pool"]);
}

#[test]
fn a_checked_configuration_can_be_sent_back() {
    for draft in
        [json!({"mode": "random"}), json!({"mode": "fixed_per_player", "fixedListByPlayer": {"ada": []}})]
    {
        let config = check(draft).unwrap();
        assert_eq!(check(json!(config)), Ok(config));
    }
}

#[test]
fn what_may_not_be_meant_is_a_warning() {
    assert_eq!(warnings(json!({"mode": "random"})), [""; 0]);
    assert_eq!(
        warnings(
            json!({"mode": "random", "pool": ["fog"], "fixedList": ["fog"], "fixedListByPlayer": {"a": []}})
        ),
        ["maxPowerupsPerEntity fewer_than_max", "fixedList not_used", "fixedListByPlayer not_used"]
    );
    assert_eq!(
        warnings(json!({"mode": "fixed_per_player", "fixedListByPlayer": {"ada": [], "typo": ["fog"]}})),
        ["fixedListByPlayer.typo unknown_player", "fixedListByPlayer.bo no_powerups"]
    );
}

#[test]
fn tables_drops_and_the_stash_are_checked() {
    let config = json!({
        "mode": "random",
        "tables": {"Last": {"fog": 1}, "empty": {"fog": 0}, "odd": {"zap": 1, "fog": -1, "Hint": 1, "hint": 1}},
        "stashUses": 1001,
        "drops": {"everyMs": 999, "table": "leader"},
        "powerups": {"half": {"answers": "yes"}},
    });
    let expected = [
        "powerups.half.answers wrong_type",
        "tables.Last invalid_id",
        "tables.empty empty_pool",
        "tables.odd.fog out_of_range",
        "tables.odd.hint repeated",
        "tables.odd.zap unknown_powerup",
        "stashUses out_of_range",
        "drops.everyMs out_of_range",
        "drops.table unknown_table",
    ];
    assert_eq!(problems(config), expected);
    let without_a_pool = json!({"mode": "fixed", "fixedList": [], "pool": [], "drops": {}});
    assert_eq!(problems(without_a_pool), ["drops.everyMs required", "drops.table required"]);

    let valid = json!({
        "mode": "random", "tables": {"last": {"fog": 0.5}}, "drops": {"everyMs": 1000, "table": "last"}, "stashUses": 2,
        "hint": {"answers": true}, "powerups": {"half": {"answers": true}},
    });
    let config = check(valid).unwrap();
    assert_eq!(check(json!(config)), Ok(config));
}
