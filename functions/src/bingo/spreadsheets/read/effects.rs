//! The effects that a cell names, by id or by name.

use std::collections::{BTreeMap, BTreeSet};

use powerups_engine::{
    bingo::{EffectId, limits},
    plain_spelling,
};

use super::{Cause, quoted};
use crate::bingo::spreadsheets::{EFFECT_SEPARATOR, cell::is_blank};

const SEPARATORS: [char; 6] = [EFFECT_SEPARATOR, ',', ';', '|', '+', '\n'];
/// A name can hold separators too, so each run of a cell's pieces is tried.
const MAX_PIECES: usize = 30;

/// The library's effects.
#[derive(Default)]
pub(in crate::bingo::spreadsheets) struct Library {
    ids: BTreeMap<String, EffectId>,
    by_plain_id_or_name: BTreeMap<String, BTreeSet<EffectId>>,
}

impl Library {
    pub fn add(&mut self, id: &EffectId, name: &str) {
        self.ids.insert(id.to_string(), id.clone());
        for label in [id.as_str(), name] {
            self.by_plain_id_or_name.entry(plain_spelling(label)).or_default().insert(id.clone());
        }
    }

    /// Each effect that `cell` names, or why it cannot be told.
    pub(super) fn effects_in(&self, cell: &str) -> Vec<Result<EffectId, Cause>> {
        let exact: Option<Vec<_>> = cell.split(EFFECT_SEPARATOR).map(|id| self.ids.get(id)).collect();
        if let Some(ids) = exact {
            return ids.into_iter().cloned().map(Ok).collect();
        }
        let pieces: Vec<_> = cell.split_inclusive(SEPARATORS).take(MAX_PIECES + 1).collect();
        if pieces.len() > MAX_PIECES {
            return vec![Err(too_many())];
        }
        let (mut found, mut rest) = (Vec::new(), pieces.as_slice());
        while let Some(first) = rest.first() {
            let longest = (1..=rest.len()).rev().find_map(|count| {
                let run = rest[..count].concat();
                Some((count, self.find(&run).or_else(|| self.find(bare(&run)))?))
            });
            let (count, effect) = longest.unwrap_or_else(|| (1, Err(unknown(bare(first)))));
            // A dash is how people write "none".
            if effect.is_ok() || bare(first).contains(|character| !"-–—".contains(character)) {
                found.push(effect);
            }
            rest = &rest[count..];
        }
        found
    }

    fn find(&self, label: &str) -> Option<Result<EffectId, Cause>> {
        let label = label.trim_matches(is_blank);
        if let Some(id) = self.ids.get(label) {
            return Some(Ok(id.clone()));
        }
        let ids = self.by_plain_id_or_name.get(&plain_spelling(label)).filter(|_| !label.is_empty())?;
        if ids.len() == 1 {
            return ids.first().cloned().map(Ok);
        }
        let ids: Vec<_> = ids.iter().take(5).map(|id| quoted(id.as_str())).collect();
        let message = format!("{} could be {}. Write the id.", quoted(label), ids.join(" or "));
        Some(Err(("ambiguous_effect", message)))
    }
}

fn unknown(label: &str) -> Cause {
    ("unknown_effect", format!("The library has no effect with the id or name {}.", quoted(label)))
}

pub(super) fn too_many() -> Cause {
    ("too_many", format!("A tile or a line has at most {} effects.", limits::REWARDS))
}

fn bare(piece: &str) -> &str {
    piece.strip_suffix(SEPARATORS).unwrap_or(piece).trim_matches(is_blank)
}
