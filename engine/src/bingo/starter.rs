//! The effects that come with the library.

use serde_json::{Value, json};

use super::{EffectDefinition, EffectDraft, EffectType};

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
