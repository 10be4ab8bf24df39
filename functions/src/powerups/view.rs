//! A player's or a spectator's picture of the game: the only way by which another's board leaves the server.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_engine::{
    GameId, PlayerId, Timestamp,
    powerups::{
        Activation, Board, Catalogue, Counts, Definition, Definitions, GameState, GameStatus, MAX_PLAYERS,
        Powerup, PowerupRefusal, Role, RunningEffect, Scene, Seat, Setup, Slot, TeamId, Win,
    },
};
use powerups_firestore_schema::{powerups::GamePaths, stash::stash};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::stash::inspect::held_by;
use crate::platform::{
    Caller, Refusal, ServiceRefusal,
    operation::{Access, Lookup, Operation},
    store::Reader,
};

const TAG_BYTES: usize = 12;

/// What the caller can use and see just now, with teammates' boards, and opponents' while a Peep shows them.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetView {
    game_id: GameId,
    /// Narrows `opponents` and `teammates` to these players, and reads no other board.
    #[schemars(length(max = MAX_PLAYERS))]
    boards: Option<Vec<WantedBoard>>,
    /// That of the definitions which the caller has already.
    definitions_tag: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WantedBoard {
    /// The caller, or one who does not play, is passed over.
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
    /// The caller's own, or the shared pool. A spectator has none of anything.
    inventory: Counts,
    /// The use that holds the slot `main`.
    active_powerup: Option<Activation>,
    fogged_until: Option<Timestamp>,
    peep_blocked_until: Option<Timestamp>,
    /// For a spectator, every player.
    opponents: Vec<OpponentView>,
    /// The caller's latest grant or drop in this round, if there has been one.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_win: Option<Win>,
    #[serde(flatten)]
    extended: Option<ExtendedView>,
}

// What the view has only in an extended game.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ExtendedView {
    /// This and the fields below are left out in a plain game.
    role: Role,
    /// Whether the caller is a spectator who sees the players' boards.
    sees_boards: bool,
    /// Whether an `obscure` blocks a reveal of the caller's. One that only moves end is not in `peepBlockedUntil`.
    peep_blocked: bool,
    teammates: Vec<OpponentView>,
    #[serde(flatten)]
    condition: Condition,
    /// The caller's, for a player in a game with `stashUses`.
    #[serde(skip_serializing_if = "Option::is_none")]
    stash: Option<Counts>,
    definitions_tag: String,
    /// The built-in three and the game's own. They are left out if the request had their tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, Definition>>")]
    definitions: Option<Definitions>,
}

// How one player of an extended game stands.
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Condition {
    team_id: Option<TeamId>,
    /// Those that are running on the player, oldest first.
    effects: Vec<RunningEffect>,
    /// When each type that is cooling down can be used again.
    #[schemars(with = "BTreeMap<String, Timestamp>")]
    cooldowns: BTreeMap<Powerup, Timestamp>,
    /// The use that holds each slot which is taken.
    slots: BTreeMap<Slot, Activation>,
    /// While a game with `drops` is running. It is in the past if a drop is waiting to be claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_drop_at: Option<Timestamp>,
    /// In a game with `stashUses`.
    #[serde(skip_serializing_if = "Option::is_none")]
    stash_uses_left: Option<u32>,
}

