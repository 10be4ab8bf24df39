//! What the tests of several instances demand of the calls to Firestore.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::{Proxy, firestore_error};

/// Fails the test unless `command` reads once and then commits, or reads beside a first commit and commits at most
/// once more.
pub async fn in_two_round_trips<T>(proxy: &Proxy, what: &str, command: impl Future<Output = T>) -> T {
    let has_read = CancellationToken::new();
    proxy.meddle(move |call, firestore| {
        let has_read = has_read.clone();
        async move {
            if call.verb() != "commit" {
                has_read.cancel();
            } else if timeout(Duration::from_secs(30), has_read.cancelled()).await.is_err() {
                // The read was waiting for this commit to fail.
                return firestore_error(403, "PERMISSION_DENIED");
            }
            firestore.pass(call).await
        }
    });
    proxy.take_traffic();
    let answer = command.await;
    proxy.stop_meddling();
    let mut verbs = proxy.take_traffic().verbs;
    verbs.sort();
    assert!(
        verbs == ["batchGet", "commit"] || verbs == ["batchGet", "commit", "commit"],
        "{what}: {verbs:?}"
    );
    answer
}

/// From now on, a command that asks for locks fails.
pub fn forbid_locks(proxy: &Proxy) {
    proxy.meddle(async |call, firestore| match call.json().get("newTransaction") {
        Some(_) => firestore_error(403, "PERMISSION_DENIED"),
        None => firestore.pass(call).await,
    });
}
