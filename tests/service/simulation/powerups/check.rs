//! Checks one game: each command is there once or not at all, and every answer fits the order of the commits.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    PLAYERS,
    effects::Effect,
    model::Model,
    payouts,
    seat::{self, Seat, Timeline},
    views,
};
use crate::{
    clock::millis,
    evidence::{Amounts, Applied, Case, Document, Kind, amounts, items, number, picked, text},
    stash::Ledger,
    user::{Attempt, Heard, Request},
};

/// A history entry, and the command that made it.
struct Step<'a> {
    entry: &'a Document,
    request: Option<&'a Request>,
}

pub fn check<'a>(case: &mut Case<'a>, applied: &'a [Applied<'a>]) {
    let history = case.sequence("powerupHistory", &case.fields("powerupState/current")["sequence"]);
    let mut steps: Vec<_> = history.iter().map(|entry| Step { entry, request: None }).collect();
    applied.iter().for_each(|command| claim_entry(case, command, &mut steps));
    share_out_among_the_unanswered(case, &mut steps);

    // The game after no entry, after one, and so on.
    let mut models = vec![Model::new(&case.log[0].data)];
    for step in &steps {
        let model = replay(case, step, models.last().unwrap(), applied);
        models.push(model);
    }
    check_state(case, models.last().unwrap(), history.last().map_or(0, |it| millis(&it.fields["at"])));
    let follow = |player| Some((player, seat::follow(case, player, applied, (&history, &models))?));
    let timelines: BTreeMap<_, _> = PLAYERS.into_iter().filter_map(follow).collect();
    for request in case.log {
        // Any seat will do for a request that concerns none.
        let player = PLAYERS.into_iter().find(|player| request.uid == *player).unwrap_or(PLAYERS[0]);
        let Some(timeline) = timelines.get(player) else { continue };
        for attempt in &request.attempts {
            check_answer(case, (request, attempt), &steps, &models, timeline);
        }
    }
    views::check(case, &models, &timelines);
    payouts::check_secrecy(case);
}

/// Gives the game after `step`.
fn replay<'a>(case: &mut Case, step: &Step, before: &Model<'a>, applied: &[Applied]) -> Model<'a> {
    let (entry, mut model) = (&step.entry.fields, before.clone());
    model.apply(entry, step.request.map_or(&Value::Null, |request| &request.data));
    let Some(request) = step.request else {
        // Following a seat finds the move for each of these.
        if entry["action"] != "moved" {
            report_unclaimed(case, entry, applied);
        }
        return model;
    };
    if let Some(reason) = before.refusal(request, millis(&entry["at"])) {
        case.report(Kind::ImpossibleAnswer, format!("{request:?} made {entry}, in spite of {reason}"));
    }
    payouts::check(case, request, entry, (before, &model));
    if request.operation == "activatePowerup" {
        let due = model.uses.last().filter(|_| model.is_extended()).map_or(&Value::Null, |it| &it["targets"]);
        for told in request.results().map(|(_, result)| result).chain([entry]) {
            case.expect_stored("what an activation left", model.inventory(&request.uid), &told["inventory"]);
            if told["powerup"]["targets"] != *due {
                case.report(
                    Kind::WrongOutcome,
                    format!("{due} was due in {told}, after {:?}", before.effects),
                );
            }
        }
    }
    model
}

/// In an extended game two uses with the same `input` ask for the same.
fn can_have_made(Request { uid, operation, data, .. }: &Request, entry: &Value) -> bool {
    *operation != "recordMove"
        && (*operation == "claimDrop") == (entry["action"] == "drop_claimed")
        && entry["actor"] == *uid
        && entry["powerup"]["id"] == data["powerupId"]
        && text(&entry["powerup"]["input"]).parse().ok() == data["input"].as_i64()
}

/// The result of an activation or a drop names its entry. Every other entry names an admin or a spectator, who sent only
/// that command.
fn claim_entry<'a>(case: &mut Case, command: &'a Applied<'a>, steps: &mut [Step<'a>]) {
    let Applied { request, result, .. } = command;
    let is_its_own = |step: &&mut Step| {
        let entry = &step.entry.fields;
        step.request.is_none()
            && can_have_made(request, entry)
            && entry["powerup"]["sequence"] == result["powerup"]["sequence"]
            && entry["period"] == result["period"]
            && (result["period"].is_null() || millis(&entry["at"]) == millis(&result["serverTime"]))
    };
    match (request.operation, steps.iter_mut().find(is_its_own)) {
        (_, Some(step)) => {
            case.expect_together(command, step.entry);
            step.request = Some(request);
        }
        // Adding a player who is there already changes nothing.
        ("recordMove" | "savePreset" | "addPlayer", None) => {}
        (_, None) => case.report(Kind::Lost, format!("the history lacks {request:?}")),
    }
}

/// A command with neither an answer nor a receipt accounts for at most one entry, which came after it was sent.
fn share_out_among_the_unanswered<'a>(case: &Case<'a>, steps: &mut [Step<'a>]) {
    let mut unanswered: Vec<_> = case.log.iter().filter(|it| it.is_undecided()).collect();
    for step in steps.iter_mut().filter(|step| step.request.is_none()) {
        let commit = case.commit(step.entry.committed);
        let fits =
            |it: &&Request| can_have_made(it, &step.entry.fields) && !commit.came_before(&it.attempts[0]);
        step.request = unanswered.iter().position(fits).map(|at| unanswered.remove(at));
    }
}

