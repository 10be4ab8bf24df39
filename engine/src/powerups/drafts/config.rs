//! A configuration as an admin wrote it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{
    definition::{self, DefinitionDraft},
    earning::{self, DropsDraft, WeightsDraft},
};
use crate::{
    PlayerId, Problems,
    powerups::{
        Definitions, Durations, Effect, HintLifetime, HintRules, MAX_PLAYERS, Mode, MovesFrom, Powerup,
        PowerupConfig, Precedence, Target,
        checks::{self, Limits, number, word},
    },
};

pub const DURATION_RANGE_MS: RangeInclusive<u32> = 100..=60_000;

/// How a game's powerups are dealt, and how they behave.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(extend("required" = ["mode"]))]
pub struct ConfigDraft {
    #[schemars(with = "Mode")]
    mode: Option<String>,
    /// The most that the game, or each player, is dealt: 0 to 100, by default 3.
    max_powerups_per_entity: Option<i64>,
    /// The most of one type: 1 or 2, by default 2.
    per_type_max: Option<i64>,
    /// The shared set in `fixed`. In `fixed_per_player`, the set of each player without a list of their own.
    #[schemars(with = "Option<Vec<Powerup>>")]
    fixed_list: Option<Vec<String>>,
    /// Players' own sets in `fixed_per_player`.
    #[schemars(with = "Option<BTreeMap<String, Vec<Powerup>>>")]
    fixed_list_by_player: Option<BTreeMap<PlayerId, Vec<String>>>,
    /// The types that a draw picks from: by default the game's own, or the built-in three where it has none.
    #[schemars(with = "Option<Vec<Powerup>>")]
    pool: Option<Vec<String>>,
    /// Up to 32 powerups of the game's own, by id: small letters, digits and underscores, beginning with a letter.
    #[schemars(with = "Option<BTreeMap<String, DefinitionDraft>>")]
    powerups: Option<BTreeMap<String, Value>>,
    /// How likely a draw is to pick each type: 0, or 0.001 to 1,000,000. One that is left out has 1.
    #[schemars(with = "Option<BTreeMap<String, f64>>")]
    weights: Option<WeightsDraft>,
    /// Up to 32 sets of weights for grants and drops to draw from, by name. One that a table leaves out is never drawn.
    #[schemars(with = "Option<BTreeMap<String, BTreeMap<String, f64>>>")]
    tables: Option<BTreeMap<String, WeightsDraft>>,
    drops: Option<DropsDraft>,
    /// How many powerups a player may use from their stash in one round: 0 to 1,000, by default 0.
    stash_uses: Option<i64>,
    durations_ms: Option<DurationsDraft>,
    hint: Option<HintDraft>,
    #[schemars(with = "Option<MovesFrom>")]
    moves_from: Option<String>,
    #[schemars(with = "Option<Precedence>")]
    precedence: Option<String>,
}

/// How long the built-in powerups last: 100 to 60,000 milliseconds. Fog and Peep have 5,000 by default.
#[derive(Debug, Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DurationsDraft {
    fog: Option<i64>,
    peep: Option<i64>,
    /// Left out, time does not end a Hint.
    hint: Option<i64>,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HintDraft {
    #[schemars(with = "Option<HintLifetime>")]
    lifetime: Option<String>,
    /// Handed to the game with each Hint. What it means is up to the game.
    strength: Option<i32>,
    /// A Hint takes a key as its `input`, and gives that one of the game's answers.
    answers: Option<bool>,
}

impl DurationsDraft {
    /// `base`, with each duration that is given here and lies in `range`.
    pub(in crate::powerups) fn over(
        self,
        base: Durations,
        range: &RangeInclusive<u32>,
        found: &mut Problems,
    ) -> Durations {
        Durations {
            fog: number("durationsMs.fog", self.fog, range, found).unwrap_or(base.fog),
            peep: number("durationsMs.peep", self.peep, range, found).unwrap_or(base.peep),
            hint: number("durationsMs.hint", self.hint, range, found).or(base.hint),
        }
    }
}

