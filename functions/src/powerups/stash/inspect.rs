//! Looking at a stash and its ledger.

use std::sync::Arc;

use powerups_engine::{
    PlayerId,
    powerups::{Counts, StashEntry},
};
use powerups_firestore_schema::stash::{ledger, stash};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::platform::{
    Caller, Refusal, ServiceRefusal,
    operation::{Access, Lookup, Operation},
    store::{Limit, Page, PageToken, Reader},
};

/// What a user keeps from match to match. One who has never been granted anything has zeros.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetStash {
    /// Only an admin may name another user than the caller.
    player_id: Option<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
pub struct StashView {
    stash: Counts,
}

impl Operation for GetStash {
    const NAME: &str = "getStash";
    const ACCESS: Access = Access::Player;
    type Reply = StashView;
}

impl Lookup for GetStash {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<StashView, Refusal> {
        Ok(StashView { stash: held_by(caller.acting_for(self.player_id.as_ref())?, reader).await? })
    }
}

pub async fn held_by(user: &PlayerId, reader: &mut Reader<'_>) -> Result<Counts, ServiceRefusal> {
    Ok(reader.get(&stash(user)).await?.map(|held| held.inventory.clone()).unwrap_or_default())
}

/// A stash's ledger: every grant, spend and revocation, newest first.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GetStashHistory {
    /// Only an admin may name another user than the caller.
    player_id: Option<PlayerId>,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

impl Operation for GetStashHistory {
    const NAME: &str = "getStashHistory";
    const ACCESS: Access = Access::Player;
    type Reply = Page<Arc<StashEntry>>;
}

impl Lookup for GetStashHistory {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let user = caller.acting_for(self.player_id.as_ref())?;
        Ok(reader.page(ledger(user), self.limit, self.page_token).await?.documents())
    }
}
