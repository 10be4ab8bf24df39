//! Creating, changing, deleting and reading events.

pub(super) mod deleting;
pub(super) mod edits;
pub(super) mod lists;

pub(super) use lists::MyEvent;
