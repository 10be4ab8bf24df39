//! Imports run one way.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::{Crate, Segments};

/// The imports that lie on a circle through a folder, each as `from -> to`.
///
/// Within each folder, every subfolder and every file counts as one part. Files alone may form a circle.
fn circles(code: &Crate) -> Vec<String> {
    let parts_of = |(from, to): &(Segments, Segments)| {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        // A folder's `mod.rs` is one of the files in it.
        let part = |module: &Segments| {
            [&module[..shared], &[module.get(shared).cloned().unwrap_or("mod".into())]].concat()
        };
        (part(from), part(to))
    };
    let imports = code.imports();
    let mut imported: BTreeMap<Segments, Vec<Segments>> = BTreeMap::new();
    imports.iter().map(parts_of).for_each(|(from, to)| imported.entry(from).or_default().push(to));
    let reaches = |start: &Segments, end: &Segments| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(part) = next.pop() {
            if reached.insert(part) {
                next.extend(imported.get(part).into_iter().flatten());
            }
        }
        reached.contains(end)
    };
    let on_a_circle = imports.iter().filter(|import| {
        let (from, to) = parts_of(import);
        (code.is_folder(&from) || code.is_folder(&to)) && reaches(&to, &from)
    });
    on_a_circle.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect()
}

#[test]
fn no_folder_is_on_a_circle_of_imports() {
    for folder in ["engine/src", "firestore-schema/src", "functions/src", "emulator/src", "web/server"] {
        let code = Crate::read(folder);
        assert!(!code.imports().is_empty(), "{folder}");
        assert_eq!(circles(&code), [""; 0], "in {folder}");
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    for import_of_b in [
        "use crate::b::y::Y;",
        "use super::super::b::{y::{self}};",
        "use crate::b::y::*;",
        "use crate::Exported;",
        "fn f() { crate::b::y::Y::new(); }",
    ] {
        let files = |import_of_a| {
            let root = ("lib", "pub use b::y::Y as Exported;");
            Crate::of([root, ("a/mod", ""), ("a/x", import_of_b), ("b/mod", ""), ("b/y", import_of_a)])
        };
        assert_eq!(circles(&files("use crate::a::x::X;")), ["a/x -> b/y", "b/y -> a/x"], "{import_of_b}");
        assert_eq!(circles(&files("use std::a::x::X;")), [""; 0], "{import_of_b}");
    }
}

#[test]
fn each_feature_imports_only_the_platform() {
    let may_import = |from: &str, to: &str| from == to || to == "platform" || ["app", "main"].contains(&from);
    let mut imports = Crate::read("functions/src").imports();
    assert!(imports.iter().any(|(from, to)| from[0] == "bingo" && to[0] == "platform"));
    imports.retain(|(from, to)| !may_import(&from[0], &to[0]));
    assert_eq!(imports, BTreeSet::new());
}

#[test]
fn the_platform_imports_no_rule_or_document_of_a_game() {
    let code = Crate::read("functions/src");
    let is_of_a_game =
        |path: &Segments| path.iter().any(|name| ["bingo", "powerups", "discord"].contains(&name.as_str()));
    let of_games = |layer: &str| -> Vec<_> {
        code.mentions()
            .filter(|(from, path)| from.first().is_some_and(|top| top == layer) && is_of_a_game(path))
            .collect()
    };
    assert_ne!(of_games("powerups"), []);
    assert_eq!(of_games("platform"), []);
}
