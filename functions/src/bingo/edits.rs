//! What the operations that change or delete something have in common.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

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

/// For a patch's field, where `null` clears the value and leaving it out keeps it.
pub(super) fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// Sets `value` if the patch names it.
pub(super) fn patch<T: Clone>(value: &mut T, named: &Option<T>) {
    if let Some(named) = named {
        value.clone_from(named);
    }
}
