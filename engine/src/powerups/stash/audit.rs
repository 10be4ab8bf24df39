//! Working out from a ledger what its stash and its grants have to hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GrantId, Stash, StashChange, StashEntry, StashGrant};
use crate::{AuditProgress, AuditReport, PlayerId};

/// A stash as its ledger tells it. Give it the entries oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct StashReplay {
    report: AuditReport,
    stash: Stash,
    /// Those that have not been compared with the stored ones yet.
    grants: BTreeMap<GrantId, StashGrant>,
}

impl StashReplay {
    pub fn apply(&mut self, player: &PlayerId, entry: &StashEntry) {
        let Self { report, stash, grants } = self;
        let subject = format!("ledger entry {}", entry.sequence);
        report.count_entry("ledger", &mut stash.sequence, entry.sequence);
        match &entry.change {
            StashChange::Granted { grant_id, powerups, .. } => {
                match stash.grant(grant_id, player, powerups, entry.at) {
                    Ok(grant) => {
                        report.compare(&subject, "earlierGrant", None, grants.insert(grant_id.clone(), grant))
                    }
                    Err(refusal) => report.compare(&subject, "refusal", Some(refusal), None),
                }
            }
            StashChange::Revoked { grant_id, powerups, .. } => {
                let left = grants.get_mut(grant_id).and_then(|grant| stash.revoke(grant));
                report.compare(&subject, "powerups", left, Some(powerups));
            }
            StashChange::Spent { powerup_id, .. } => {
                report.compare(&subject, "held", stash.inventory.of(powerup_id) > 0, true);
                stash.spend(powerup_id);
            }
        }
        stash.sequence = entry.sequence;
        report.compare(&subject, "stash", &stash.inventory, &entry.stash);
    }

    /// Up to `count` of the grants that are still to be compared.
    pub fn next_grants(&self, count: usize) -> Vec<GrantId> {
        self.grants.keys().take(count).cloned().collect()
    }

    pub fn compare_grant(&mut self, id: &GrantId, found: Option<&StashGrant>) {
        self.report.compare(format_args!("grant {id}"), "grant", self.grants.remove(id).as_ref(), found);
    }

    /// What has been found so far, by a replay that is to go on later.
    pub fn unfinished(self, stored: &Stash, resume_token: String) -> AuditReport {
        let records_read = self.report.entries_replayed;
        let records_expected = stored.sequence.max(records_read) + self.grants.len() as u64;
        self.report.unfinished(AuditProgress { resume_token, records_read, records_expected })
    }

    pub fn finish(mut self, stored: &Stash) -> AuditReport {
        self.report.compare("stash", "sequence", self.stash.sequence, stored.sequence);
        self.report.compare("stash", "inventory", &self.stash.inventory, &stored.inventory);
        let order = |stash: &Stash| (stash.opened_at, stash.granted, stash.queues.clone());
        self.report.compare("stash", "queues", order(&self.stash), order(stored));
        self.report
    }
}
