//! The rules of a team's board, written a second time and only as far as the simulation's events need them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{TEAMS, TILES, goal_of};
use crate::{
    evidence::{items, number, text},
    user::Request,
};

const LINES: [(&str, &[&str]); 5] = [
    ("column_A", &["A1", "A2"]),
    ("column_B", &["B1", "B2"]),
    ("column_C", &["C1", "C2"]),
    ("row_1", &["A1", "B1", "C1"]),
    ("row_2", &["A2", "B2", "C2"]),
];

/// Some fields of the reply that is due, or the reason of the refusal.
pub type Answer = Result<Value, &'static str>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tile {
    id: &'static str,
    position: &'static str,
    /// On a completed tile, what a revert goes back to.
    progress: i64,
    is_complete: bool,
    is_locked: bool,
    highest_total: i64,
    completing_total: Option<i64>,
    /// How much of the highest total was held, and then went to a tile that it left complete.
    doubted: i64,
}

impl Tile {
    fn workable(&mut self) -> Result<&mut Self, &'static str> {
        match (self.is_complete, self.is_locked) {
            (true, _) => Err("tile_completed"),
            (_, true) => Err("tile_locked"),
            _ => Ok(self),
        }
    }

    fn shown_progress(&self) -> i64 {
        if self.is_complete { goal_of(self.id) } else { self.progress }
    }

    /// Returns how much of `amount` the tile needed.
    fn advance(&mut self, amount: i64) -> i64 {
        let needed = goal_of(self.id) - self.shown_progress();
        if amount < needed {
            self.progress += amount;
        } else {
            (self.is_complete, self.is_locked) = (true, false);
        }
        amount.min(needed)
    }

    fn reply(&self) -> Value {
        json!({"progress": self.shown_progress(), "completed": self.is_complete})
    }
}

/// A submission that waits for review.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim<'a> {
    team: &'a str,
    tile: &'a str,
    amount: i64,
    is_held: bool,
    is_of_a_total: bool,
}

/// An effect on its way to a board.
#[derive(Clone, Copy)]
struct Blow<'a> {
    effect_type: &'a str,
    owner: &'a str,
    target: &'a str,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Model<'a> {
    boards: [[Tile; TILES.len()]; TEAMS.len()],
    pending: BTreeMap<&'a str, Claim<'a>>,
}

impl<'a> Model<'a> {
    pub fn new() -> Self {
        let board = TILES.map(|id| Tile { id, position: id, ..Tile::default() });
        Self { boards: [board; TEAMS.len()], pending: BTreeMap::new() }
    }

    /// Carries `request` out. `result` supplies only what the boards do not decide: new ids, whether a defense
    /// answered, and drawn tiles. `effect_type` is that of the effect which the request names.
    pub fn play(&mut self, request: &'a Request, effect_type: &'a str, result: &'a Value) -> Answer {
        let data = &request.data;
        let (team, tile, amount) = (text(&data["teamId"]), text(&data["tileId"]), number(&data["amount"]));
        Ok(match request.operation {
            "addProgress" | "completeTile" => {
                let tile = self.tile_mut(team, tile).workable()?;
                tile.advance(data["amount"].as_i64().unwrap_or(i64::MAX));
                tile.reply()
            }
            "revertTile" => {
                let lines = self.lines(team);
                if !std::mem::take(&mut self.tile_mut(team, tile).is_complete) {
                    return Err("tile_not_completed");
                }
                let reopened: Vec<_> = lines.iter().filter(|line| !self.lines(team).contains(line)).collect();
                json!({"progress": self.tile(team, tile).progress, "linesReopened": reopened})
            }
            "liftLock" => {
                if !std::mem::take(&mut self.tile_mut(team, tile).is_locked) {
                    return Err("tile_not_locked");
                }
                self.tile(team, tile).reply()
            }
            "submitProgress" => {
                let team = &request.uid;
                self.tile_mut(team, tile).workable()?;
                self.pending.insert(
                    text(&result["id"]),
                    Claim { team, tile, amount, is_held: false, is_of_a_total: false },
                );
                json!({"status": "pending"})
            }
            "approveSubmission" => {
                let claim = self.pending.remove(text(&data["id"])).ok_or("already_reviewed")?;
                let tile = self.tile_mut(claim.team, claim.tile);
                if claim.is_held && tile.is_locked {
                    return Err("tile_locked");
                }
                let counted = tile.advance(claim.amount);
                if tile.is_complete && claim.is_of_a_total {
                    tile.doubted += claim.amount;
                }
                json!({"amountCounted": counted, "completedTile": counted > 0 && tile.is_complete})
            }
            "reportProgress" => self.report(data, result),
            "useEffect" => return self.use_effect(request, effect_type, result),
            _ => json!({}),
        })
    }

    /// The team's board as its documents have to hold it, with the lists sorted.
    pub fn board(&self, team: &str) -> Value {
        let tiles = || TILES.iter().map(|id| self.tile(team, id));
        let ids = |test: fn(&Tile) -> bool| {
            let mut ids: Vec<_> = tiles().filter(test).map(|tile| tile.id).collect();
            ids.sort_unstable();
            ids
        };
        let moved: Value = tiles().filter(|it| it.position != it.id).map(|it| (it.id, it.position)).collect();
        let (completed, locks) = (ids(|tile| tile.is_complete), ids(|tile| tile.is_locked));
        json!({"moved": moved, "completed": completed, "locks": locks, "lines": self.lines(team)})
    }

    pub fn partial_progress(&self, team: &str) -> Value {
        let tiles = TILES.iter().map(|id| self.tile(team, id));
        tiles.filter(|it| !it.is_complete && it.progress > 0).map(|it| (it.id, it.progress)).collect()
    }

