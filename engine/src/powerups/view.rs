//! What runs on each player, and whose boards they can see.

use std::{borrow::Cow, collections::BTreeMap};

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Catalogue, CountedEffect, Definition, Effect, GameState, GameStatus, Payload, Powerup, Precedence,
    Roster, Seat, TeamId, TimedEffect, definition::Relation,
};
use crate::{PlayerId, Timestamp};

/// A game at one moment.
pub struct Scene<'a> {
    state: &'a GameState,
    roster: &'a Roster,
    catalogue: Catalogue<'a>,
    now: Timestamp,
    /// The players, each with their team.
    members: BTreeMap<&'a PlayerId, Option<&'a TeamId>>,
    running: Vec<(&'a TimedEffect, Cow<'a, Definition>)>,
}

/// An effect that is running on a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "RunningPowerup")]
pub struct RunningEffect {
    pub id: Powerup,
    /// That of the use.
    pub sequence: u64,
    /// Its user, or whoever reflected it.
    pub player_id: PlayerId,
    pub started_at: Timestamp,
    /// Null if time does not end it.
    pub duration_ms: Option<u32>,
    pub effect: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charges_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub params: Option<Payload>,
}

/// What one player or spectator can see.
pub struct Sight<'a> {
    scene: &'a Scene<'a>,
    viewer: &'a PlayerId,
    /// The viewer's reveals that nothing blocks.
    reveals: Vec<&'a (&'a TimedEffect, Cow<'a, Definition>)>,
    /// When the last timed `obscure` lifts that blocks one of the viewer's reveals.
    pub peep_blocked_until: Option<Timestamp>,
    /// Also where only moves can lift it.
    pub is_peep_blocked: bool,
}

impl<'a> Scene<'a> {
    pub fn new(state: &'a GameState, roster: &'a Roster, catalogue: Catalogue<'a>, now: Timestamp) -> Self {
        let running =
            state.running_effects(now).filter_map(|effect| Some((effect, catalogue.get(&effect.id)?)));
        Self {
            state,
            roster,
            catalogue,
            now,
            members: roster.members().collect(),
            running: running.collect(),
        }
    }

    /// When the last timed `obscure` over the player's own board lifts.
    pub fn fogged_until(&self, player: &PlayerId) -> Option<Timestamp> {
        self.obscuring(player).filter_map(TimedEffect::ends_at).max()
    }

    pub fn are_teammates(&self, one: &PlayerId, other: &PlayerId) -> bool {
        Relation::between((one, self.team_of(one)), (other, self.team_of(other))) == Relation::Teammate
    }

    pub fn sight_of(&'a self, viewer: &'a PlayerId) -> Sight<'a> {
        let fogs: Vec<_> = self.obscuring(viewer).collect();
        let mut sight = Sight {
            scene: self,
            viewer,
            reveals: Vec::new(),
            peep_blocked_until: None,
            is_peep_blocked: false,
        };
        for running @ (reveal, definition) in &self.running {
            if definition.effect != Some(Effect::Reveal) || reveal.player_id != *viewer {
                continue;
            }
            let blocks = |fog: &&&TimedEffect| match self.state.rules.precedence {
                Precedence::Chronological => fog.sequence < reveal.sequence,
                Precedence::FogWins => true,
            };
            match fogs.iter().filter(blocks).map(|fog| fog.ends_at()).max() {
                Some(until) => {
                    (sight.peep_blocked_until, sight.is_peep_blocked) =
                        (sight.peep_blocked_until.max(until), true)
                }
                None => sight.reveals.push(running),
            }
        }
        sight
    }

    /// Oldest first.
    pub fn effects_on(&self, player: &PlayerId, seat: &Seat) -> Vec<RunningEffect> {
        let timed = self.covering(player).filter(|(_, definition)| !definition.is_counted());
        let timed = timed.map(|(effect, definition)| CountedEffect {
            id: effect.id.clone(),
            sequence: effect.sequence,
            player_id: effect.player_id.clone(),
            started_at: effect.started_at,
            duration_ms: effect.duration_ms,
            effect: definition.effect,
            moves_left: None,
            charges_left: None,
        });
        let counted = seat.counted_effects(player).into_iter().filter(|effect| effect.runs_at(self.now));
        let mut all: Vec<_> = timed.chain(counted).map(|effect| self.describe(effect)).collect();
        all.sort_by_key(|effect| effect.sequence);
        all
    }

    fn describe(&self, running: CountedEffect) -> RunningEffect {
        let CountedEffect {
            id,
            sequence,
            player_id,
            started_at,
            duration_ms,
            effect,
            moves_left,
            charges_left,
        } = running;
        let params = self.catalogue.get(&id).and_then(|definition| definition.params.clone());
        RunningEffect {
            id,
            sequence,
            player_id,
            started_at,
            duration_ms,
            effect,
            moves_left,
            charges_left,
            params,
        }
    }

    fn team_of(&self, player: &PlayerId) -> Option<&'a TeamId> {
        self.members.get(player).copied().flatten()
    }

    fn covering(&self, player: &PlayerId) -> impl Iterator<Item = &(&'a TimedEffect, Cow<'a, Definition>)> {
        let team = self.members.get(player);
        self.running.iter().filter(move |(effect, definition)| {
            team.is_some_and(|team| effect.covers(definition.target, player, *team))
        })
    }

    fn obscuring(&self, player: &PlayerId) -> impl Iterator<Item = &'a TimedEffect> {
        let fogs = self.covering(player).filter(|(_, definition)| definition.effect == Some(Effect::Obscure));
        fogs.map(|(effect, _)| *effect)
    }
}

impl Sight<'_> {
    /// The one rule by which a board leaves the server for anybody but its owner or an admin.
    pub fn sees_board_of(&self, owner: &PlayerId) -> bool {
        let Self { scene, viewer, .. } = *self;
        let Some(team) = scene.members.get(owner) else { return false };
        if !scene.members.contains_key(viewer) {
            return scene.roster.company.board_viewer_ids.contains(viewer);
        }
        // While the game waits, anyone can change sides.
        scene.are_teammates(viewer, owner) && scene.state.status != GameStatus::Waiting
            || self.reveals.iter().any(|(reveal, definition)| reveal.covers(definition.target, owner, *team))
    }
}
