//! Working out from a game's history what its documents have to hold.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Activation, Counts, Deal, Game, GameHistoryEntry, GameStatus, Happening, Mode, Powerup, Seat, Standing,
};
use crate::{AuditProgress, AuditReport, PlayerId};

#[derive(Default, Serialize, Deserialize)]
struct ReplayedSeat {
    inventory: Option<Counts>,
    latest: Option<Activation>,
}

/// A game as its history tells it. Give it the entries oldest first.
#[derive(Serialize, Deserialize)]
pub struct GameReplay {
    report: AuditReport,
    sequence: u64,
    status: GameStatus,
    mode: Mode,
    player_ids: Vec<PlayerId>,
    pool: Option<Counts>,
    /// Those of players who have left too.
    seats: BTreeMap<PlayerId, ReplayedSeat>,
    is_hosted: bool,
    is_dealt: bool,
    /// The Fogs and Peeps that had not ended at the latest activation.
    effects: Vec<Activation>,
}

impl GameReplay {
    pub fn of(stored: &Game) -> Self {
        Self {
            report: AuditReport::default(),
            sequence: 0,
            status: GameStatus::Waiting,
            // A rematch does not repeat it, and the entry that gave it may have expired.
            mode: stored.setup.config.mode,
            player_ids: Vec::new(),
            pool: None,
            seats: BTreeMap::new(),
            // Only a match from a preset can have lost its first entry.
            is_hosted: true,
            is_dealt: false,
            effects: Vec::new(),
        }
    }

    pub fn apply(&mut self, stored: &Game, entry: &GameHistoryEntry) {
        if self.may_follow_expired_entries(stored, entry) {
            self.sequence = entry.sequence.saturating_sub(1);
        }
        self.report.count_entry("history", &mut self.sequence, entry.sequence);
        match &entry.happening {
            Happening::Configured { mode, player_ids, deal }
            | Happening::Created { mode, player_ids, deal, .. } => {
                self.mode = *mode;
                self.is_hosted =
                    matches!(entry.happening, Happening::Created { .. }) || stored.setup.hosting.is_some();
                self.is_dealt = !self.is_hosted;
                self.begin(player_ids, deal);
            }
            Happening::Restarted { player_ids, deal } => {
                self.is_dealt = !self.is_hosted;
                self.begin(player_ids, deal);
            }
            Happening::PlayerAdded { player_id, inventory, returning } => {
                self.player_ids.push(player_id.clone());
                if *returning {
                    let kept = self.seats.get(player_id).and_then(|seat| seat.inventory);
                    self.report.compare(subject_of(entry), "inventory", kept, *inventory);
                } else {
                    self.seats
                        .insert(player_id.clone(), ReplayedSeat { inventory: *inventory, latest: None });
                }
            }
            Happening::PlayerRemoved { player_id, .. } => {
                self.player_ids.retain(|present| present != player_id);
                if !self.is_dealt {
                    self.seats.remove(player_id);
                }
            }
            Happening::Started { deal } => {
                (self.status, self.is_dealt) = (GameStatus::Running, true);
                deal.iter().for_each(|deal| self.deal_out(deal));
            }
            Happening::Activated { player_id, powerup, inventory } => {
                self.spend(entry, player_id, *powerup, *inventory);
            }
            Happening::Ended => {
                self.status = GameStatus::Finished;
                self.effects.clear();
            }
        }
    }

    /// Everyone whose seat the history or the stored game speaks of.
    pub fn seated(&self, stored: &Game) -> Vec<PlayerId> {
        let only_stored = stored.seated().filter(|player| !self.seats.contains_key(player));
        self.seats.keys().chain(only_stored).cloned().collect()
    }

