//! The rules, written a second time and only as far as the simulation's games need them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::{
    evidence::{items, number, text},
    user::Request,
};

const POOL: &str = "";

#[derive(Debug, Clone, Default)]
pub struct Model {
    pub status: &'static str,
    pub players: Vec<String>,
    pub is_shared: bool,
    is_from_preset: bool,
    /// Each player's, present or not, and the pool.
    inventories: BTreeMap<String, Value>,
    /// Those whose latest powerup was a Fog or a Peep, and so may still be running.
    pub busy: BTreeSet<String>,
}

impl Model {
    /// What `player` can use.
    pub fn inventory(&self, player: &str) -> &Value {
        self.inventories.get(self.holder(player)).unwrap_or(&Value::Null)
    }

    /// A match from a preset has nothing in its inventories until it starts.
    pub fn is_dealt(&self) -> bool {
        !self.is_from_preset || self.status != "waiting"
    }

    pub fn is_playing(&self, player: &str) -> bool {
        self.players.iter().any(|present| present == player)
    }

    /// Why `request` has to be refused now, leaving aside a powerup that is still running.
    pub fn refusal(&self, request: &Request) -> Option<&'static str> {
        let player = request.data["playerId"].as_str().unwrap_or(&request.uid);
        let is_playing = self.is_playing(player);
        let is_spent = || number(&self.inventory(player)[text(&request.data["powerupId"])]) == 0;
        Some(match (request.operation, self.status) {
            ("activatePowerup" | "recordMove" | "getView" | "removePlayer", _) if !is_playing => {
                "not_a_player"
            }
            ("activatePowerup" | "endGame", "waiting" | "finished") | ("recordMove", "finished") => {
                "game_not_running"
            }
            ("activatePowerup", _) if is_spent() => "powerup_unavailable",
            ("addPlayer", "finished") if !is_playing => "game_finished",
            ("startGame", "running" | "finished") => "game_already_started",
            ("restartGame", "waiting" | "running") => "game_not_finished",
            _ => return None,
        })
    }

    pub fn apply(&mut self, entry: &Value) {
        let player = text(&entry["playerId"]).to_owned();
        match text(&entry["action"]) {
            action @ ("configured" | "created" | "restarted") => {
                if action != "restarted" {
                    (self.is_shared, self.is_from_preset) = (entry["mode"] == "fixed", action == "created");
                    self.players = items(&entry["playerIds"]).iter().map(|id| text(id).to_owned()).collect();
                }
                self.status = "waiting";
                self.deal();
            }
            "started" => {
                let was_dealt = self.is_dealt();
                self.status = "running";
                if !was_dealt {
                    self.deal();
                }
            }
            "ended" => self.status = "finished",
            "player_added" => {
                let hand = self.new_hand();
                self.inventories.entry(player.clone()).or_insert(hand);
                self.players.push(player);
            }
            "player_removed" => self.players.retain(|present| *present != player),
            "activated" => {
                let holder = self.holder(&player).to_owned();
                let count = &mut self.inventories.entry(holder).or_default()[text(&entry["powerup"]["id"])];
                *count = (number(count) - 1).into();
                self.busy.remove(&player);
                if entry["powerup"]["id"] != "hint" {
                    self.busy.insert(player);
                }
            }
            other => panic!("the model knows no action {other}"),
        }
    }

    fn holder<'a>(&self, player: &'a str) -> &'a str {
        if self.is_shared { POOL } else { player }
    }

    fn new_hand(&self) -> Value {
        let count = if self.is_dealt() { 2 } else { 0 };
        json!({"hint": count, "fog": count, "peep": count})
    }

    fn deal(&mut self) {
        let holders = self.players.iter().cloned().chain([POOL.to_owned()]);
        self.inventories = holders.map(|holder| (holder, self.new_hand())).collect();
        self.busy.clear();
    }
}
