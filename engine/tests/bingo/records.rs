//! What the history, the ledger and the event say of what happened.

use powerups_engine::{Problems, bingo::*};
use serde_json::{Value, json};

use crate::hall::*;

fn attacks_stopped(history: &[EffectHistoryEntry]) -> Value {
    let mut totals = HistoryTotals::default();
    history.iter().for_each(|entry| totals.add(entry));
    let defenses = totals.by_effect.iter().filter(|effect| effect.attacks_stopped > 0);
    defenses.map(|effect| (effect.effect_name.as_ref().unwrap().as_str(), effect.attacks_stopped)).collect()
}

#[test]
fn each_defense_is_credited_with_the_attacks_that_it_stopped() {
    let mut hall = Hall::new();
    hall.give("blue", shield(2));
    hall.give("blue", reverse(1));
    hall.cast("green", timed("effect_immunity"), "", &[]);
    for target in ["blue", "blue", "blue", "blue", "green"] {
        hall.cast("red", bonus(-1), target, &[]);
    }
    let mut history = hall.records.history;
    let stopped = json!({"shield": 2, "uno_reverse": 1, "effect_immunity": 1});
    assert_eq!(attacks_stopped(&history), stopped);
    // As the first release stored them.
    history.iter_mut().flat_map(|entry| &mut entry.blocked_by).for_each(|it| it.buff_debuff_id = None);
    assert_eq!(attacks_stopped(&history), stopped);
}

#[test]
fn only_the_attacker_is_told_that_there_was_nothing_to_take() {
    for attack in [reset(50), steal(50)] {
        let (mut empty, mut busy) = (Hall::new(), Hall::new());
        busy.advance("blue", "A1", 40);
        let [from_empty, from_busy] =
            [&mut empty, &mut busy].map(|hall| hall.cast("red", attack.clone(), "blue", &["A1"]));
        assert_eq!(from_empty["result"]["message"], "There was nothing to take.");
        for hall in [&empty, &busy] {
            assert_eq!(from_busy["result"]["message"], hall.records.history[1].result.message);
        }
    }
}

#[test]
fn an_effect_on_all_does_not_count_a_team_on_which_nothing_happened() {
    let mut hall = Hall::of(grid(2, 2), &["red", "blue", "green"]);
    hall.complete("blue", &["A1", "B1", "A2"]);
    let reply = hall.cast("red", on_all(on_tiles("tile_swap_enemy", 2)), "", &[]);
    assert_eq!(reply["result"]["message"], "tile_swap_enemy reached 1 of the 2 other teams.");
}

#[test]
fn the_ledger_names_the_team_the_effect_and_where_it_came_from() {
    let mut hall = Hall::of(grid(2, 2), &["red", "blue"]);
    hall.reward("row_1", at_once(bonus(50)));
    hall.cast("red", multiplier(2.0, 1), "", &[]);
    hall.complete("red", &["A1", "B1"]);
    hall.cast("blue", bonus(-5), "red", &[]);
    hall.revert("red", "B1");
    let named = |it: &LedgerEntry| {
        json!([it.team_name, it.points_changed, it.effect_name, it.line, it.from_team_name])
    };
    assert_eq!(
        hall.records.ledger.iter().map(named).collect::<Value>(),
        json!([
            ["red", 20, "point_multiplier", null, null],
            ["red", 10, null, null, null],
            ["red", 50, "point_bonus", "row_1", null],
            ["red", -5, "point_bonus", null, "blue"],
            ["red", -10, null, null, null],
            ["red", -50, "point_bonus", "row_1", null],
        ])
    );
}

#[test]
fn a_line_says_what_it_paid_apart_from_its_tiles() {
    let mut hall = Hall::new();
    hall.reward("row_1", at_once(bonus(50)));
    hall.cast("red", line_bonus(5), "", &[]);
    hall.complete("red", &["A1", "B1", "C1"]);
    let line = &hall.records.lines[&1];
    assert_eq!((line.tile_points, line.points_paid), (30, Some(55)));
}

#[test]
fn an_event_keeps_its_latest_changes_of_status() {
    use EventStatus::{Active, Finished, Paused};
    let Hall { mut event, now, .. } = Hall::new();
    for to in [Paused, Paused, Active].repeat(30).into_iter().chain([Finished]) {
        event.move_to(to, now).unwrap();
    }
    let changes: Vec<_> = event.status_changes.iter().map(|change| (change.from, change.to)).collect();
    assert_eq!(changes.len(), 20);
    assert!(changes.ends_with(&[(Active, Paused), (Paused, Active), (Active, Finished)]));
}

#[test]
fn a_description_does_not_outlive_the_settings_that_it_describes() {
    let starter = starter_effects().into_iter().find(|it| it.id.as_str() == "column-bonus-75").unwrap();
    let edited = |description: &str, points| {
        let before = EffectDefinition { description: description.into(), ..starter.clone() };
        let mut after = EffectDefinition { config: EffectConfig::PointBonus { points }, ..before.clone() };
        let mut warnings = Problems::default();
        keep_description_true(&before, &mut after, &mut warnings);
        (after.description, !warnings.is_empty())
    };
    assert_eq!(edited(&starter.description, 75), (starter.description.clone(), false));
    assert_eq!(edited(&starter.description, 200), (String::new(), false));
    assert_eq!(edited("Gives 75 coins", 200), ("Gives 75 coins".into(), true));
    assert_eq!(edited("Shiny", 200), ("Shiny".into(), false));
}
