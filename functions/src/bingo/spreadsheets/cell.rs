//! Users' text in a cell: never run as a formula, and the same again when it is read back.
//!
//! Text that could be a formula gets an apostrophe before it. Text whose spaces or line ends the reader would
//! tidy gets one on each side. Any other apostrophe is the user's own.

use std::borrow::Cow;

/// With their full-width forms, which East Asian versions of Excel take for the same.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Spaces, and the invisible characters that come along when text is pasted.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn could_be_a_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

fn would_be_tidied(text: &str) -> bool {
    let core = text.trim_matches('\'');
    core.starts_with(is_blank) || core.ends_with(is_blank) || core.contains('\r')
}

pub(super) fn guard(text: &str) -> Cow<'_, str> {
    if would_be_tidied(text) {
        format!("'{text}'").into()
    } else if could_be_a_formula(text) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// The text of a cell that has been trimmed.
pub(super) fn unguard(cell: &str) -> String {
    let opened = cell.strip_prefix('\'');
    if let Some(text) = opened.and_then(|rest| rest.strip_suffix('\'')).filter(|text| would_be_tidied(text)) {
        return text.to_owned();
    }
    opened.filter(|text| could_be_a_formula(text)).unwrap_or(cell).replace("\r\n", "\n").replace('\r', "\n")
}
