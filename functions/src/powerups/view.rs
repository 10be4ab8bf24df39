//! A player's picture of the game: the only way by which an opponent's board leaves the server.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{Activation, Board, Counts, GameStatus, MAX_PLAYERS, PowerupRefusal, Seat},
};
use powerups_firestore_schema::powerups::GamePaths;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::platform::{
    Caller, Refusal, ServiceRefusal,
    operation::{Access, Lookup, Operation},
    store::Reader,
};

const TAG_BYTES: usize = 12;

/// What the caller can use and see just now, with the opponents' boards while a Peep shows them.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetView {
    game_id: GameId,
    /// Narrows `opponents` to these players, and reads no other board. Left out, it has every opponent.
    #[schemars(length(max = MAX_PLAYERS))]
    boards: Option<Vec<WantedBoard>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WantedBoard {
    /// One who is not an opponent is passed over.
    player_id: PlayerId,
    /// The `boardTag` of the board that the caller has already.
    board_tag: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    server_time: Timestamp,
    /// The latest change that this view reflects.
    sequence: u64,
    status: GameStatus,
    /// The caller's own, or the shared pool.
    inventory: Counts,
    active_powerup: Option<Activation>,
    fogged_until: Option<Timestamp>,
    peep_blocked_until: Option<Timestamp>,
    opponents: Vec<OpponentView>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpponentView {
    player_id: PlayerId,
    fogged_until: Option<Timestamp>,
    /// Null unless a Peep shows it. Null too if the request had its `boardTag`.
    board: Option<Board>,
    /// Changes when the board does. It comes only for a request with `boards`, while a Peep shows a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    board_tag: Option<String>,
}

impl Operation for GetView {
    const NAME: &str = "getView";
    const ACCESS: Access = Access::Player;
    type Reply = PlayerView;
}

impl Lookup for GetView {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<PlayerView, Refusal> {
        let wanted = self.boards.as_deref().map(tags_by_player).transpose()?;
        let paths = GamePaths::of(&self.game_id);
        reader.want(&paths.roster());
        reader.want(&paths.pool());
        reader.want(&paths.seat(&caller.id));
        let state = reader.get(&paths.state()).await?.ok_or(PowerupRefusal::GameNotFound)?;
        let seat = Seat::occupied(reader.get(&paths.seat(&caller.id)).await?.as_deref().cloned())?;
        let roster = reader.require(&paths.roster()).await?;
        let inventory = match seat.inventory {
            Some(own) => own,
            None => reader.require(&paths.pool()).await?.inventory,
        };
        let is_wanted = |player| wanted.as_ref().is_none_or(|wanted| wanted.contains_key(player));
        let opponent_ids: Vec<_> =
            roster.player_ids.iter().filter(|player| **player != caller.id && is_wanted(*player)).collect();

        let mut now = reader.now();
        let mut boards = Vec::new();
        if state.sight_of(&caller.id, now).sees_opponents {
            boards = boards_of(&opponent_ids, &paths, reader).await?;
            // The Peep may have run out while they loaded.
            now = reader.now();
        }
        let sight = state.sight_of(&caller.id, now);
        let mut boards = boards.into_iter().filter(|_| sight.sees_opponents);
        let opponents = opponent_ids.into_iter().map(|player| {
            let board = boards.next().flatten();
            let board_tag = board.as_ref().filter(|_| wanted.is_some()).map(tag_of);
            let known_tag = wanted.as_ref().and_then(|wanted| wanted[player]);
            OpponentView {
                player_id: player.clone(),
                fogged_until: state.sight_of(player, now).fogged_until,
                board: board.filter(|_| known_tag.is_none() || known_tag != board_tag.as_deref()),
                board_tag,
            }
        });
        Ok(PlayerView {
            server_time: now,
            sequence: state.sequence,
            status: state.status,
            inventory,
            active_powerup: seat.active_at(now),
            fogged_until: sight.fogged_until,
            peep_blocked_until: sight.peep_blocked_until,
            opponents: opponents.collect(),
        })
    }
}

fn tags_by_player(boards: &[WantedBoard]) -> Result<HashMap<&PlayerId, Option<&str>>, ServiceRefusal> {
    let tags: HashMap<_, _> =
        boards.iter().map(|wanted| (&wanted.player_id, wanted.board_tag.as_deref())).collect();
    if boards.len() > MAX_PLAYERS || tags.len() < boards.len() {
        return Err(ServiceRefusal::invalid(
            "boards",
            format!("name at most {MAX_PLAYERS} players, each once"),
        ));
    }
    Ok(tags)
}

fn tag_of(board: &Board) -> String {
    BASE64.encode(&Sha256::digest(board.json())[..TAG_BYTES])
}

async fn boards_of(
    players: &[&PlayerId],
    paths: &GamePaths,
    reader: &mut Reader<'_>,
) -> Result<Vec<Option<Board>>, ServiceRefusal> {
    let board_paths: Vec<_> = players.iter().map(|player| paths.board(player)).collect();
    board_paths.iter().for_each(|path| reader.want(path));
    let mut boards = Vec::new();
    for path in &board_paths {
        let board = reader.get(path).await?.map(|stored| Board::from_json(stored.board.clone()));
        let damaged = |_| ServiceRefusal::DamagedDocument {
            path: path.key().to_string(),
            cause: "`board` is not JSON".to_owned(),
        };
        boards.push(board.transpose().map_err(damaged)?);
    }
    Ok(boards)
}
