//! Powerups that are won during play: granted by the game's server, or dropped as time passes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amounts, Catalogue, Counts, GameState, GameStatus, PowerupRefusal, Seat, Setup};
use crate::{Dice, Note, PlayerId, Timestamp};

/// A match that was left running for days must not owe each player thousands of commits.
const MAX_WAITING_DROPS: u64 = 100;

/// Each player gets one draw for each period of play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PowerupDrops")]
pub struct Drops {
    pub every_ms: u32,
    /// Null for a draw from the pool.
    pub table: Option<String>,
}

/// A grant or a drop.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PowerupWin")]
pub struct Win {
    pub sequence: u64,
    pub at: Timestamp,
    /// Without what `maxHeld` has cut off, so it can be empty.
    pub granted: Amounts,
    /// Which of the round's periods a drop is for, from 1. A grant has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub period: Option<u64>,
    /// A grant's, if it was given one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Note>,
}

/// Where a win goes.
pub struct Winner<'a> {
    /// A grant to a shared pool need not name a player.
    pub seat: Option<&'a mut Seat>,
    /// The player's own, or the pool.
    pub inventory: &'a mut Counts,
}

impl GameState {
    /// Adds as much of `offered` as can be held. A refusal changes nothing.
    pub fn grant(
        &mut self,
        catalogue: Catalogue,
        winner: Winner,
        (offered, reason): (&Amounts, Option<&Note>),
        now: Timestamp,
    ) -> Result<Win, PowerupRefusal> {
        self.require_running()?;
        Ok(self.award(catalogue, winner, offered, Win { reason: reason.cloned(), ..self.next_win(now) }))
    }

    /// Takes the draw of the earliest period that the player has not claimed. A refusal changes nothing.
    pub fn claim_drop(
        &mut self,
        setup: &Setup,
        (player, seat, inventory): (&PlayerId, &mut Seat, &mut Counts),
        now: Timestamp,
    ) -> Result<Win, PowerupRefusal> {
        let drops = setup.config.drops.as_ref().ok_or(PowerupRefusal::NoDrops)?;
        let ready_at = self.next_drop_at(seat).ok_or(PowerupRefusal::GameNotRunning)?;
        if now < ready_at {
            return Err(PowerupRefusal::DropNotReady { ready_at });
        }
        seat.last_drop = seat.last_drop.max(self.periods_until(now).saturating_sub(MAX_WAITING_DROPS)) + 1;
        let mut dice =
            Dice::from_labels(&["drop", &setup.seed, player.as_str(), &seat.last_drop.to_string()]);
        let drawn = setup.config.draw_one(drops.table.as_deref(), &mut dice).unwrap_or_default();
        let win = Win { period: Some(seat.last_drop), ..self.next_win(now) };
        let catalogue = Catalogue::of(&self.rules, Some(&setup.config));
        Ok(self.award(catalogue, Winner { seat: Some(seat), inventory }, &drawn, win))
    }

    /// It is in the past while a drop waits to be claimed.
    pub fn next_drop_at(&self, seat: &Seat) -> Option<Timestamp> {
        let (start, every_ms) = self.drop_periods()?;
        Some(start.plus_ms(every_ms.saturating_mul(i64::try_from(seat.last_drop).ok()?.saturating_add(1))))
    }

    /// How many periods of drops have gone by in this round.
    pub(super) fn periods_until(&self, now: Timestamp) -> u64 {
        let passed = self
            .drop_periods()
            .and_then(|(start, every_ms)| (now.millis() - start.millis()).checked_div(every_ms));
        passed.and_then(|passed| passed.try_into().ok()).unwrap_or(0)
    }

    fn drop_periods(&self) -> Option<(Timestamp, i64)> {
        let start = self.drops_from.filter(|_| self.status == GameStatus::Running);
        start.zip(self.rules.drop_every_ms.map(i64::from))
    }

    fn next_win(&self, at: Timestamp) -> Win {
        Win { sequence: self.sequence + 1, at, granted: Amounts::default(), period: None, reason: None }
    }

    fn award(&mut self, catalogue: Catalogue, winner: Winner, offered: &Amounts, mut win: Win) -> Win {
        let room_for =
            |id| catalogue.get(id).map_or(0, |it| it.max_held.saturating_sub(winner.inventory.of(id)));
        win.granted = offered.iter().map(|(id, amount)| (id.clone(), amount.min(room_for(id)))).collect();
        self.sequence = win.sequence;
        winner.receive(&win);
        win
    }
}

impl Winner<'_> {
    pub(super) fn receive(self, win: &Win) {
        self.inventory.add_all(&win.granted);
        if let Some(seat) = self.seat {
            seat.inventory.iter_mut().for_each(|own| own.clone_from(self.inventory));
            seat.last_win = Some(win.clone());
        }
    }
}
