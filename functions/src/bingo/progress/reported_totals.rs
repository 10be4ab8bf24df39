//! Where the totals that bots have reported are kept.

use powerups_engine::{
    Name,
    bingo::{Membership, ReportedTotal, Submission, TileId, limits},
};
use powerups_firestore_schema::{Path, bingo::EventPaths};

use crate::platform::{
    ServiceRefusal,
    store::{Halt, Tx},
};

pub(super) fn check_total(field: &'static str, total: u64) -> Result<(), ServiceRefusal> {
    if total > limits::PROGRESS {
        return Err(ServiceRefusal::invalid(field, format!("a total is at most {}", limits::PROGRESS)));
    }
    Ok(())
}

/// Corrects what has been counted for the player whose held report has just been reviewed.
pub(super) fn follow_review(tx: &mut Tx, paths: &EventPaths, reviewed: &Submission) -> Result<(), Halt> {
    let Some(held) = &reviewed.held_total else { return Ok(()) };
    let Some(player) = tx.get(&paths.member(&held.player_id))? else { return Ok(()) };
    let totals = StoredTotals::of(paths, &player, &reviewed.tile_id);
    let records = totals.load(tx)?;
    totals.save(tx, records.into_iter().map(|record| record.after_review(held.total, reviewed)));
    Ok(())
}

/// The documents for one player and one tile.
pub(super) struct StoredTotals(Vec<Path<ReportedTotal>>);

impl StoredTotals {
    /// By display name, by its plain spelling if that is another, and by uid.
    pub fn of(paths: &EventPaths, player: &Membership, tile_id: &TileId) -> Self {
        let names = player.display_name.iter().map(Name::as_str).chain(player.plain_name.as_deref());
        let by_name = names.map(|name| paths.reported_total_by_name(name, tile_id));
        Self(by_name.chain([paths.reported_total(&player.player_id, tile_id)]).collect())
    }

    /// Has them loaded along with the player. Of one who is not remembered, the name may be either.
    pub fn expect(tx: &mut Tx, paths: &EventPaths, name: &Name, tile_id: &TileId) {
        let likely = match tx.remembered(&paths.named(name.as_str())) {
            Some(player) => Self::of(paths, &player, tile_id).0,
            None => {
                let by_uid = name.as_str().parse().map(|uid| paths.reported_total(&uid, tile_id));
                by_uid.into_iter().chain([paths.reported_total_by_name(name.as_str(), tile_id)]).collect()
            }
        };
        likely.iter().for_each(|path| tx.want(path));
    }

    pub fn load(&self, tx: &mut Tx) -> Result<Vec<ReportedTotal>, Halt> {
        self.0.iter().for_each(|path| tx.want(path));
        self.0.iter().map(|path| Ok(tx.edit(path)?.unwrap_or_default())).collect()
    }

    pub fn save(&self, tx: &mut Tx, records: impl IntoIterator<Item = ReportedTotal>) {
        self.0.iter().zip(records).for_each(|(path, record)| tx.put(path, record));
    }
}
