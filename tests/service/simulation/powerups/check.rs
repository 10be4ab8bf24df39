//! Checks one game: each command is there once or not at all, and every answer fits the order of the commits.

use serde_json::{Value, json};

use super::{
    PLAYERS,
    model::Model,
    seat::{self, Seat, Timeline},
};
use crate::{
    evidence::{Applied, Case, Document, Kind, text},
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
    let mut models = vec![Model::default()];
    for Step { entry, request } in &steps {
        let mut model = models.last().unwrap().clone();
        match request {
            Some(request) if model.refusal(request).is_some() => {
                case.report(Kind::ImpossibleAnswer, format!("{request:?} was accepted in {model:?}"));
            }
            Some(_) => {}
            None => report_unclaimed(case, &entry.fields, applied),
        }
        model.apply(&entry.fields);
        if let Some(request) = request.filter(|request| request.operation == "activatePowerup") {
            for (_, result) in request.results() {
                case.expect_stored(
                    "what an activation left",
                    model.inventory(&request.uid),
                    &result["inventory"],
                );
            }
        }
        models.push(model);
    }
    check_state(case, models.last().unwrap());
    for player in PLAYERS {
        let Some(timeline) = seat::follow(case, player, applied, (&history, &models)) else { continue };
        // Any seat will do for a request that concerns none.
        let concerns = |it: &&Request| it.uid == player || player == PLAYERS[0] && it.is_from_admin();
        for request in case.log.iter().filter(concerns) {
            for attempt in &request.attempts {
                check_answer(case, (request, attempt), &steps, &models, &timeline);
            }
        }
    }
}

fn can_have_made(request: &Request, entry: &Value) -> bool {
    entry["actor"] == request.uid && entry["powerup"]["id"] == request.data["powerupId"]
}

/// An activation's result names its entry. Every other entry names the admin, who sent only that command.
fn claim_entry<'a>(case: &mut Case, command: &'a Applied<'a>, steps: &mut [Step<'a>]) {
    let Applied { request, result, .. } = command;
    let is_its_own = |step: &&mut Step| {
        let entry = &step.entry.fields;
        step.request.is_none()
            && can_have_made(request, entry)
            && entry["powerup"]["sequence"] == result["powerup"]["sequence"]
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

fn check_state(case: &mut Case, model: &Model) {
    let roster = case.fields("powerupRoster/current");
    case.expect_stored("the status", &json!(model.status), &case.fields("powerupState/current")["status"]);
    case.expect_stored("the roster's status", &json!(model.status), &roster["status"]);
    case.expect_stored("the roster", &json!(model.players), &roster["playerIds"]);
    for player in &model.players {
        let own = format!("players/{player}/powerups/current");
        let holder = if model.is_shared { "sharedPowerups/current" } else { &own };
        case.expect_stored(holder, model.inventory(player), &case.fields(holder)["inventory"]);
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
    let fits = |seat: &Seat| {
        let (model, player) = (&models[seat.entries], &request.uid);
        let refusal = model.refusal(request);
        match (&attempt.heard, request.operation) {
            (Heard::Refusal(reason), _) if reason == "powerup_already_active" => {
                matches!(refusal, None | Some("powerup_unavailable"))
                    && (seat.has_hint || model.busy.contains(player))
            }
            (Heard::Refusal(reason), _) => refusal == Some(reason),
            (Heard::Result(view), "getView") => {
                view["sequence"] == seat.entries
                    && view["status"] == model.status
                    && view["inventory"] == *model.inventory(player)
                    && (view["activePowerup"]["id"] == "hint") == seat.has_hint
            }
            (Heard::Result(result), "recordMove") => {
                let is_allowed =
                    refusal.is_none() || refusal == Some("game_not_running") && result["superseded"] == true;
                is_allowed && seat::is_reply(&seat.clone().make(&request.data), result)
            }
            (Heard::Result(_), "addPlayer") if own_step.is_none() => {
                model.is_playing(text(&request.data["playerId"]))
            }
            // The game's next state is in reach only once the command's own commit has been sent.
            (Heard::Result(_), _) => own_step.is_none_or(|at| at + 1 == seat.entries),
            (Heard::Nothing | Heard::Failure(_), _) => true,
        }
    };
    // A result can be that of any attempt so far, but a refusal speaks only for its own.
    let first = if matches!(attempt.heard, Heard::Refusal(_)) { attempt } else { &request.attempts[0] };
    let possible = timeline.between(first, attempt);
    if !possible.iter().any(fits) {
        case.report(Kind::ImpossibleAnswer, format!("{attempt:?} fits none of {possible:?}: {request:?}"));
    }
}
