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
    text: String,
    _share: Share,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

impl Replies {
    pub fn new() -> Self {
        Self(Budget::new(16 << 20, SMALL_BYTES))
    }

    /// Not for a command's reply, which cannot become a refusal once the command has been applied.
    pub fn hold(&self, text: String) -> Result<Bytes, ServiceRefusal> {
        let mut share = self.0.share();
        share.grow(text.len())?;
        Ok(if share.is_free() { text.into() } else { Bytes::from_owner(Unsent { text, _share: share }) })
    }
}
