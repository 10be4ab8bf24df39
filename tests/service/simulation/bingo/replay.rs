//! Plays an event's commands again on the model, commit by commit, and compares the answers and the boards.
//!
//! Receipts say which commands shared a commit, but not their order in it. So every order is tried, and the replay
//! goes on from each state that some order explains.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    TEAMS,
    balances::{Records, having, sorted},
    model::Model,
};
use crate::{
    evidence::{Applied, Case, Kind, items, text},
    journal,
    user::{Attempt, Heard, Request},
};

/// These turn on a team's hand, which the model does not keep.
pub const REFUSALS_ABOUT_EFFECTS: [&str; 2] = ["effect_not_available", "effect_not_found"];

struct Commit<'a> {
    commands: Vec<&'a Applied<'a>>,
    /// Those that the event can have been in between its commands.
    midway: Vec<Model<'a>>,
    after: BTreeSet<Model<'a>>,
}

pub fn replay<'a>(case: &mut Case<'a>, applied: &'a [Applied<'a>], records: &Records<'a>) {
    let mut by_time = BTreeMap::<_, Vec<_>>::new();
    applied
        .iter()
        .filter(|it| it.committed.is_some())
        .for_each(|it| by_time.entry(it.committed).or_default().push(it));
    let mut commits = vec![Commit { commands: Vec::new(), midway: Vec::new(), after: [Model::new()].into() }];
    for commands in by_time.into_values() {
        let before = &commits.last().unwrap().after;
        let may_be_earlier = |command: &Applied<'a>| {
            let mut states = states_since(case, &commits, &command.request.attempts[0], |_| true);
            states.any(|model| is_idle_report(model, command.request, &command.result))
        };
        let commit = in_every_order(before, commands, records, may_be_earlier);
        if commit.after.is_empty() {
            let commands: Vec<_> = commit.commands.iter().map(|it| (it.request, &it.result)).collect();
            return case
                .report(Kind::ImpossibleAnswer, format!("no order gives {commands:?} from {before:?}"));
        }
        commits.push(commit);
    }
    check_boards(case, &commits.last().unwrap().after, records);
    for request in case.log {
        request.attempts.iter().for_each(|attempt| check_answer(case, request, attempt, &commits, records));
    }
}

/// A report that changes nothing counts as of its read, which may have come before other commits than its receipt's.
fn in_every_order<'a>(
    before: &BTreeSet<Model<'a>>,
    commands: Vec<&'a Applied<'a>>,
    records: &Records<'a>,
    may_be_earlier: impl Fn(&Applied<'a>) -> bool,
) -> Commit<'a> {
    let may_be_earlier: Vec<_> = commands.iter().map(|command| may_be_earlier(command)).collect();
    // Each with the commands that have led to it.
    let mut reached: BTreeSet<_> = before.iter().map(|model| (model.clone(), BTreeSet::new())).collect();
    let mut midway = Vec::new();
    for _ in &commands {
        for (model, played) in std::mem::take(&mut reached) {
            for (at, command) in commands.iter().enumerate().filter(|(at, _)| !played.contains(at)) {
                let mut next = model.clone();
                let due = next.play(command.request, effect_type(command.request, records), &command.result);
                let fits = due.is_ok_and(|due| agrees(&due, &command.result));
                for after in fits.then_some(next).into_iter().chain(may_be_earlier[at].then(|| model.clone()))
                {
                    reached.insert((after, played.iter().copied().chain([at]).collect()));
                }
            }
            midway.extend((!played.is_empty()).then_some(model));
        }
    }
    Commit { commands, midway, after: reached.into_iter().map(|(model, _)| model).collect() }
}

/// Whether `found` has the fields of `due`. The order of a list makes no difference.
fn agrees(due: &Value, found: &Value) -> bool {
    let words = |list| sorted(items(list).iter().map(text));
    match due {
        Value::Object(fields) => fields.iter().all(|(name, due)| agrees(due, &found[name])),
        Value::Array(_) => words(due) == words(found),
        _ => due == found,
    }
}

