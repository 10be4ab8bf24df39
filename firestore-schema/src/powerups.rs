//! The documents of matches.
//!
//! `games/{gameId}` and `games/{gameId}/players/{playerId}` are the host app's, and are never touched.

use powerups_engine::{
    GameId, PlayerId, PresetId, Timestamp,
    powerups::{
        Answers, AppliedEffect, GameHistoryEntry, GameState, Preset, Roster, Seat, Setup, SharedPool,
    },
};
use serde::{Deserialize, Serialize};

use crate::{Collection, Direction, Path, Query, QueryShape, receipt::RECEIPTS, sequence_id};

const CONFIG: Collection = Collection::expiring("powerupConfig");
const ROSTER: Collection = Collection::expiring("powerupRoster");
const STATE: Collection = Collection::expiring("powerupState");
const SEAT: Collection = Collection::expiring("powerups");
const POOL: Collection = Collection::expiring("sharedPowerups");
const BOARDS: Collection = Collection::expiring("powerupBoards");
const HISTORY: Collection = Collection::expiring("powerupHistory");
const ANSWERS: Collection = Collection::expiring("powerupAnswers");
const PRESETS: Collection = Collection::lasting("powerupPresets");
const HOSTS: Collection = Collection::expiring("powerupHosts");
const DELETED_GAMES: Collection = Collection::lasting("powerupDeletedGames");

pub(crate) const COLLECTIONS: &[Collection] =
    &[CONFIG, ROSTER, STATE, SEAT, POOL, BOARDS, HISTORY, ANSWERS, PRESETS, HOSTS, DELETED_GAMES];

const ALL_GAMES: QueryShape = QueryShape::of(ROSTER)
    .everywhere()
    .ordered_by("createdAt", Direction::Descending)
    .filtered_by(&["status"]);
const GAME_HISTORY: QueryShape = QueryShape::of(HISTORY).ordered_by("sequence", Direction::Descending);
const GAME_REPLAY: QueryShape = QueryShape::of(HISTORY);
const ALL_PRESETS: QueryShape = QueryShape::of(PRESETS);
const ALL_DELETED_GAMES: QueryShape = QueryShape::of(DELETED_GAMES);

pub(crate) const QUERIES: &[QueryShape] =
    &[ALL_GAMES, GAME_HISTORY, GAME_REPLAY, ALL_PRESETS, ALL_DELETED_GAMES];

/// The id of the one document in a collection that holds no other.
const CURRENT: &str = "current";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredBoard {
    /// JSON text, because Firestore cannot hold an array in an array.
    pub board: String,
    pub updated_at: Timestamp,
    /// The highest that a move has had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_number: Option<u64>,
    /// See [`Seat::board_stamp`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat_stamp: Option<String>,
    /// What the move with that number counted against, for the reply to its repeat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub applied: Vec<AppliedEffect>,
}

impl StoredBoard {
    pub const SEAT_STAMP: &str = "seatStamp";

    #[must_use]
    pub fn unstamped(self) -> Self {
        Self { seat_stamp: None, ..self }
    }
}

/// The matches that a player has lately created. Some may have ended since.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedMatches {
    pub matches: Vec<HostedMatch>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HostedMatch {
    pub game_id: GameId,
    pub counts_until: Timestamp,
}

/// Says that a deleted game's documents are yet to be cleared away. It is never changed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DeletedGame {
    pub game_id: GameId,
    /// Tells it from the deletion of another game with the same id.
    pub stamp: String,
}

#[derive(Debug, Clone)]
pub struct GamePaths(String);

impl GamePaths {
    pub fn of(game: &GameId) -> Self {
        Self(["games/", game.as_str()].concat())
    }

    /// The game that the document at `key` belongs to.
    pub fn game_of(key: &str) -> Option<GameId> {
        key.strip_prefix("games/")?.split('/').next()?.parse().ok()
    }

    pub fn root(&self) -> &str {
        &self.0
    }

    pub fn setup(&self) -> Path<Setup> {
        CONFIG.document(&self.0, CURRENT)
    }

    pub fn roster(&self) -> Path<Roster> {
        ROSTER.document(&self.0, CURRENT)
    }

    pub fn state(&self) -> Path<GameState> {
        STATE.document(&self.0, CURRENT)
    }

    pub fn pool(&self) -> Path<SharedPool> {
        POOL.document(&self.0, CURRENT)
    }

    pub fn answers(&self) -> Path<Answers> {
        ANSWERS.document(&self.0, CURRENT)
    }

    pub fn seat(&self, player: &PlayerId) -> Path<Seat> {
        SEAT.document(&[&self.0, "/players/", player.as_str()].concat(), CURRENT)
    }

    pub fn board(&self, player: &PlayerId) -> Path<StoredBoard> {
        BOARDS.document(&self.0, player)
    }

    pub fn history_entry(&self, sequence: u64) -> Path<GameHistoryEntry> {
        HISTORY.document(&self.0, sequence_id(sequence))
    }

    /// Newest first.
    pub fn history(&self) -> Query<GameHistoryEntry> {
        GAME_HISTORY.under(&self.0)
    }

    /// Oldest first.
    pub fn history_from_the_start(&self) -> Query<GameHistoryEntry> {
        GAME_REPLAY.under(&self.0)
    }

    /// Lists what is left of a deleted game, apart from its setup. Queries in the order of ids need no index.
    pub fn remains(&self) -> Vec<Query<()>> {
        [ANSWERS, BOARDS, HISTORY, RECEIPTS]
            .map(|collection| QueryShape::of(collection).names_under(&self.0))
            .into()
    }
}

/// Newest first. It can be filtered by `status`.
pub fn all_games() -> Query<Roster> {
    ALL_GAMES.under("")
}

pub fn deleted_game(id: &GameId) -> Path<DeletedGame> {
    DELETED_GAMES.document("", id)
}

pub fn deleted_games() -> Query<DeletedGame> {
    ALL_DELETED_GAMES.under("")
}

pub fn hosted_matches(host: &PlayerId) -> Path<HostedMatches> {
    HOSTS.document("", host)
}

pub fn preset(id: &PresetId) -> Path<Preset> {
    PRESETS.document("", id)
}

/// In the order of their ids.
pub fn all_presets() -> Query<Preset> {
    ALL_PRESETS.under("")
}
