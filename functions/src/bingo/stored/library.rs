//! The library of effects in Firestore.
//!
//! A new library's starter effects are only implied. The first command that needs one stores them all.

use std::sync::Arc;

use powerups_engine::bingo::{EffectDefinition, EffectId, starter_effects};
use powerups_firestore_schema::bingo::{LibraryState, library, library_effect, library_state};

use crate::platform::{
    ServiceRefusal,
    store::{Halt, Reader, Tx},
};

/// Stores the starter effects, unless that has been done before.
pub(crate) fn stock(tx: &mut Tx) -> Result<LibraryState, Halt> {
    if let Some(state) = tx.edit(&library_state())? {
        return Ok(state);
    }
    let starters = starter_effects();
    let state = LibraryState { effect_count: starters.len() };
    starters.into_iter().for_each(|starter| tx.put(&library_effect(&starter.id), starter));
    tx.put(&library_state(), state.clone());
    Ok(state)
}

pub(crate) fn definition(tx: &mut Tx, id: &EffectId) -> Result<Option<EffectDefinition>, Halt> {
    let path = library_effect(id);
    if tx.get(&path)?.is_none() {
        stock(tx)?;
    }
    tx.edit(&path)
}

/// Every effect, in the order of their ids.
pub(crate) async fn whole_library(reader: &mut Reader<'_>) -> Result<Vec<EffectDefinition>, ServiceRefusal> {
    let mut effects = match reader.get(&library_state()).await? {
        Some(_) => reader
            .query(&library())
            .await?
            .into_iter()
            .map(|found| Arc::unwrap_or_clone(found.document))
            .collect(),
        None => starter_effects(),
    };
    effects.sort_by(|one, other| one.id.cmp(&other.id));
    Ok(effects)
}
