//! Checking one JSON Web Token against one issuer.

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use jsonwebtoken::{
    Algorithm, DecodingKey, EncodingKey, Validation, dangerous::insecure_decode_claims, errors::ErrorKind,
};
use quick_cache::sync::Cache;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::keys::KeySet;
use crate::platform::ServiceRefusal;

/// How far ahead of this machine's clock an issuer's may be.
const SKEW_SECONDS: f64 = 300.0;
const MAX_REMEMBERED_TOKENS: usize = 10_000;
const MALFORMED: &str = "it is not a JSON Web Token with `iss`, `aud`, `sub` and `exp`";

#[derive(Deserialize)]
pub(super) struct Claims {
    pub iss: String,
    pub sub: String,
    exp: f64,
    iat: Option<f64>,
    auth_time: Option<f64>,
    pub email: Option<String>,
    #[serde(default)]
    pub email_verified: Value,
    /// An app can put anything here, and only `true` makes an admin.
    #[serde(default)]
    pub admin: Value,
}

pub(super) enum Rejection {
    Because(&'static str),
    Unchecked(ServiceRefusal),
}

impl Rejection {
    pub fn into_refusal(self, refuse: impl FnOnce(&'static str) -> ServiceRefusal) -> ServiceRefusal {
        match self {
            Self::Because(cause) => refuse(cause),
            Self::Unchecked(refusal) => refusal,
        }
    }
}

impl From<&'static str> for Rejection {
    fn from(cause: &'static str) -> Self {
        Self::Because(cause)
    }
}

/// What a token says of itself. It counts for nothing until an [`Issuer`] has checked it.
pub(super) fn unchecked_claims(token: &str) -> Result<Claims, Rejection> {
    insecure_decode_claims(token).or(Err(MALFORMED.into()))
}

/// How long a token that has been checked stays valid. Google's last an hour, and none counts for over a day.
pub(crate) fn lifetime_of(token: &str) -> Duration {
    let now = jsonwebtoken::get_current_timestamp() as f64;
    let seconds = unchecked_claims(token).map_or(0.0, |claims| claims.exp - now);
    Duration::from_secs_f64(seconds.clamp(0.0, 86_400.0))
}

pub(super) struct Issuer {
    signed: Validation,
    unsigned: Validation,
    /// `None` with the Auth emulator, which signs nothing.
    keys: Option<Arc<KeySet>>,
    /// The hashes of tokens that have passed, each with its key's id. A player sends the same token for an hour, and
    /// checking its signature would add a fifth to each command's CPU time.
    passed: Cache<[u8; 32], Arc<str>>,
}

impl Issuer {
    pub fn new(audience: &str, keys: Option<Arc<KeySet>>) -> Self {
        let validation = |algorithm| {
            let mut validation = Validation::new(algorithm);
            validation.set_audience(&[audience]);
            validation.set_required_spec_claims(&["aud", "exp"]);
            // A token ends at the very second that it names.
            (validation.leeway, validation.reject_tokens_expiring_in_less_than) = (0, 1);
            validation
        };
        let passed = Cache::new(MAX_REMEMBERED_TOKENS);
        Self { signed: validation(Algorithm::RS256), unsigned: validation(Algorithm::HS256), keys, passed }
    }

    /// Issuers go by real time, whatever clock the games run on.
    pub async fn check(&self, token: &str, claims: &Claims) -> Result<(), Rejection> {
        let now = jsonwebtoken::get_current_timestamp() as f64;
        // The library does not look at these two.
        if [claims.iat, claims.auth_time].into_iter().flatten().any(|time| time > now + SKEW_SECONDS) {
            return Err("it was issued in the future".into());
        }
        let hash = Sha256::digest(token).into();
        // In its last seconds the library judges it again.
        if let Some(key_id) = self.passed.get(&hash).filter(|_| now + 2.0 < claims.exp)
            && self.still_has(&key_id).await
        {
            return Ok(());
        }
        self.passed.insert(hash, self.check_afresh(token).await?.into());
        Ok(())
    }

    async fn still_has(&self, key_id: &str) -> bool {
        let Some(keys) = &self.keys else { return true };
        matches!(keys.find(key_id).await, Ok(Some(_)))
    }

    /// Gives the id of the key that signed it, which is empty with the Auth emulator.
    async fn check_afresh(&self, token: &str) -> Result<String, Rejection> {
        let claims_alone = || validate_unsigned(token, &self.unsigned).map_err(explain);
        let Some(keys) = &self.keys else { return claims_alone().map(|()| String::new()) };
        match signing_key(token, keys).await {
            Ok((key_id, key)) => {
                jsonwebtoken::decode::<IgnoredAny>(token, &key, &self.signed).map(|_| key_id).map_err(explain)
            }
            // That a token has expired is the more useful thing to hear, and holds even while the keys are down.
            Err(no_key) => claims_alone().and(Err(no_key)),
        }
    }
}

fn explain(error: jsonwebtoken::errors::Error) -> Rejection {
    Rejection::Because(match error.kind() {
        ErrorKind::InvalidAudience => "it is for another project or audience",
        ErrorKind::ExpiredSignature => "it has expired",
        ErrorKind::MissingRequiredClaim(_) | ErrorKind::InvalidToken => MALFORMED,
        _ => "its signature is wrong",
    })
}

async fn signing_key(token: &str, keys: &Arc<KeySet>) -> Result<(String, Arc<DecodingKey>), Rejection> {
    let header = jsonwebtoken::decode_header(token).ok().filter(|header| header.alg == Algorithm::RS256);
    let key_id = header.and_then(|header| header.kid).ok_or("it is not signed with RS256")?;
    let key = keys.find(&key_id).await.map_err(Rejection::Unchecked)?.ok_or("its key is not the issuer's")?;
    Ok((key_id, key))
}

/// Checks the claims and not the signature. The library validates only signed tokens, so they are first signed here,
/// with a key that is no secret.
fn validate_unsigned(token: &str, validation: &Validation) -> jsonwebtoken::errors::Result<()> {
    const KEY: &[u8] = &[0; 32];
    let claims = token.split('.').nth(1).unwrap_or_default();
    let message = format!("{}.{claims}", BASE64.encode(r#"{"alg":"HS256"}"#));
    let signature =
        jsonwebtoken::crypto::sign(message.as_bytes(), &EncodingKey::from_secret(KEY)?, Algorithm::HS256)?;
    jsonwebtoken::decode::<IgnoredAny>(
        format!("{message}.{signature}"),
        &DecodingKey::from_secret(KEY)?,
        validation,
    )
    .map(drop)
}
