//! The rules once more, as simply as they can be put: one list of everything that is at work on anybody.

use powerups_engine::{
    PlayerId, Timestamp,
    powerups::{Definition, Effect, Entrants, Outcome, Precedence, Target, TargetOutcome},
};

#[derive(Debug, Clone)]
pub struct Mark {
    pub sequence: u64,
    pub source: PlayerId,
    pub on: PlayerId,
    pub effect: Option<Effect>,
    pub ends_at: Timestamp,
    pub moves: Option<u32>,
    pub charges: Option<u32>,
}

pub struct Model {
    pub entrants: Entrants,
    pub present: Vec<PlayerId>,
    pub marks: Vec<Mark>,
}

pub struct Use<'a> {
    pub user: &'a PlayerId,
    pub definition: &'a Definition,
    pub chosen: &'a PlayerId,
    pub sequence: u64,
    pub now: Timestamp,
}

impl Model {
    pub fn forget_what_has_ended(&mut self, now: Timestamp) {
        self.marks.retain(|mark| now < mark.ends_at && mark.moves != Some(0) && mark.charges != Some(0));
    }

    pub fn on_one_side(&self, one: &PlayerId, other: &PlayerId) -> bool {
        let mut teams = self.entrants.teams.iter().flat_map(|teams| teams.values());
        one == other || teams.any(|team| team.contains(one) && team.contains(other))
    }

    pub fn reaches(&self, used: &Use, player: &PlayerId) -> bool {
        let is_friend = self.on_one_side(used.user, player);
        match used.definition.target {
            Target::User => player == used.user,
            Target::Opponent => player == used.chosen && !is_friend,
            Target::Ally => player == used.chosen && is_friend && player != used.user,
            Target::Opponents => !is_friend,
            Target::Team => is_friend,
            Target::Everyone => true,
        }
    }

    pub fn play(&mut self, used: &Use) -> Vec<TargetOutcome> {
        let Use { user, definition, sequence, now, .. } = *used;
        let is_counted = definition.moves.is_some() || definition.charges.is_some();
        let ends_at = definition
            .duration_ms
            .map_or(if is_counted { Timestamp::MAX } else { now }, |ms| now.plus_ms(ms));
        let mark = |source: &PlayerId, on: &PlayerId| {
            let Definition { effect, moves, charges, .. } = *definition;
            Mark { sequence, source: source.clone(), on: on.clone(), effect, ends_at, moves, charges }
        };
        let aimed: Vec<_> =
            self.present.iter().filter(|player| self.reaches(used, player)).cloned().collect();
        let (mut outcomes, mut marks) = (Vec::new(), Vec::new());
        for player_id in aimed {
            let is_attack = !self.on_one_side(user, &player_id);
            let (outcome, sender_outcome) =
                if is_attack && self.spend_charge(&player_id, Effect::Reflect, now) {
                    let is_blocked = self.spend_charge(user, Effect::Shield, now);
                    marks.extend((!is_blocked).then(|| mark(&player_id, user)));
                    (Outcome::Reflected, Some(if is_blocked { Outcome::Blocked } else { Outcome::Hit }))
                } else if is_attack && self.spend_charge(&player_id, Effect::Shield, now) {
                    (Outcome::Blocked, None)
                } else {
                    marks.push(mark(user, &player_id));
                    (Outcome::Hit, None)
                };
            outcomes.push(TargetOutcome { player_id, outcome, sender_outcome });
        }
        // What only time ends waits for those who are away, unless everyone who was there has stopped it.
        if !is_counted
            && (outcomes.is_empty() || outcomes.iter().any(|target| target.outcome == Outcome::Hit))
        {
            let away = self.entrants.players.iter().filter(|player| !self.present.contains(player));
            marks.extend(away.filter(|player| self.reaches(used, player)).map(|player| mark(user, player)));
        }
        self.marks.extend(marks);
        outcomes
    }

    fn spend_charge(&mut self, player: &PlayerId, kind: Effect, now: Timestamp) -> bool {
        self.forget_what_has_ended(now);
        let ready = self.marks.iter_mut().filter(|mark| mark.on == *player && mark.effect == Some(kind));
        ready
            .min_by_key(|mark| mark.ends_at)
            .and_then(|mark| mark.charges.as_mut())
            .map(|left| *left -= 1)
            .is_some()
    }

    /// The sequences of the uses that the move counts against.
    pub fn make_move(&mut self, player: &PlayerId) -> Vec<u64> {
        let own = self.marks.iter_mut().filter(|mark| mark.on == *player);
        own.filter_map(|mark| mark.moves.as_mut().map(|left| *left -= 1).map(|()| mark.sequence)).collect()
    }

    pub fn on(&self, player: &PlayerId, effect: Effect) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.on == *player && mark.effect == Some(effect))
    }

    pub fn sees(&self, viewer: &PlayerId, owner: &PlayerId, precedence: Precedence) -> bool {
        let is_blocked = |reveal: &Mark| {
            self.on(viewer, Effect::Obscure)
                .any(|fog| precedence == Precedence::FogWins || fog.sequence < reveal.sequence)
        };
        self.present.contains(viewer)
            && self.present.contains(owner)
            && (self.on_one_side(viewer, owner)
                || self
                    .on(owner, Effect::Reveal)
                    .any(|reveal| reveal.source == *viewer && !is_blocked(reveal)))
    }
}
