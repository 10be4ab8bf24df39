//! The app's own files: finding them through its `firebase.json`, and reading and writing them as they were saved.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::indexes;
use crate::tools::ToolError;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const DEFAULT_DATABASE: &str = "(default)";

#[derive(Debug)]
pub enum Kind {
    Rules,
    Indexes,
    /// A `firebase.json` that has yet to name `indexes_file` for `database`.
    Project {
        database: String,
        indexes_file: String,
    },
}

pub struct AppFile {
    pub path: PathBuf,
    pub kind: Kind,
    pub text: String,
    has_byte_order_mark: bool,
}

impl AppFile {
    /// The file at `path`; or, for a `firebase.json` or its folder, the two files that it names for `database`.
    pub fn find(path: &Path, database: &str) -> Result<Vec<Self>, ToolError> {
        let path = if path.is_dir() { path.join("firebase.json") } else { path.to_owned() };
        let file = Self::read(path, Kind::Rules)?;
        let is_json = file.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        if !is_json {
            return Ok(vec![file]);
        }
        let content = indexes::parse(&file.text).map_err(|error| file.blame(error))?.to_serde_value();
        let content = content.unwrap_or_default();
        if content.get("firestore").is_some() || file.path.ends_with("firebase.json") {
            return file.named_in_project(&content["firestore"], database);
        }
        let is_other_json = content.as_object().is_some_and(|fields| {
            !fields.is_empty() && !fields.contains_key("indexes") && !fields.contains_key("fieldOverrides")
        });
        if is_other_json {
            return Err(
                file.blame(ToolError("there is no `indexes` in it, so it is not an indexes file".to_owned()))
            );
        }
        Ok(vec![Self { kind: Kind::Indexes, ..file }])
    }

    fn named_in_project(self, firestore: &Value, database: &str) -> Result<Vec<Self>, ToolError> {
        let databases = firestore.as_array().map_or(std::slice::from_ref(firestore), Vec::as_slice);
        let entry = databases.iter().find(|entry| is_for(entry, database)).unwrap_or(&Value::Null);
        let unnamed = |name| {
            self.blame(ToolError(format!(
                "it names no {name} file for the database {database}. `firebase init firestore` fetches the \
                 project's current rules and indexes, and names them there."
            )))
        };
        let rules = entry["rules"].as_str().ok_or_else(|| unnamed("rules"))?;
        let rules = Self::read(self.path.with_file_name(rules), Kind::Rules)?;
        if let Some(indexes) = entry["indexes"].as_str() {
            return Ok(vec![rules, Self::read(self.path.with_file_name(indexes), Kind::Indexes)?]);
        }
        let indexes_file = match database {
            DEFAULT_DATABASE => "firestore.indexes.json".to_owned(),
            other => format!("firestore.{other}.indexes.json"),
        };
        if databases.iter().any(|other| other["indexes"] == indexes_file) {
            return Err(unnamed("indexes"));
        }
        let path = self.path.with_file_name(&indexes_file);
        let indexes = if path.exists() {
            Self::read(path, Kind::Indexes)?
        } else {
            Self { path, kind: Kind::Indexes, text: String::new(), has_byte_order_mark: false }
        };
        let kind = Kind::Project { database: database.to_owned(), indexes_file };
        Ok(vec![rules, indexes, Self { kind, ..self }])
    }

    fn read(path: PathBuf, kind: Kind) -> Result<Self, ToolError> {
        let bytes =
            fs::read(&path).map_err(|error| ToolError(format!("cannot read {}: {error}", path.display())))?;
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
            ToolError(format!("{} is not UTF-8, which Firebase needs too. Save it as UTF-8.", path.display()))
        })?;
        let unmarked = text.strip_prefix(BYTE_ORDER_MARK);
        Ok(Self {
            path,
            kind,
            has_byte_order_mark: unmarked.is_some(),
            text: unmarked.unwrap_or(&text).to_owned(),
        })
    }

    pub fn write(&self, text: &str) -> Result<(), ToolError> {
        let mark = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        replace(&self.path, &[mark, text].concat())
            .map_err(|error| ToolError(format!("cannot write {}: {error}", self.path.display())))
    }

    pub fn blame(&self, error: ToolError) -> ToolError {
        ToolError(format!("{}: {error}", self.path.display()))
    }
}

fn is_for(entry: &Value, database: &str) -> bool {
    entry["database"].as_str().unwrap_or(DEFAULT_DATABASE) == database
}

/// The text of a `firebase.json`, with `indexes_file` named for `database`. Its comments and layout are kept.
pub fn naming_indexes(project: &str, database: &str, indexes_file: &str) -> Result<String, ToolError> {
    let root = indexes::parse(project)?;
    let firestore = root.object_value().and_then(|project| project.get("firestore")?.value());
    let entries =
        firestore.into_iter().flat_map(|node| node.as_array().map_or(vec![node], |list| list.elements()));
    let entry = entries
        .filter_map(|entry| entry.as_object())
        .find(|entry| entry.to_serde_value().is_some_and(|entry| is_for(&entry, database)))
        .ok_or_else(|| ToolError(format!("it has no entry for the database {database}")))?;
    match entry.get("indexes") {
        Some(empty) => empty.set_value(indexes_file.into()),
        None => drop(entry.append("indexes", indexes_file.into())),
    }
    Ok(root.to_string())
}

/// Through a copy beside the file, so that a full disk cannot leave half of the user's rules.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let Ok(target) = fs::canonicalize(path) else { return fs::write(path, text) };
    let copy = target.with_added_extension("powerups-new");
    let replaced = fs::copy(&target, &copy)
        .and_then(|_| fs::write(&copy, text))
        .and_then(|()| fs::rename(&copy, &target));
    replaced.inspect_err(|_| drop(fs::remove_file(&copy)))
}
