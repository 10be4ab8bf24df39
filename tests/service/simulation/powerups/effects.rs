//! What uses leave behind in a round: effects on players, slots that are taken, and cooldowns.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::catalogue::Definition;
use crate::evidence::{number, text};

/// What one use does to one player.
#[derive(Debug, Clone)]
pub struct Effect {
    pub id: String,
    pub sequence: i64,
    pub kind: String,
    pub on: String,
    /// Its user, or whoever reflected it.
    pub from: String,
    pub end: i64,
    pub moves_left: Option<i64>,
    pub charges_left: Option<i64>,
}

impl Effect {
    /// What a view and a seat say of an effect, as far as it is compared.
    pub const FIELDS: [&str; 4] = ["sequence", "playerId", "movesLeft", "chargesLeft"];

    pub fn described(&self) -> Value {
        let values =
            [json!(self.sequence), json!(self.from), json!(self.moves_left), json!(self.charges_left)];
        Self::FIELDS.into_iter().zip(values).collect()
    }
}

/// The use that last took a slot, or that started a cooldown.
#[derive(Debug, Clone, Copy)]
pub struct Hold {
    pub sequence: i64,
    pub end: i64,
}

/// By player, and then by slot or by powerup.
pub type Holds = BTreeMap<(String, String), Hold>;

pub struct Use<'a> {
    pub user: &'a str,
    pub id: &'a str,
    pub definition: &'a Definition,
    pub sequence: i64,
    pub now: i64,
}

#[derive(Debug, Clone, Default)]
pub struct Effects {
    /// Oldest first. Those that have run out of time stay, since a request may have been decided before they did.
    all: Vec<Effect>,
    pub slots: Holds,
    pub cooldowns: Holds,
}

impl Effects {
    pub fn on(&self, player: &str, now: i64) -> impl Iterator<Item = &Effect> {
        self.all.iter().filter(move |effect| effect.on == player && now < effect.end)
    }

    /// The times at which something stops by itself.
    pub fn ends(&self) -> impl Iterator<Item = i64> {
        let holds = self.slots.values().chain(self.cooldowns.values());
        self.all.iter().map(|effect| effect.end).chain(holds.map(|hold| hold.end))
    }

    /// Takes a use to `targets`, each with whether they are an opponent, and gives their outcomes. Those who are
    /// `away` would have been targets too.
    pub fn play(&mut self, used: &Use, targets: &[(&str, bool)], away: &[&str]) -> Vec<Value> {
        let Use { user, definition, sequence, now, .. } = *used;
        let outcomes: Vec<_> =
            targets.iter().map(|&(player, is_attack)| self.meet(used, player, is_attack)).collect();
        let is_stopped = !outcomes.is_empty() && outcomes.iter().all(|it| it["outcome"] != "hit");
        // Whoever arrives later walks into what only time ends.
        if !is_stopped && !definition.is_aimed() && !definition.is_counted() {
            away.iter().for_each(|player| self.hit(used, player, user));
        }
        let end = definition.end(now);
        let takes_slot =
            if definition.is_counted() { targets.contains(&(user, false)) } else { now < end && !is_stopped };
        if takes_slot {
            self.slots.insert((user.to_owned(), definition.slot().to_owned()), Hold { sequence, end });
        }
        if let cooldown @ 1.. = number(&definition.0["cooldownMs"]) {
            self.cooldowns
                .insert((user.to_owned(), used.id.to_owned()), Hold { sequence, end: now + cooldown });
        }
        outcomes
    }

    /// Each target defends alone, `reflect` first. Only a shield stops what comes back.
    fn meet(&mut self, used: &Use, player: &str, is_attack: bool) -> Value {
        if is_attack && self.spend_charge(player, "reflect", used.now) {
            let back = self.strike(used, used.user, player);
            return json!({"playerId": player, "outcome": "reflected", "senderOutcome": back});
        }
        let outcome = if is_attack {
            self.strike(used, player, used.user)
        } else {
            self.hit(used, player, used.user);
            "hit"
        };
        json!({"playerId": player, "outcome": outcome})
    }

    fn strike(&mut self, used: &Use, on: &str, from: &str) -> &'static str {
        if self.spend_charge(on, "shield", used.now) {
            return "blocked";
        }
        self.hit(used, on, from);
        "hit"
    }

    fn hit(&mut self, &Use { id, definition, sequence, now, .. }: &Use, on: &str, from: &str) {
        let effect = Effect {
            id: id.to_owned(),
            sequence,
            kind: text(&definition.0["effect"]).to_owned(),
            on: on.to_owned(),
            from: from.to_owned(),
            end: definition.end(now),
            moves_left: definition.moves(),
            charges_left: definition.charges(),
        };
        self.all.extend((now < effect.end).then_some(effect));
    }

    /// Of the defense that time would end first, if there is one.
    fn spend_charge(&mut self, player: &str, kind: &str, now: i64) -> bool {
        let ready = self.all.iter_mut().filter(|it| it.on == player && it.kind == kind && now < it.end);
        let Some(defense) = ready.min_by_key(|it| it.end) else { return false };
        defense.charges_left = defense.charges_left.map(|left| left - 1);
        self.drop_the_used_up();
        true
    }

    /// The sequences of the uses that a move counts against.
    pub fn counting(&self, player: &str, now: i64) -> Vec<i64> {
        self.on(player, now).filter(|it| it.moves_left.is_some()).map(|it| it.sequence).collect()
    }

    pub fn count_move(&mut self, player: &str, now: i64) {
        for effect in self.all.iter_mut().filter(|it| it.on == player && now < it.end) {
            effect.moves_left = effect.moves_left.map(|left| left - 1);
        }
        self.drop_the_used_up();
    }

    /// A slot is free again once its user's own share of the use is gone.
    fn drop_the_used_up(&mut self) {
        for gone in self.all.extract_if(.., |it| it.moves_left == Some(0) || it.charges_left == Some(0)) {
            self.slots.retain(|_, hold| hold.sequence != gone.sequence || gone.on != gone.from);
        }
    }
}