fn effect_type<'a>(request: &Request, records: &Records<'a>) -> &'a str {
    let named = having(&records.effects, "id", text(&request.data["effectId"]));
    named.first().map_or("", |effect| text(&effect["effectType"]))
}

fn check_boards(case: &mut Case, models: &BTreeSet<Model>, records: &Records) {
    let keys = |map: &Value| sorted(map.as_object().into_iter().flatten().map(|(key, _)| key.as_str()));
    let board_in = |document: &Value| {
        let board = &document["board"];
        let completed = sorted(items(&board["completed"]).iter().map(text));
        json!({"moved": board["moved"], "completed": completed, "locks": keys(&board["locks"]), "lines": keys(&board["lines"])})
    };
    let teams = TEAMS.map(|team| {
        let state = case.fields(&format!("bingoTeamStates/{team}"));
        json!([board_in(case.fields(&format!("bingoTeams/{team}"))), board_in(state), state["progress"]])
    });
    let pending = having(&records.submissions, "status", "pending").into_iter().map(|it| text(&it["id"]));
    let stored = json!({"teams": teams, "pending": sorted(pending)});
    let due = |model: &Model| {
        let teams =
            TEAMS.map(|team| json!([model.board(team), model.board(team), model.partial_progress(team)]));
        json!({"teams": teams, "pending": model.pending_submissions()})
    };
    if !models.iter().any(|model| due(model) == stored) {
        case.expect_stored("what the boards hold", &due(models.first().unwrap()), &stored);
    }
}

/// An answer that left no receipt changed nothing, and has to fit a state that the event had while it was asked for.
fn check_answer<'a>(
    case: &mut Case,
    request: &'a Request,
    attempt: &'a Attempt,
    commits: &[Commit<'a>],
    records: &Records<'a>,
) {
    let fits = |model: &Model<'a>| match &attempt.heard {
        Heard::Refusal(reason) if !REFUSALS_ABOUT_EFFECTS.contains(&reason.as_str()) => {
            model.clone().play(request, effect_type(request, records), &Value::Null) == Err(reason)
        }
        Heard::Result(result) if request.operation == "reportProgress" && request.is_lookup => {
            is_idle_report(model, request, result)
        }
        _ => true,
    };
    let states: Vec<_> = states_since(case, commits, attempt, |commit| !commit.came_after(attempt)).collect();
    if !states.iter().copied().any(fits) {
        let then = states.first();
        case.report(
            Kind::ImpossibleAnswer,
            format!("{attempt:?} of {request:?} fits nothing from {then:?} on"),
        );
    }
}

/// Whether `request` is a report that gets `result` in this state, and changes nothing.
fn is_idle_report<'a>(model: &Model<'a>, request: &'a Request, result: &'a Value) -> bool {
    let mut after = model.clone();
    request.operation == "reportProgress"
        && after.play(request, "", result).is_ok_and(|due| agrees(&due, result))
        && after == *model
}

/// The states that the event can have been in from the sending of `attempt`, for as long as commits are `in_time`.
fn states_since<'c, 'a>(
    case: &Case,
    commits: &'c [Commit<'a>],
    attempt: &Attempt,
    in_time: impl Fn(&journal::Commit) -> bool,
) -> impl Iterator<Item = &'c Model<'a>> {
    let journal_entry = |commit: &Commit| Some(case.commit(commit.commands.first()?.committed?));
    let was_known = |commit: &Commit| journal_entry(commit).is_some_and(|it| it.came_before(attempt));
    let first = commits.iter().rposition(was_known).unwrap_or(0);
    let meanwhile =
        commits[first + 1..].iter().take_while(move |commit| journal_entry(commit).is_none_or(&in_time));
    let meanwhile: Vec<_> = meanwhile.flat_map(|it| it.midway.iter().chain(&it.after)).collect();
    commits[first].after.iter().chain(meanwhile)
}
