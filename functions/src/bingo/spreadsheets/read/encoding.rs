//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::bingo::spreadsheets::SheetProblem;

/// How `.xlsx`, `.ods` and `.numbers` files begin, and `.xls` files.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// The detector takes a country's domain as a hint, which a board needs because it has so little text. Armenia's
/// makes it expect both Western and Cyrillic files. Without it, `Win £5` would be read as `Win Ł5`.
const WESTERN_OR_CYRILLIC: &[u8] = b"am";

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, SheetProblem> {
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(SheetProblem::of_file("not_text", "This is a workbook. Save its sheet as CSV or TSV."));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_malformed) =
        detector.guess(Some(WESTERN_OR_CYRILLIC), Utf8Detection::Allow).decode(bytes);

    // No spreadsheet writes these control characters, so they show that the text was misread.
    let is_misread = encoding.is_single_byte()
        && text.contains(|character| matches!(character, '\u{80}'..='\u{9f}'))
        || text.chars().take(2).any(|character| character == '\0');
    if is_malformed || is_misread {
        let message = "The file's text is in an encoding that cannot be read. Save it as \"CSV UTF-8\".";
        return Err(SheetProblem::of_file("unknown_encoding", message));
    }
    Ok(text)
}
