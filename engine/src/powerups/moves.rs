//! Making a move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    CountedEffect, GameState, Happening, MovesFrom, Payload, Powerup, PowerupRefusal, Seat, Standing,
};
use crate::{PlayerId, Timestamp};

#[derive(Debug, Clone, Copy)]
pub struct Move<'a> {
    pub player: &'a PlayerId,
    pub is_from_admin: bool,
    /// False for a change of the board that is not a move, and so uses up nothing.
    pub counts: bool,
    pub now: Timestamp,
}

/// An effect that a move used one of the `moves` of.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "AppliedPowerup")]
pub struct AppliedEffect {
    pub id: Powerup,
    /// That of the use.
    pub sequence: u64,
    /// The definition's. The history leaves them out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub params: Option<Payload>,
}

impl From<&CountedEffect> for AppliedEffect {
    fn from(effect: &CountedEffect) -> Self {
        Self { id: effect.id.clone(), sequence: effect.sequence, params: None }
    }
}

/// Accepts a move, and gives the effects that it counted against, as it leaves them.
pub fn record_move(seat: &mut Seat, made: Move) -> Result<Vec<CountedEffect>, PowerupRefusal> {
    let Move { player, now, .. } = made;
    if seat.moves_from == MovesFrom::Server && !made.is_from_admin {
        return Err(PowerupRefusal::MovesFromServer);
    }
    if seat.standing != Standing::Playing {
        return Err(PowerupRefusal::GameNotRunning);
    }
    if let Some(until) = seat.frozen_until.filter(|until| now < *until) {
        return Err(PowerupRefusal::Frozen { until });
    }
    let mut effects = seat.counted_effects(player);
    let mut applied = Vec::new();
    for effect in effects.iter_mut().filter(|effect| made.counts && effect.runs_at(now)) {
        if let Some(moves_left) = &mut effect.moves_left {
            *moves_left -= 1;
            applied.push(effect.clone());
        }
    }
    if !applied.is_empty() {
        seat.keep_effects(player, effects, now);
    }
    Ok(applied)
}

impl GameState {
    /// Numbers a move of an extended game that counted against `applied`, and lifts what it has used up.
    pub fn note_move(&mut self, player: &PlayerId, applied: &[CountedEffect]) -> Happening {
        self.sequence += 1;
        for ended in applied.iter().filter(|effect| effect.is_used_up()) {
            self.effects.retain_mut(|public| match &mut public.target_ids {
                Some(covered)
                    if (public.sequence, &public.player_id) == (ended.sequence, &ended.player_id) =>
                {
                    covered.retain(|covered| covered != player);
                    !covered.is_empty()
                }
                _ => true,
            });
        }
        Happening::Moved { player_id: player.clone(), applied: applied.iter().map(Into::into).collect() }
    }
}
