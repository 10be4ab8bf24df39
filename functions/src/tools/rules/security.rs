//! Our marked block in an app's `firestore.rules`.

use std::ops::Range;

use hidane_rules::{Ruleset, Severity, SourceFile};

use super::FIRESTORE_RULES;
use crate::tools::ToolError;

pub const SERVICE: &str = "cloud.firestore";
const BEGIN: &str = "// BEGIN POWERUPS";
const END: &str = "// END POWERUPS";

pub fn compile(text: &str) -> Result<Ruleset, ToolError> {
    let compilation = hidane_rules::compile(&[SourceFile { name: None, content: text.to_owned() }]);
    compilation.ruleset.ok_or_else(|| {
        let errors = compilation.issues.iter().filter(|issue| issue.severity == Severity::Error);
        let errors = errors.map(|issue| match issue.position {
            Some(position) => format!("\n  line {}: {}", position.line, issue.description),
            None => format!("\n  {}", issue.description),
        });
        ToolError(format!("the rules do not compile:{}", errors.collect::<String>()))
    })
}

/// From the start of the first marker to the end of the second.
pub fn find_block(text: &str) -> Result<Option<Range<usize>>, ToolError> {
    let places = |marker| text.match_indices(marker).map(|(place, _)| place).collect::<Vec<_>>();
    match (places(BEGIN).as_slice(), places(END).as_slice()) {
        ([], []) => Ok(None),
        ([begin], [end]) if begin < end => Ok(Some(*begin..end + END.len())),
        _ => Err(ToolError(format!("there must be one `{BEGIN}`, followed by one `{END}`, or neither"))),
    }
}

fn our_block() -> &'static str {
    &FIRESTORE_RULES[find_block(FIRESTORE_RULES).ok().flatten().expect("our rules are marked")]
}

/// Whether `text` holds this version's block, however it has been indented since.
pub fn has_our_block(text: &str) -> Result<bool, ToolError> {
    Ok(find_block(text)?
        .is_some_and(|block| text[block].split_whitespace().eq(our_block().split_whitespace())))
}

/// `text` with our block added, or brought up to date. Every other byte stays.
pub fn merge(text: &str) -> Result<String, ToolError> {
    if text.trim().is_empty() {
        // Most likely a fetch has failed, and deploying ours alone would lock the app out of its own data.
        let advice = "it is empty. `firebase init firestore` fetches the project's rules; `powerups rules print` gives ours alone.";
        return Err(ToolError(advice.to_owned()));
    }
    let rules = compile(text)?;
    if has_our_block(text)? {
        return Ok(text.to_owned());
    }
    let (place, addition) = match find_block(text)? {
        Some(block) => (block, our_block().to_owned()),
        None => {
            let missing =
                || ToolError(format!("there is no `service {SERVICE}`, so these are not Firestore's rules"));
            let after_name = rules.service(SERVICE).ok_or_else(missing)?.name_span.end;
            let inside = after_name + text[after_name..].find('{').ok_or_else(missing)? + 1;
            (inside..inside, format!("\n  {}\n", our_block()))
        }
    };
    let mut merged = text.to_owned();
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    merged.replace_range(place, &addition.replace("\r\n", "\n").replace('\n', newline));
    match compile(&merged) {
        Ok(_) => Ok(merged),
        Err(error) => Err(ToolError(format!(
            "our block does not fit in. Begin the file with `rules_version = '2';`, or paste the block from \
             `powerups rules print` by hand. With it, {error}"
        ))),
    }
}
