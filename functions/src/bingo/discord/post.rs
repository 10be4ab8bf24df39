//! One post to a webhook. reqwest's errors hold the address, so none of them is kept or logged.

use std::{sync::OnceLock, time::Duration};

use reqwest::{Client, Response, StatusCode};
use serde_json::{Value, json};

use super::address;
use crate::platform::{Config, outbound};

/// Links in a message get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
const LONGEST_PAUSE_SECONDS: f64 = 3600.0;

pub(super) enum Outcome {
    Delivered,
    /// Nothing is wrong, but it has to be sent again.
    Postponed,
    /// The webhook is there, but will not take this message.
    Rejected(String),
    Failed(String),
}

pub(super) struct Answer {
    pub outcome: Outcome,
    /// How long Discord asks to be left alone.
    pub pause_ms: Option<i64>,
}

pub(super) struct Poster {
    other_hosts: Vec<String>,
    pub timeout: Duration,
    /// For `http` and for `https`. Most instances never need either.
    clients: [OnceLock<Option<Client>>; 2],
}

impl Poster {
    pub fn new(config: &Config) -> Self {
        let (other_hosts, timeout) = (config.webhook_hosts.clone(), config.deadlines.webhook);
        Self { other_hosts, timeout, clients: Default::default() }
    }

    pub async fn post(&self, address: &str, content: &str) -> Answer {
        let reply = match self.send(address, content).await {
            Ok(reply) => reply,
            Err(cause) => return Answer { outcome: Outcome::Failed(cause), pause_ms: None },
        };
        let header = |name| reply.headers().get(name)?.to_str().ok()?.trim().parse::<f64>().ok();
        let is_used_up = header("x-ratelimit-remaining") == Some(0.0);
        let mut pause = header("retry-after").or(header("x-ratelimit-reset-after").filter(|_| is_used_up));
        let answered = format!("The webhook answered {}.", reply.status());
        let outcome = match reply.status() {
            status if status.is_success() => Outcome::Delivered,
            StatusCode::TOO_MANY_REQUESTS => {
                pause = retry_after(reply).await.or(pause).or(Some(1.0));
                Outcome::Postponed
            }
            // The webhook was deleted. Discord restricts whoever keeps calling one.
            StatusCode::UNAUTHORIZED | StatusCode::NOT_FOUND => {
                pause = Some(LONGEST_PAUSE_SECONDS);
                Outcome::Failed(answered)
            }
            StatusCode::BAD_REQUEST => Outcome::Rejected(answered),
            _ => Outcome::Failed(answered),
        };
        let in_ms = |seconds: f64| (seconds.clamp(0.1, LONGEST_PAUSE_SECONDS) * 1000.0).ceil() as i64;
        Answer { outcome, pause_ms: pause.filter(|seconds| seconds.is_finite()).map(in_ms) }
    }

    async fn send(&self, address: &str, content: &str) -> Result<Response, String> {
        // WEBHOOK_HOSTS may have changed since the address was stored.
        let url = address::check(address, &self.other_hosts);
        let mut url = url.map_err(|cause| format!("The address is not used: {cause}."))?;
        // Otherwise Discord answers before it has saved the message, and the next could overtake it.
        if url.query_pairs().all(|(name, _)| name != "wait") {
            url.query_pairs_mut().append_pair("wait", "true");
        }
        let client = self.clients[usize::from(url.scheme() == "https")]
            .get_or_init(|| outbound::client_for(url.as_str(), self.timeout).build().ok());
        let client = client.as_ref().ok_or("The service could not load the system's certificates.")?;
        let body = json!({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS});
        let request = client.post(url).header("user-agent", concat!("Powerups/", env!("CARGO_PKG_VERSION")));
        request.json(&body).send().await.map_err(|error| {
            let fault = if error.is_timeout() { "did not answer in time" } else { "could not be reached" };
            format!("The webhook {fault}.")
        })
    }
}

/// The body has the pause to the millisecond, where the header rounds it.
async fn retry_after(mut reply: Response) -> Option<f64> {
    let start = reply.chunk().await.ok()??;
    serde_json::from_slice::<Value>(&start).ok()?["retry_after"].as_f64()
}
