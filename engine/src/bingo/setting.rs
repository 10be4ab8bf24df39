//! The numbers in an effect's `config`: which values each can have, and how a request's are read.

use std::{fmt, ops::RangeInclusive, sync::LazyLock};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned, MapAccess},
};
use serde_json::{Map, Number, Value, json};

use super::{EffectConfig, EffectType};
use crate::Problems;

/// One field of an [`EffectConfig`] variant.
#[derive(Debug, Serialize)]
pub struct Setting {
    /// As in JSON, such as `tilesCount`.
    pub name: &'static str,
    #[serde(flatten)]
    pub values: SettingValues,
}

/// Types that share a setting's name can give it different ranges, but must give it the same variant.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SettingValues {
    /// For a `u32`.
    Count { min: u32, max: u32 },
    /// For an `i64`. It is never 0.
    Points { min: i64, max: i64 },
    /// For a `Number`, which can have a fraction.
    Factor { above: f64, max: f64 },
}

impl Setting {
    /// Why the config's value is out of range, if it is.
    fn fault_in(&self, config: &EffectConfig) -> Option<String> {
        let outside = |range: RangeInclusive<i64>| {
            (!range.contains(&config.setting(self.name)))
                .then(|| format!("it is a whole number from {} to {}", range.start(), range.end()))
        };
        match self.values {
            SettingValues::Count { min, max } => outside(min.into()..=max.into()),
            SettingValues::Points { min, max } => outside(min..=max).or_else(|| {
                (config.setting::<i64>(self.name) == 0).then(|| "a bonus of 0 would do nothing".into())
            }),
            SettingValues::Factor { above, max } => {
                let factor: f64 = config.setting(self.name);
                (factor <= above || factor > max).then(|| format!("it is above {above} and at most {max}"))
            }
        }
    }

    /// Reads the next value of `fields` as this setting's Rust type.
    fn read<'de, A: MapAccess<'de>>(&self, fields: &mut A) -> Result<Value, A::Error> {
        Ok(match self.values {
            SettingValues::Count { .. } => json!(fields.next_value::<Option<u32>>()?),
            SettingValues::Points { .. } => json!(fields.next_value::<Option<i64>>()?),
            SettingValues::Factor { .. } => json!(fields.next_value::<Option<Number>>()?),
        })
    }
}

impl EffectConfig {
    /// For `deserialize_with` in a request, so that an error names the setting.
    pub fn read<'de, D: Deserializer<'de>>(config: D) -> Result<Self, D::Error> {
        RequestedConfig::deserialize(config)?.into_config()
    }

    /// As [`Self::read`], where it may be null.
    pub fn read_optional<'de, D: Deserializer<'de>>(config: D) -> Result<Option<Self>, D::Error> {
        Option::<RequestedConfig>::deserialize(config)?.map(RequestedConfig::into_config).transpose()
    }

    /// The value of a setting that the type's description names. A test holds those names to the variants.
    pub(super) fn setting<T: DeserializeOwned>(&self, name: &str) -> T {
        T::deserialize(&json!(self)[name]).expect("a description names only its own type's settings")
    }

    pub(super) fn check(&self, problems: &mut Problems) {
        for setting in self.description().settings {
            if let Some(message) = setting.fault_in(self) {
                problems.add(format!("config.{}", setting.name), "out_of_range", message);
            }
        }
    }
}

fn every_setting() -> impl Iterator<Item = &'static Setting> {
    EffectType::ALL.iter().flat_map(|effect_type| effect_type.description().settings)
}

/// `type`, and the name of every setting of any type, once each.
static FIELD_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut names = vec!["type"];
    for setting in every_setting() {
        if !names.contains(&setting.name) {
            names.push(setting.name);
        }
    }
    names
});

/// A request's `config`, read one field at a time. Serde reads a tagged enum whole, and so cannot say which
/// field has a bad value: for `{"type": "shield", "charges": -1}` it would blame `config`, not `config.charges`.
struct RequestedConfig(Map<String, Value>);

impl RequestedConfig {
    /// A null counts as left out. The fields go in a fixed order, so an error does not depend on the request's.
    fn into_config<E: de::Error>(mut self) -> Result<EffectConfig, E> {
        let fields = FIELD_NAMES.iter().filter_map(|name| self.0.remove_entry(*name));
        let given = fields.filter(|(_, value)| !value.is_null()).collect();
        serde_json::from_value(Value::Object(given)).map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for RequestedConfig {
    fn deserialize<D: Deserializer<'de>>(config: D) -> Result<Self, D::Error> {
        config.deserialize_map(Self(Map::new()))
    }
}

impl<'de> de::Visitor<'de> for RequestedConfig {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_key()? {
            let (name, value) = match field {
                Field::Type => ("type", json!(fields.next_value::<EffectType>()?)),
                Field::Setting(setting) => (setting.name, setting.read(&mut fields)?),
            };
            self.0.insert(name.into(), value);
        }
        Ok(self)
    }
}

/// A key of a request's `config`.
enum Field {
    Type,
    Setting(&'static Setting),
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(key: D) -> Result<Self, D::Error> {
        let name = String::deserialize(key)?;
        if name == "type" {
            return Ok(Self::Type);
        }
        let setting = every_setting().find(|setting| setting.name == name);
        setting.map(Self::Setting).ok_or_else(|| de::Error::unknown_field(&name, &FIELD_NAMES))
    }
}