impl Condition {
    pub fn of(
        (player, seat): (&PlayerId, &Seat),
        (state, scene): (&GameState, &Scene),
        now: Timestamp,
    ) -> Self {
        let stash_uses = state.rules.stash_uses;
        Self {
            team_id: seat.team_id.clone(),
            effects: scene.effects_on(player, seat),
            cooldowns: seat.running_cooldowns(now),
            slots: seat.running_slots(now),
            next_drop_at: state.next_drop_at(seat),
            stash_uses_left: (stash_uses > 0).then(|| stash_uses.saturating_sub(seat.stash_used)),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpponentView {
    player_id: PlayerId,
    fogged_until: Option<Timestamp>,
    /// Null unless the caller may see it. Null too if the request had its `boardTag`.
    board: Option<Board>,
    /// Changes when the board does. It comes only for a request with `boards`, while a board can be seen.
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
        let seat = Seat::occupied(reader.get(&paths.seat(&caller.id)).await?.as_deref().cloned());
        let roster = reader.require(&paths.roster()).await?;
        let seat = if roster.has_spectator(&caller.id) { None } else { Some(seat?) };
        let setup = definitions_of(&state, &paths, reader).await?;
        let config = setup.as_ref().map(|setup| &setup.config);
        let inventory = match seat.as_ref().map(|seat| seat.inventory.clone()) {
            Some(Some(own)) => own,
            Some(None) => reader.require(&paths.pool()).await?.inventory.clone(),
            None => config.map(|config| config.no_powerups()).unwrap_or_default(),
        };
        let is_wanted = |player| wanted.as_ref().is_none_or(|wanted| wanted.contains_key(player));
        let others = || roster.player_ids.iter().filter(|player| **player != caller.id && is_wanted(*player));

        let catalogue = Catalogue::of(&state.rules, config);
        let scene = Scene::new(&state, &roster, catalogue, reader.now());
        let sight = scene.sight_of(&caller.id);
        let shown: Vec<_> = others().filter(|owner| sight.sees_board_of(owner)).collect();
        let has_stash = seat.is_some() && state.rules.stash_uses > 0;
        if has_stash {
            reader.want(&stash(&caller.id));
        }
        let mut boards = boards_of(&shown, &paths, reader).await?;
        let stash = if has_stash { Some(held_by(&caller.id, reader).await?) } else { None };
        // A Peep may have run out while they loaded.
        let now = reader.now();
        let scene = Scene::new(&state, &roster, catalogue, now);
        let sight = scene.sight_of(&caller.id);
        let others = others().map(|player| {
            let board = boards.remove(player).filter(|_| sight.sees_board_of(player));
            let board_tag = board.as_ref().filter(|_| wanted.is_some()).map(tag_of);
            let known_tag = wanted.as_ref().and_then(|wanted| wanted[player]);
            OpponentView {
                player_id: player.clone(),
                fogged_until: scene.fogged_until(player),
                board: board.filter(|_| known_tag.is_none() || known_tag != board_tag.as_deref()),
                board_tag,
            }
        });
        let (teammates, opponents) =
            others.partition(|other| scene.are_teammates(&caller.id, &other.player_id));
        let extended = state.rules.definitions_tag.clone().map(|tag| ExtendedView {
            role: if seat.is_some() { Role::Player } else { Role::Spectator },
            sees_boards: roster.company.board_viewer_ids.contains(&caller.id),
            peep_blocked: sight.is_peep_blocked,
            teammates,
            stash,
            condition: seat
                .as_ref()
                .map(|seat| Condition::of((&caller.id, seat), (&state, &scene), now))
                .unwrap_or_default(),
            definitions: (self.definitions_tag.as_ref() != Some(&tag)).then(|| catalogue.all()),
            definitions_tag: tag,
        });
        Ok(PlayerView {
            server_time: now,
            sequence: state.sequence,
            status: state.status,
            inventory,
            active_powerup: seat.as_ref().and_then(|seat| seat.running_in(&Slot::MAIN, now)).cloned(),
            fogged_until: scene.fogged_until(&caller.id),
            peep_blocked_until: sight.peep_blocked_until,
            opponents,
            last_win: seat.and_then(|seat| seat.last_win),
            extended,
        })
    }
}

/// As `StoredGame::definitions`, for a lookup.
async fn definitions_of(
    state: &GameState,
    paths: &GamePaths,
    reader: &mut Reader<'_>,
) -> Result<Option<Arc<Setup>>, ServiceRefusal> {
    let (path, Some(tag)) = (paths.setup(), &state.rules.definitions_tag) else { return Ok(None) };
    let setup = reader.get_vouched(&path, |setup| setup.definitions_tag.as_ref() == Some(tag)).await?;
    setup.ok_or_else(|| ServiceRefusal::missing(path.key())).map(Some)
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

/// Of those who have recorded one.
async fn boards_of<'a>(
    players: &[&'a PlayerId],
    paths: &GamePaths,
    reader: &mut Reader<'_>,
) -> Result<HashMap<&'a PlayerId, Board>, ServiceRefusal> {
    players.iter().for_each(|player| reader.want(&paths.board(player)));
    let mut boards = HashMap::new();
    for player in players {
        let path = paths.board(player);
        let Some(stored) = reader.get(&path).await? else { continue };
        let damaged = |_| ServiceRefusal::DamagedDocument {
            path: path.key().to_string(),
            cause: "`board` is not JSON".to_owned(),
        };
        boards.insert(*player, Board::from_json(stored.board.clone()).map_err(damaged)?);
    }
    Ok(boards)
}
