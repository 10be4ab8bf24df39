//! What the users do in a match.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use super::{
    PLAYERS,
    catalogue::{Definition, KEYS, ids, own_powerups, rewards},
    side_of,
};
use crate::{
    evidence::{items, text},
    run::Game,
    user::{Heard, User},
};

pub struct Match {
    pub id: String,
    config: Value,
    has_teams: bool,
    /// A host who does not play, and the code that lets others watch.
    audience: Option<(String, Value)>,
}

impl Match {
    /// What a feat depends on goes by `turn`, not by chance, so that a run's first matches allow them all. Three in four
    /// extended ones have teams, and as many come from a preset, which gives them spectators.
    pub async fn set_up(host: &mut User, id: &str, kind: Game, turn: usize) -> Self {
        let (config, is_extended) = (draw_config(host, kind, turn), kind != Game::Plain);
        let has_teams = is_extended && turn % 4 != 3;
        let boards_for = [None, Some("none"), Some("all"), Some("host")][turn % 4];
        let players = if is_extended { &PLAYERS[..] } else { &PLAYERS[..3] };
        let mut game = json!({"gameId": id, "playerIds": players});
        if has_teams {
            let side = |team| players.iter().filter(|player| side_of(player) == team).collect::<Vec<_>>();
            game["teams"] = json!({"red": side("red"), "blue": side("blue")});
        }
        let mut audience = None;
        let is_from_preset = if is_extended { boards_for.is_some() } else { turn % 3 == 1 };
        if is_from_preset {
            let mut preset =
                json!({"presetId": id, "config": config, "playersMayHost": false, "maxPlayers": 4});
            game["presetId"] = id.into();
            if is_extended {
                preset["teamIds"] = json!(has_teams.then_some(["red", "blue"]));
                preset["spectators"] = true.into();
                preset["spectatorsSeeBoards"] = json!(boards_for);
                game["as"] = "spectator".into();
            }
            host.set_up("savePreset", preset).await;
            let code = host.set_up("createGame", game).await["joinCode"].take();
            audience = is_extended.then(|| (host.log.last().unwrap().uid.clone(), code));
        } else {
            game["config"] = config.clone();
            host.set_up("configurePowerups", game).await;
        }
        Self { id: id.to_owned(), config, has_teams, audience }
    }

    fn is_extended(&self) -> bool {
        self.config["powerups"].is_object()
    }

    /// Any user plays as any player, as if each had several devices.
    pub async fn take_turn(&self, user: &mut User) {
        let player = *PLAYERS.choose(&mut user.dice).unwrap();
        let mut seat = json!({"gameId": self.id, "playerId": player});
        match user.dice.random_range(0..if self.is_extended() { 37 } else { 24 }) {
            0 => user.send_as_admin("removePlayer", seat).await,
            1..3 => {
                seat["teamId"] = json!(self.has_teams.then(|| side_of(player)));
                user.send_as_admin("addPlayer", seat).await;
            }
            3..5 => self.look(user, player).await,
            5 => self.grant(user, player).await,
            6..13 => self.make_moves(user, player).await,
            24..27 => self.watch(user).await,
            27..30 => self.list_uses(user, player).await,
            _ => self.use_powerup(user, player).await,
        }
    }

    async fn look(&self, user: &mut User, viewer: &str) {
        user.look_up(viewer, "getView", json!({"gameId": self.id})).await;
    }

    /// Two of a kind, or a draw. A grant to a pool may name nobody.
    pub async fn grant(&self, user: &mut User, player: &str) {
        let dice = &mut user.dice;
        let named = (self.config["mode"] != "fixed" || dice.random()).then_some(player);
        let mut data = json!({"gameId": self.id, "playerId": named});
        if dice.random_ratio(1, 3) {
            data["table"] = "box".into();
        } else {
            let id = self.config["tables"]["box"].as_object().unwrap().keys().choose(dice).unwrap();
            data["powerups"] = json!({id: 2});
        }
        user.send_as_admin("grantPowerups", data).await;
    }

    async fn use_powerup(&self, user: &mut User, player: &str) {
        let powerup = ids(&self.config).choose(&mut user.dice).unwrap();
        let patience = if self.is_extended() { 8 } else { 3 };
        match self.activate(user, player, powerup).await {
            Heard::Refusal(reason) if reason == "game_not_running" => {
                user.send_as_admin("restartGame", json!({"gameId": self.id})).await;
                user.send_as_admin("startGame", json!({"gameId": self.id})).await;
            }
            Heard::Refusal(reason)
                if reason == "powerup_unavailable" && user.dice.random_ratio(1, patience) =>
            {
                user.send_as_admin("endGame", json!({"gameId": self.id})).await;
            }
            Heard::Result(used) if self.is_extended() => self.try_out(user, player, &used["powerup"]).await,
            _ => {}
        }
    }

