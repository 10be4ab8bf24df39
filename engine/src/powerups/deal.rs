//! Who gets which powerups.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Counts, Mode, PowerupConfig, checks::Limits};
use crate::{Dice, PlayerId, Problems};

pub const MAX_PLAYERS: usize = 200;

/// Up to 200 players, each named once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<PlayerId>")]
#[schemars(inline, extend("maxItems" = MAX_PLAYERS, "uniqueItems" = true))]
pub struct Players(Vec<PlayerId>);

impl Players {
    pub fn as_slice(&self) -> &[PlayerId] {
        &self.0
    }
}

impl TryFrom<Vec<PlayerId>> for Players {
    type Error = String;

    fn try_from(players: Vec<PlayerId>) -> Result<Self, String> {
        if players.len() > MAX_PLAYERS {
            return Err(format!("a game has at most {MAX_PLAYERS} players"));
        }
        let mut seen = BTreeSet::new();
        match players.iter().find(|player| !seen.insert(*player)) {
            Some(repeated) => Err(format!("`{repeated}` is named twice")),
            None => Ok(Self(players)),
        }
    }
}

/// What a game starts with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Deal {
    /// The pool in `random` and `fixed`.
    pub shared: Option<Counts>,
    /// Each player's own in the per-player modes.
    pub players: Option<BTreeMap<PlayerId, Counts>>,
}

impl Deal {
    /// Every inventory that `mode` has, filled by `counts`: the pool as `None`, or each of `players`.
    pub(super) fn of(mode: Mode, players: &[PlayerId], counts: impl Fn(Option<&PlayerId>) -> Counts) -> Self {
        let hands = || players.iter().map(|player| (player.clone(), counts(Some(player)))).collect();
        Self { shared: mode.is_shared().then(|| counts(None)), players: (!mode.is_shared()).then(hands) }
    }

    pub fn hand_of(&self, player: &PlayerId) -> Option<Counts> {
        self.players.as_ref()?.get(player).cloned()
    }
}

impl PowerupConfig {
    /// The same seed gives the same deal, and no player's hand depends on who else plays.
    pub fn deal(&self, seed: &str, players: &[PlayerId]) -> Deal {
        Deal::of(self.mode, players, |holder| {
            if self.mode.is_random() {
                self.draw(Dice::from_labels(&["deal", seed, holder.map_or("", PlayerId::as_str)]))
            } else {
                let own = holder.and_then(|player| self.fixed_list_by_player.get(player));
                self.no_powerups().with(own.or(self.fixed_list.as_ref()).into_iter().flatten())
            }
        })
    }

    fn draw(&self, mut dice: Dice) -> Counts {
        let (mut counts, limits) = (self.no_powerups(), Limits::of(self));
        for _ in 0..self.max_powerups_per_entity {
            let open: Vec<_> =
                self.drawable().filter(|(kind, _)| counts.of(kind) < limits.most_of(kind)).collect();
            let Some(kind) = dice.pick_by_weight(&open) else { break };
            counts.add(kind);
        }
        counts
    }

    /// Adds what is allowed in a deal to `players`, but may not be what the admin meant.
    pub fn warn(&self, players: &[PlayerId], warnings: &mut Problems) {
        let most_drawn: u32 = self.drawable().map(|(kind, _)| Limits::of(self).most_of(kind)).sum();
        if self.mode.is_random() && most_drawn < self.max_powerups_per_entity {
            let message = format!("the pool and the limit per type allow a draw of only {most_drawn}");
            warnings.add("maxPowerupsPerEntity", "fewer_than_max", message);
        }
        if self.mode.is_random() && self.fixed_list.as_ref().is_some_and(|list| !list.is_empty()) {
            warnings.add("fixedList", "not_used", "a random mode does not use this list");
        }
        let drops_from_the_pool = self.drops.as_ref().is_some_and(|drops| drops.table.is_none());
        if !self.mode.is_random() && !drops_from_the_pool && !self.weights.is_empty() {
            warnings.add("weights", "not_used", "only a random mode uses weights");
        }
        if self.mode != Mode::FixedPerPlayer {
            if !self.fixed_list_by_player.is_empty() {
                warnings.add("fixedListByPlayer", "not_used", "only `fixed_per_player` uses these lists");
            }
            return;
        }
        for absent in self.fixed_list_by_player.keys().filter(|named| !players.contains(named)) {
            let message =
                format!("{absent} is not among the players, and gets this list only if added later");
            warnings.add(format!("fixedListByPlayer.{absent}"), "unknown_player", message);
        }
        let has_list = |player| self.fixed_list.is_some() || self.fixed_list_by_player.contains_key(player);
        for player in players.iter().filter(|player| !has_list(player)) {
            let message = format!("{player} has no list, and gets no powerups");
            warnings.add(format!("fixedListByPlayer.{player}"), "no_powerups", message);
        }
    }
}
