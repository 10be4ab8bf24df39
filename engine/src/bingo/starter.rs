//! The effects that come with the library.

use serde_json::{Value, json};

use super::{EffectDefinition, EffectDraft, EffectType};
use crate::Problems;

/// The eight effects of a new library.
pub fn starter_effects() -> Vec<EffectDefinition> {
    let drafts: Vec<_> =
        serde_json::from_str(include_str!("starter.json")).expect("the starter effects parse");
    drafts.into_iter().map(checked).collect()
}

/// One effect of each type that the starters lack.
pub fn example_effects() -> Vec<EffectDefinition> {
    EffectType::ALL.iter().copied().filter_map(example).map(checked).collect()
}

/// After an edit of what an effect does, drops a description that the library wrote for the old settings, and warns
/// of an admin's own that holds numbers. Without a description, a card is worded from the settings.
pub fn keep_description_true(
    before: &EffectDefinition,
    edited: &mut EffectDefinition,
    warnings: &mut Problems,
) {
    if edited.config == before.config || edited.description != before.description {
        return;
    }
    let mut own = starter_effects().into_iter().chain(example_effects());
    if let Some(original) = own.find(|original| original.description == edited.description) {
        if original.config != edited.config {
            edited.description.clear();
        }
    } else if edited.description.contains(|character: char| character.is_ascii_digit()) {
        warnings.add(
            "description",
            "may_be_outdated",
            "the settings have changed, and the description has not",
        );
    }
}

fn checked(draft: Value) -> EffectDefinition {
    let draft: EffectDraft = serde_json::from_value(draft).expect("the library's own effects parse");
    draft.id.clone().and_then(|id| draft.check(id).ok()).expect("the library's own effects are valid")
}

/// In the form that `createEffect` takes.
fn example(effect_type: EffectType) -> Option<Value> {
    use EffectType::*;
    Some(match effect_type {
        // `starter.json` has these.
        PointBonus | TileSwapSelf | TileSwapEnemy | Shield | UnoReverse | PointMultiplier | TileLock => {
            return None;
        }
        LineCompletionBonus => json!({
            "id": "line-streak",
            "name": "Line Streak",
            "description": "From now on, every line that you finish pays 25 extra points.",
            "icon": "📈",
            "trigger": "immediate",
            "config": {"type": "line_completion_bonus", "bonusPerLine": 25},
        }),
        TileAutoComplete => json!({
            "id": "auto-complete",
            "name": "Instant Complete",
            "description": "Finishes one tile of your choice.",
            "icon": "⚡",
            "config": {"type": "tile_auto_complete", "tilesCount": 1},
        }),
        TileUnlock => json!({
            "id": "skeleton-key",
            "name": "Skeleton Key",
            "description": "Opens one of your locked tiles.",
            "icon": "🗝️",
            "config": {"type": "tile_unlock", "tilesCount": 1},
        }),
        TileProgressReset => json!({
            "id": "setback",
            "name": "Setback",
            "description": "A rival loses half of the progress on one tile.",
            "icon": "⏪",
            "config": {"type": "tile_progress_reset", "resetPercentage": 50},
        }),
        ProgressSteal => json!({
            "id": "pickpocket",
            "name": "Pickpocket",
            "description": "A quarter of a rival's progress on one tile becomes yours.",
            "icon": "🦝",
            "config": {"type": "progress_steal", "stealPercentage": 25},
        }),
        EffectImmunity => json!({
            "id": "sanctuary",
            "name": "Sanctuary",
            "description": "No attack reaches your team for an hour.",
            "icon": "🏰",
            "config": {"type": "effect_immunity", "durationSeconds": 3600},
        }),
        RevealProgress => json!({
            "id": "spyglass",
            "name": "Spyglass",
            "description": "See how far a rival is on every tile, for ten minutes.",
            "icon": "🔭",
            "config": {"type": "reveal_progress", "durationSeconds": 600},
        }),
    })
}
