//! What the operations that change or delete something have in common.

use powerups_engine::{Name, Problems, plain_spelling};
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

/// Two teams or effects may have names that read the same, but that is seldom meant.
pub(super) fn warn_of_namesake(kind: &str, name: &Name, mut others: impl Iterator<Item = Name>) -> Problems {
    let (plain, mut warnings) = (plain_spelling(name.as_str()), Problems::default());
    if let Some(other) = others.find(|other| plain_spelling(other.as_str()) == plain) {
        let message =
            format!("another {kind} is already called `{other}`, so players cannot tell them apart");
        warnings.add("name", "same_name", message);
    }
    warnings
}
