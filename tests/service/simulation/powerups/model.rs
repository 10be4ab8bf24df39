//! The rules, written a second time and only as far as the simulation's games need them.

use std::{collections::BTreeMap, rc::Rc};

use serde_json::{Value, json};

use super::{
    PLAYERS,
    catalogue::{Definition, ids},
    effects::{Effects, Holds, Use},
    rewards::Rewards,
    side_of,
};
use crate::{
    clock::millis,
    evidence::{Amounts, amounts, items, number, text},
    user::Request,
};

const POOL: &str = "";

#[derive(Clone)]
pub struct Model<'a> {
    /// What was sent to `configurePowerups` or `savePreset`.
    setup: &'a Value,
    pub status: &'static str,
    pub players: Vec<String>,
    host: String,
    /// Each with whether they see the boards.
    pub spectators: BTreeMap<String, bool>,
    /// Each player's, present or not, and the pool.
    inventories: BTreeMap<String, Value>,
    /// A plain game's Hint is not among them, since the history does not say when it ends.
    pub effects: Effects,
    /// This round's, as their users may know them.
    pub uses: Vec<Rc<Value>>,
    pub rewards: Rewards,
}

impl<'a> Model<'a> {
    pub fn new(setup: &'a Value) -> Self {
        let (status, players, host, spectators, inventories, effects, uses, rewards) = Default::default();
        Self { setup, status, players, host, spectators, inventories, effects, uses, rewards }
    }

