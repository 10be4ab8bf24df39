//! Where the totals that bots have reported are kept.

use powerups_engine::{
    Name,
    bingo::{Membership, ReportedTotal, TileId, limits},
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

/// The documents for one player and one tile.
pub(super) struct StoredTotals(Vec<Path<ReportedTotal>>);

impl StoredTotals {
    /// By display name and by uid.
    pub fn of(paths: &EventPaths, player: &Membership, tile_id: &TileId) -> Self {
        let by_name = player.display_name.iter().map(|name| paths.reported_total_by_name(name, tile_id));
        Self(by_name.chain([paths.reported_total(&player.player_id, tile_id)]).collect())
    }

    /// Has them loaded along with the player. Of one who is not remembered, the name may be either.
    pub fn expect(tx: &mut Tx, paths: &EventPaths, name: &Name, tile_id: &TileId) {
        let likely = match tx.remembered(&paths.named(name.as_str())) {
            Some(player) => Self::of(paths, &player, tile_id).0,
            None => {
                let by_uid = name.as_str().parse().map(|uid| paths.reported_total(&uid, tile_id));
                by_uid.into_iter().chain([paths.reported_total_by_name(name, tile_id)]).collect()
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
