//! Finds the app's rules that reach our documents. Any one matching rule grants access, so ours cannot hold them off.

use std::{collections::BTreeSet, fmt};

use hidane_rules::{Body, ExprKind, Ruleset, SegmentKind, Span};

use super::{
    FIRESTORE_RULES,
    security::{self, SERVICE},
};
use crate::tools::ToolError;

/// The segments of `/databases/{database}/documents`, which every path begins with.
const ROOT_LENGTH: usize = 3;

/// The path of a `match`, joined to those of the matches around it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pattern(Vec<SegmentKind>);

impl Pattern {
    /// The paths of all our documents.
    pub fn ours() -> Vec<Self> {
        let rules = security::compile(FIRESTORE_RULES).expect("our rules compile");
        let mut patterns: Vec<_> = grants(&rules).into_iter().map(|grant| grant.pattern).collect();
        patterns.dedup();
        patterns
    }

    /// A document's path from the root of the database, with `id` for every wildcard.
    pub fn filled_with(&self, id: &str) -> String {
        let segments = self.0.iter().skip(ROOT_LENGTH).map(|segment| match segment {
            SegmentKind::Literal(name) => name,
            SegmentKind::Wildcard(_) | SegmentKind::Recursive(_) => id,
        });
        segments.collect::<Vec<_>>().join("/")
    }

    fn collection(&self) -> Option<&str> {
        self.0.iter().rev().skip(1).step_by(2).find_map(|segment| match segment {
            SegmentKind::Literal(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_rooted =
            matches!(self.0.get(ROOT_LENGTH - 1), Some(SegmentKind::Literal(name)) if name == "documents");
        self.0.iter().skip(if is_rooted { ROOT_LENGTH } else { 0 }).try_for_each(|segment| match segment {
            SegmentKind::Literal(name) => write!(out, "/{name}"),
            SegmentKind::Wildcard(name) => write!(out, "/{{{name}}}"),
            SegmentKind::Recursive(name) => write!(out, "/{{{name}=**}}"),
        })
    }
}

/// Whether some path matches both.
fn intersect(one: &[SegmentKind], other: &[SegmentKind]) -> bool {
    match (one, other) {
        ([], []) => true,
        ([SegmentKind::Recursive(_), rest @ ..], path) | (path, [SegmentKind::Recursive(_), rest @ ..]) => {
            (0..=path.len()).any(|swallowed| intersect(rest, &path[swallowed..]))
        }
        ([SegmentKind::Literal(one), ..], [SegmentKind::Literal(other), ..]) if one != other => false,
        ([_, one @ ..], [_, other @ ..]) => intersect(one, other),
        _ => false,
    }
}

/// One `allow`.
struct Grant {
    pattern: Pattern,
    methods: String,
    never_applies: bool,
    span: Span,
}

fn grants(rules: &Ruleset) -> Vec<Grant> {
    fn collect(body: &Body, pattern: &Pattern, found: &mut Vec<Grant>) {
        found.extend(body.allows.iter().map(|allow| Grant {
            pattern: pattern.clone(),
            methods: allow.methods.iter().map(|method| method.name.as_str()).collect::<Vec<_>>().join(", "),
            never_applies: allow.condition.as_ref().is_some_and(|test| test.kind == ExprKind::Bool(false)),
            span: allow.span,
        }));
        for inner in &body.matches {
            let mut longer = pattern.clone();
            longer.0.extend(inner.path.iter().map(|segment| segment.kind.clone()));
            collect(&inner.body, &longer, found);
        }
    }

    let mut found = Vec::new();
    if let Some(service) = rules.service(SERVICE) {
        collect(&service.body, &Pattern::default(), &mut found);
    }
    found.sort_by_key(|grant| grant.span.start);
    found
}

/// A rule of the app's that can open documents of ours.
#[derive(Debug)]
pub struct Overlap {
    line: u32,
    pattern: Pattern,
    methods: String,
    collections: BTreeSet<String>,
}

impl Overlap {
    pub const ADVICE: &str = "Any one matching rule grants access, so a player who passes such a rule could write \
        their own inventory or read an opponent's board. Narrow each match to name only your own collections.";
}

impl fmt::Display for Overlap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, pattern, methods, collections } = self;
        let collections = collections.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
        write!(out, "line {line}: `allow {methods}` in `match {pattern}` reaches {collections}")
    }
}

