//! What the users do in a match.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use super::{
    PLAYERS,
    catalogue::{Definition, own_powerups},
    side_of,
};
use crate::{
    evidence::{items, text},
    user::{Heard, User},
};

pub struct Match {
    id: String,
    config: Value,
    has_teams: bool,
    /// A host who does not play, and the code that lets others watch.
    audience: Option<(String, Value)>,
}

impl Match {
    /// What a feat depends on goes by `turn`, not by chance, so that a run's first matches allow them all. Three in four
    /// extended ones have teams, and as many come from a preset, which gives them spectators.
    pub async fn set_up(host: &mut User, id: &str, is_extended: bool, turn: usize) -> Self {
        let config = draw_config(host, is_extended, turn);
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
            0 => as_admin(user, "removePlayer", seat).await,
            1..3 => {
                seat["teamId"] = json!(self.has_teams.then(|| side_of(player)));
                as_admin(user, "addPlayer", seat).await;
            }
            3..5 => self.look(user, player).await,
            5..13 => self.make_moves(user, player).await,
            24..27 => self.watch(user).await,
            27..30 => self.list_uses(user, player).await,
            _ => self.use_powerup(user, player).await,
        }
    }

    async fn look(&self, user: &mut User, viewer: &str) {
        user.look_up(viewer, "getView", json!({"gameId": self.id})).await;
    }

    async fn use_powerup(&self, user: &mut User, player: &str) {
        let powerup = text(items(&self.config["fixedList"]).choose(&mut user.dice).unwrap());
        match self.activate(user, player, powerup).await {
            Heard::Refusal(reason) if reason == "game_not_running" => {
                as_admin(user, "restartGame", json!({"gameId": self.id})).await;
                as_admin(user, "startGame", json!({"gameId": self.id})).await;
            }
            Heard::Refusal(reason) if reason == "powerup_unavailable" => {
                if user.dice.random_ratio(1, if self.is_extended() { 8 } else { 3 }) {
                    as_admin(user, "endGame", json!({"gameId": self.id})).await;
                }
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
    async fn activate(&self, user: &mut User, player: &str, powerup: &str) -> Heard {
        let dice = &mut user.dice;
        let definition = Definition::of(powerup, &self.config);
        let mut data = json!({"gameId": self.id, "powerupId": powerup});
        if self.is_extended() {
            data["input"] = dice.random_range(0..1_u64 << 50).into();
        }
        if definition.is_aimed() && dice.random_ratio(7, 8) {
            let is_careless = dice.random_ratio(1, 8);
            let is_suitable = |other: &&str| {
                *other != player && (side_of(other) == side_of(player)) == (definition.target() == "ally")
            };
            let choice = PLAYERS.into_iter().filter(|other| is_careless || is_suitable(other));
            data["targetId"] = json!(choice.choose(dice));
        }
        send(user, player, "activatePowerup", data).await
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
            send(user, player, "recordMove", data).await;
        };
        if user.dice.random_ratio(2, 3) {
            return make_one(user).await;
        }
        let mut other_device = user.companion();
        tokio::join!(make_one(user), make_one(&mut other_device));
        user.log.append(&mut other_device.log);
    }

    /// Goes on from where this user's last list for `player` ended.
    async fn list_uses(&self, user: &mut User, player: &str) {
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
        send(user, &spectator, "joinGame", json!({"gameId": self.id, "joinCode": code, "as": "spectator"}))
            .await;
        self.look(user, &spectator).await;
        if user.dice.random_ratio(1, 3) {
            self.list_uses(user, &spectator).await;
            as_admin(user, "removePlayer", json!({"gameId": self.id, "playerId": spectator})).await;
            self.look(user, &spectator).await;
        }
    }
}

/// Two of each powerup, in one pool or for each player. Two thirds of the games have Hints that last until a move.
fn draw_config(User { dice, .. }: &mut User, is_extended: bool, turn: usize) -> Value {
    let own = is_extended.then(own_powerups);
    let own_ids = own.iter().flat_map(Value::as_object).flat_map(|own| own.keys().map(String::as_str));
    let list: Vec<_> = own_ids.chain(["hint", "fog", "peep"]).flat_map(|id| [id, id]).collect();
    let duration = if is_extended { 500 } else { 100 };
    json!({
        "mode": if dice.random_ratio(1, if is_extended { 4 } else { 2 }) { "fixed" } else { "fixed_per_player" },
        "maxPowerupsPerEntity": list.len(),
        "fixedList": list,
        "powerups": own,
        "durationsMs": {"fog": duration, "peep": duration},
        "hint": {"lifetime": if turn % 3 == 2 { "instant" } else { "until_next_move" }},
        "precedence": if dice.random() { "chronological" } else { "fog_wins" },
    })
}

/// Half of all commands have no `requestId`, and so leave a witness in place of a receipt.
async fn send(user: &mut User, uid: &str, operation: &'static str, data: Value) -> Heard {
    if user.dice.random() {
        user.command(uid, operation, data).await
    } else {
        user.command_without_id(uid, operation, data).await
    }
}

async fn as_admin(user: &mut User, operation: &'static str, data: Value) {
    let admin = user.new_admin();
    send(user, &admin, operation, data).await;
}
