//! Follows one player's board and Hint through a game's commits.
//!
//! Only a move that counts against an effect in an extended game is in the history. Any other without a `requestId`
//! leaves nothing once the next has replaced its board. So for each commit this tries every order of its history entries
//! and of the moves that can have been in it, and goes on from each state that gives those moves their replies and ends
//! in what the commit wrote.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::model::Model;
use crate::{
    clock::{NEVER, millis},
    evidence::{Applied, Case, Document, Kind, items, number, text},
    journal::Commit,
    user::{Attempt, Request},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    /// How many entries the game's history has.
    pub entries: usize,
    /// One that lasts until the next move, in a plain game.
    pub has_hint: bool,
    pub board: Option<i64>,
    highest_number: Option<i64>,
    /// The uses that the move with that number counted against.
    applied: Vec<i64>,
}

impl Seat {
    /// Makes the move, and gives its reply. Of the effects in it there are only the sequences.
    pub fn make(&mut self, Request { uid, data, .. }: &Request, model: &Model, now: i64) -> Value {
        let number = data["moveNumber"].as_i64();
        let is_superseded = number.is_some() && number <= self.highest_number;
        let counts = !is_superseded && data["keepHint"] != true;
        let counted = if counts { model.effects.counting(uid, now) } else { Vec::new() };
        let ends_hint = counts && (self.has_hint || model.effects.on(uid, now).any(|it| it.id == "hint"));
        if !is_superseded {
            (self.board, self.highest_number) = (data["board"].as_i64(), number.max(self.highest_number));
            self.has_hint &= !ends_hint;
            self.entries += usize::from(!counted.is_empty());
            if number.is_some() {
                self.applied.clone_from(&counted);
            }
        }
        json!({
            "hintEnded": ends_hint,
            "moveNumber": number.and(self.highest_number),
            "superseded": number.map(|_| is_superseded),
            "applied": if number.is_some() && number == self.highest_number { &self.applied } else { &counted },
        })
    }

    /// `None` where the move cannot have come now. `entry` is the next in the history, if this commit has one.
    fn after_move(mut self, made: &Move, model: &Model, entry: Option<&Value>) -> Option<Self> {
        let own_entry = entry.filter(|it| it["action"] == "moved" && it["playerId"] == made.request.uid);
        // Where its time is lost, the latest is the one that the fewest effects stand in the way of.
        let now = made.time.or(own_entry.map(|it| millis(&it["at"]))).unwrap_or(NEVER - 1);
        let entries = self.entries;
        let due = self.make(made.request, model, now);
        let is_recorded = |it: &Value| millis(&it["at"]) == now && due["applied"] == json!(applied_in(it));
        let fits = model.refusal(made.request, now).is_none()
            && made.result.is_none_or(|got| is_reply(&due, got))
            && (self.entries == entries || own_entry.is_some_and(is_recorded));
        fits.then_some(self)
    }

    /// `None` where the entry cannot have come now, or only with a move.
    fn after_entry(mut self, player: &str, entry: &Value, before: &Model) -> Option<Self> {
        let (is_own, emptied) =
            (entry["playerId"] == player, Self { entries: self.entries, ..Self::default() });
        match text(&entry["action"]) {
            "moved" if is_own => return None,
            "activated" if is_own && self.has_hint => return None,
            "activated" if is_own && !before.is_extended() => {
                self.has_hint = entry["powerup"]["durationMs"].is_null();
            }
            "ended" if before.is_playing(player) => self.has_hint = false,
            "player_removed" if is_own && !before.is_dealt() => self = emptied,
            "restarted" => self = emptied,
            _ => {}
        }
        Some(Self { entries: self.entries + 1, ..self })
    }
}

/// The sequences of the uses that a reply, an entry or a board says a move counted against, in order.
fn applied_in(holder: &Value) -> Vec<i64> {
    let mut sequences: Vec<_> = items(&holder["applied"]).iter().map(|it| number(&it["sequence"])).collect();
    sequences.sort_unstable();
    sequences
}

/// Whether `result` is the reply that is `due`.
pub fn is_reply(due: &Value, result: &Value) -> bool {
    ["hintEnded", "moveNumber", "superseded"].iter().all(|field| due[field] == result[field])
        && due["applied"] == json!(applied_in(result))
}

/// A move that has replaced the board, or may have.
struct Move<'a> {
    request: &'a Request,
    /// Without it, nobody knows whether it was made.
    result: Option<&'a Value>,
    /// From its reply, or else from its board if that was ever stored.
    time: Option<i64>,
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
        let at_first = known.map_or_else(Seat::default, |at| self.0[at].after.clone());
        meanwhile.flat_map(|moment| moment.during.iter().cloned()).chain([at_first]).collect()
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
        let before = stored.clone();
        stored.entries = history.iter().take_while(|entry| entry.committed <= commit.number).count();
        if let Some(board) = commit.written(&board_key) {
            (stored.board, stored.highest_number) =
                (text(&board["board"]).parse().ok(), board["moveNumber"].as_i64());
            stored.applied = applied_in(board);
        }
        if let Some(seat) = commit.written(&seat_key) {
            stored.has_hint = seat["activePowerup"]["id"] == "hint" && !models[0].is_extended();
        }

        let candidates = || moves.iter().enumerate().filter(|(_, it)| it.commits.contains(&commit.number));
        let mut untried = Vec::from_iter(possible.iter().cloned());
        while let Some((seat, made)) = untried.pop() {
            let model = &models[seat.entries];
            let entry = history[..stored.entries].get(seat.entries).map(|it| &it.fields);
            let by_entry =
                entry.and_then(|it| Some((seat.clone().after_entry(player, it, model)?, made.clone())));
            let by_moves = candidates().filter(|(at, _)| !made.contains(at)).filter_map(|(at, it)| {
                Some((seat.clone().after_move(it, model, entry)?, made.iter().copied().chain([at]).collect()))
            });
            untried.extend(by_moves.chain(by_entry).filter(|next| possible.insert(next.clone())));
        }

        let during = possible.iter().map(|(seat, _)| seat.clone()).collect();
        let is_due = |it: &Move| it.result.is_some() && it.commits.last() == Some(&commit.number);
        possible.retain(|(seat, made)| {
            *seat == stored && candidates().all(|(at, it)| made.contains(&at) || !is_due(it))
        });
        if possible.is_empty() {
            let moves: Vec<_> = candidates().map(|(_, it)| it.request).collect();
            let detail =
                format!("nothing takes {player} from {before:?} to {stored:?} in {commit:?}, of {moves:?}");
            case.report(Kind::ImpossibleMove, detail);
            return None;
        }
        moments.push(Moment { commit, during, after: stored.clone() });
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
        let mut boards = board_commits.iter().filter_map(|commit| commit.written(board_key));
        let stored = boards.find(|it| text(&it["board"]).parse().ok() == request.data["board"].as_i64());
        let time = result.map(|it| &it["serverTime"]).or(stored.map(|it| &it["updatedAt"])).map(millis);
        moves.push(Move { request, result, time, commits });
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