    pub fn config(&self) -> &'a Value {
        &self.setup["config"]
    }

    pub fn is_extended(&self) -> bool {
        self.config()["powerups"].is_object()
    }

    pub fn is_shared(&self) -> bool {
        self.config()["mode"] == "fixed"
    }

    /// A match from a preset has nothing in its inventories until it starts.
    pub fn is_dealt(&self) -> bool {
        self.setup["presetId"].is_null() || self.status != "waiting"
    }

    pub fn is_playing(&self, player: &str) -> bool {
        self.players.iter().any(|present| present == player)
    }

    /// What `player` can use.
    pub fn inventory(&self, player: &str) -> &Value {
        self.inventories.get(self.holder(player)).unwrap_or(&Value::Null)
    }

    /// `first`, and each time up to `last` at which an answer can change although nobody does anything.
    pub fn moments(&self, (first, last): (i64, i64)) -> impl Iterator<Item = i64> {
        [first].into_iter().chain(self.effects.ends().filter(move |end| (first..=last).contains(end)))
    }

    /// Why `request` has to be refused at `now`, leaving aside a plain game's Hint and an empty stash.
    pub fn refusal(&self, request: &Request, now: i64) -> Option<&'static str> {
        self.refusal_with(&Amounts::from([(text(&request.data["powerupId"]).to_owned(), 1)]), request, now)
    }

    pub fn refusal_with(&self, stash: &Amounts, request: &Request, now: i64) -> Option<&'static str> {
        let player = request.data["playerId"].as_str().unwrap_or(&request.uid);
        let is_playing = self.is_playing(player);
        let is_here = is_playing || self.spectators.contains_key(player);
        Some(match (request.operation, self.status) {
            ("activatePowerup" | "recordMove" | "claimDrop", _) if !is_playing => "not_a_player",
            ("grantPowerups", _) if !is_playing && request.data["playerId"].is_string() => "not_a_player",
            ("getView" | "listUses" | "removePlayer", _) if !is_here => "not_a_player",
            ("activatePowerup" | "grantPowerups" | "claimDrop" | "endGame", "waiting" | "finished")
            | ("recordMove", "finished") => "game_not_running",
            ("activatePowerup", _) => return self.refusal_of_use((player, stash), &request.data, now),
            ("claimDrop", _) if Some(now) < self.rewards.next_drop_at(player) => "drop_not_ready",
            ("setAnswers", "finished") => "game_finished",
            ("recordMove", _) if self.effects.on(player, now).any(|it| it.kind == "freeze") => "frozen",
            ("addPlayer", "finished") if !is_playing => "game_finished",
            ("startGame", "running" | "finished") => "game_already_started",
            ("restartGame", "waiting" | "running") => "game_not_finished",
            _ => return None,
        })
    }

    fn refusal_of_use(
        &self,
        (user, stash): (&str, &Amounts),
        data: &Value,
        now: i64,
    ) -> Option<&'static str> {
        let id = text(&data["powerupId"]);
        let definition = Definition::of(id, self.config());
        let is_held = |holds: &Holds, name: &str| {
            holds.get(&(user.to_owned(), name.to_owned())).is_some_and(|hold| now < hold.end)
        };
        let is_in_stash = stash.contains_key(id)
            && data["mayUseStash"] != false
            && self.rewards.of(user).stash_used < number(&self.config()["stashUses"]);
        let obstacles = [
            ("powerup_already_active", is_held(&self.effects.slots, definition.slot())),
            ("powerup_unavailable", number(&self.inventory(user)[id]) == 0 && !is_in_stash),
            ("cooling_down", is_held(&self.effects.cooldowns, id)),
            ("invalid_target", definition.is_aimed() && self.targets(user, &definition, data).len() != 1),
            ("answer_not_found", self.answer_for(data).is_some_and(Value::is_null)),
        ];
        obstacles.into_iter().find_map(|(reason, applies)| applies.then_some(reason))
    }

    /// `None` for the use of a powerup without answers, and null where its key has none.
    pub fn answer_for(&self, data: &Value) -> Option<&Value> {
        let definition = Definition::of(text(&data["powerupId"]), self.config());
        definition.has_answers().then(|| self.rewards.answer(&data["input"]))
    }

    pub fn are_allies(&self, one: &str, other: &str) -> bool {
        let has_teams = self.setup["teams"].is_object() || self.setup["teamIds"].is_array();
        one == other || has_teams && side_of(one) == side_of(other)
    }

    fn can_reach(&self, user: &str, definition: &Definition, other: &str) -> bool {
        match definition.target() {
            "self" => user == other,
            "ally" => user != other && self.are_allies(user, other),
            "team" => self.are_allies(user, other),
            "opponent" | "opponents" => !self.are_allies(user, other),
            _ => true,
        }
    }

    /// Each with whether they are an opponent.
    fn targets(&self, user: &str, definition: &Definition, data: &Value) -> Vec<(&str, bool)> {
        let is_meant = |other: &str| data["targetId"].as_str().is_none_or(|chosen| chosen == other);
        let reached = self.players.iter().filter(|it| is_meant(it) && self.can_reach(user, definition, it));
        reached.map(|other| (other.as_str(), !self.are_allies(user, other))).collect()
    }

    pub fn sees_board(&self, viewer: &str, owner: &str, now: i64) -> bool {
        if let Some(&sees_boards) = self.spectators.get(viewer) {
            return sees_boards;
        }
        let fog_wins = self.config()["precedence"] == "fog_wins";
        let is_blocked = |reveal: i64| {
            self.effects.on(viewer, now).any(|it| it.kind == "obscure" && (fog_wins || it.sequence < reveal))
        };
        let mut reveals = self.effects.on(owner, now).filter(|it| it.kind == "reveal" && it.from == viewer);
        self.are_allies(viewer, owner) && self.status != "waiting"
            || reveals.any(|it| !is_blocked(it.sequence))
    }

    /// `data` is that of the command which made `entry`. What came of a use or a move is worked out, not read.
    pub fn apply(&mut self, entry: &Value, data: &Value) {
        let player = text(&entry["playerId"]).to_owned();
        self.rewards.apply(entry, data, self.config());
        match text(&entry["action"]) {
            "configured" | "created" => {
                self.players = items(&entry["playerIds"]).iter().map(|id| text(id).to_owned()).collect();
                if data["as"] == "spectator" {
                    self.host = text(&entry["actor"]).to_owned();
                    self.let_watch(self.host.clone());
                }
                self.status = "waiting";
                self.deal();
            }
            "restarted" => {
                self.spectators.values_mut().for_each(|sees_boards| *sees_boards = false);
                self.uses.clear();
                self.status = "waiting";
                self.deal();
            }
            "started" => {
                self.spectators.clone().into_keys().for_each(|spectator| self.let_watch(spectator));
                let was_dealt = self.is_dealt();
                self.status = "running";
                if !was_dealt {
                    self.deal();
                }
            }
            "ended" => (self.status, self.effects) = ("finished", Effects::default()),
            "player_added" => {
                let hand = self.new_hand();
                self.inventories.entry(player.clone()).or_insert(hand);
                self.players.push(player);
            }
            "player_removed" => self.players.retain(|present| *present != player),
            "spectator_added" => self.let_watch(player),
            "spectator_removed" => drop(self.spectators.remove(&player)),
            "activated" => self.activate(&player, entry, data),
            "granted" | "drop_claimed" => {
                amounts(&entry["granted"]).iter().for_each(|(id, count)| self.add(&player, id, *count));
            }
            "answers_set" => {}
            "moved" => self.effects.count_move(&player, millis(&entry["at"])),
            other => panic!("the model knows no action {other}"),
        }
    }

    fn activate(&mut self, user: &str, entry: &Value, data: &Value) {
        let (id, sequence) = (text(&entry["powerup"]["id"]), number(&entry["sequence"]));
        if number(&self.inventory(user)[id]) > 0 {
            self.add(user, id, -1);
        } else {
            self.rewards.share_of(user).stash_used += 1;
        }
        if id == "hint" && !self.is_extended() {
            return;
        }
        let definition = &Definition::of(id, self.config());
        let is_away = |other: &&str| !self.is_playing(other) && self.can_reach(user, definition, other);
        let away: Vec<_> = PLAYERS.into_iter().filter(is_away).collect();
        let mut effects = std::mem::take(&mut self.effects);
        let used = Use { user, id, definition, sequence, now: millis(&entry["at"]) };
        let targets = effects.play(&used, &self.targets(user, definition, data), &away);
        self.effects = effects;
        self.uses.push(Rc::new(json!({
            "playerId": user, "id": id, "sequence": sequence,
            "input": data["input"], "params": definition.0["params"], "targets": targets,
            "answer": self.answer_for(data),
        })));
    }

    fn add(&mut self, player: &str, id: &str, more: i64) {
        let count = &mut self.inventories.entry(self.holder(player).to_owned()).or_default()[id];
        *count = (number(count) + more).into();
    }

    fn let_watch(&mut self, spectator: String) {
        let audience = &self.setup["spectatorsSeeBoards"];
        let sees_boards = audience == "all" || audience == "host" && spectator == self.host;
        self.spectators.insert(spectator, sees_boards);
    }

    fn holder<'b>(&self, player: &'b str) -> &'b str {
        if self.is_shared() { POOL } else { player }
    }

    fn new_hand(&self) -> Value {
        let mut hand: Value = ids(self.config()).map(|id| (id, 0)).collect();
        for id in items(&self.config()["fixedList"]).iter().map(text) {
            hand[id] = (number(&hand[id]) + i64::from(self.is_dealt())).into();
        }
        hand
    }

    fn deal(&mut self) {
        let holders = self.players.iter().cloned().chain([POOL.to_owned()]);
        self.inventories = holders.map(|holder| (holder, self.new_hand())).collect();
    }
}