/// Every rule outside our block that is not `if false` and matches a path of ours.
pub fn overlaps(text: &str) -> Result<Vec<Overlap>, ToolError> {
    let block = security::find_block(text)?.unwrap_or_default();
    let ours = Pattern::ours();
    let theirs = grants(&security::compile(text)?).into_iter();
    let theirs = theirs.filter(|grant| !grant.never_applies && !block.contains(&grant.span.start));
    let found = theirs.filter_map(|Grant { pattern, methods, span, .. }| {
        let reached = ours.iter().filter(|our| intersect(&pattern.0, &our.0));
        let collections: BTreeSet<_> = reached.filter_map(Pattern::collection).map(String::from).collect();
        (!collections.is_empty()).then_some(Overlap { line: span.line, pattern, methods, collections })
    });
    Ok(found.collect())
}

/// Warnings of the app's own collections that have the name of one of ours. Indexes and TTL policies go by name alone.
pub fn namesakes(text: &str) -> Result<Vec<String>, ToolError> {
    let ours = Pattern::ours();
    let mut theirs = grants(&security::compile(text)?);
    theirs.dedup_by(|one, other| one.pattern == other.pattern);
    let found = theirs.iter().filter_map(|Grant { pattern, span, .. }| {
        let name = pattern.collection()?;
        let is_namesake = ours.iter().any(|our| our.collection() == Some(name))
            && !ours.iter().any(|our| intersect(&pattern.0, &our.0));
        is_namesake.then(|| {
            format!(
                "line {}: `match {pattern}` is a collection of yours named like our {name}. Our index settings would \
                 stop queries on its fields, and our TTL policy would delete its documents at their `expireAt`.",
                span.line
            )
        })
    });
    Ok(found.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found_in(body: &str) -> Vec<String> {
        let text = format!(
            "rules_version = '2';\nservice cloud.firestore {{ match /databases/{{db}}/documents {{\n{body}\n}} }}"
        );
        overlaps(&text).unwrap().iter().map(Overlap::to_string).collect()
    }

    #[test]
    fn a_rule_overlaps_exactly_when_it_can_match_a_document_of_ours() {
        for (path, overlapping) in [
            ("/{document=**}", true),
            ("/games/{id}/{rest=**}", true),
            ("/games/lobby/{rest=**}", true),
            ("/games/{id}/{collection}/{doc}", true),
            ("/games/{id}/players/{uid}/{rest=**}", true),
            ("/{parents=**}/powerups/{doc}", true),
            ("/{collection}/{doc}", true),
            ("/games/{id}", false),
            ("/games/{id}/players/{uid}", false),
            ("/games/{id}/chat/{rest=**}", false),
            ("/{parents=**}/comments/{doc}", false),
            ("/users/{uid}/{rest=**}", false),
            ("/powerups/{doc}", false),
        ] {
            let found = found_in(&format!("match {path} {{ allow write: if request.auth != null; }}"));
            assert_eq!(!found.is_empty(), overlapping, "{path}");
        }
    }

    #[test]
    fn our_rules_name_every_collection_so_that_none_goes_unwatched() {
        let patterns = Pattern::ours();
        for entry in powerups_firestore_schema::indexes_file()["fieldOverrides"].as_array().unwrap() {
            let name = entry["collectionGroup"].as_str();
            let is_named = patterns.iter().any(|pattern| pattern.collection() == name);
            assert!(
                is_named,
                "firestore.rules needs a match for {name:?}, if only with `allow read: if false`"
            );
        }
    }

    #[test]
    fn nested_matches_are_named_in_full() {
        assert_eq!(
            found_in("match /games/{g} {\n match /players/{p}/{rest=**} {\n allow get, update; } }"),
            ["line 5: `allow get, update` in `match /games/{g}/players/{p}/{rest=**}` reaches powerups"]
        );
    }

    #[test]
    fn denials_comments_and_our_own_block_are_harmless() {
        assert!(found_in("match /{all=**} { allow read, write: if false; /* allow read; */ }").is_empty());
        assert!(overlaps(FIRESTORE_RULES).unwrap().is_empty());
    }
}
