//! Telling other parts of the instance what Firestore is known to hold.

use std::sync::{Arc, PoisonError, Weak};

use powerups_firestore_schema::{Document, Key};

use super::{Store, stored::Content};

/// It is called on the path of requests, so it only takes note and wakes a task.
pub(crate) trait Observer: Send + Sync {
    fn observe(self: Arc<Self>, sighting: &Sighting);
}

/// What one commit wrote or guarded, or what one lookup read. Sightings can come out of order,
/// and a commit whose reply was lost gives none.
pub(crate) struct Sighting<'a>(Vec<(&'a Key, &'a Content)>);

impl Sighting<'_> {
    pub fn documents<D: Document>(&self) -> impl Iterator<Item = (&Key, Arc<D>)> {
        let of_this_type = self.0.iter().filter(|(_, content)| content.is::<D>());
        of_this_type.filter_map(|(key, content)| Some((*key, Content::clone(content).downcast().ok()?)))
    }
}

impl Store {
    pub fn add_observer(&self, observer: Weak<dyn Observer>) {
        self.observers.write().unwrap_or_else(PoisonError::into_inner).push(observer);
    }

    pub(super) fn show<'a>(&self, documents: impl Iterator<Item = (&'a Key, &'a Content)>) {
        let sighting = Sighting(documents.collect());
        let observers = self.observers.read().unwrap_or_else(PoisonError::into_inner);
        observers.iter().filter_map(Weak::upgrade).for_each(|observer| observer.observe(&sighting));
    }
}
