//! The deal that a host chooses for one match.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Problems,
    powerups::{
        Mode, Powerup, PowerupConfig,
        checks::{self, Limits, number, word},
    },
};

/// What is left out stays as in the preset.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HostConfigDraft {
    #[schemars(with = "Option<Mode>")]
    mode: Option<String>,
    /// From 0 up to the preset's.
    max_powerups_per_entity: Option<i64>,
    /// For the pool or for every player, out of the preset's `pool`.
    #[schemars(with = "Option<Vec<Powerup>>")]
    fixed_list: Option<Vec<String>>,
    /// Some of the preset's `pool`.
    #[schemars(with = "Option<Vec<Powerup>>")]
    pool: Option<Vec<String>>,
}

impl HostConfigDraft {
    pub(in crate::powerups) fn over(&self, preset: &PowerupConfig) -> Result<PowerupConfig, Problems> {
        let (mut config, mut problems) = (preset.clone(), Problems::default());
        let found = &mut problems;
        config.mode = word("mode", self.mode.as_deref(), "unknown_mode", found).unwrap_or(preset.mode);
        let most = preset.max_powerups_per_entity;
        let total =
            number("maxPowerupsPerEntity", self.max_powerups_per_entity, &(0..=most), found).unwrap_or(most);
        config.max_powerups_per_entity = total;
        if let Some(names) = &self.fixed_list {
            config.fixed_list = Some(Limits { total, ..Limits::of(preset) }.list("fixedList", names, found));
            config.fixed_list_by_player.clear();
            require_within("fixedList", config.fixed_list.iter().flatten(), preset, found);
        }
        if let Some(names) = &self.pool {
            config.pool = checks::pool(names, &preset.powerups, found);
            require_within("pool", &config.pool, preset, found);
            if config.pool != preset.pool && preset.drops.as_ref().is_some_and(|drops| drops.table.is_none())
            {
                found.add(
                    "pool",
                    "not_used",
                    "this preset's drops come from its pool, so a host cannot change it",
                );
            }
        }

        let own_lists = config.fixed_list_by_player.values().filter(|_| config.mode == Mode::FixedPerPlayer);
        let longest = own_lists.chain(&config.fixed_list).map(Vec::len).max();
        match longest {
            _ if config.mode.is_random() && config.drawable().next().is_none() => {
                found.add("pool", "empty_pool", "name at least one type that can be drawn");
            }
            _ if config.mode.is_random() || self.fixed_list.is_some() => {}
            None => found.add("fixedList", "required", "list the powerups to deal"),
            Some(longest) if longest > total as usize => {
                let message = format!("the preset's list has {longest} powerups, so send a shorter one");
                found.add("fixedList", "too_many_powerups", message);
            }
            Some(_) => {}
        }
        problems.or(config)
    }
}

fn require_within<'a>(
    field: &str,
    chosen: impl IntoIterator<Item = &'a Powerup>,
    preset: &PowerupConfig,
    found: &mut Problems,
) {
    let outside = chosen.into_iter().filter(|powerup| !preset.pool.contains(powerup));
    for powerup in outside.collect::<BTreeSet<_>>() {
        found.add(field, "not_in_pool", format!("{powerup} is not in the preset's pool"));
    }
}
