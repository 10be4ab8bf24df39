//! Follows one player's board and Hint through a game's commits.
//!
//! Moves leave no history, and one without a `requestId` leaves nothing once the next has replaced its board. So for
//! each commit this tries every order of its history entries and of the moves that can have been in it, and goes on from
//! each state that gives those moves their replies and ends in what the commit wrote.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::model::Model;
use crate::{
    evidence::{Applied, Case, Document, Kind, text},
    journal::Commit,
    user::{Attempt, Request},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    /// How many entries the game's history has.
    pub entries: usize,
    /// One that lasts until the next move.
    pub has_hint: bool,
    board: Option<i64>,
    highest_number: Option<i64>,
}

impl Seat {
    /// Makes the move, and gives its reply without the time.
    pub fn make(&mut self, data: &Value) -> Value {
        let number = data["moveNumber"].as_i64();
        let is_superseded = number.is_some() && number <= self.highest_number;
        let ends_hint = self.has_hint && !is_superseded && data["keepHint"] != true;
        if !is_superseded {
            (self.board, self.highest_number) = (data["board"].as_i64(), number.max(self.highest_number));
            self.has_hint &= !ends_hint;
        }
        match number {
            Some(_) => {
                json!({"hintEnded": ends_hint, "moveNumber": self.highest_number, "superseded": is_superseded})
            }
            None => json!({"hintEnded": ends_hint}),
        }
    }

    /// `None` where the entry cannot have come now.
    fn after_entry(mut self, player: &str, entry: &Value, before: &Model) -> Option<Self> {
        let (is_own, emptied) =
            (entry["playerId"] == player, Self { entries: self.entries, ..Self::default() });
        match text(&entry["action"]) {
            "activated" if is_own && self.has_hint => return None,
            "activated" if is_own => self.has_hint = entry["powerup"]["durationMs"].is_null(),
            "ended" if before.is_playing(player) => self.has_hint = false,
            "player_removed" if is_own && !before.is_dealt() => self = emptied,
            "restarted" => self = emptied,
            _ => {}
        }
        Some(Self { entries: self.entries + 1, ..self })
    }
}

/// Whether `result` is the reply that is `due`.
pub fn is_reply(due: &Value, result: &Value) -> bool {
    ["hintEnded", "moveNumber", "superseded"].iter().all(|field| due[field] == result[field])
}

/// A move that has replaced the board, or may have.
struct Move<'a> {
    request: &'a Request,
    /// Without it, nobody knows whether it was made.
    result: Option<&'a Value>,
    /// The numbers of the commits that can have held it.
    commits: Vec<usize>,
}

/// A seat, and the moves that have led to it.
type Reached = (Seat, BTreeSet<usize>);

/// What a seat can have been during each of a game's commits, and after it.
pub struct Timeline<'a>(Vec<Moment<'a>>);

struct Moment<'a> {
    commit: &'a Commit,
    during: BTreeSet<Seat>,
    after: Seat,
}

impl Timeline<'_> {
    /// What the seat can have been between the sending of `first` and the end of `last`.
    pub fn between(&self, first: &Attempt, last: &Attempt) -> BTreeSet<Seat> {
        let known = self.0.iter().rposition(|moment| moment.commit.came_before(first));
        let later = &self.0[known.map_or(0, |at| at + 1)..];
        let meanwhile = later.iter().take_while(|moment| !moment.commit.came_after(last));
        let at_first = known.map_or_else(Seat::default, |at| self.0[at].after);
        meanwhile.flat_map(|moment| moment.during.iter().copied()).chain([at_first]).collect()
    }
}

