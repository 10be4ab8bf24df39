//! A player's board: any JSON, which the rules store and show but never look into.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, value::RawValue};

use super::PowerupRefusal;

const MAX_BYTES: usize = 64 * 1024;
/// A Peep returns every opponent's board in one reply, so a crowd gets smaller boards.
const MAX_BYTES_IN_A_CROWD: usize = 16 * 1024;
const CROWD: usize = 65;

/// Any JSON. A grid is nested arrays.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(try_from = "Value")]
#[schemars(inline, with = "Value")]
pub struct Board(Box<RawValue>);

impl Board {
    pub fn from_json(json: String) -> Result<Self, serde_json::Error> {
        RawValue::from_string(json).map(Self)
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }

    /// Whether the board is small enough however many play, so that nobody has to count them.
    pub fn fits_every_game(&self) -> bool {
        self.json().len() <= MAX_BYTES_IN_A_CROWD
    }

    pub fn check_size(&self, players: usize) -> Result<(), PowerupRefusal> {
        let max_bytes = if players >= CROWD { MAX_BYTES_IN_A_CROWD } else { MAX_BYTES };
        (self.json().len() <= max_bytes)
            .then_some(())
            .ok_or(PowerupRefusal::BoardTooLarge { field: "board", max_bytes })
    }
}

impl TryFrom<Value> for Board {
    type Error = String;

    fn try_from(board: Value) -> Result<Self, String> {
        match undecodable_key(&board) {
            Some(key) => {
                Err(format!("a board cannot have the key `{key}`, which Firebase's SDKs cannot read"))
            }
            None => serde_json::value::to_raw_value(&board).map(Self).map_err(|why| why.to_string()),
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// The web SDK throws on a reply that holds one of these, so a board with one would be proof against Peep.
pub(super) const UNDECODABLE_KEYS: [&str; 2] = ["@type", "hasOwnProperty"];

pub(super) fn undecodable_key(value: &Value) -> Option<&'static str> {
    match value {
        Value::Array(items) => items.iter().find_map(undecodable_key),
        Value::Object(fields) => UNDECODABLE_KEYS
            .into_iter()
            .find(|key| fields.contains_key(*key))
            .or_else(|| fields.values().find_map(undecodable_key)),
        _ => None,
    }
}
