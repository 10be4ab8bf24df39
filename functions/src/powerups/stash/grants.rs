//! Purchases and rewards, and taking them back.

use powerups_engine::{
    Note, PlayerId,
    powerups::{Amounts, Counts, GrantId, PowerupRefusal, StashChange},
};
use powerups_firestore_schema::{
    Scope,
    stash::{grant, stash},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::save;
use crate::platform::{
    Caller, Config, Refusal, ServiceRefusal,
    operation::{Access, Command, Operation},
    store::{Halt, Tx},
};

/// Adds powerups to a user's stash, which outlives matches.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GrantToStash {
    player_id: PlayerId,
    powerups: Amounts,
    /// Such as a purchase's id. It counts once, for ever and for one user.
    grant_id: GrantId,
    /// The user can read it in their ledger.
    reason: Option<Note>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GrantedToStash {
    stash: Counts,
    /// Whether an earlier request had made this grant, so that this one changed nothing.
    already_granted: bool,
}

impl Operation for GrantToStash {
    const NAME: &str = "grantToStash";
    const ACCESS: Access = Access::Admin;
    type Reply = GrantedToStash;
}

impl Command for GrantToStash {
    fn scope(&self) -> Scope {
        Scope::Stash(self.player_id.to_string())
    }

    fn admit(&self, _: &Config) -> Result<(), Refusal> {
        if self.powerups.is_empty() {
            return Err(ServiceRefusal::invalid("powerups", "grant at least one").into());
        }
        Ok(())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GrantedToStash, Halt> {
        let Self { player_id, powerups, grant_id, reason } = self;
        tx.want(&stash(player_id));
        let earlier = tx.get(&grant(grant_id))?;
        let mut held = tx.edit(&stash(player_id))?.unwrap_or_default();
        if let Some(earlier) = earlier {
            earlier.require_same(player_id, powerups)?;
            return Ok(GrantedToStash { stash: held.inventory, already_granted: true });
        }
        tx.put(&grant(grant_id), held.grant(grant_id, player_id, powerups, tx.now())?);
        let reply = GrantedToStash { stash: held.inventory.clone(), already_granted: false };
        let change = StashChange::Granted {
            grant_id: grant_id.clone(),
            powerups: powerups.clone(),
            reason: reason.clone(),
        };
        save(tx, caller, (player_id, held), change);
        Ok(reply)
    }
}

/// Takes back what is left of a grant, as for a refund. Of each type, the oldest are spent first. A repeat changes nothing.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RevokeGrant {
    grant_id: GrantId,
    /// The user can read it in their ledger.
    reason: Option<Note>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GrantRevoked {
    player_id: PlayerId,
    granted: Amounts,
    /// The rest had been spent.
    revoked: Amounts,
    stash: Counts,
}

impl Operation for RevokeGrant {
    const NAME: &str = "revokeGrant";
    const ACCESS: Access = Access::Admin;
    type Reply = GrantRevoked;
}

impl Command for RevokeGrant {
    fn scope(&self) -> Scope {
        Scope::Stash(self.grant_id.to_string())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GrantRevoked, Halt> {
        let path = grant(&self.grant_id);
        let mut made = tx.edit(&path)?.ok_or(PowerupRefusal::GrantNotFound)?;
        let player_id = made.player_id.clone();
        let mut held = tx.edit(&stash(&player_id))?.unwrap_or_default();
        let is_repeat = made.revoked.is_some();
        if let Some(powerups) = held.revoke(&mut made).cloned() {
            let change = StashChange::Revoked {
                grant_id: self.grant_id.clone(),
                powerups,
                reason: self.reason.clone(),
            };
            save(tx, caller, (&player_id, held.clone()), change);
        }
        if !is_repeat {
            tx.put(&path, made.clone());
        }
        Ok(GrantRevoked {
            player_id,
            granted: made.powerups,
            revoked: made.revoked.unwrap_or_default(),
            stash: held.inventory,
        })
    }
}
