//! Which `schemaVersion` a document is stored with: the oldest that holds all of it, so that earlier releases can
//! still use as much as possible.

use std::any::{Any, TypeId};

use powerups_engine::Timestamp;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    bingo::EventHead,
    codec::{self, DecodeError, Decoded, EncodeError, Encoded},
    powerups::StoredBoard,
};

pub fn encode<D: Serialize + 'static>(
    document: &D,
    expire_at: Option<Timestamp>,
) -> Result<Encoded, EncodeError> {
    codec::encode(document, needed_by(document), expire_at)
}

/// `fields` is that member of a Firestore document.
pub fn decode<D: DeserializeOwned + 'static>(fields: Map<String, Value>) -> Result<Decoded<D>, DecodeError> {
    codec::decode(fields, newest_of::<D>())
}

fn needed_by(document: &dyn Any) -> u64 {
    // Format 1 would drop the number, and take the deleted event for a damaged one.
    let is_numbered = document.downcast_ref().is_some_and(|board: &StoredBoard| board.move_number.is_some());
    let is_deleted = document.downcast_ref().is_some_and(|head: &EventHead| head.is_deleted);
    if is_numbered || is_deleted { 2 } else { 1 }
}

/// The newest that this release knows for such a document.
fn newest_of<D: 'static>() -> u64 {
    if [TypeId::of::<StoredBoard>(), TypeId::of::<EventHead>()].contains(&TypeId::of::<D>()) { 2 } else { 1 }
}
