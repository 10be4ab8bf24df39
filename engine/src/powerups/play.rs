//! Using a powerup.

use std::collections::BTreeMap;

use super::{
    Activation, Answers, Catalogue, CountedEffect, Counts, Definition, Effect, GameState, Outcome, Payload,
    Powerup, PowerupRefusal, Seat, Table, TargetOutcome, TimedEffect,
    definition::Relation,
    targeting::{Aimed, aim},
};
use crate::{PlayerId, Timestamp};

const MAX_COVERED: usize = 2000;

#[derive(Debug, Clone, Copy)]
pub struct Play<'a> {
    pub player: &'a PlayerId,
    pub powerup: &'a Powerup,
    pub target: Option<&'a PlayerId>,
    pub input: Option<&'a Payload>,
    pub now: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub activation: Activation,
    /// What is left of the inventory.
    pub left: Counts,
    /// Then the stash has to give one up, in the same commit.
    pub is_from_stash: bool,
    pub answer: Option<Payload>,
    /// The seats that have changed, the user's among them.
    pub seats: BTreeMap<PlayerId, Seat>,
}

/// Spends one from `inventory`, which is the player's own or the shared pool, or else one from their stash. A refusal
/// changes nothing.
pub fn activate<T: Table>(
    (state, catalogue): (&mut GameState, Catalogue),
    (mut seat, inventory): (Seat, &Counts),
    play: Play,
    table: &mut T,
) -> Result<Played, T::Halt> {
    let Play { player, powerup, now, .. } = play;
    state.require_running()?;
    let unavailable = || PowerupRefusal::PowerupUnavailable { powerup_id: powerup.clone() };
    let definition = &*catalogue.get(powerup).ok_or_else(unavailable)?;
    if let Some(active) = seat.running_in(&definition.slot, now) {
        let (powerup_id, ends_at) = (active.id.clone(), active.ends_at());
        return Err(PowerupRefusal::PowerupAlreadyActive { powerup_id, ends_at }.into());
    }
    let is_from_stash = inventory.of(powerup) == 0;
    if is_from_stash && !(seat.stash_used < state.rules.stash_uses && table.stash_has(powerup)?) {
        return Err(unavailable().into());
    }
    let left = inventory.without(powerup).unwrap_or_else(|| inventory.clone());
    seat.stash_used += u32::from(is_from_stash);
    if let Some(&ready_at) = seat.cooldowns.get(powerup).filter(|ready_at| now < **ready_at) {
        return Err(PowerupRefusal::CoolingDown { powerup_id: powerup.clone(), ready_at }.into());
    }
    let is_extended = state.rules.is_extended();
    let aimed = aim(definition.target, &play, (seat.team_id.as_ref(), is_extended), table)?;
    if definition.is_public() && definition.is_counted() {
        require_room(state, aimed.len(), now)?;
    }
    let others = seats_in_reach(&aimed, definition, catalogue, table)?;
    // This comes last, so that only one who could pay for an answer learns whether there is one.
    let answer = definition.answers.then(|| answer_to(play.input, table)).transpose()?;

    state.sequence += 1;
    let activation = Activation {
        id: powerup.clone(),
        started_at: now,
        duration_ms: definition.duration_ms.or((!definition.is_counted()).then_some(0)),
        sequence: state.sequence,
        strength: catalogue.strength_of(powerup),
        params: definition.params.clone(),
        input: play.input.cloned(),
        targets: None,
    };
    let mut flight = Flight { user: player, definition, activation, seat, others: others.clone() };
    let targets: Vec<_> = aimed.into_iter().map(|(target, relation)| flight.meet(target, relation)).collect();
    flight.charge_user(&targets, &left);
    state.effects.retain(|effect| effect.runs_at(now));
    state.effects.extend(flight.land(&targets));
    if is_extended {
        flight.announce(state);
        flight.activation.targets = Some(targets);
    }

    let Flight { activation, seat, others: mut seats, .. } = flight;
    seats.retain(|other, seat| others[other] != *seat);
    seats.insert(player.clone(), seat);
    Ok(Played { activation, left, is_from_stash, answer, seats })
}

/// The state names everyone whom a counted `obscure` or `reveal` covers, and those who do not move stay named.
fn require_room(state: &GameState, more: usize, now: Timestamp) -> Result<(), PowerupRefusal> {
    let named: usize =
        state.running_effects(now).filter_map(|effect| effect.target_ids.as_ref()).map(Vec::len).sum();
    (named + more <= MAX_COVERED).then_some(()).ok_or(PowerupRefusal::TooManyEffects { max: MAX_COVERED })
}

fn answer_to<T: Table>(input: Option<&Payload>, table: &mut T) -> Result<Payload, T::Halt> {
    let found = Answers::key_in(input).map(|key| table.answer(&key)).transpose()?;
    Ok(found.flatten().ok_or(PowerupRefusal::AnswerNotFound { field: "input" })?)
}

/// The seats of the other players that the use may change.
fn seats_in_reach<T: Table>(
    aimed: &Aimed,
    definition: &Definition,
    catalogue: Catalogue,
    table: &mut T,
) -> Result<BTreeMap<PlayerId, Seat>, T::Halt> {
    let (changes_all, may_defend) =
        (definition.target.is_chosen() || definition.marks_seats(), catalogue.has_defenses());
    let in_reach = aimed.iter().filter(|(_, relation)| match relation {
        Relation::User => false,
        Relation::Teammate => changes_all,
        Relation::Opponent => changes_all || may_defend,
    });
    let players: Vec<_> = in_reach.map(|(player, _)| player).collect();
    let seats = table.seats(&players)?;
    Ok(players.into_iter().zip(seats).filter_map(|(player, seat)| Some((player.clone(), seat?))).collect())
}

