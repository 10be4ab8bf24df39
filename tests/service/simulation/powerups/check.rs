//! Checks one game: each command is there once or not at all, and every answer fits the history's order.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{PLAYERS, model::Model};
use crate::{
    evidence::{Applied, Case, Document, Kind, text},
    user::{Attempt, Heard, Request},
};

/// A history entry, and the command that made it.
struct Step<'a> {
    entry: &'a Document,
    command: Option<&'a Applied<'a>>,
}

pub fn check<'a>(case: &mut Case<'a>, applied: &'a [Applied<'a>]) {
    let history = case.sequence("powerupHistory", &case.fields("powerupState/current")["sequence"]);
    let mut steps: Vec<_> = history.into_iter().map(|entry| Step { entry, command: None }).collect();
    applied.iter().for_each(|command| claim_entry(case, command, &mut steps));

    // The game after no entry, after one, and so on.
    let mut models = vec![Model::default()];
    for step in &steps {
        let mut model = models.last().unwrap().clone();
        match step.command {
            Some(command) if model.refusal(command.request).is_some() => {
                case.report(
                    Kind::ImpossibleAnswer,
                    format!("{:?} was accepted in {model:?}", command.request),
                );
            }
            Some(_) => {}
            None => report_unclaimed(case, &step.entry.fields, applied),
        }
        model.apply(&step.entry.fields);
        if let Some(command) = step.command.filter(|command| command.request.operation == "activatePowerup") {
            let left = model.inventory(&command.request.uid);
            case.expect_stored("what an activation left", left, &command.result["inventory"]);
        }
        models.push(model);
    }
    check_state(case, models.last().unwrap());
    PLAYERS.iter().for_each(|player| check_board(case, player, applied, &steps, &models));
    for request in case.log {
        request.attempts.iter().for_each(|attempt| check_answer(case, request, attempt, &steps, &models));
    }
}

/// An activation's result names its entry. Every other entry names the admin, who sent only that command.
fn claim_entry<'a>(case: &mut Case, command: &'a Applied<'a>, steps: &mut [Step<'a>]) {
    let Applied { request, result, .. } = command;
    let is_its_own = |step: &&mut Step| {
        let entry = &step.entry.fields;
        step.command.is_none()
            && entry["actor"] == request.uid
            && entry["powerup"]["sequence"] == result["powerup"]["sequence"]
            && entry["powerup"]["id"] == request.data["powerupId"]
    };
    match (request.operation, steps.iter_mut().find(is_its_own)) {
        (_, Some(step)) => {
            case.expect_together(command, step.entry);
            step.command = Some(command);
        }
        // Adding a player who is there already changes nothing.
        ("recordMove" | "savePreset" | "addPlayer", None) => {}
        (_, None) => case.report(Kind::Lost, format!("the history lacks {request:?}")),
    }
}

fn report_unclaimed(case: &mut Case, entry: &Value, applied: &[Applied]) {
    let made_it_too = |command: &Applied| {
        let Request { uid, .. } = command.request;
        let is_a_repeat = |(_, result): (_, &Value)| result["powerup"]["sequence"] == entry["sequence"];
        entry["actor"] == *uid && (uid.starts_with("admin") || command.request.results().any(is_a_repeat))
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

/// The board is that of the latest move, unless something that clears it came later. Within one commit
/// either may have come last.
fn check_board(case: &mut Case, player: &str, applied: &[Applied], steps: &[Step], models: &[Model]) {
    let moves = applied.iter().filter(|it| it.request.operation == "recordMove" && it.request.uid == player);
    let moves = moves.filter_map(|it| Some((it.committed?, it.request.data["board"].to_string())));
    let clearings = steps.iter().zip(models).filter(|(step, before)| {
        let entry = &step.entry.fields;
        let leaves_for_good = entry["action"] == "player_removed" && !before.is_dealt();
        entry["action"] == "restarted" || leaves_for_good && entry["playerId"] == player
    });
    let clearings = clearings.map(|(step, _)| (step.entry.committed.as_str(), String::new()));
    let changes: Vec<_> = moves.chain(clearings).chain([("", String::new())]).collect();
    let latest = changes.iter().map(|(committed, _)| *committed).max().unwrap();
    let stored = text(&case.fields(&format!("powerupBoards/{player}"))["board"]);
    if !changes.contains(&(latest, stored.to_owned())) {
        case.report(Kind::Imbalance, format!("{player}'s board is {stored:?}, which is not the latest"));
    }
}

/// How many entries the game can have had at some moment between `sent` and the end of `attempt`: at least
/// those acknowledged before, and none that was asked for only afterwards.
fn window(sent: &Attempt, attempt: &Attempt, steps: &[Step]) -> RangeInclusive<usize> {
    let request =
        |step: &Step<'_>, test: &dyn Fn(&Request) -> bool| step.command.is_some_and(|it| test(it.request));
    let was_known = |request: &Request| request.was_answered_before(sent);
    let came_later = |request: &Request| request.was_sent_after(attempt);
    let least = steps.iter().rposition(|step| request(step, &was_known)).map_or(0, |at| at + 1);
    least..=steps.iter().position(|step| request(step, &came_later)).unwrap_or(steps.len())
}

fn check_answer(case: &mut Case, request: &Request, attempt: &Attempt, steps: &[Step], models: &[Model]) {
    let own_step =
        steps.iter().position(|step| step.command.is_some_and(|it| std::ptr::eq(it.request, request)));
    let fits = |entries: usize| {
        let (model, player) = (&models[entries], &request.uid);
        let refusal = model.refusal(request);
        match (&attempt.heard, request.operation) {
            (Heard::Refusal(reason), _) if reason == "powerup_already_active" => {
                matches!(refusal, None | Some("powerup_unavailable")) && model.busy.contains(player)
            }
            (Heard::Refusal(reason), _) => refusal == Some(reason),
            (Heard::Result(view), "getView") => {
                view["sequence"] == entries
                    && view["status"] == model.status
                    && view["inventory"] == *model.inventory(player)
            }
            (Heard::Result(_), "addPlayer") if own_step.is_none() => {
                model.players.iter().any(|present| request.data["playerId"] == *present)
            }
            (Heard::Result(_), _) => refusal.is_none() && own_step.is_none_or(|at| at == entries),
            (Heard::Nothing | Heard::Failure(_), _) => true,
        }
    };
    // A result can be that of any attempt so far, but a refusal speaks only for its own.
    let first = if matches!(attempt.heard, Heard::Refusal(_)) { attempt } else { &request.attempts[0] };
    let possible = window(first, attempt, steps);
    if !possible.clone().any(fits) {
        case.report(
            Kind::ImpossibleAnswer,
            format!("{attempt:?} fits no game of {possible:?} entries: {request:?}"),
        );
    }
}
