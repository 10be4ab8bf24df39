//! Work that outlives the request that began it.

use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// The instance waits for these tasks before it stops. Cloud Run gives them CPU only during some request.
#[derive(Clone, Default)]
pub(crate) struct Background {
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Background {
    /// Ends once the tasks have wound up, which `stopping` tells them to.
    pub async fn finished(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}
