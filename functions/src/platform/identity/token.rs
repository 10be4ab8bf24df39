//! Checking one JSON Web Token against one issuer.

use std::{sync::Arc, time::Duration};

use jsonwebtoken::{Algorithm, Validation, dangerous::insecure_decode_claims};
use serde::Deserialize;
use serde_json::Value;

use super::keys::KeySet;
use crate::platform::ServiceRefusal;

/// How far ahead of this machine's clock an issuer's may be.
const SKEW_SECONDS: f64 = 300.0;

#[derive(Deserialize)]
pub(super) struct Claims {
    pub iss: String,
    pub sub: String,
    aud: Audience,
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

#[derive(Deserialize)]
#[serde(untagged)]
enum Audience {
    One(String),
    Several(Vec<String>),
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
    insecure_decode_claims(token)
        .or(Err("it is not a JSON Web Token with `iss`, `aud`, `sub` and `exp`".into()))
}

/// How long a token that has been checked stays valid. Google's last an hour, and none counts for over a day.
pub(crate) fn lifetime_of(token: &str) -> Duration {
    let now = jsonwebtoken::get_current_timestamp() as f64;
    let seconds = unchecked_claims(token).map_or(0.0, |claims| claims.exp - now);
    Duration::from_secs_f64(seconds.clamp(0.0, 86_400.0))
}

pub(super) struct Issuer {
    pub audience: String,
    /// `None` with the Auth emulator, which signs nothing.
    pub keys: Option<Arc<KeySet>>,
}

impl Issuer {
    /// The cheap checks come first, so that a stray token causes no fetch of keys.
    pub async fn check(&self, token: &str, claims: &Claims) -> Result<(), Rejection> {
        let is_ours = match &claims.aud {
            Audience::One(audience) => *audience == self.audience,
            Audience::Several(audiences) => audiences.contains(&self.audience),
        };
        // Issuers go by real time, whatever clock the games run on.
        let now = jsonwebtoken::get_current_timestamp() as f64;
        if !is_ours {
            return Err("it is for another project or audience".into());
        } else if claims.exp <= now {
            return Err("it has expired".into());
        } else if [claims.iat, claims.auth_time].into_iter().flatten().any(|time| time > now + SKEW_SECONDS) {
            return Err("it was issued in the future".into());
        }
        let Some(keys) = &self.keys else { return Ok(()) };
        let header = jsonwebtoken::decode_header(token).ok().filter(|header| header.alg == Algorithm::RS256);
        let key_id = header.and_then(|header| header.kid).ok_or("it is not signed with RS256")?;
        let key =
            keys.find(&key_id).await.map_err(Rejection::Unchecked)?.ok_or("its key is not the issuer's")?;
        let mut signature_only = Validation::new(Algorithm::RS256);
        signature_only.validate_aud = false;
        signature_only.validate_exp = false;
        jsonwebtoken::decode::<serde::de::IgnoredAny>(token, &key, &signature_only)
            .or(Err("its signature is wrong"))?;
        Ok(())
    }
}