    /// What a use leaves behind would seldom be met by chance, so somebody runs into it at once.
    async fn try_out(&self, user: &mut User, player: &str, used: &Value) {
        let (powerup, target) = (text(&used["id"]), items(&used["targets"]).choose(&mut user.dice));
        let target = target.map_or(player, |target| text(&target["playerId"]));
        match text(&Definition::of(powerup, &self.config).0["effect"]) {
            "freeze" => self.make_moves(user, target).await,
            "reveal" => self.look(user, player).await,
            "obscure" => self.look(user, target).await,
            defense @ ("shield" | "reflect") => {
                let rivals = PLAYERS.into_iter().filter(|other| side_of(other) != side_of(player));
                let rival = rivals.choose(&mut user.dice).unwrap();
                if defense == "reflect" && user.dice.random_ratio(2, 3) {
                    self.activate(user, rival, "shield").await;
                }
                let attack = ["quake", "xray", "blizzard"].choose(&mut user.dice).unwrap();
                self.activate(user, rival, attack).await;
            }
            _ => drop(self.activate(user, player, powerup).await),
        }
    }

    /// Now and then it names a target that it cannot reach, or none.
    pub async fn activate(&self, user: &mut User, player: &str, powerup: &str) -> Heard {
        let dice = &mut user.dice;
        let definition = Definition::of(powerup, &self.config);
        let mut data = json!({"gameId": self.id, "powerupId": powerup});
        if self.is_extended() {
            let input = dice.random_range(0..if definition.has_answers() { KEYS } else { 1 << 50 });
            data["input"] = input.into();
            if self.config["stashUses"].is_number() {
                // It goes by the input, since the history cannot tell two uses of one key apart.
                data["mayUseStash"] = json!((input % 2 == 0).then_some(input % 10 != 0));
            }
        }
        if definition.is_aimed() && dice.random_ratio(7, 8) {
            let is_careless = dice.random_ratio(1, 8);
            let is_suitable = |other: &&str| {
                *other != player && (side_of(other) == side_of(player)) == (definition.target() == "ally")
            };
            let choice = PLAYERS.into_iter().filter(|other| is_careless || is_suitable(other));
            data["targetId"] = json!(choice.choose(dice));
        }
        user.send(player, "activatePowerup", data).await
    }

    /// One move, or two that race. Each user's numbers rise at their own pace, so some come too late.
    async fn make_moves(&self, user: &mut User, player: &str) {
        let played = user.log.len();
        let make_one = async |user: &mut User| {
            let dice = &mut user.dice;
            let board = dice.random_range(0..1_u64 << 50);
            let mut data = json!({"gameId": self.id, "board": board, "keepHint": dice.random_ratio(1, 4)});
            if dice.random_ratio(3, 4) {
                data["moveNumber"] = (played + dice.random_range(1..6)).into();
            }
            user.send(player, "recordMove", data).await;
        };
        if user.dice.random_ratio(2, 3) {
            return make_one(user).await;
        }
        let mut other_device = user.companion();
        tokio::join!(make_one(user), make_one(&mut other_device));
        user.log.append(&mut other_device.log);
    }

    /// Goes on from where this user's last list for `player` ended.
    pub async fn list_uses(&self, user: &mut User, player: &str) {
        let lists = user.log.iter().filter(|it| it.operation == "listUses" && it.uid == player);
        let after = lists.flat_map(|it| it.results()).last().map(|(_, list)| &list["sequence"]);
        let data = json!({"gameId": self.id, "afterSequence": after});
        user.look_up(player, "listUses", data).await;
    }

    /// The host looks, or a newcomer does, who may then be sent away and look again.
    async fn watch(&self, user: &mut User) {
        let Some((host, code)) = &self.audience else { return };
        if user.dice.random_ratio(1, 3) {
            return self.look(user, host).await;
        }
        let spectator = format!("spectator-{:016x}", user.dice.random::<u64>());
        user.send(&spectator, "joinGame", json!({"gameId": self.id, "joinCode": code, "as": "spectator"}))
            .await;
        self.look(user, &spectator).await;
        if user.dice.random_ratio(1, 3) {
            self.list_uses(user, &spectator).await;
            user.send_as_admin("removePlayer", json!({"gameId": self.id, "playerId": spectator})).await;
            self.look(user, &spectator).await;
        }
    }
}

/// Two of each powerup, in one pool or for each player. Two thirds of the games have Hints that last until a move.
/// Twins replace some of that.
fn draw_config(User { dice, .. }: &mut User, kind: Game, turn: usize) -> Value {
    let is_extended = kind != Game::Plain;
    let own = json!({"powerups": is_extended.then(own_powerups)});
    let list: Vec<_> = ids(&own).flat_map(|id| [id, id]).collect();
    let duration = if is_extended { 500 } else { 100 };
    let mut config = json!({
        "mode": if dice.random_ratio(1, if is_extended { 4 } else { 2 }) { "fixed" } else { "fixed_per_player" },
        "maxPowerupsPerEntity": list.len(),
        "fixedList": list,
        "powerups": own["powerups"],
        "tables": {"box": {"hint": 1, "peep": 2}},
        "durationsMs": {"fog": duration, "peep": duration},
        "hint": {"lifetime": if turn % 3 == 2 { "instant" } else { "until_next_move" }},
        "precedence": if dice.random() { "chronological" } else { "fog_wins" },
    });
    if let (Game::Twins, Value::Object(rewards)) = (kind, rewards(turn)) {
        config.as_object_mut().unwrap().extend(rewards);
    }
    config
}
