//! What the operations that change or delete something have in common.

use schemars::JsonSchema;
use serde::Serialize;
/// For a patch's field, where `null` clears the value and leaving it out keeps it.
pub(super) use serde_with::rust::double_option::deserialize as nullable;

/// What was deleted.
#[derive(Serialize, JsonSchema)]
pub struct Deletion {
    /// Always true.
    success: bool,
    id: String,
}

impl Deletion {
    pub fn of(id: &impl ToString) -> Self {
        Self { success: true, id: id.to_string() }
    }
}

/// Sets `value` if the patch names it.
pub(super) fn patch<T: Clone>(value: &mut T, named: &Option<T>) {
    if let Some(named) = named {
        value.clone_from(named);
    }
}
