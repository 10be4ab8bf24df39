//! The HTTP client for calls that the service makes.

use std::time::Duration;

use reqwest::{ClientBuilder, redirect::Policy};

/// A pooling client for addresses like `url`, which follows no redirect.
pub(crate) fn client_for(url: &str, timeout: Duration) -> ClientBuilder {
    let builder = ClientBuilder::new().timeout(timeout).redirect(Policy::none());
    if url.starts_with("http://") {
        // An emulator or a mock. Loading the system's certificates would only slow the start.
        builder.no_proxy().tls_certs_only([])
    } else {
        // A connection can die unnoticed while Cloud Run gives the instance no CPU.
        builder.http2_keep_alive_interval(Duration::from_secs(30)).http2_keep_alive_timeout(timeout / 2)
    }
}
