//! The library of effects, and the effects that teams have earned.

pub(super) mod earned;
pub(super) mod expiry;
pub(super) mod hands;
pub(super) mod library;
pub(super) mod library_edits;
