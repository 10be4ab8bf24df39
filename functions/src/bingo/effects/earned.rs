//! Using, granting and removing teams' effects.

use powerups_engine::{
    EventId, Note, Timestamp,
    bingo::{BingoRefusal, EarnedEffectId, EffectChoice, EffectId, TeamId, TileId, UseEffectResult},
};
use powerups_firestore_schema::{
    Scope,
    bingo::{EventPaths, earned_effect, library_effect},
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{
        edits::Deletion,
        routes::operation,
        stored::{StoredEvent, foresight},
        views::{EffectView, Viewer},
    },
    platform::{
        Caller, ServiceRefusal,
        operation::Command,
        store::{Halt, Tx},
    },
};

/// Uses one of the team's manual effects. An attack that is blocked or reflected is spent too, and is no error.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UseEffect {
    event_id: EventId,
    /// The earned effect's `id`.
    effect_id: EarnedEffectId,
    /// For an effect on an enemy.
    target_team_id: Option<TeamId>,
    /// For an effect on tiles. Give this or `targetPositions`.
    target_tile_ids: Option<Vec<TileId>>,
    /// Where the tiles now are on the target's board, such as `B3`.
    target_positions: Option<Vec<String>>,
}

operation!(UseEffect: "useEffect", Player, POST APP "/events/{eventId}/effects/{effectId}/use" => UseEffectResult);

impl Command for UseEffect {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        tx.want(&earned_effect(&self.effect_id));
        if let Some(target) = &self.target_team_id {
            foresight::expect_target(tx, &EventPaths::of(&self.event_id), target);
        }
        let (mut stored, actor, team_id) = StoredEvent::for_member(tx, &self.event_id, caller)?;
        let choice = EffectChoice {
            target_team_id: self.target_team_id.clone(),
            target_tile_ids: self.target_tile_ids.clone().unwrap_or_default(),
            target_positions: self.target_positions.clone().unwrap_or_default(),
        };
        stored.play(tx, actor, |play| play.use_effect(&team_id, &self.effect_id, &choice))
    }
}

/// Gives a team an effect of the library. An immediate one is applied at once.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GrantEffect {
    event_id: EventId,
    team_id: TeamId,
    buff_debuff_id: EffectId,
    /// When it is lost if still unused. By default as the library's `expiresAfterSeconds` says.
    expires_at: Option<Timestamp>,
    /// Shown in the history.
    reason: Option<Note>,
}

operation!(GrantEffect: "grantEffect", Moderator, POST ADMIN "/effects/events/{eventId}/teams/{teamId}/grant" => EffectView);

impl Command for GrantEffect {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        foresight::expect_team(tx, &EventPaths::of(&self.event_id), &self.team_id);
        tx.want_unguarded(&library_effect(&self.buff_debuff_id));
        let (mut stored, actor) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        if self.expires_at.is_some_and(|end| end <= tx.now()) {
            return Err(ServiceRefusal::invalid("expiresAt", "it has already passed").into());
        }
        let effect = stored.play(tx, actor, |play| {
            play.grant(&self.team_id, &self.buff_debuff_id, self.expires_at, self.reason.as_ref())
        })?;
        Ok(Viewer::Staff.effect(effect)?)
    }
}

/// Takes away an effect that a team holds or has running.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RemoveEarnedEffect {
    earned_effect_id: EarnedEffectId,
    /// Shown in the history.
    reason: Option<Note>,
}

operation!(RemoveEarnedEffect: "removeEarnedEffect", Moderator, DELETE ADMIN "/effects/earned/{earnedEffectId}" => Deletion);

impl Command for RemoveEarnedEffect {
    /// The request names no event. Preconditions still order it among the event's commands.
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let id = &self.earned_effect_id;
        let unknown =
            || if caller.is_admin() { BingoRefusal::no_such_effect(id) } else { BingoRefusal::NotAModerator };
        let effect = tx.get(&earned_effect(id))?.ok_or_else(unknown)?;
        // The effects of a deleted event are stored for a little longer.
        StoredEvent::find(tx, &effect.event_id)?.ok_or_else(unknown)?;
        let (mut stored, actor) = StoredEvent::for_staff(tx, &effect.event_id, caller)?;
        stored.play(tx, actor, |play| play.remove_effect(id, self.reason.as_ref()))?;
        Ok(Deletion::of(id))
    }
}