fn report_unclaimed(case: &mut Case, entry: &Value, applied: &[Applied]) {
    let made_it_too = |Applied { request, .. }: &Applied| {
        let is_a_repeat = |(_, result): (_, &Value)| result["powerup"]["sequence"] == entry["sequence"];
        entry["actor"] == request.uid && (request.is_from_admin() || request.results().any(is_a_repeat))
    };
    let kind = if applied.iter().any(made_it_too) { Kind::AppliedTwice } else { Kind::Unexplained };
    case.report(kind, format!("no command is left to account for {entry}"));
}

fn check_state(case: &mut Case, model: &Model, now: i64) {
    let roster = case.fields("powerupRoster/current");
    case.expect_stored("the status", &json!(model.status), &case.fields("powerupState/current")["status"]);
    case.expect_stored("the roster's status", &json!(model.status), &roster["status"]);
    case.expect_stored("the roster", &json!(model.players), &roster["playerIds"]);
    for player in &model.players {
        let own = format!("players/{player}/powerups/current");
        let holder = if model.is_shared() { "sharedPowerups/current" } else { &own };
        case.expect_stored(holder, model.inventory(player), &case.fields(holder)["inventory"]);

        // A seat keeps an effect for a while after its time, and keeps a Hint elsewhere.
        let is_running = |it: &&Value| {
            it["durationMs"].is_null() || now < millis(&it["startedAt"]) + number(&it["durationMs"])
        };
        let stored = items(&case.fields(&own)["effects"]).iter().filter(is_running);
        let counted = model
            .effects
            .on(player, now)
            .filter(|it| it.id != "hint" && it.moves_left.or(it.charges_left).is_some());
        case.expect_stored(&own, &counted.map(Effect::described).collect(), &picked(stored, &Effect::FIELDS));
    }
}

/// An answer has to fit a state that the game had between the moments at which it was asked for and given.
fn check_answer(
    case: &mut Case,
    (request, attempt): (&Request, &Attempt),
    steps: &[Step],
    models: &[Model],
    timeline: &Timeline,
) {
    let own_step = steps.iter().position(|step| step.request.is_some_and(|it| std::ptr::eq(it, request)));
    let fits_at = |seat: &Seat, stash: &Amounts, now: i64| {
        let (model, player) = (&models[seat.entries], &request.uid);
        let refusal = model.refusal_with(stash, request, now);
        match (&attempt.heard, request.operation) {
            (Heard::Refusal(reason), _) if reason == "powerup_already_active" && seat.has_hint => {
                !matches!(refusal, Some("not_a_player" | "game_not_running"))
            }
            (Heard::Refusal(reason), _) => refusal == Some(reason),
            (Heard::Result(view), "getView") => {
                refusal.is_none()
                    && view["sequence"] == seat.entries
                    && (view["stash"].is_null() || amounts(&view["stash"]) == *stash)
                    && view["status"] == model.status
                    && (view["inventory"] == *model.inventory(player) || !model.is_playing(player))
                    && ((view["activePowerup"]["id"] == "hint") == seat.has_hint || model.is_extended())
            }
            (Heard::Result(uses), "listUses") => refusal.is_none() && uses["sequence"] == seat.entries,
            (Heard::Result(result), "recordMove") => {
                let is_allowed = refusal.is_none()
                    || matches!(refusal, Some("game_not_running" | "frozen")) && result["superseded"] == true;
                is_allowed && seat::is_reply(&seat.clone().make(request, model, now), result)
            }
            (Heard::Result(_), "addPlayer") if own_step.is_none() => {
                model.is_playing(text(&request.data["playerId"]))
            }
            // The game's next state is in reach only once the command's own commit has been sent.
            (Heard::Result(_), _) => own_step.is_none_or(|at| at + 1 == seat.entries),
            (Heard::Nothing | Heard::Failure(_), _) => true,
        }
    };
    let fits_with = |seat: &Seat, stash: &Amounts| match &attempt.heard {
        Heard::Result(result) if result["serverTime"].is_string() => {
            fits_at(seat, stash, millis(&result["serverTime"]))
        }
        _ => models[seat.entries].moments(attempt.clock).any(|now| fits_at(seat, stash, now)),
    };
    // A result can be that of any attempt so far, but a refusal speaks only for its own.
    let first = if matches!(attempt.heard, Heard::Refusal(_)) { attempt } else { &request.attempts[0] };
    let possible = timeline.between(first, attempt);
    // The caller's stash has to be one that they had while the game was in that state.
    let ledger = Ledger::of(case, &request.uid);
    let fits = |seat: &Seat| {
        let span =
            (steps[..seat.entries].last().map(|it| it.entry), steps.get(seat.entries).map(|it| it.entry));
        let mut states = ledger.between(first, attempt);
        states.any(|state| ledger.had_during(state, span) && fits_with(seat, &ledger.held(state)))
    };
    if !possible.iter().any(fits) {
        case.report(Kind::ImpossibleAnswer, format!("{attempt:?} fits none of {possible:?}: {request:?}"));
    }
}
