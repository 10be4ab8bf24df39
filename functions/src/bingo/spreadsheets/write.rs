//! An event's board, scores and records as rows.

use std::collections::BTreeMap;

use powerups_engine::{
    Name,
    bingo::{
        Actor, ActorKind, EffectHistoryEntry, EffectId, HttpsUrl, Layout, LedgerEntry, Line, TeamId, TileId,
        TileText, default_tile_id,
    },
};
use serde::Serialize;

use super::{
    Column, EFFECT_SEPARATOR,
    table::{Cell, header, number, optional_text, rows, text},
};
use crate::bingo::teams::Standing;

/// The `id` column is there only if a tile has an id of its own.
pub(super) fn board(layout: &Layout, texts: &[TileText]) -> Vec<u8> {
    let has_ids = layout.tiles.iter().any(|(position, tile)| tile.id != default_tile_id(*position));
    let columns: Vec<_> = Column::ALL.into_iter().filter(|column| has_ids || *column != Column::Id).collect();
    let tiles = layout.tiles.iter().zip(texts).map(|((position, tile), words)| {
        let cell = |column: &Column| match column {
            Column::Position => text(position),
            Column::Title => text(&words.title),
            Column::Points => number(tile.points),
            Column::Goal => number(tile.goal),
            Column::Effects => text(effects(&tile.effect_ids)),
            Column::Description => optional_text(words.description.as_ref()),
            Column::Image => optional_text(words.image_url.as_ref().map(HttpsUrl::as_str)),
            Column::Id => text(&tile.id),
        };
        columns.iter().map(cell).collect()
    });
    let lines = layout.line_rewards.iter().map(|(line, rewards)| {
        let cell = |column: &Column| match (column, line) {
            (Column::Position, Line::Blackout) => text("blackout"),
            (Column::Position, _) => {
                text(format_args!("{} {}", line.line_type().as_str(), line.identifier()))
            }
            (Column::Effects, _) => text(effects(rewards)),
            _ => Cell::default(),
        };
        columns.iter().map(cell).collect()
    });
    [header(columns.iter().map(|column| column.name())), rows(tiles.chain(lines))].concat()
}

pub(super) fn scores(teams: &[Standing]) -> Vec<u8> {
    let row = |team: &Standing| {
        vec![
            number(team.rank as u64),
            text(&team.profile.name),
            number(team.score),
            number(team.tiles_completed as u64),
            number(team.lines_completed as u64),
            number(team.profile.member_count as u64),
            text(&team.profile.id),
        ]
    };
    [header(["rank", "team", "score", "tiles", "lines", "members", "teamId"]), rows(teams.iter().map(row))]
        .concat()
}

pub(super) const HISTORY_COLUMNS: &[&str] = &[
    "sequence",
    "time",
    "action",
    "team",
    "target",
    "effect",
    "blockedBy",
    "tiles",
    "pointsChanged",
    "progressChanged",
    "message",
    "reason",
    "actor",
    "actorId",
    "teamId",
    "targetTeamId",
    "effectId",
];

pub(super) fn history_row(entry: &EffectHistoryEntry) -> Vec<Cell> {
    let tiles: Vec<_> = entry.result.tiles_affected.iter().map(|tile| tile.as_str()).collect();
    vec![
        number(entry.sequence),
        text(entry.timestamp),
        text(word(entry.action)),
        optional_text(entry.source_team_name.as_ref()),
        optional_text(entry.target_team_name.as_ref()),
        optional_text(entry.effect_name.as_ref()),
        optional_text(entry.blocked_by.as_ref().map(|defense| &defense.effect_name)),
        text(tiles.join(&EFFECT_SEPARATOR.to_string())),
        entry.result.points_changed.map(number).unwrap_or_default(),
        entry.result.progress_changed.map(number).unwrap_or_default(),
        text(&entry.result.message),
        optional_text(entry.reason.as_ref()),
        name_of(&entry.actor),
        text(&entry.actor.id),
        optional_text(entry.source_team_id.as_ref()),
        optional_text(entry.target_team_id.as_ref()),
        optional_text(entry.buff_debuff_id.as_ref()),
    ]
}

pub(super) const LEDGER_COLUMNS: &[&str] = &[
    "sequence",
    "time",
    "team",
    "pointsChanged",
    "score",
    "cause",
    "tile",
    "line",
    "reason",
    "actor",
    "actorId",
    "teamId",
    "tileTitle",
    "effect",
    "fromTeam",
    "player",
];

/// What the ledger's ids stand for now.
pub(super) struct LedgerNames {
    pub teams: BTreeMap<TeamId, Name>,
    pub tiles: BTreeMap<TileId, Name>,
}

pub(super) fn ledger_row(entry: &LedgerEntry, names: &LedgerNames) -> Vec<Cell> {
    let player = entry.claimed_by.as_ref().unwrap_or(&entry.actor);
    let uid = (player.kind == ActorKind::Member).then_some(player.id.as_str());
    vec![
        number(entry.sequence),
        text(entry.timestamp),
        optional_text(names.teams.get(&entry.team_id).or(entry.team_name.as_ref())),
        number(entry.points_changed),
        number(entry.score),
        text(word(entry.cause)),
        optional_text(entry.tile_id.as_ref()),
        optional_text(entry.line),
        optional_text(entry.reason.as_ref()),
        name_of(&entry.actor),
        text(&entry.actor.id),
        text(&entry.team_id),
        optional_text(entry.tile_id.as_ref().and_then(|tile| names.tiles.get(tile))),
        optional_text(entry.effect_name.as_ref()),
        optional_text(entry.from_team_name.as_ref()),
        optional_text(player.name.as_ref().map(Name::as_str).or(uid)),
    ]
}

fn name_of(actor: &Actor) -> Cell {
    actor.name.as_ref().map_or_else(|| text(word(actor.kind)), text)
}

fn effects(ids: &[EffectId]) -> String {
    ids.iter().map(EffectId::as_str).collect::<Vec<_>>().join(&EFFECT_SEPARATOR.to_string())
}

/// A variant's name on the wire.
fn word(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}