/// `models` has the game after no entry of `history`, after one, and so on. `None` once a violation is reported.
pub fn follow<'a>(
    case: &mut Case<'a>,
    player: &str,
    applied: &'a [Applied<'a>],
    (history, models): (&[&Document], &[Model]),
) -> Option<Timeline<'a>> {
    let board_key = format!("{}/powerupBoards/{player}", case.place);
    let seat_key = format!("{}/players/{player}/powerups/current", case.place);
    let commits = case.commits();
    check_each_board_is_written_once(case, &commits, &board_key);
    let moves = moves_of(case, player, applied, &board_key);

    let (mut stored, mut moments) = (Seat::default(), Vec::new());
    let mut possible = BTreeSet::from([Reached::default()]);
    for commit in commits {
        let before = stored;
        stored.entries = history.iter().take_while(|entry| entry.committed <= commit.number).count();
        if let Some(board) = commit.written(&board_key) {
            (stored.board, stored.highest_number) =
                (text(&board["board"]).parse().ok(), board["moveNumber"].as_i64());
        }
        if let Some(seat) = commit.written(&seat_key) {
            stored.has_hint = seat["activePowerup"]["id"] == "hint";
        }

        let candidates = || moves.iter().enumerate().filter(|(_, it)| it.commits.contains(&commit.number));
        let mut untried = Vec::from_iter(possible.iter().cloned());
        while let Some((seat, made)) = untried.pop() {
            let model = &models[seat.entries];
            let entry = history[..stored.entries].get(seat.entries);
            let by_entry =
                entry.and_then(|it| Some((seat.after_entry(player, &it.fields, model)?, made.clone())));
            let by_moves = candidates().filter(|(at, _)| !made.contains(at)).filter_map(|(at, it)| {
                let mut next = seat;
                let due = next.make(&it.request.data);
                let fits =
                    model.refusal(it.request).is_none() && it.result.is_none_or(|got| is_reply(&due, got));
                fits.then(|| (next, made.iter().copied().chain([at]).collect()))
            });
            untried.extend(by_moves.chain(by_entry).filter(|next| possible.insert(next.clone())));
        }

        let during = possible.iter().map(|(seat, _)| *seat).collect();
        let is_due = |it: &Move| it.result.is_some() && it.commits.last() == Some(&commit.number);
        possible.retain(|(seat, made)| {
            *seat == stored && candidates().all(|(at, it)| made.contains(&at) || !is_due(it))
        });
        if possible.is_empty() {
            let moves: Vec<_> = candidates().map(|(_, it)| it.request).collect();
            let detail =
                format!("nothing takes {player} from {before:?} to {stored:?} in {commit:?}, of {moves:?}");
            case.report(Kind::ImpossibleAnswer, detail);
            return None;
        }
        moments.push(Moment { commit, during, after: stored });
    }
    Some(Timeline(moments))
}

fn moves_of<'a>(
    case: &mut Case<'a>,
    player: &str,
    applied: &'a [Applied<'a>],
    board_key: &str,
) -> Vec<Move<'a>> {
    let mut moves = Vec::new();
    let mut board_commits = case.commits();
    board_commits.retain(|commit| commit.written(board_key).is_some());
    for request in case.log.iter().filter(|it| it.operation == "recordMove" && it.uid == player) {
        let command = applied.iter().find(|it| std::ptr::eq(it.request, request));
        let result = command.map(|it| &it.result);
        let is_undecided = request.is_undecided();
        if result.map_or(!is_undecided, |result| result["superseded"] == true) {
            continue;
        }
        // A commit that is not answered for can land at any later time.
        let attempt = &request.attempts[0];
        let can_hold = |commit: &&&Commit| match command.and_then(|it| it.committed) {
            Some(with_receipt) => commit.number == with_receipt,
            None => !commit.came_before(attempt) && (is_undecided || !commit.came_after(attempt)),
        };
        let commits: Vec<_> = board_commits.iter().filter(can_hold).map(|commit| commit.number).collect();
        if result.is_some() && commits.is_empty() {
            case.report(Kind::Lost, format!("no board was written for {request:?}"));
        }
        moves.push(Move { request, result, commits });
    }
    moves
}

/// No two moves have the same board. What rewrites a board for another cause keeps its time.
fn check_each_board_is_written_once(case: &mut Case, commits: &[&Commit], board_key: &str) {
    let mut times = BTreeMap::new();
    for stored in commits.iter().filter_map(|commit| commit.written(board_key)).filter(|it| !it.is_null()) {
        if *times.entry(text(&stored["board"])).or_insert(&stored["updatedAt"]) != &stored["updatedAt"] {
            case.report(Kind::AppliedTwice, format!("a move was made again: {stored}"));
        }
    }
}
