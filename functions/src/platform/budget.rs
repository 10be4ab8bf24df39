//! Memory that large requests and replies share, so that no number of them can exhaust an instance.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::platform::ServiceRefusal;

#[derive(Clone)]
pub(crate) struct Budget {
    left: Arc<Semaphore>,
    free_bytes: usize,
    largest_share: usize,
}

/// One request's part of a [`Budget`], until it is dropped.
pub(crate) struct Share {
    budget: Budget,
    bytes: usize,
    held: Option<OwnedSemaphorePermit>,
}

impl Budget {
    /// The first `free_bytes` of a share cost nothing, so that small requests never yield to large ones.
    /// No share costs more than a third, so that one of any size fits while the instance is quiet.
    pub fn new(total_bytes: usize, free_bytes: usize) -> Self {
        Self { left: Arc::new(Semaphore::new(total_bytes)), free_bytes, largest_share: total_bytes / 3 }
    }

    pub fn share(&self) -> Share {
        Share { budget: self.clone(), bytes: 0, held: None }
    }
}

impl Share {
    pub fn grow(&mut self, bytes: usize) -> Result<(), ServiceRefusal> {
        let Budget { left, free_bytes, largest_share } = &self.budget;
        let cost = |bytes: usize| bytes.saturating_sub(*free_bytes).min(*largest_share);
        let more = cost(self.bytes + bytes) - cost(self.bytes);
        if more > 0 {
            let taken =
                left.clone().try_acquire_many_owned(more as u32).or(Err(ServiceRefusal::Overloaded))?;
            match &mut self.held {
                Some(held) => held.merge(taken),
                none => *none = Some(taken),
            }
        }
        self.bytes += bytes;
        Ok(())
    }

    pub fn is_free(&self) -> bool {
        self.held.is_none()
    }
}
