//! What the compiler cannot check of the effect types' descriptions, which name settings by text.

use powerups_engine::bingo::*;
use serde_json::{Value, json};

use crate::hall::*;

#[test]
fn a_description_lists_exactly_the_settings_of_its_variant() {
    let schema = json!(schemars::schema_for!(EffectConfig));
    for (effect_type, variant) in EffectType::ALL.iter().zip(schema["oneOf"].as_array().unwrap()) {
        let fields = variant["properties"].as_object().unwrap().iter().filter(|(name, _)| *name != "type");
        let declared: Vec<_> =
            fields.map(|(name, field)| (name.as_str(), field["format"].as_str())).collect();
        let described = effect_type.description().settings.iter().map(|setting| match setting.values {
            SettingValues::Count { .. } => (setting.name, Some("uint32")),
            SettingValues::Points { .. } => (setting.name, Some("int64")),
            SettingValues::Factor { .. } => (setting.name, None),
        });
        assert_eq!(described.collect::<Vec<_>>(), declared, "{effect_type:?}");
    }
}

#[test]
fn types_that_share_a_setting_read_it_alike() {
    let settings = || EffectType::ALL.iter().flat_map(|effect_type| effect_type.description().settings);
    for setting in settings() {
        let first = settings().find(|other| other.name == setting.name).unwrap();
        assert_eq!(json!(setting)["kind"], json!(first)["kind"], "{}", setting.name);
    }
}

#[test]
fn a_description_refers_only_to_its_own_settings() {
    for effect_type in EffectType::ALL {
        let description = effect_type.description();
        let mut named = Vec::from_iter(description.charges_setting);
        if let Harms::IfNegative { setting, .. } = description.harms {
            named.push(setting);
        }
        if let Some(TileChoice {
            count: TileCount::Exactly { setting } | TileCount::UpTo { setting }, ..
        }) = description.tiles
        {
            named.push(setting);
        }
        if let Undo::IfPaidToOwnTeam { setting } = description.undo {
            named.push(setting);
        }
        named.retain(|name| description.settings.iter().all(|setting| setting.name != *name));
        assert!(named.is_empty(), "{effect_type:?} has no setting {named:?}");
    }
}

#[test]
fn every_type_has_a_starter_or_an_example() {
    let library = [starter_effects(), example_effects()].concat();
    for effect_type in EffectType::ALL {
        let is_there = library.iter().any(|effect| effect.effect_type == *effect_type);
        assert!(is_there, "add an example of {effect_type:?} to engine/src/bingo/starter.rs");
    }
}

#[test]
fn a_config_that_cannot_be_read_names_the_bad_field() {
    let failure = |config: Value| {
        let draft = json!({"name": "Effect", "config": config});
        serde_path_to_error::deserialize::<_, EffectDraft>(draft).unwrap_err().to_string()
    };
    let shield_with = |more| with(json!({"type": "shield", "charges": 1}), more);
    for (config, start) in [
        (shield_with(json!({"charges": -1})), "config.charges: invalid value: integer `-1`, expected u32"),
        (shield_with(json!({"charges": null})), "config: missing field `charges`"),
        (shield_with(json!({"points": 1})), "config: unknown field `points`, expected `charges`"),
        (
            shield_with(json!({"colour": 1})),
            "config.colour: unknown field `colour`, expected one of `type`, ",
        ),
        (shield_with(json!({"type": "sword"})), "config.type: unknown variant `sword`"),
        (json!({"charges": 1}), "config: missing field `type`"),
        (json!({"points": 1.5, "type": "point_bonus"}), "config.points: invalid type: floating point `1.5`"),
        (json!({"type": "point_multiplier", "multiplier": "2"}), "config.multiplier: invalid type: string"),
    ] {
        let message = failure(config);
        assert!(message.starts_with(start), "{message}");
    }
}
