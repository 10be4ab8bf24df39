//! Which `schemaVersion` a document is stored with: the oldest that holds all of it, so that earlier releases can
//! still use as much as possible.

use std::any::{Any, TypeId};

use crate::{bingo::EventHead, powerups::StoredBoard};

pub(super) const FIRST: u64 = 1;

pub(super) fn needed_by(document: &dyn Any) -> u64 {
    // Format 1 would drop the number, and take the deleted event for a damaged one.
    let is_numbered = document.downcast_ref().is_some_and(|board: &StoredBoard| board.move_number.is_some());
    let is_deleted = document.downcast_ref().is_some_and(|head: &EventHead| head.is_deleted);
    if is_numbered || is_deleted { 2 } else { FIRST }
}

/// The newest that this release knows for such a document.
pub(super) fn newest_of<D: 'static>() -> u64 {
    if [TypeId::of::<StoredBoard>(), TypeId::of::<EventHead>()].contains(&TypeId::of::<D>()) {
        2
    } else {
        FIRST
    }
}
