//! Changing one document outside any lane, for bookkeeping that must not hold up commands.

use std::sync::Arc;

use powerups_firestore_schema::{Document, Path, codec};

use super::{Reader, Store, round::log};
use crate::platform::{
    ServiceRefusal,
    firestore::{Change, FaultKind, Write},
};

/// A document as it was last read or written here.
pub(crate) struct Held<'a, D> {
    store: &'a Store,
    path: Path<D>,
    update_time: String,
    pub document: Arc<D>,
}

impl<'a, D: Document> Held<'a, D> {
    pub async fn read(store: &'a Store, path: Path<D>) -> Result<Option<Self>, ServiceRefusal> {
        let mut reader = Reader::new(store);
        let found = reader.get(&path).await?.zip(reader.update_time_of(&path));
        Ok(found.map(|(document, update_time)| Self { store, path, update_time, document }))
    }

    /// False if somebody else has changed the document since. After an error the outcome is unknown.
    pub async fn change(&mut self, change: impl FnOnce(&mut D)) -> Result<bool, ServiceRefusal> {
        let mut document = D::clone(&self.document);
        change(&mut document);
        let encoded = codec::encode(&document, None).map_err(ServiceRefusal::internal)?;
        let (key, expects) = (self.path.key(), Some(self.update_time.as_str()));
        let write = Write { key, change: Change::Set(&encoded.fields), expects };
        let outcome = self.store.firestore.commit(&[write], None).await;
        self.store.memory.forget(key);
        match outcome {
            Ok(update_times) => {
                self.update_time = update_times.into_iter().flatten().next().unwrap_or_default();
                self.document = Arc::new(document);
                Ok(true)
            }
            Err(fault) if matches!(fault.kind, FaultKind::Precondition | FaultKind::Contention) => Ok(false),
            Err(fault) => {
                log(&fault);
                Err(ServiceRefusal::StoreUnavailable)
            }
        }
    }
}
