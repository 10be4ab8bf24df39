//! Instants, to the millisecond.

use std::{fmt, str::FromStr};

use chrono::{DateTime, SecondsFormat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub const DAY_MS: i64 = 86_400_000;

/// An instant in the years 1 to 9999, which is all that Firestore can store. Written as RFC 3339 in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a time is RFC 3339 in the years 1 to 9999, such as 2030-01-31T18:00:00Z")]
pub struct InvalidTimestamp;

impl Timestamp {
    /// The newtype name by which a serializer can tell an instant from text that looks like one.
    pub const SERDE_NAME: &str = "powerups::Timestamp";
    pub const MIN: Self = Self(-62_135_596_800_000);
    pub const MAX: Self = Self(253_402_300_799_999);

    /// From milliseconds since 1970, clamped to the range.
    pub fn from_millis(millis: i64) -> Self {
        Self(millis.clamp(Self::MIN.0, Self::MAX.0))
    }

    pub fn millis(self) -> i64 {
        self.0
    }

    #[must_use]
    pub fn plus_ms(self, millis: impl Into<i64>) -> Self {
        Self::from_millis(self.0.saturating_add(millis.into()))
    }

    #[must_use]
    pub fn plus_seconds(self, seconds: impl Into<i64>) -> Self {
        self.plus_ms(seconds.into().saturating_mul(1000))
    }

    fn to_rfc3339(self) -> String {
        let instant = DateTime::from_timestamp_millis(self.0).expect("it lies in the years 1 to 9999");
        instant.to_rfc3339_opts(SecondsFormat::Millis, true)
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.to_rfc3339())
    }
}

impl FromStr for Timestamp {
    type Err = InvalidTimestamp;

    fn from_str(text: &str) -> Result<Self, InvalidTimestamp> {
        let instant = Self(DateTime::parse_from_rfc3339(text).or(Err(InvalidTimestamp))?.timestamp_millis());
        (Self::MIN..=Self::MAX).contains(&instant).then_some(instant).ok_or(InvalidTimestamp)
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(Self::SERDE_NAME, &self.to_rfc3339())
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

inline_schema!(Timestamp, { "type": "string", "format": "date-time" });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_and_fractions_become_utc_milliseconds() {
        let instant: Timestamp = "2030-01-31T19:00:00.123456+01:00".parse().unwrap();
        assert_eq!(instant.to_string(), "2030-01-31T18:00:00.123Z");
    }

    #[test]
    fn instants_stay_within_what_firestore_stores() {
        assert_eq!(Timestamp::from_millis(0).plus_seconds(i64::MAX).to_string(), "9999-12-31T23:59:59.999Z");
        assert_eq!(Timestamp::from_millis(i64::MIN).to_string(), "0001-01-01T00:00:00.000Z");
        assert_eq!("0000-06-01T00:00:00Z".parse::<Timestamp>(), Err(InvalidTimestamp));
    }
}
