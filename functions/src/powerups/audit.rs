//! Checking a stored game against its own history.

use std::sync::Arc;

use powerups_engine::{
    AuditReport, GameId,
    powerups::{Game, GameReplay, PowerupRefusal},
};
use powerups_firestore_schema::powerups::GamePaths;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::platform::{
    Caller, Refusal,
    operation::{Access, Lookup, Operation},
    store::Reader,
};

/// Replays a game's history, and reports where the stored game differs. It is safe during play.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AuditGame {
    game_id: GameId,
}

impl Operation for AuditGame {
    const NAME: &str = "auditGame";
    const ACCESS: Access = Access::Admin;
    type Reply = AuditReport;
}

impl Lookup for AuditGame {
    async fn read(self, _: &Caller, reader: &mut Reader<'_>) -> Result<AuditReport, Refusal> {
        let paths = GamePaths::of(&self.game_id);
        reader.want(&paths.setup());
        reader.want(&paths.roster());
        reader.want(&paths.pool());
        let state = reader.get(&paths.state()).await?.ok_or(PowerupRefusal::GameNotFound)?;
        let game = Game {
            state: Arc::unwrap_or_clone(state),
            setup: Arc::unwrap_or_clone(reader.require(&paths.setup()).await?),
            roster: Arc::unwrap_or_clone(reader.require(&paths.roster()).await?),
        };
        let mut replay = GameReplay::of(&game);
        reader.walk(&paths.history_from_the_start(), |entry| replay.apply(&entry.document)).await?;
        let players = replay.seated();
        players.iter().for_each(|player| reader.want(&paths.seat(player)));
        for player in &players {
            replay.compare_seat(player, reader.get(&paths.seat(player)).await?.as_deref());
        }
        Ok(replay.finish(reader.get(&paths.pool()).await?.map(|pool| pool.inventory)))
    }
}
