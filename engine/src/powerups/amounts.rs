//! So many of some powerups, as a grant names them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Powerup;

const MAX_AMOUNT: u32 = 1_000_000;
pub(super) const MAX_KINDS: usize = 200;

/// How many of each powerup, by id: up to 1,000,000 each. Zeros are left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "BTreeMap<String, u32>")]
#[schemars(rename = "PowerupAmounts", with = "BTreeMap<String, u32>")]
pub struct Amounts(BTreeMap<Powerup, u32>);

impl Amounts {
    pub fn iter(&self) -> impl Iterator<Item = (&Powerup, u32)> {
        self.0.iter().map(|(powerup, amount)| (powerup, *amount))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Powerup, u32)> for Amounts {
    fn from_iter<I: IntoIterator<Item = (Powerup, u32)>>(amounts: I) -> Self {
        Self(amounts.into_iter().filter(|(_, amount)| *amount > 0).collect())
    }
}

impl TryFrom<BTreeMap<String, u32>> for Amounts {
    type Error = String;

    fn try_from(named: BTreeMap<String, u32>) -> Result<Self, String> {
        if named.len() > MAX_KINDS {
            return Err(format!("name at most {MAX_KINDS} powerups"));
        }
        let mut amounts = BTreeMap::new();
        for (name, amount) in named {
            let powerup = name.parse::<Powerup>().map_err(|why| why.to_string())?;
            if amount > MAX_AMOUNT {
                return Err(format!("the most of {powerup} at once is {MAX_AMOUNT}"));
            }
            if amounts.insert(powerup.clone(), amount).is_some() {
                return Err(format!("{powerup} is named twice"));
            }
        }
        Ok(amounts.into_iter().collect())
    }
}
