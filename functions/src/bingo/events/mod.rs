//! Creating, changing and reading events.

pub(super) mod edits;
pub(super) mod lists;

pub(super) use lists::MyEvent;
