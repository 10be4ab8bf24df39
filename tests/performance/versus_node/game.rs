//! The games that are played, a player who never runs out of Hints, and one who only moves.

use futures_util::{StreamExt, stream};
use powerups_tests::{Client, Server, requests::full_hands};
use serde_json::{Value, json};

use crate::{load::Actor, rig::Rig};

const PLENTY: u64 = 1_000_000;

pub async fn start_game(rig: &Rig, id: &str, mode: &str, players: &[String]) {
    let admin = rig.stagehand.admin();
    admin
        .ok("configurePowerups", json!({"gameId": id, "config": full_hands(mode), "playerIds": players}))
        .await;
    admin.ok("startGame", json!({"gameId": id})).await;
}

pub fn players(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("player-{number}")).collect()
}

pub fn activation(game: &str, powerup: &str) -> Value {
    json!({"gameId": game, "powerupId": powerup, "requestId": request_id()})
}

pub fn request_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// Games of two, whose first player has plenty of Hints. It gives their ids, which are also those players'.
pub async fn endless_games(rig: &Rig, name: &str, count: usize) -> Vec<String> {
    let games = stream::iter(0..count).map(async |number| {
        let id = format!("{name}-{number}");
        start_game(rig, &id, "fixed_per_player", &[id.clone(), "rival".to_owned()]).await;
        give_plenty(rig, &id, &id).await;
        id
    });
    games.buffered(16).collect().await
}

async fn give_plenty(rig: &Rig, game: &str, player: &str) {
    let count = |count: u64| json!({"integerValue": count.to_string()});
    let inventory =
        json!({"mapValue": {"fields": {"hint": count(PLENTY), "fog": count(2), "peep": count(2)}}});
    let seat = format!("games/{game}/players/{player}/powerups/current");
    rig.database.edit(&seat, json!({"inventory": inventory})).await;
}

pub struct Hinter {
    client: Client,
    game: String,
    player: String,
    left: u64,
}

impl Hinter {
    fn new(server: &Server, game: &str, player: &str) -> Self {
        Self { client: server.player(player), game: game.to_owned(), player: player.to_owned(), left: PLENTY }
    }

    /// The first player of each of the [`endless_games`].
    pub fn each(server: &Server, games: Vec<String>) -> Vec<Self> {
        games.iter().map(|game| Self::new(server, game, game)).collect()
    }

    /// All the players of a new game.
    pub async fn sharing_a_game(rig: &Rig, game: &str, count: usize) -> Vec<Self> {
        let players = players(count);
        start_game(rig, game, "fixed_per_player", &players).await;
        for player in &players {
            give_plenty(rig, game, player).await;
        }
        players.iter().map(|player| Self::new(&rig.stagehand, game, player)).collect()
    }

    pub async fn hint_through(&mut self, server: &Server) {
        self.client = server.player(&self.player);
        self.act().await;
    }
}

impl Actor for Hinter {
    async fn act(&mut self) {
        let reply = self.client.ok("activatePowerup", activation(&self.game, "hint")).await;
        self.left -= 1;
        assert_eq!(reply["inventory"]["hint"], self.left);
    }
}

/// A player who moves as the web client does: with a rising number, and no `requestId`.
pub struct Mover {
    client: Client,
    game: String,
    player: String,
    moves: usize,
}

impl Mover {
    pub fn new(server: &Server, game: &str, player: &str) -> Self {
        Self { client: server.player(player), game: game.to_owned(), player: player.to_owned(), moves: 0 }
    }

    /// The latest: 20 by 20 cells, about a kilobyte.
    fn board(&self) -> Value {
        json!(vec![[self.moves % 10; 20]; 20])
    }

    /// Someone who has a Peep asks for this player's board alone.
    pub async fn be_seen_by(&self, peeper: &Client) {
        let request = json!({"gameId": self.game, "boards": [{"playerId": self.player}]});
        assert_eq!(peeper.ok("getView", request).await["opponents"][0]["board"], self.board());
    }

    pub async fn move_through(&mut self, server: &Server) {
        self.client = server.player(&self.player);
        self.act().await;
    }
}

impl Actor for Mover {
    async fn act(&mut self) {
        self.moves += 1;
        let request = json!({"gameId": self.game, "board": self.board(), "moveNumber": self.moves});
        assert_eq!(self.client.ok("recordMove", request).await["superseded"], false);
    }
}
