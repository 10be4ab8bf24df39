//! Who sees what of an event.
//!
//! An earned effect or a submission reaches a reply only as a view, which only a [`Viewer`] makes. A view lists its
//! fields, so a field that is added to the rules stays private until somebody adds it here.

mod effect;
mod submission;
mod viewer;

pub(super) use effect::EffectView;
pub(super) use submission::SubmissionView;
pub(super) use viewer::Viewer;
