//! A stand-in for Google as a signer of tokens: RSA keys of its own, published on loopback.

use std::sync::{Arc, LazyLock, Mutex};

use axum::{Json, Router, http::StatusCode, response::IntoResponse, routing::get};
use powerups_functions::{KeyUrls, Tokens};
use serde_json::{Value, json};

use crate::{Loopback, SigningKey};

/// Making a key is slow, so all tests share these. A key's number is its id.
static KEYS: LazyLock<[SigningKey; 2]> = LazyLock::new(|| ["0", "1"].map(SigningKey::generate));

/// Tokens of every kind are checked against the keys at `url`.
pub fn signed_with_keys_at(url: &str) -> Tokens {
    Tokens::Signed(KeyUrls { firebase: url.into(), google: url.into(), app_check: url.into() })
}

#[derive(Default)]
struct Published {
    /// `None` while the server is down.
    keys: Option<Vec<usize>>,
    fetches: usize,
}

pub struct Issuer {
    server: Loopback,
    published: Arc<Mutex<Published>>,
}

impl Issuer {
    /// How long the published keys may be kept.
    pub const MAX_AGE_SECONDS: i64 = 7200;

    /// It publishes key 0.
    pub async fn start() -> Self {
        LazyLock::force(&KEYS);
        let published = Arc::new(Mutex::new(Published { keys: Some(vec![0]), fetches: 0 }));
        let shared = published.clone();
        let publish = async move || {
            let mut published = shared.lock().unwrap();
            published.fetches += 1;
            let Some(keys) = &published.keys else { return StatusCode::SERVICE_UNAVAILABLE.into_response() };
            let caching =
                [("cache-control", format!("public, max-age={}, must-revalidate", Self::MAX_AGE_SECONDS))];
            (caching, Json(json!({"keys": keys.iter().map(|key| KEYS[*key].jwk()).collect::<Vec<_>>()})))
                .into_response()
        };
        Self { server: Loopback::serve(Router::new().route("/keys", get(publish))).await, published }
    }

    pub fn address(&self) -> std::net::SocketAddr {
        self.server.address
    }

    pub fn url(&self) -> String {
        self.server.url("/keys")
    }

    /// `None` takes the server down.
    pub fn publish(&self, keys: Option<&[usize]>) {
        self.published.lock().unwrap().keys = keys.map(<[usize]>::to_vec);
    }

    pub fn fetches(&self) -> usize {
        self.published.lock().unwrap().fetches
    }

    pub fn sign(key: usize, claims: &Value) -> String {
        KEYS[key].sign(claims)
    }

    pub fn sign_under(header: Value, key: usize, claims: &Value) -> String {
        KEYS[key].sign_under(&header, claims)
    }
}
