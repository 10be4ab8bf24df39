//! Comparing a replayed game with the stored one.

use serde::Serialize;
use serde_json::json;

use super::{GameReplay, StashUse, subject_of};
use crate::{
    AuditReport, GameId, PlayerId,
    powerups::{Answers, Counts, Game, GameState, PlayRules, Seat, Stash, StashChange, StashEntry},
};

impl GameReplay {
    /// Everyone whose seat the history or the stored game speaks of.
    pub fn seated(&self, stored: &Game) -> Vec<PlayerId> {
        let only_stored = stored.seated().filter(|player| !self.seats.contains_key(player));
        self.seats.keys().chain(only_stored).cloned().collect()
    }

    pub fn compare_seat(&mut self, player: &PlayerId, found: Option<&Seat>) {
        let subject = format!("player {player}");
        let (report, replayed) = (&mut self.report, self.seats.get(player));
        report.compare(
            &subject,
            "standing",
            replayed.map(|seat| seat.standing),
            found.map(|seat| seat.standing),
        );
        let (Some(replayed), Some(found)) = (replayed, found) else { return };
        compare_fields(report, &subject, (replayed, found), &["inventory", "lastUsedAt"]);
        // In a plain game a move ends a Hint without an entry, so having nothing active is never wrong.
        if found.active_powerup.is_some() || self.state.rules.is_extended() {
            report.compare(&subject, "activePowerup", &replayed.active_powerup, &found.active_powerup);
        }
        // The first release drops it from the seat of a plain game.
        if found.last_win.is_some() || self.state.rules.is_extended() {
            report.compare(&subject, "lastWin", &replayed.last_win, &found.last_win);
        }
        let extended = [
            "definitionsTag",
            "teamId",
            "slots",
            "effects",
            "cooldowns",
            "frozenUntil",
            "latestUse",
            "lastDrop",
            "stashUsed",
        ];
        compare_fields(report, &subject, (replayed, found), &extended);
    }

    pub fn has_stash_uses(&self) -> bool {
        !self.stash_uses.is_empty()
    }

    pub fn take_stash_uses(&mut self, count: usize) -> Vec<StashUse> {
        self.stash_uses.split_off(self.stash_uses.len().saturating_sub(count))
    }

    /// A stash that has been erased since the use owes it no entry.
    pub fn compare_ledger(
        &mut self,
        game_id: &GameId,
        used: StashUse,
        stash: Option<&Stash>,
        found: Option<&StashEntry>,
    ) {
        if stash.and_then(|stash| stash.opened_at).is_none_or(|opened_at| opened_at > used.at) {
            return;
        }
        let spent = StashChange::Spent {
            game_id: game_id.clone(),
            game_sequence: used.sequence,
            powerup_id: used.powerup,
        };
        self.report.compare(
            subject_of(used.sequence),
            "stashEntry",
            Some(&spent),
            found.map(|entry| &entry.change),
        );
    }

    /// Compares all but the seats and the ledgers.
    pub fn finish(mut self, stored: &Game, pool: Option<&Counts>, answers: Option<&Answers>) -> AuditReport {
        let (Game { setup, roster, state }, report) = (stored, &mut self.report);
        compare_fields(
            report,
            "game",
            (&self.state, state),
            &["sequence", "status", "latestAreaUse", "dropsFrom"],
        );
        report.compare("game", "hasAnswers", self.has_answers, answers.is_some());
        report.compare(
            "game",
            "answersStamp",
            state.answers_stamp.as_ref(),
            answers.map(|answers| &answers.stamp),
        );
        report.compare("game", "mode", self.roster.mode, setup.config.mode);
        for found in [&setup.definitions_tag, &state.rules.definitions_tag] {
            report.compare("game", "definitionsTag", &self.state.rules.definitions_tag, found);
        }
        report.compare(
            "game",
            "rules",
            &PlayRules::of(&setup.config, state.rules.is_extended()),
            &state.rules,
        );
        report.compare(
            "game",
            "formerBoardViewerIds",
            &self.former_board_viewers,
            &setup.former_board_viewer_ids,
        );
        // The first release does not note it.
        if state.round_from > 0 {
            report.compare("game", "roundFrom", self.state.round_from, state.round_from);
        }
        if state.rules.is_extended() {
            report.compare("game", "effects", &self.state.effects, &state.effects);
        } else {
            let in_brief = |state: &GameState| -> Vec<_> {
                state
                    .effects
                    .iter()
                    .map(|effect| (effect.sequence, effect.id.clone(), effect.ends_at()))
                    .collect()
            };
            report.compare("game", "effects", in_brief(&self.state), in_brief(state));
        }
        report.compare("roster", "status", self.state.status, roster.status);
        let lists = ["playerIds", "hostId", "teams", "spectatorIds", "boardViewerIds"];
        compare_fields(report, "roster", (&*self.roster, roster), &lists);
        report.compare("shared pool", "inventory", self.pool.as_ref(), pool);
        self.report
    }
}

/// `fields` are named as they are stored.
fn compare_fields<D: Serialize>(
    report: &mut AuditReport,
    subject: &str,
    (replayed, found): (&D, &D),
    fields: &[&str],
) {
    let (replayed, found) = (json!(replayed), json!(found));
    fields.iter().for_each(|field| report.compare(subject, field, &replayed[field], &found[field]));
}
