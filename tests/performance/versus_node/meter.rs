//! Counts what the Admin SDK would be billed for. It speaks gRPC, which the tests' proxy does not.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::Body,
    http::{HeaderMap, Response, Uri},
};
use bytes::Bytes;
use powerups_tests::{Loopback, Traffic};

pub struct GrpcMeter {
    pub loopback: Loopback,
    traffic: Arc<Mutex<Traffic>>,
}

impl GrpcMeter {
    pub async fn before(firestore: SocketAddr) -> Self {
        let http = reqwest::Client::builder().no_proxy().http2_prior_knowledge().build().unwrap();
        let traffic = Arc::<Mutex<Traffic>>::default();
        let counted = traffic.clone();
        let pass = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            count(&mut counted.lock().unwrap(), uri.path().rsplit('/').next().unwrap(), &body);
            let request = http.post(format!("http://{firestore}{}", uri.path())).headers(headers).body(body);
            Response::from(request.send().await.unwrap()).map(Body::new)
        };
        Self { loopback: Loopback::serve(Router::new().fallback(pass)).await, traffic }
    }

    pub fn take_traffic(&self) -> Traffic {
        std::mem::take(&mut self.traffic.lock().unwrap())
    }
}

fn count(traffic: &mut Traffic, method: &str, body: &[u8]) {
    const FRAME_HEADER_BYTES: usize = 5;
    traffic.verbs.push(method.to_owned());
    match method {
        "BatchGetDocuments" => traffic.reads += listed(&body[FRAME_HEADER_BYTES..]),
        "Commit" => traffic.writes += listed(&body[FRAME_HEADER_BYTES..]),
        _ => {}
    }
}

/// How often field 2 occurs: `documents` in the one request, `writes` in the other. Every field of both has a length.
fn listed(mut message: &[u8]) -> usize {
    let mut count = 0;
    while let [tag, rest @ ..] = message {
        let (digits, rest) = rest.split_at(1 + rest.iter().position(|byte| *byte < 0x80).unwrap());
        let length = digits.iter().rev().fold(0, |length, digit| length << 7 | usize::from(digit & 0x7f));
        count += usize::from(tag >> 3 == 2);
        message = &rest[length..];
    }
    count
}