impl ConfigDraft {
    pub fn check(&self) -> Result<PowerupConfig, Problems> {
        let mut problems = Problems::default();
        let found = &mut problems;
        if self.mode.is_none() {
            found.add(
                "mode",
                "required",
                "choose `random`, `fixed`, `random_per_player` or `fixed_per_player`",
            );
        }
        let mode: Option<Mode> = word("mode", self.mode.as_deref(), "unknown_mode", found);
        let own =
            self.powerups.as_ref().map(|drafts| definition::check_all(drafts, found)).unwrap_or_default();
        // A limit that is itself wrong is read as the widest, so that it brings no false problems with it.
        let mut limit = |field, given: Option<i64>, range: RangeInclusive<u32>, default| match given {
            None => default,
            Some(_) => number(field, given, &range, found).unwrap_or(*range.end()),
        };
        let limits = Limits {
            total: limit("maxPowerupsPerEntity", self.max_powerups_per_entity, 0..=100, 3),
            per_type: limit("perTypeMax", self.per_type_max, 1..=2, 2),
            own: &own,
        };
        let hint = self.hint.clone().unwrap_or_default();
        let mut config = PowerupConfig {
            mode: mode.unwrap_or(Mode::Random),
            max_powerups_per_entity: limits.total,
            per_type_max: limits.per_type,
            fixed_list: self.fixed_list.as_ref().map(|list| limits.list("fixedList", list, found)),
            fixed_list_by_player: self.lists_by_player(limits, found),
            pool: self.pool(&own, found),
            weights: self
                .weights
                .as_ref()
                .map(|it| earning::weights("weights", it, &own, found))
                .unwrap_or_default(),
            tables: self.tables.as_ref().map(|it| earning::tables(it, &own, found)).unwrap_or_default(),
            drops: None,
            stash_uses: number("stashUses", self.stash_uses, &(0..=1000), found).unwrap_or(0),
            durations_ms: self.durations_ms.unwrap_or_default().over(
                Durations::default(),
                &DURATION_RANGE_MS,
                found,
            ),
            hint: HintRules {
                lifetime: word("hint.lifetime", hint.lifetime.as_deref(), "unknown_value", found)
                    .unwrap_or_default(),
                strength: hint.strength,
                answers: hint.answers.unwrap_or(false),
            },
            moves_from: word("movesFrom", self.moves_from.as_deref(), "unknown_value", found)
                .unwrap_or_default(),
            precedence: word("precedence", self.precedence.as_deref(), "unknown_value", found)
                .unwrap_or_default(),
            powerups: own,
        };
        config.drops = self.drops.as_ref().map(|drops| drops.check(&config, found));
        match mode {
            Some(Mode::Fixed) if self.fixed_list.is_none() => {
                found.add("fixedList", "required", "list the powerups that the players share");
            }
            Some(Mode::FixedPerPlayer)
                if self.fixed_list.is_none() && self.fixed_list_by_player.is_none() =>
            {
                found.add("fixedList", "required", "give a list for everyone, or `fixedListByPlayer`");
            }
            Some(mode) if mode.is_random() && self.pool.as_ref().is_some_and(Vec::is_empty) => {
                found.add("pool", "empty_pool", "name at least one type to draw from, or leave the pool out");
            }
            Some(mode)
                if mode.is_random() && !config.pool.is_empty() && config.drawable().next().is_none() =>
            {
                found.add("weights", "empty_pool", "give at least one type in the pool a weight above 0");
            }
            _ => {}
        }
        problems.or(config)
    }

    fn lists_by_player(&self, limits: Limits, found: &mut Problems) -> BTreeMap<PlayerId, Vec<Powerup>> {
        let Some(lists) = &self.fixed_list_by_player else { return BTreeMap::new() };
        if lists.len() > MAX_PLAYERS {
            found.add("fixedListByPlayer", "too_many_players", format!("name at most {MAX_PLAYERS} players"));
            return BTreeMap::new();
        }
        let checked = lists.iter().map(|(player, list)| {
            (player.clone(), limits.list(&format!("fixedListByPlayer.{player}"), list, found))
        });
        checked.collect()
    }

    fn pool(&self, own: &Definitions, found: &mut Problems) -> Vec<Powerup> {
        match &self.pool {
            Some(names) => checks::pool(names, own, found),
            None if own.is_empty() => Powerup::BUILT_IN.to_vec(),
            None => own.keys().cloned().collect(),
        }
    }

    /// What is allowed but may not be what the admin meant, whoever plays. `config` is this draft, checked.
    pub fn warnings(&self, config: &PowerupConfig) -> Problems {
        let (mut warnings, mut seen) = (Problems::default(), BTreeSet::new());
        let named = self.pool.iter().flatten().filter_map(|name| checks::powerup(name, &config.powerups));
        for repeated in named.filter(|powerup| !seen.insert(powerup.clone())).collect::<BTreeSet<_>>() {
            let message = format!("{repeated} is named more than once, which changes nothing: use `weights`");
            warnings.add("pool", "repeated", message);
        }
        for weighted in config.weights.keys().filter(|powerup| !config.pool.contains(powerup)) {
            warnings.add(format!("weights.{weighted}"), "not_used", format!("{weighted} is not in the pool"));
        }
        for (id, definition) in &config.powerups {
            if matches!(definition.target, Target::User | Target::Team)
                && matches!(definition.effect, Some(Effect::Freeze | Effect::Obscure))
            {
                let message =
                    format!("{id} hinders its own user: for an attack, choose `opponent` or `opponents`");
                warnings.add(format!("powerups.{id}.target"), "hinders_its_user", message);
            }
        }
        warnings
    }
}
