use serde_json::{Map, Value, json};

use crate::{check, problems, warnings};

fn defining(powerups: Value) -> Value {
    json!({"mode": "random", "maxPowerupsPerEntity": 1, "powerups": powerups})
}

/// Those of the one definition, without its path.
fn faults(definition: Value) -> Vec<String> {
    problems(defining(json!({"x": definition}))).iter().map(|it| it.replace("powerups.x.", "")).collect()
}

#[test]
fn what_is_left_out_follows_from_the_id_and_the_effect() {
    let config = check(defining(json!({"double_points": {}, "guard": {"effect": "shield"}}))).unwrap();
    let instant = json!({
        "name": "Double points", "description": "", "icon": "bolt", "target": "self", "durationMs": null, "moves": null,
        "effect": null, "charges": null, "cooldownMs": 0, "slot": "main", "maxHeld": 99,
    });
    let defined = json!(config.powerups);
    assert_eq!(defined["double_points"], instant);
    let guard = ["icon", "charges", "slot"].map(|field| &defined["guard"][field]);
    assert_eq!(json!(guard), json!(["shield", 1, "defense"]));
    assert_eq!(json!(config.pool), json!(["double_points", "guard"]));
    assert_eq!(check(json!(config)), Ok(config));
}

#[test]
fn each_wrong_field_is_named() {
    let definition = json!({
        "colour": "red", "name": " ", "description": 7, "icon": "stra", "target": "enemy", "durationMs": 99, "moves": 1.5,
        "effect": "stun", "charges": 0, "cooldownMs": "3s", "slot": "My slot", "maxHeld": -1, "params": "x".repeat(1023),
    });
    let expected = [
        "colour unknown_field",
        "name invalid_text",
        "description wrong_type",
        "icon unknown_value",
        "target unknown_value",
        "durationMs out_of_range",
        "moves wrong_type",
        "effect unknown_value",
        "charges out_of_range",
        "cooldownMs wrong_type",
        "slot invalid_id",
        "maxHeld out_of_range",
        "params invalid_params",
    ];
    assert_eq!(faults(definition), expected);
    assert_eq!(faults(json!({"params": "x".repeat(1022), "durationMs": 3000.0, "icon": null})), [""; 0]);
    assert_eq!(faults(json!({"params": [{"@type": 1}]})), ["params invalid_params"]);
}

#[test]
fn an_effect_needs_something_to_do() {
    let cases = [
        (
            json!({"effect": "freeze", "target": "opponent", "moves": 2}),
            &["durationMs required", "moves not_used"][..],
        ),
        (json!({"effect": "obscure", "target": "opponents"}), &["durationMs required"]),
        (json!({"effect": "reveal", "durationMs": 500}), &["target wrong_target"]),
        (json!({"effect": "reflect", "target": "everyone"}), &["target wrong_target"]),
        (json!({"charges": 3}), &["charges not_used"]),
    ];
    for (definition, expected) in cases {
        assert_eq!(faults(definition), expected);
    }
}

#[test]
fn ids_are_checked_and_a_wrong_definition_brings_no_false_problems_where_it_is_named() {
    let powerups = json!({"Ice": {}, "fog": {}, "9lives": {}, "list": [], "star": {"moves": 0}});
    let config = json!({"mode": "fixed", "fixedList": ["star", "ice", "zap"], "powerups": powerups, "weights": {"star": -1}});
    let expected = [
        "powerups.9lives invalid_id",
        "powerups.Ice invalid_id",
        "powerups.fog reserved_id",
        "powerups.list wrong_type",
        "powerups.star.moves out_of_range",
        "fixedList[2] unknown_powerup",
        "weights.star out_of_range",
    ];
    assert_eq!(problems(config), expected);

    let many =
        |count| defining(Map::from_iter((0..count).map(|number| (format!("p{number}"), json!({})))).into());
    assert_eq!(problems(many(32)), [""; 0]);
    assert_eq!(problems(many(10_000)), ["powerups too_many_definitions"]);
}

#[test]
fn a_repeat_in_the_pool_a_weight_without_use_and_a_freeze_of_oneself_are_warnings() {
    let mut config = defining(json!({"ice": {"effect": "freeze", "durationMs": 500}}));
    (config["pool"], config["weights"]) = (json!(["ice", "ice"]), json!({"fog": 2}));
    assert_eq!(
        warnings(config),
        ["pool repeated", "weights.fog not_used", "powerups.ice.target hinders_its_user"]
    );
    assert_eq!(
        problems(json!({"mode": "random", "pool": ["fog"], "weights": {"fog": 0}})),
        ["weights empty_pool"]
    );
}
