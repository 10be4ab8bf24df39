//! Checks what grants, drops and uses have paid out, and that an answer has reached nobody else.

use serde_json::{Value, json};

use super::{catalogue::SECRET, model::Model, rewards::possible_wins};
use crate::{
    clock::millis,
    evidence::{Case, Kind, amounts, items, number, text},
    stash::Ledger,
    user::Request,
};

/// Of the command that made `entry`, which took the game from `before` to `after`.
pub fn check(case: &mut Case, request: &Request, entry: &Value, (before, after): (&Model, &Model)) {
    let player = text(&entry["playerId"]);
    let mut results = request.results().map(|(_, result)| result);
    let is_right = match request.operation {
        "grantPowerups" | "claimDrop" => {
            let possible = possible_wins(&request.data, before.inventory(player), before.config());
            let period = (request.operation == "claimDrop").then(|| after.rewards.of(player).last_drop);
            let is_as_due = |told: &Value| {
                told["granted"] == entry["granted"]
                    && told["inventory"] == *after.inventory(player)
                    && told["period"].as_i64() == period
            };
            let next = period.and(after.rewards.next_drop_at(player));
            possible.contains(&amounts(&entry["granted"]))
                && is_as_due(entry)
                && results.all(|told| is_as_due(told) && told.get("nextDropAt").map(millis) == next)
        }
        "activatePowerup" => {
            let is_from_stash = after.rewards.of(player).stash_used > before.rewards.of(player).stash_used;
            let spend = Ledger::of(case, player).entry(number(&entry["stashEntry"]) as usize);
            let stash = spend.map_or(&Value::Null, |spend| &spend.fields["stash"]);
            let answer = before.answer_for(&request.data).unwrap_or(&Value::Null);
            spend.is_some() == is_from_stash
                && serde_json::from_str::<Value>(text(&entry["answer"])).unwrap_or_default() == *answer
                && results.all(|told| told["answer"] == *answer && told["stash"] == *stash)
        }
        _ => true,
    };
    if !is_right {
        let held = before.inventory(player);
        case.report(Kind::WrongPayout, format!("{entry} came of {request:?}, with {held} in hand"));
    }
}

/// An answer is in its user's reply and their own uses, and in documents that no player can read.
pub fn check_secrecy(case: &mut Case) {
    let secrets_in = |value: &Value| value.to_string().matches(SECRET).count();
    for request in case.log {
        for (_, result) in request.results() {
            let own_uses = items(&result["items"]).iter().filter(|used| used["playerId"] == request.uid);
            let own: usize = own_uses.chain([result]).map(|it| secrets_in(&it["answer"])).sum();
            if secrets_in(result) > own {
                case.report(Kind::Leak, format!("another's answer is in {request:?}"));
            }
        }
    }
    let is_private = |key: &str| {
        ["powerupAnswers/", "/powerupHistory/", "powerupReceipts/"].iter().any(|it| key.contains(it))
    };
    for (key, fields) in case.commits().into_iter().flat_map(|commit| &commit.writes) {
        if !is_private(key) && secrets_in(fields) > 0 {
            case.report(Kind::Leak, format!("an answer is in {key}: {fields}"));
        }
    }
}

/// What a view says of its player's drops, wins and uses of their stash.
pub fn check_view(case: &mut Case, model: &Model, viewer: &str, view: &Value) {
    let (share, allowed) = (model.rewards.of(viewer), model.config()["stashUses"].as_i64());
    let left = allowed.map(|allowed| allowed - share.stash_used);
    let due = json!([model.rewards.next_drop_at(viewer), share.last_win, left, allowed.is_some()]);
    let next_drop_at = view["nextDropAt"].is_string().then(|| millis(&view["nextDropAt"]));
    let found =
        json!([next_drop_at, view["lastWin"]["sequence"], view["stashUsesLeft"], view["stash"].is_object()]);
    if found != due {
        case.report(Kind::WrongView, format!("{viewer}'s rewards should be {due} in {view}"));
    }
}
