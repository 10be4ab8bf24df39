//! How much of a bot's `total` is new.

use powerups_engine::bingo::{TileId, limits};
use powerups_firestore_schema::{
    Path,
    bingo::{EventPaths, Membership, ReportedTotal},
};

use crate::platform::{
    ServiceRefusal,
    store::{Halt, Tx},
};

/// What has been counted for one player on one tile. It is kept both by uid and by display name, so that
/// neither a new name nor a name's new owner makes the same total count again.
pub(super) struct ReportedTotals(Vec<(Path<ReportedTotal>, ReportedTotal)>);

pub(super) fn check_total(field: &'static str, total: u64) -> Result<(), ServiceRefusal> {
    if total > limits::PROGRESS {
        return Err(ServiceRefusal::invalid(field, format!("a total is at most {}", limits::PROGRESS)));
    }
    Ok(())
}

fn paths_of(paths: &EventPaths, player: &Membership, tile_id: &TileId) -> Vec<Path<ReportedTotal>> {
    let by_name = player.display_name.iter().map(|name| paths.reported_total_by_name(name, tile_id));
    by_name.chain([paths.reported_total(&player.player_id, tile_id)]).collect()
}

impl ReportedTotals {
    pub fn load(
        tx: &mut Tx,
        paths: &EventPaths,
        player: &Membership,
        tile_id: &TileId,
    ) -> Result<Self, Halt> {
        let paths = paths_of(paths, player, tile_id);
        paths.iter().for_each(|path| tx.want(path));
        let load = |path| tx.edit(&path).map(|found| (path, found.unwrap_or_default()));
        Ok(Self(paths.into_iter().map(load).collect::<Result<_, _>>()?))
    }

    /// Staff's word on what has been counted, whatever was reported.
    pub fn correct(tx: &mut Tx, paths: &EventPaths, player: &Membership, tile_id: &TileId, total: u64) {
        for path in paths_of(paths, player, tile_id) {
            tx.put(&path, ReportedTotal { total, completed_with: None });
        }
    }

    pub fn new_part_of(&self, total: u64) -> u64 {
        let counted = self.0.iter().map(|(_, reported)| reported.total).max().unwrap_or(0);
        if self.has_completed_with(total) { 0 } else { total.saturating_sub(counted) }
    }

    /// Notes a total for an open tile. A revert takes back the report that completed the tile, so that one
    /// does not raise what has been counted.
    pub fn save(self, tx: &mut Tx, total: u64, completed_the_tile: bool) {
        let completed_with = (completed_the_tile || self.has_completed_with(total)).then_some(total);
        for (path, before) in self.0 {
            let total = if completed_with.is_some() { before.total } else { total.max(before.total) };
            tx.put(&path, ReportedTotal { total, completed_with });
        }
    }

    fn has_completed_with(&self, total: u64) -> bool {
        self.0.iter().any(|(_, reported)| reported.completed_with == Some(total))
    }
}
