//! Between Rust values and the JSON of Firestore's REST API.

mod decode;
mod encode;
mod format;

pub(crate) use decode::is_orderable;
pub use decode::{DecodeError, Decoded, Marks, decode};
pub(crate) use encode::encode_value;
pub use encode::{EncodeError, Encoded, encode};

/// The field that TTL policies act on.
pub(crate) const EXPIRE_AT: &str = "expireAt";
/// The fields of [`Marks`].
const COMMIT_ID: &str = "commitId";
pub const RIGHT_OF_WAY_MS: &str = "rightOfWayMs";
