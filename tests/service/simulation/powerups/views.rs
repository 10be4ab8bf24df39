//! Checks what `getView` and `listUses` have told whom. Each reply says which state of the game it is of.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    effects::{Effect, Hold, Holds},
    model::Model,
    payouts,
    seat::Timeline,
};
use crate::{
    clock::millis,
    evidence::{Case, Kind, items, number, picked, text},
    user::{Attempt, Request},
};

pub fn check(case: &mut Case, models: &[Model], timelines: &BTreeMap<&str, Timeline>) {
    for request in case.log.iter().filter(|request| request.is_lookup) {
        let Some((attempt, reply)) = request.results().next() else { continue };
        let Some(model) = models.get(number(&reply["sequence"]) as usize) else { continue };
        if request.operation == "listUses" {
            check_uses(case, model, request, reply);
            continue;
        }
        check_boards(case, model, (request, attempt, reply), timelines);
        if model.is_playing(&request.uid) {
            payouts::check_view(case, model, &request.uid, reply);
        }
        if model.is_extended() {
            check_condition(case, model, &request.uid, reply);
        }
    }
}

/// Every use after `afterSequence` that the caller made or was reached by, and of another's only their own outcome
/// and no answer.
fn check_uses(case: &mut Case, model: &Model, request: &Request, reply: &Value) {
    let is_own = |it: &Value| it["playerId"] == request.uid;
    let as_known = |mut used: Value| {
        if !is_own(&used) {
            used["targets"] = json!([items(&used["targets"]).iter().find(|target| is_own(target))?]);
            used["answer"] = Value::Null;
        }
        Some(used)
    };
    let is_new = |used: &Value| number(&used["sequence"]) > number(&request.data["afterSequence"]);
    let due: Value =
        model.uses.iter().map(|used| Value::clone(used)).filter(is_new).filter_map(as_known).collect();
    let listed = picked(
        items(&reply["items"]),
        &["playerId", "id", "sequence", "input", "params", "targets", "answer"],
    );
    if listed != due {
        case.report(Kind::WrongUses, format!("{due} was due for {request:?}"));
    }
}

/// A board is shown only to those who may see it, and is the one that its owner had in that state of the game.
fn check_boards(
    case: &mut Case,
    model: &Model,
    (request, attempt, view): (&Request, &Attempt, &Value),
    timelines: &BTreeMap<&str, Timeline>,
) {
    let (viewer, now) = (request.uid.as_str(), millis(&view["serverTime"]));
    let is_teammate = |other: &str| model.is_playing(viewer) && model.are_allies(viewer, other);
    for (list, has_teammates) in [("opponents", false), ("teammates", true)] {
        let due = model.players.iter().filter(|it| *it != viewer && is_teammate(it) == has_teammates);
        if !due.eq(items(&view[list]).iter().map(|other| text(&other["playerId"]))) {
            case.report(Kind::WrongView, format!("these are not the {list}: {request:?}"));
        }
        for other in items(&view[list]) {
            let (owner, board) = (text(&other["playerId"]), other["board"].as_i64());
            let sees = |now| model.sees_board(viewer, owner, now);
            if board.is_some() && !sees(now) {
                case.report(Kind::Leak, format!("{owner}'s board is not for {request:?}"));
            }
            let is_due = board.is_some() || model.moments((attempt.clock.0, now)).all(sees);
            let Some(timeline) = timelines.get(owner).filter(|_| is_due) else { continue };
            let seats = timeline.between(attempt, attempt);
            if !seats.iter().any(|seat| view["sequence"] == seat.entries && seat.board == board) {
                case.report(Kind::WrongView, format!("{owner}'s board is in {seats:?} for {request:?}"));
            }
        }
    }
}

/// The effects on the viewer with the moves and charges that are left, their slots, and their cooldowns.
fn check_condition(case: &mut Case, model: &Model, viewer: &str, view: &Value) {
    let now = millis(&view["serverTime"]);
    let running = |holds: &Holds, shown: fn(&Hold) -> i64| -> BTreeMap<_, _> {
        let own = holds.iter().filter(|((player, _), hold)| player == viewer && now < hold.end);
        own.map(|((_, name), hold)| (name.clone(), shown(hold))).collect()
    };
    let shown = |field: &str, read: fn(&Value) -> i64| -> BTreeMap<_, _> {
        view[field].as_object().into_iter().flatten().map(|(name, it)| (name.clone(), read(it))).collect()
    };
    let due = json!({
        "effects": model.effects.on(viewer, now).map(Effect::described).collect::<Value>(),
        "slots": running(&model.effects.slots, |hold| hold.sequence),
        "cooldowns": running(&model.effects.cooldowns, |hold| hold.end),
    });
    let found = json!({
        "effects": picked(items(&view["effects"]), &Effect::FIELDS),
        "slots": shown("slots", |holder| number(&holder["sequence"])),
        "cooldowns": shown("cooldowns", millis),
    });
    if found != due {
        case.report(Kind::WrongView, format!("{viewer} should have {due}, and is told {view}"));
    }
}
