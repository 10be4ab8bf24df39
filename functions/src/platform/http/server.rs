//! Accepting connections. Unlike `axum::serve`, this bounds how long and how much a client may send.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::platform::Deadlines;

/// Cloud Run sends an instance at most 1,000 requests at once. Further connections wait to be accepted.
const MAX_CONNECTIONS: usize = 4096;
/// Also the most that a request's headers may take.
const MAX_BUFFER_BYTES: usize = 32 << 10;

pub(crate) async fn serve(
    listener: TcpListener,
    router: Router,
    deadlines: Deadlines,
    shutdown: impl Future,
    work_is_done: impl Future,
) {
    let (connections, closing) = (TaskTracker::new(), CancellationToken::new());
    // The usual backlog is 128. A burst of more connections overflows it, and the kernel then resets some of them.
    if let Err(fault) = socket2::SockRef::from(&listener).listen(MAX_CONNECTIONS as i32) {
        tracing::warn!(%fault, "the backlog of connections cannot be raised");
    }
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(deadlines.headers).max_buf_size(MAX_BUFFER_BYTES);
    // Watching for a caller to hang up would take a second buffer for each request, and Cloud Run does not pass that on.
    http.half_close(true);
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            let stream = match listener.accept().await {
                Ok((stream, _)) => stream,
                Err(fault) => {
                    // Most likely there is no file descriptor left, until a connection closes.
                    tracing::warn!(%fault, "a connection could not be accepted");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            stream.set_nodelay(true).ok();
            // A client that stops reading would keep its reply in memory for ever.
            #[cfg(target_os = "linux")]
            socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(deadlines.upload)).ok();
            let service = TowerToHyperService::new(router.clone());
            let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
            let closing = closing.clone();
            connections.spawn(async move {
                let (_place, mut connection) = (place, pin!(connection));
                if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
                    connection.as_mut().graceful_shutdown();
                    connection.await.ok();
                }
            });
        }
    };
    tokio::select! {
        () = accept => {}
        _ = shutdown => {}
    }
    drop(listener);
    closing.cancel();
    connections.close();
    let finished = async {
        connections.wait().await;
        work_is_done.await;
    };
    if tokio::time::timeout(deadlines.shutdown, finished).await.is_err() {
        tracing::warn!(connections = connections.len(), "stopping with requests unanswered");
    }
}

/// Ends at SIGTERM or Ctrl-C. It listens from the call on, not from the first poll.
pub fn shutdown_signal() -> impl Future<Output = ()> + Send + 'static {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    #[cfg(not(unix))]
    let terminate = tokio::signal::windows::ctrl_close();
    async {
        tokio::select! {
            Some(()) = async { terminate.ok()?.recv().await } => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    }
}
