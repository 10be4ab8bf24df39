//! The game that most of these tests play. Its id is `g`.

pub use powerups_tests::requests::{full_hands, with};
use powerups_tests::{Client, Reply, Server, World};
use serde_json::{Value, json};

pub const STATE: &str = "games/g/powerupState/current";
pub const POOL: &str = "games/g/sharedPowerups/current";

pub fn game() -> Value {
    json!({"gameId": "g"})
}

pub fn counts(hint: u32, fog: u32, peep: u32) -> Value {
    json!({"hint": hint, "fog": fog, "peep": peep})
}

pub async fn configure(server: &Server, config: Value, players: &[&str]) -> Value {
    server
        .admin()
        .ok("configurePowerups", json!({"gameId": "g", "config": config, "playerIds": players}))
        .await
}

pub async fn start(server: &Server, config: Value, players: &[&str]) {
    configure(server, config, players).await;
    server.admin().ok("startGame", game()).await;
}

/// A new world in which the game is running.
pub async fn running(config: Value, players: &[&str]) -> (World, Server) {
    let world = World::start().await;
    let server = world.instance().await;
    start(&server, config, players).await;
    (world, server)
}

pub async fn activate(player: &Client, powerup: &str) -> Reply {
    player.call("activatePowerup", json!({"gameId": "g", "powerupId": powerup})).await
}

pub async fn activate_as(request_id: &str, player: &Client, powerup: &str) -> Reply {
    player
        .call("activatePowerup", json!({"gameId": "g", "powerupId": powerup, "requestId": request_id}))
        .await
}

pub async fn spend(player: &Client, powerup: &str) -> Value {
    player.ok("activatePowerup", json!({"gameId": "g", "powerupId": powerup})).await
}

pub async fn view(player: &Client) -> Value {
    player.ok("getView", game()).await
}

pub async fn show(player: &Client, board: Value) {
    player.ok("recordMove", json!({"gameId": "g", "board": board})).await;
}

/// The game's `action`s, oldest first.
pub async fn actions(server: &Server) -> Vec<String> {
    let history = server.admin().ok("getGameHistory", json!({"gameId": "g", "limit": 200})).await;
    history["items"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .map(|entry| entry["action"].as_str().unwrap().into())
        .collect()
}

/// Two of each of `powerups` for every player.
pub fn defining(powerups: Value) -> Value {
    let list: Vec<_> = powerups.as_object().unwrap().keys().flat_map(|id| [id, id]).collect();
    json!({"mode": "fixed_per_player", "maxPowerupsPerEntity": 100, "fixedList": list, "powerups": powerups})
}

/// `config`, with one of each built-in powerup as well.
pub fn and_built_in(mut config: Value) -> Value {
    config["fixedList"].as_array_mut().unwrap().extend(["hint", "fog", "peep"].map(Value::from));
    config
}

/// A new world in which Ada and Bo play as `red` against Cy and Di as `blue`.
pub async fn two_against_two(config: Value) -> (World, Server, [Client; 4]) {
    let world = World::start().await;
    let server = world.instance().await;
    let teams = json!({"red": ["ada", "bo"], "blue": ["cy", "di"]});
    server.admin().ok("configurePowerups", json!({"gameId": "g", "config": config, "teams": teams})).await;
    server.admin().ok("startGame", game()).await;
    let players = ["ada", "bo", "cy", "di"].map(|name| server.player(name));
    (world, server, players)
}

/// A new world with the preset `p`, from which a host can create `g`.
pub async fn with_preset(more: Value) -> (World, Server) {
    let world = World::start().await;
    let server = world.instance().await;
    let usual = json!({
        "presetId": "p", "config": full_hands("fixed_per_player"), "playersMayHost": true, "maxPlayers": 4,
        "hostsChooseGameId": true,
    });
    server.admin().ok("savePreset", with(usual, more)).await;
    (world, server)
}

pub fn new_match(more: Value) -> Value {
    with(json!({"presetId": "p", "gameId": "g"}), more)
}

pub async fn aim(player: &Client, powerup: &str, target: &str) -> Reply {
    player.call("activatePowerup", json!({"gameId": "g", "powerupId": powerup, "targetId": target})).await
}

/// Those of an accepted activation, each as `bo hit` or `bo reflected, blocked`.
pub fn outcomes(reply: &Reply) -> Vec<String> {
    let targets =
        reply.body["result"]["powerup"]["targets"].as_array().unwrap_or_else(|| panic!("{reply:?}"));
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let told = targets.iter().map(|target| {
        let back = text(&target["senderOutcome"]).map(|back| format!(", {back}")).unwrap_or_default();
        format!("{} {}{back}", text(&target["playerId"]).unwrap(), text(&target["outcome"]).unwrap())
    });
    told.collect()
}

pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// Each as `field reason`.
pub fn problems(list: &Value) -> Vec<String> {
    let text = |problem: &Value| ["field", "reason"].map(|name| problem[name].as_str().unwrap()).join(" ");
    list.as_array().unwrap().iter().map(text).collect()
}

pub async fn assert_audits_clean(server: &Server) {
    assert_eq!(server.admin().ok("auditGame", game()).await["differences"], json!([]));
}

/// Nothing is dealt, so all has to be won or brought along.
pub fn empty_hands(more: Value) -> Value {
    with(json!({"mode": "fixed_per_player", "fixedList": []}), more)
}

pub fn purchase(id: &str, player: &str, powerups: Value) -> Value {
    json!({"grantId": id, "playerId": player, "powerups": powerups})
}

pub async fn ask(player: &Client, powerup: &str, key: Value) -> Reply {
    player.call("activatePowerup", json!({"gameId": "g", "powerupId": powerup, "input": key})).await
}

pub async fn set_answers(server: &Server, answers: Value) -> Reply {
    server.admin().call("setAnswers", json!({"gameId": "g", "answers": answers})).await
}
