//! An event's board, scores and records as rows.

use powerups_engine::bingo::{
    Actor, EffectHistoryEntry, EffectId, HttpsUrl, Layout, LedgerEntry, Line, TileText, default_tile_id,
};
use serde::Serialize;

use super::{Column, EFFECT_SEPARATOR, csv::Csv};
use crate::bingo::teams::Standing;

/// The `id` column is there only if a tile has an id of its own.
pub(super) fn board(layout: &Layout, texts: &[TileText]) -> String {
    let has_ids = layout.tiles.iter().any(|(position, tile)| tile.id != default_tile_id(*position));
    let columns: Vec<_> = Column::ALL.into_iter().filter(|column| has_ids || *column != Column::Id).collect();
    let mut csv = Csv::with_header(columns.iter().map(|column| column.name()));
    for ((position, tile), text) in layout.tiles.iter().zip(texts) {
        csv.text(position).text(&text.title).number(tile.points).number(tile.goal);
        csv.text(effects(&tile.effect_ids)).optional_text(text.description.as_ref());
        csv.optional_text(text.image_url.as_ref().map(HttpsUrl::as_str));
        if has_ids {
            csv.text(&tile.id);
        }
        csv.end_row();
    }
    for (line, rewards) in &layout.line_rewards {
        for column in &columns {
            csv.text(match (column, line) {
                (Column::Position, Line::Blackout) => "blackout".to_owned(),
                (Column::Position, _) => format!("{} {}", line.line_type().as_str(), line.identifier()),
                (Column::Effects, _) => effects(rewards),
                _ => String::new(),
            });
        }
        csv.end_row();
    }
    csv.finish()
}

pub(super) fn scores(teams: &[Standing]) -> String {
    let mut csv = Csv::with_header(["rank", "team", "score", "tiles", "lines", "members", "teamId"]);
    for team in teams {
        csv.number(team.rank as u64).text(&team.profile.name).number(team.score);
        csv.number(team.tiles_completed as u64).number(team.lines_completed as u64);
        csv.number(team.profile.member_count as u64).text(&team.profile.id).end_row();
    }
    csv.finish()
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

pub(super) fn history_row(csv: &mut Csv, entry: &EffectHistoryEntry) {
    let tiles: Vec<_> = entry.result.tiles_affected.iter().map(|tile| tile.as_str()).collect();
    csv.number(entry.sequence).text(entry.timestamp).text(word(entry.action));
    csv.optional_text(entry.source_team_name.as_ref()).optional_text(entry.target_team_name.as_ref());
    csv.optional_text(entry.effect_name.as_ref());
    csv.optional_text(entry.blocked_by.as_ref().map(|defense| &defense.effect_name));
    csv.text(tiles.join(&EFFECT_SEPARATOR.to_string()));
    csv.optional_number(entry.result.points_changed).optional_number(entry.result.progress_changed);
    csv.text(&entry.result.message).optional_text(entry.reason.as_ref());
    actor(csv, &entry.actor);
    csv.optional_text(entry.source_team_id.as_ref()).optional_text(entry.target_team_id.as_ref());
    csv.optional_text(entry.buff_debuff_id.as_ref()).end_row();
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
];

/// A team that was deleted has no name.
pub(super) fn ledger_row(csv: &mut Csv, entry: &LedgerEntry, teams: &[Standing]) {
    let team = teams.iter().map(|team| &team.profile).find(|team| team.id == entry.team_id);
    csv.number(entry.sequence).text(entry.timestamp).optional_text(team.map(|team| &team.name));
    csv.number(entry.points_changed).number(entry.score).text(word(entry.cause));
    csv.optional_text(entry.tile_id.as_ref()).optional_text(entry.line).optional_text(entry.reason.as_ref());
    actor(csv, &entry.actor);
    csv.text(&entry.team_id).end_row();
}

fn actor(csv: &mut Csv, actor: &Actor) {
    csv.text(actor.name.as_ref().map_or_else(|| word(actor.kind), ToString::to_string)).text(&actor.id);
}

fn effects(ids: &[EffectId]) -> String {
    ids.iter().map(EffectId::as_str).collect::<Vec<_>>().join(&EFFECT_SEPARATOR.to_string())
}

/// A variant's name on the wire.
fn word(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}