    pub fn pending_submissions(&self) -> Vec<&'a str> {
        self.pending.keys().copied().collect()
    }

    fn report(&mut self, data: &'a Value, result: &'a Value) -> Value {
        let (team, id) = (text(&data["playerName"]), text(&data["tileId"]));
        let tile = self.tile_mut(team, id);
        let total = data["total"].as_i64().filter(|_| !tile.is_complete);
        let is_taken_back = total.is_some() && total == tile.completing_total;
        let certain = (tile.highest_total - tile.doubted).max(0);
        if total.is_some_and(|total| certain < total && total < tile.highest_total) {
            (tile.highest_total, tile.doubted) = (certain, 0);
        }
        let amount = match total {
            Some(_) if is_taken_back => 0,
            Some(total) => (total - tile.highest_total).max(0),
            None => number(&data["amount"]),
        };
        let is_held = tile.is_locked && amount > 0;
        if !is_held {
            tile.advance(amount);
        }
        match total {
            Some(_) if tile.is_complete || is_taken_back => tile.completing_total = total,
            Some(total) => {
                if total > tile.highest_total {
                    tile.doubted = 0;
                }
                (tile.highest_total, tile.completing_total) = (tile.highest_total.max(total), None)
            }
            None => {}
        }
        let completed = tile.is_complete;
        let submission = is_held.then(|| text(&result["submissionId"]));
        self.pending.extend(
            submission
                .map(|key| (key, Claim { team, tile: id, amount, is_held, is_of_a_total: total.is_some() })),
        );
        json!({"teamId": team, "amount": amount, "completed": completed, "submissionId": submission})
    }

    fn use_effect(&mut self, request: &'a Request, effect_type: &'a str, result: &'a Value) -> Answer {
        let tiles_in = |list: &'a Value| items(list).iter().map(text).collect::<Vec<_>>();
        let (owner, chosen) = (request.uid.as_str(), tiles_in(&request.data["targetTileIds"]));
        let blow =
            Blow { effect_type, owner, target: request.data["targetTeamId"].as_str().unwrap_or(owner) };
        if !chosen.iter().all(|tile| self.is_legal(blow, tile)) {
            return Err("invalid_tiles");
        }
        let reflection = &result["result"]["reflection"];
        Ok(if result["action"] == "activated" {
            json!({"result": self.strike(blow, &chosen)})
        } else if reflection["action"] == "activated" {
            let back = Blow { effect_type, owner: blow.target, target: owner };
            let legal: Vec<_> = TILES.into_iter().filter(|tile| self.is_legal(back, tile)).collect();
            let are_legal = |tiles: &[&str]| tiles.iter().all(|tile| legal.contains(tile));
            let drawn = tiles_in(&reflection["tilesAffected"]);
            let tiles = match () {
                () if are_legal(&chosen) => chosen,
                () if legal.len() < chosen.len() => Vec::new(),
                () if are_legal(&drawn) && drawn.len() == chosen.len() => drawn,
                () => return Err("no such draw"),
            };
            json!({"result": {"reflection": self.strike(back, &tiles)}})
        } else {
            json!({})
        })
    }

    fn is_legal(&self, Blow { effect_type, owner, target }: Blow, id: &str) -> bool {
        let mut tile = self.tile(target, id);
        match effect_type {
            "tile_lock" => tile.workable().is_ok(),
            "tile_progress_reset" => !tile.is_complete,
            "progress_steal" => !tile.is_complete && self.tile(owner, id).workable().is_ok(),
            _ => {
                let full = self.lines(target);
                let mut lines = LINES.iter().filter(|(line, _)| full.contains(line));
                !tile.is_locked && !lines.any(|(_, positions)| positions.contains(&tile.position))
            }
        }
    }

    fn strike(&mut self, Blow { effect_type, owner, target }: Blow, tiles: &[&str]) -> Value {
        let mut lost = None;
        match (effect_type, tiles) {
            (_, []) => {}
            ("tile_lock", [id]) => self.tile_mut(target, id).is_locked = true,
            (_, [id]) => {
                let progress = self.tile(target, id).progress;
                let is_a_steal = effect_type == "progress_steal";
                let taken =
                    if is_a_steal { self.tile_mut(owner, id).advance(progress / 4) } else { progress / 2 };
                self.tile_mut(target, id).progress -= taken;
                lost = Some(-taken);
            }
            (_, [one, other, ..]) => {
                let positions = (self.tile(target, one).position, self.tile(target, other).position);
                self.tile_mut(target, one).position = positions.1;
                self.tile_mut(target, other).position = positions.0;
            }
        }
        json!({"tilesAffected": tiles, "progressChanged": lost})
    }

    /// A swap cannot take a tile out of a full line, so the completed lines are always the full ones.
    fn lines(&self, team: &str) -> Vec<&'static str> {
        let board = &self.boards[place(&TEAMS, team)];
        let is_full =
            |positions: &[&str]| board.iter().all(|it| it.is_complete || !positions.contains(&it.position));
        LINES.iter().filter(|(_, positions)| is_full(positions)).map(|(line, _)| *line).collect()
    }

    fn tile(&self, team: &str, id: &str) -> Tile {
        self.boards[place(&TEAMS, team)][place(&TILES, id)]
    }

    fn tile_mut(&mut self, team: &str, id: &str) -> &mut Tile {
        &mut self.boards[place(&TEAMS, team)][place(&TILES, id)]
    }
}

fn place(names: &[&str], name: &str) -> usize {
    names.iter().position(|known| *known == name).unwrap_or_else(|| panic!("the model knows no {name:?}"))
}
