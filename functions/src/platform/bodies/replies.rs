//! A bound on the large replies that wait for slow readers.

use bytes::Bytes;

use crate::platform::{
    ServiceRefusal,
    budget::{Budget, Share},
};

const SMALL_BYTES: usize = 32 << 10;

pub(crate) struct Replies(Budget);

/// The connection drops it once the last byte is sent.
struct Unsent {
    body: Vec<u8>,
    _share: Share,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl Replies {
    pub fn new() -> Self {
        Self(Budget::new(16 << 20, SMALL_BYTES))
    }

    /// Not for a command's reply, which cannot become a refusal once the command has been applied.
    pub fn hold(&self, body: impl Into<Vec<u8>>) -> Result<Bytes, ServiceRefusal> {
        let body = body.into();
        let mut share = self.0.share();
        share.grow(body.len())?;
        Ok(if share.is_free() { body.into() } else { Bytes::from_owner(Unsent { body, _share: share }) })
    }
}