    pub fn compare_seat(&mut self, player: &PlayerId, found: Option<&Seat>) {
        let subject = format!("player {player}");
        let standing = match (self.player_ids.contains(player), self.status) {
            (false, _) => Standing::Removed,
            (true, GameStatus::Finished) => Standing::Finished,
            (true, _) => Standing::Playing,
        };
        let (report, replayed) = (&mut self.report, self.seats.get(player));
        report.compare(&subject, "standing", replayed.map(|_| standing), found.map(|seat| seat.standing));
        let (Some(replayed), Some(found)) = (replayed, found) else { return };
        report.compare(&subject, "inventory", replayed.inventory, found.inventory);
        let last_used_at = replayed.latest.map(|latest| latest.started_at);
        report.compare(&subject, "lastUsedAt", last_used_at, found.last_used_at);
        // A move ends a Hint without an entry, so having nothing active is never wrong.
        if found.active_powerup.is_some() {
            report.compare(&subject, "activePowerup", replayed.latest, found.active_powerup);
        }
    }

    /// What has been found so far, by a replay that is to go on later.
    pub fn unfinished(self, stored: &Game, resume_token: String) -> AuditReport {
        let records_read = self.report.entries_replayed;
        let records_expected = records_read + stored.state.sequence.saturating_sub(self.sequence);
        self.report.unfinished(AuditProgress { resume_token, records_read, records_expected })
    }

    /// Compares all but the seats.
    pub fn finish(mut self, stored: &Game, pool: Option<Counts>) -> AuditReport {
        let (Game { setup, roster, state }, report) = (stored, &mut self.report);
        report.compare("game", "sequence", self.sequence, state.sequence);
        report.compare("game", "status", self.status, state.status);
        report.compare("game", "mode", self.mode, setup.config.mode);
        let replayed = self.effects.iter().map(|effect| (effect.sequence, effect.id, effect.ends_at()));
        let stored = state.effects.iter().map(|effect| (effect.sequence, effect.id, Some(effect.ends_at())));
        report.compare::<Vec<_>>("game", "effects", replayed.collect(), stored.collect());
        report.compare("roster", "status", self.status, roster.status);
        report.compare("roster", "playerIds", &self.player_ids, &roster.player_ids);
        let has_host = setup.hosting.as_ref().is_some_and(|hosting| hosting.player_hosted);
        let host = self.player_ids.first().filter(|_| has_host);
        report.compare("roster", "hostId", host, roster.host_id.as_ref());
        report.compare("shared pool", "inventory", self.pool, pool);
        self.report
    }

    /// With `retentionDays`, each match's entries expire together, and a later deal can outlive them.
    fn may_follow_expired_entries(&self, stored: &Game, entry: &GameHistoryEntry) -> bool {
        let expires = stored.retention_end(entry.at).is_some();
        self.report.entries_replayed == 0
            && match entry.happening {
                // In the first release, configuring a match took away its preset, and so all trace of its retention.
                Happening::Restarted { .. } => expires || stored.setup.hosting.is_none(),
                Happening::Configured { .. } => true,
                _ => false,
            }
    }

    fn begin(&mut self, player_ids: &[PlayerId], deal: &Deal) {
        self.status = GameStatus::Waiting;
        self.player_ids = player_ids.to_vec();
        self.deal_out(deal);
    }

    fn deal_out(&mut self, deal: &Deal) {
        let seat_of = |player| ReplayedSeat { inventory: deal.hand_of(player), latest: None };
        self.seats = self.player_ids.iter().map(|player| (player.clone(), seat_of(player))).collect();
        self.pool = deal.shared;
    }

    fn spend(&mut self, entry: &GameHistoryEntry, player: &PlayerId, powerup: Activation, left: Counts) {
        let subject = subject_of(entry);
        self.report.compare(&subject, "status", GameStatus::Running, self.status);
        let seat = self.seats.entry(player.clone()).or_default();
        seat.latest = Some(powerup);
        let held = if self.pool.is_some() { &mut self.pool } else { &mut seat.inventory };
        let after = held.and_then(|held| held.without(powerup.id));
        self.report.compare(&subject, "inventory", after, Some(left));
        *held = after.or(*held);
        self.effects.retain(|effect| effect.ends_at() > Some(powerup.started_at));
        if powerup.id != Powerup::Hint {
            self.effects.push(powerup);
        }
    }
}

fn subject_of(entry: &GameHistoryEntry) -> String {
    format!("history entry {}", entry.sequence)
}
