//! Checks that an event's scores, progress and charges add up, by rules written a second time.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{LONG_TILE, TEAMS, TILE_POINTS};
use crate::evidence::{Applied, Case, Document, Kind, items, number, text};

pub struct Records<'a> {
    pub history: Vec<&'a Document>,
    pub ledger: Vec<&'a Document>,
    pub submissions: Vec<&'a Document>,
    pub effects: Vec<&'a Document>,
}

fn having<'a>(documents: &[&'a Document], field: &str, value: &str) -> Vec<&'a Value> {
    documents.iter().map(|document| &document.fields).filter(|fields| fields[field] == value).collect()
}

fn sorted(mut words: Vec<&str>) -> Value {
    words.sort_unstable();
    json!(words)
}

pub fn check_balances(case: &mut Case, applied: &[Applied], records: &Records) {
    for team in TEAMS {
        let sum_of = |operation: &str, field: &str| -> i64 {
            let requests = applied.iter().map(|command| command.request);
            let own =
                requests.filter(|request| request.operation == operation && request.data["teamId"] == team);
            own.map(|request| number(&request.data[field])).sum()
        };
        check_score(case, team, sum_of("adjustScore", "points"), records);
        check_progress(case, team, sum_of("addProgress", "amount"), records);
        let in_play = having(&records.effects, "teamId", team).into_iter().filter(|it| it["inPlay"] == true);
        let hand = items(&case.fields(&format!("bingoTeamStates/{team}"))["hand"]).iter();
        let held = sorted(hand.filter_map(|slot| text(slot).split(' ').next()).collect());
        case.expect_stored("a hand", &sorted(in_play.map(|effect| text(&effect["id"])).collect()), &held);
    }
    records.effects.iter().for_each(|effect| check_effect(case, &effect.fields, records));
    for entry in having(&records.history, "action", "earned") {
        if having(&records.effects, "id", text(&entry["earnedEffectId"])).is_empty() {
            case.report(Kind::Torn, format!("the effect of {entry} is not stored"));
        }
    }
}

/// A score is what the completed tiles paid, one bonus while column A is full, and the adjustments.
fn check_score(case: &mut Case, team: &str, adjustments: i64, records: &Records) {
    let (mut paid_for, mut sum) = (BTreeMap::new(), 0);
    for entry in having(&records.ledger, "teamId", team) {
        sum += number(&entry["pointsChanged"]);
        case.expect_stored("a running score", &json!(sum), &entry["score"]);
        let Some(tile) = entry["tileId"].as_str() else { continue };
        let points = if entry["earnedEffectId"].is_null() { TILE_POINTS } else { 2 * TILE_POINTS };
        if paid_for.remove(tile).is_some() != (entry["cause"] == "revert") {
            case.report(Kind::AppliedTwice, format!("a tile is paid or taken back twice: {entry}"));
        } else if entry["cause"] != "revert" {
            paid_for.insert(tile, points);
        }
    }
    let is_full = |tiles: &[&str]| tiles.iter().all(|tile| paid_for.contains_key(tile));
    let score = json!(paid_for.values().sum::<i64>() + 75 * i64::from(is_full(&["A1", "A2"])) + adjustments);
    case.expect_stored("the ledger's sum", &score, &json!(sum));
    let lines =
        [("row_1", &["A1", "B1", "C1"][..]), ("column_A", &["A1", "A2"]), ("column_B", &["B1", "B2"])];
    let lines = sorted(lines.iter().filter(|(_, tiles)| is_full(tiles)).map(|(line, _)| *line).collect());
    for collection in ["bingoTeams", "bingoTeamStates"] {
        let stored = case.fields(&format!("{collection}/{team}"));
        case.expect_stored("a score", &score, &stored["score"]);
        let completed = sorted(items(&stored["board"]["completed"]).iter().map(text).collect());
        case.expect_stored("the completed tiles", &sorted(paid_for.keys().copied().collect()), &completed);
        let stored_lines = stored["board"]["lines"].as_object().into_iter().flatten();
        case.expect_stored(
            "the lines",
            &lines,
            &sorted(stored_lines.map(|(line, _)| line.as_str()).collect()),
        );
    }
}

/// Progress is what was added and approved, less what attacks took, and with what the team stole.
fn check_progress(case: &mut Case, team: &str, added: i64, records: &Records) {
    let approved =
        having(&records.submissions, "teamId", team).into_iter().filter(|it| it["status"] == "approved");
    let change_by = |entry: &Value| {
        let hidden = case.fields(&format!("bingoInternal/amount-{:012}", number(&entry["sequence"])));
        number(&hidden["progressChanged"])
    };
    let suffered: i64 = having(&records.history, "targetTeamId", team).into_iter().map(change_by).sum();
    let made = having(&records.history, "sourceTeamId", team).into_iter();
    let stolen: i64 = made.filter(|entry| entry["effectType"] == "progress_steal").map(change_by).sum();
    let expected = added + approved.map(|it| number(&it["amount"])).sum::<i64>() + suffered - stolen;
    let stored = number(&case.fields(&format!("bingoTeamStates/{team}"))["progress"][LONG_TILE]);
    case.expect_stored("the progress on the long tile", &json!(expected), &json!(stored));
}

/// An effect is earned once, used at most once, and has the charges that its uses have left it.
fn check_effect(case: &mut Case, effect: &Value, records: &Records) {
    let id = text(&effect["id"]);
    let entries = having(&records.history, "earnedEffectId", id);
    let count = |actions: &[&str]| entries.iter().filter(|it| actions.contains(&text(&it["action"]))).count();
    let (uses, blocks) = (
        count(&["activated", "blocked", "reflected"]),
        having(&records.history, "blockedByEffectId", id).len(),
    );
    if uses + blocks > 1 {
        case.report(Kind::AppliedTwice, format!("it was spent {} times: {effect}", uses + blocks));
    }
    let earnings = usize::from(effect["source"] != "reflected");
    case.expect_stored("how often an effect was earned", &json!(earnings), &json!(count(&["earned"])));
    let status = match (count(&["removed"]), count(&["blocked", "reflected"]), uses + blocks) {
        (1.., ..) => "removed",
        (_, 1.., _) => "negated",
        (.., 1..) => "used",
        _ => "available",
    };
    case.expect_stored("an effect's status", &json!(status), &effect["status"]);
    let charges = if effect["effectType"] == "point_multiplier" && uses > 0 {
        let doubled = having(&records.ledger, "earnedEffectId", id).into_iter();
        3 - doubled.map(|entry| number(&entry["pointsChanged"]).signum()).sum::<i64>()
    } else {
        1 - (uses + blocks) as i64
    };
    if status != "removed" {
        case.expect_stored("an effect's charges", &json!(charges), &effect["remainingUses"]);
    }
}
