//! The rules of matches, on plain values.

mod configuration;
mod dealing;
mod definitions;
mod random_play;
mod stash;
mod table;

use powerups_engine::{
    PlayerId, Problems,
    powerups::{ConfigDraft, PowerupConfig},
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

fn check(config: Value) -> Result<PowerupConfig, Problems> {
    serde_json::from_value::<ConfigDraft>(config).unwrap().check()
}

fn listed(problems: &Problems) -> Vec<String> {
    problems.as_slice().iter().map(|problem| format!("{} {}", problem.field, problem.reason)).collect()
}

fn problems(config: Value) -> Vec<String> {
    check(config).err().as_ref().map(listed).unwrap_or_default()
}

fn warnings(config: Value) -> Vec<String> {
    let draft: ConfigDraft = serde_json::from_value(config).unwrap();
    let config = draft.check().unwrap();
    let mut warnings = draft.warnings(&config);
    config.warn(&players(&["ada", "bo"]), &mut warnings);
    listed(&warnings)
}

fn players(names: &[&str]) -> Vec<PlayerId> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
