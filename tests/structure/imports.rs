//! Which module of a crate imports from which.
//!
//! A module is named by its path, such as `bingo/teams/joining`. An import that goes through a `pub use` counts
//! against the module that defines the item.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{ItemMod, ItemUse, UseTree, Visibility, visit::Visit};

pub type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// The path for which each `use` brings in a name.
    names: BTreeMap<String, Segments>,
    /// Every path that it imports for itself, or writes out in its code.
    mentions: Vec<Segments>,
}

pub struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    /// `folder` holds its `lib.rs`, and is relative to the workspace.
    pub fn read(folder: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
        let (mut files, mut unread) = (Vec::new(), vec![root.clone()]);
        while let Some(path) = unread.pop() {
            if path.is_dir() {
                unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if let Some(name) = path.strip_prefix(&root).unwrap().to_str().unwrap().strip_suffix(".rs")
            {
                files.push((name.to_owned(), fs::read_to_string(&path).unwrap()));
            }
        }
        Self::of(files.iter().map(|(name, code)| (name.as_str(), code.as_str())))
    }

    /// From each file's name without `.rs`, and its code.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parse = |(name, code): (&str, &str)| {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(code).unwrap());
            let path = name.split(['/', '\\']).filter(|part| !["mod", "lib"].contains(part));
            (path.map(str::to_owned).collect(), module)
        };
        Self(files.into_iter().map(parse).collect())
    }

    pub fn is_folder(&self, module: &[String]) -> bool {
        self.0.keys().any(|other| other.len() > module.len() && other.starts_with(module))
    }

    /// Each module, with each path that it mentions.
    pub fn mentions(&self) -> impl Iterator<Item = (&Segments, &Segments)> {
        self.0.iter().flat_map(|(from, module)| module.mentions.iter().map(move |path| (from, path)))
    }

    /// Each module, with each other module that it imports from.
    pub fn imports(&self) -> BTreeSet<(Segments, Segments)> {
        let imports =
            self.mentions().filter_map(|(from, path)| Some((from.clone(), self.resolve(from, path)?)));
        imports.filter(|(from, to)| from != to).collect()
    }

    /// The module in which `path` ends when it is written in `from`. A path into another crate has none.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [at.clone(), vec![name.clone()]].concat();
            match (name.as_str(), self.0[&at].names.get(name)) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(source)) if source[0] != *name => {
                    return self.resolve(&at, &[source.as_slice(), &path[index + 1..]].concat());
                }
                _ => return (index > 0).then_some(at),
            }
        }
        Some(at)
    }
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree, is_private: bool) {
        let (item, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree, is_private));
            }
            UseTree::Glob(_) => return self.mentions.push(path),
            UseTree::Name(named) => (&named.ident, &named.ident),
            UseTree::Rename(renamed) => (&renamed.ident, &renamed.rename),
        };
        path.push(item.to_string());
        self.mentions.extend(is_private.then(|| path.clone()));
        self.names.insert(name.to_string(), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is a variable, or has been brought in by a `use`.
        if path.segments.len() > 1 {
            self.mentions.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    /// A module within a file holds only tests or exports.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}
