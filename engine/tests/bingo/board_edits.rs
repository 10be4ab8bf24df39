//! Changing an event's board.

use std::collections::BTreeSet;

use powerups_engine::bingo::*;
use serde_json::{Value, json};

use crate::hall::*;

impl BoardContext for &Hall {
    type Error = BingoRefusal;

    fn in_library(&mut self, ids: BTreeSet<EffectId>) -> Outcome<BTreeSet<EffectId>> {
        Ok(ids.into_iter().filter(|id| self.records.library.contains_key(id)).collect())
    }

    fn teams(&mut self) -> Outcome<Vec<Team>> {
        Ok(self.records.teams.values().cloned().collect())
    }
}

fn patched(mut hall: &Hall, patch: Value) -> Outcome<Layout> {
    let (_, texts) = parse::<BoardDefinition>(grid(3, 3)).check(|_| true).unwrap();
    let (layout, _) = parse::<BoardPatch>(patch).apply(&hall.event, (&hall.layout, &texts), &mut hall)?;
    Ok(layout)
}

#[test]
fn a_tile_without_an_id_keeps_the_old_one_unless_another_takes_it() {
    let mut hall = Hall::new();
    hall.event.status = EventStatus::Draft;
    let tile =
        |position, id: Option<&str>| json!({"position": position, "id": id, "title": "New", "points": 1});
    let tiles = [tile("A1", None), tile("B1", None), tile("C1", Some("B1"))];
    let layout = patched(&hall, json!({"rows": 1, "tiles": tiles})).unwrap();
    assert_eq!(texts(layout.tiles.values().map(|tile| &tile.id)), ["A1", "tile-b1", "B1"]);
}

#[test]
fn a_started_event_can_gain_only_rewards_that_no_team_has_missed() {
    let mut hall = Hall::new();
    let shield = hall.define(shield(1));
    hall.complete("red", &["A1", "B2", "C3"]);
    let diagonal =
        |line, effect: &str| json!({"diagonalEffects": [{"lineIdentifier": line, "buffDebuffId": effect}]});
    let mut richer = grid(3, 3);
    richer["tiles"][1]["points"] = json!(11);
    for (patch, expected) in [
        (diagonal("anti", shield.as_str()), "ok"),
        (diagonal("main", shield.as_str()), "invalid_definition"),
        (diagonal("anti", "sword"), "invalid_definition"),
        (json!({"rows": 4}), "layout_fixed"),
        (richer, "correction_required"),
    ] {
        assert_eq!(reason(patched(&hall, patch.clone())), expected, "{patch}");
    }
    hall.event.status = EventStatus::Finished;
    assert_eq!(reason(patched(&hall, json!({}))), "event_not_active");
}
