use std::{
    fs,
    path::{Path, PathBuf},
};

use axum::body::Bytes;
use include_dir::Dir;

/// One set of built pages.
pub enum Files {
    BuiltIn(Dir<'static>),
    Folder(PathBuf),
}

impl Files {
    pub fn new(built_in: Dir<'static>, folder: Option<&Path>, set: &str) -> Self {
        folder.map_or(Self::BuiltIn(built_in), |folder| Self::Folder(folder.join(set)))
    }

    /// What to do about it, if the build left the pages out.
    pub fn remedy(&self) -> Option<&'static str> {
        Some(env!("PAGES_REMEDY")).filter(|remedy| matches!(self, Self::BuiltIn(_)) && !remedy.is_empty())
    }

    pub fn read(&self, name: &str) -> Option<Bytes> {
        match self {
            Self::BuiltIn(files) => files.get_file(name).map(|file| Bytes::from_static(file.contents())),
            Self::Folder(folder) if name.split('/').all(is_plain) => {
                fs::read(folder.join(name)).ok().map(Bytes::from)
            }
            Self::Folder(_) => None,
        }
    }

    /// The `index.html` nearest above `path`: a page owns every address below it. The landing page owns only `/`.
    pub fn page_at(&self, path: &str) -> Option<Bytes> {
        if path.is_empty() {
            return self.read("index.html");
        }
        let ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]).take(MAX_PAGE_DEPTH);
        ends.filter_map(|end| self.read(&format!("{}/index.html", &path[..end]))).last()
    }
}

const MAX_PAGE_DEPTH: usize = 4;

/// Whether a part of an address is certain to stay inside a folder.
fn is_plain(segment: &str) -> bool {
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    !segment.is_empty() && !segment.starts_with('.') && segment.chars().all(allowed)
}
