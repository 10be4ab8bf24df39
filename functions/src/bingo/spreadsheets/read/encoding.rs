//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::bingo::spreadsheets::SheetProblem;

/// How `.xlsx`, `.ods` and `.numbers` files begin, and `.xls` files.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, SheetProblem> {
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(SheetProblem::of_file("not_text", "This is a workbook. Save its sheet as CSV or TSV."));
    }
    let (encoding, mark_bytes) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_bytes..]);
    // Windows-1252 leaves five bytes unused, and they decode as control characters.
    let has_unused_bytes = |text: &str| text.contains(|character| ('\u{80}'..'\u{a0}').contains(&character));
    text.filter(|text| encoding != WINDOWS_1252 || !has_unused_bytes(text)).ok_or_else(|| {
        let message = "The file's text is not UTF-8, UTF-16 or Windows-1252. Save it as \"CSV UTF-8\".";
        SheetProblem::of_file("unknown_encoding", message)
    })
}

/// In UTF-16, every other byte of the header is zero.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros_from = |first: usize| start.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if (even + odd) * 5 > start.len() => {
            if even > odd {
                UTF_16BE
            } else {
                UTF_16LE
            }
        }
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
