//! Telling features which documents the instance has just committed or read, so that they need not poll for them.

use std::sync::{Arc, PoisonError, Weak};

use powerups_firestore_schema::{Document, Key};

use super::{Database, stored::Content};

/// `observe` is called while a request waits, so it should only take note and wake a task.
pub(crate) trait Observer: Send + Sync {
    fn observe(self: Arc<Self>, observed: &ObservedDocuments);
}

/// The documents that one commit wrote or guarded, or that one lookup read.
///
/// They are only a hint. They can arrive out of order, and a commit whose reply was lost gives none.
pub(crate) struct ObservedDocuments<'a>(Vec<(&'a Key, &'a Content)>);

impl ObservedDocuments<'_> {
    pub fn documents<D: Document>(&self) -> impl Iterator<Item = (&Key, Arc<D>)> {
        let of_this_type = self.0.iter().filter(|(_, content)| content.is::<D>());
        of_this_type.filter_map(|(key, content)| Some((*key, Content::clone(content).downcast().ok()?)))
    }
}

impl Database {
    pub fn add_observer(&self, observer: Weak<dyn Observer>) {
        self.observers.write().unwrap_or_else(PoisonError::into_inner).push(observer);
    }

    pub(super) fn notify_observers<'a>(&self, documents: impl Iterator<Item = (&'a Key, &'a Content)>) {
        let observed = ObservedDocuments(documents.collect());
        let observers = self.observers.read().unwrap_or_else(PoisonError::into_inner);
        observers.iter().filter_map(Weak::upgrade).for_each(|observer| observer.observe(&observed));
    }
}