/// A use that has been accepted, on its way to its targets.
struct Flight<'a> {
    user: &'a PlayerId,
    definition: &'a Definition,
    activation: Activation,
    /// The user's.
    seat: Seat,
    others: BTreeMap<PlayerId, Seat>,
}

impl Flight<'_> {
    /// An opponent defends alone: by reflecting, or else by blocking. Only a shield stops what is reflected.
    fn meet(&mut self, player_id: PlayerId, relation: Relation) -> TargetOutcome {
        let (user, is_attack) = (self.user, relation == Relation::Opponent);
        let (outcome, sender_outcome) = if is_attack && self.defends(&player_id, Effect::Reflect) {
            let comes_back = if self.defends(user, Effect::Shield) { Outcome::Blocked } else { Outcome::Hit };
            (Outcome::Reflected, Some(comes_back))
        } else if is_attack && self.defends(&player_id, Effect::Shield) {
            (Outcome::Blocked, None)
        } else {
            (Outcome::Hit, None)
        };
        TargetOutcome { player_id, outcome, sender_outcome }
    }

    fn defends(&mut self, player: &PlayerId, kind: Effect) -> bool {
        let now = self.activation.started_at;
        self.seat_of(player).is_some_and(|seat| seat.defend(player, kind, now))
    }

    /// Takes the powerup, starts its cooldown, and fills its slot if it runs.
    fn charge_user(&mut self, targets: &[TargetOutcome], left: &Counts) {
        let Self { user, definition, activation, seat, .. } = self;
        let now = activation.started_at;
        seat.last_used_at = Some(now);
        seat.inventory = seat.inventory.as_ref().map(|_| left.clone());
        seat.cooldowns = seat.running_cooldowns(now);
        if definition.cooldown_ms > 0 {
            seat.cooldowns.insert(activation.id.clone(), now.plus_ms(definition.cooldown_ms));
        }
        seat.free_slots(|holder| !holder.runs_at(now));
        let holds_its_slot = match activation.duration_ms {
            // An instant use is never stored as running: an instance whose clock is behind would think it still is.
            Some(0) => false,
            // Others use it up in their own time, and an opponent could keep the slot shut by not moving.
            _ if definition.is_counted() => targets.iter().any(|target| target.player_id == **user),
            _ => targets.is_empty() || targets.iter().any(|target| target.outcome == Outcome::Hit),
        };
        if holds_its_slot {
            seat.hold(&definition.slot, activation.bare());
        }
    }

    /// Marks the seats of those who are hit, and gives what the game's state is to list.
    fn land(&mut self, targets: &[TargetOutcome]) -> Vec<TimedEffect> {
        let (user, definition) = (self.user, self.definition);
        let ids = |is_hit: bool| {
            let found = targets.iter().filter(move |target| (target.outcome == Outcome::Hit) == is_hit);
            found.map(|target| target.player_id.clone()).collect::<Vec<_>>()
        };
        let (hit, spared_ids) = (ids(true), ids(false));
        hit.iter().for_each(|player| self.mark(player, user));
        let mut effects = Vec::new();
        if !definition.target.is_chosen() && !definition.is_counted() {
            let is_stopped = hit.is_empty() && !spared_ids.is_empty();
            let team_id = self.seat.team_id.clone();
            effects.extend((!is_stopped).then(|| TimedEffect {
                team_id,
                spared_ids,
                ..self.effect(user, None)
            }));
        } else if !hit.is_empty() {
            effects.push(self.effect(user, Some(hit)));
        }
        for reflector in targets.iter().filter(|target| target.sender_outcome == Some(Outcome::Hit)) {
            self.mark(user, &reflector.player_id);
            effects.push(self.effect(&reflector.player_id, Some(vec![user.clone()])));
        }
        if definition.is_public() { effects } else { Vec::new() }
    }

    fn effect(&self, source: &PlayerId, target_ids: Option<Vec<PlayerId>>) -> TimedEffect {
        let Activation { ref id, started_at, duration_ms, sequence, .. } = self.activation;
        let (player_id, id, spared_ids) = (source.clone(), id.clone(), Vec::new());
        TimedEffect {
            player_id,
            id,
            started_at,
            duration_ms,
            sequence,
            team_id: None,
            target_ids,
            spared_ids,
        }
    }

    fn mark(&mut self, player: &PlayerId, source: &PlayerId) {
        let (definition, ends_at) = (self.definition, self.activation.ends_at());
        let Activation { started_at, duration_ms, sequence, .. } = self.activation;
        let id = self.activation.id.clone();
        let Some(seat) = self.seat_of(player) else { return };
        if definition.effect == Some(Effect::Freeze) {
            seat.frozen_until = seat.frozen_until.max(ends_at);
        }
        if definition.is_counted() {
            let mut effects = seat.counted_effects(player);
            effects.push(CountedEffect {
                id,
                sequence,
                player_id: source.clone(),
                started_at,
                duration_ms,
                effect: definition.effect,
                moves_left: definition.moves,
                charges_left: definition.charges,
            });
            seat.keep_effects(player, effects, started_at);
        }
    }

    /// Leaves a sign where the clients of those concerned are listening. For an area that is the state, so that it
    /// takes one write however many play, unless the use is a defense, of which opponents are not to know.
    fn announce(&mut self, state: &mut GameState) {
        self.seat.latest_use = state.sequence;
        if self.definition.target.is_area() && !self.definition.effect.is_some_and(Effect::is_defense) {
            state.latest_area_use = state.sequence;
        } else {
            self.others.values_mut().for_each(|seat| seat.latest_use = state.sequence);
        }
    }

    fn seat_of(&mut self, player: &PlayerId) -> Option<&mut Seat> {
        if player == self.user { Some(&mut self.seat) } else { self.others.get_mut(player) }
    }
}
