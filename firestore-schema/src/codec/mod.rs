//! Between Rust values and the JSON of Firestore's REST API.

mod decode;
mod encode;

pub use decode::{DecodeError, Decoded, Marks};
pub(crate) use decode::{decode, is_orderable};
pub use encode::{EncodeError, Encoded};
pub(crate) use encode::{encode, encode_value};

/// The field that TTL policies act on.
pub(crate) const EXPIRE_AT: &str = "expireAt";
/// The fields of [`Marks`].
const COMMIT_ID: &str = "commitId";
pub const RIGHT_OF_WAY_MS: &str = "rightOfWayMs";
