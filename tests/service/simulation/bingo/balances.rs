//! Checks that an event's scores, rewards and charges add up, by rules written a second time.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{REWARDS, TEAMS, TILE_POINTS};
use crate::evidence::{Applied, Case, Document, Kind, items, number, text};

pub struct Records<'a> {
    pub history: Vec<&'a Document>,
    pub ledger: Vec<&'a Document>,
    pub submissions: Vec<&'a Document>,
    pub effects: Vec<&'a Document>,
}

pub fn having<'a>(documents: &[&'a Document], field: &str, value: &str) -> Vec<&'a Value> {
    documents.iter().map(|document| &document.fields).filter(|fields| fields[field] == value).collect()
}

pub fn sorted<'a>(words: impl Iterator<Item = &'a str>) -> Value {
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    json!(words)
}

pub fn check_balances(case: &mut Case, applied: &[Applied], records: &Records) {
    for team in TEAMS {
        let requests = applied.iter().map(|command| command.request);
        let adjustments = requests.filter(|it| it.operation == "adjustScore" && it.data["teamId"] == team);
        check_score(case, team, adjustments.map(|it| number(&it.data["points"])).sum(), records);
        check_rewards(case, team, records);
        let in_play = having(&records.effects, "teamId", team).into_iter().filter(|it| it["inPlay"] == true);
        let hand = items(&case.fields(&format!("bingoTeamStates/{team}"))["hand"]).iter();
        let held = sorted(hand.filter_map(|slot| text(slot).split(' ').next()));
        case.expect_stored("a hand", &sorted(in_play.map(|effect| text(&effect["id"]))), &held);
    }
    check_hidden_amounts(case, applied, records);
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
    let board = &case.fields(&format!("bingoTeams/{team}"))["board"];
    let completed = sorted(items(&board["completed"]).iter().map(text));
    case.expect_stored("the completed tiles", &sorted(paid_for.keys().copied()), &completed);
    let bonus = if board["lines"]["column_A"].is_null() { 0 } else { 75 };
    let score = json!(paid_for.values().sum::<i64>() + bonus + adjustments);
    case.expect_stored("the ledger's sum", &score, &json!(sum));
    for collection in ["bingoTeams", "bingoTeamStates"] {
        case.expect_stored("a score", &score, &case.fields(&format!("{collection}/{team}"))["score"]);
    }
}

/// A revert takes back a reward that is unused, and one that was used is never granted again.
fn check_rewards(case: &mut Case, team: &str, records: &Records) {
    let completed = items(&case.fields(&format!("bingoTeams/{team}"))["board"]["completed"]);
    for reward in REWARDS {
        let mut kept = having(&records.effects, "teamId", team);
        kept.retain(|it| {
            it["source"] == "tile_completion" && it["buffDebuffId"] == reward && it["status"] != "removed"
        });
        if kept.len() > 1 {
            case.report(Kind::AppliedTwice, format!("a reward was granted again: {kept:?}"));
        }
        if !completed.contains(&json!("A1")) && kept.iter().any(|it| it["status"] == "available") {
            case.report(Kind::Imbalance, format!("a revert left a reward: {kept:?}"));
        }
    }
}

/// What the history keeps hidden of resets and steals is what their users were told.
fn check_hidden_amounts(case: &mut Case, applied: &[Applied], records: &Records) {
    let told: i64 = applied.iter().map(|command| number(&command.result["result"]["progressChanged"])).sum();
    let hidden = records.history.iter().map(|entry| {
        let path = format!("bingoInternal/amount-{:012}", number(&entry.fields["sequence"]));
        number(&case.fields(&path)["progressChanged"])
    });
    case.expect_stored("the progress that attacks took", &json!(told), &json!(hidden.sum::<i64>()));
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
