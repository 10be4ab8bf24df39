//! The access token that the service shows to Google.

use std::{fmt, sync::Arc, time::Duration};

use gcp_auth::TokenProvider;
use tokio::sync::OnceCell;

#[derive(Clone)]
pub enum Credentials {
    /// The word that emulators take in place of a token.
    Emulator,
    /// Application default credentials, looked for when first needed.
    Discovered,
    Provided(Arc<dyn TokenProvider>),
}

impl fmt::Debug for Credentials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Emulator => "Emulator",
            Self::Discovered => "Discovered",
            Self::Provided(_) => "Provided",
        })
    }
}

pub(crate) struct AccessTokens {
    credentials: Credentials,
    scope: &'static str,
    timeout: Duration,
    discovered: OnceCell<Arc<dyn TokenProvider>>,
}

impl AccessTokens {
    pub fn new(credentials: Credentials, scope: &'static str, timeout: Duration) -> Self {
        Self { credentials, scope, timeout, discovered: OnceCell::new() }
    }

    /// `gcp_auth` caches and refreshes the token, but sets no deadline of its own.
    pub async fn current(&self) -> Result<String, String> {
        let fetch = async {
            let provider = match &self.credentials {
                Credentials::Emulator => return Ok("owner".to_owned()),
                Credentials::Discovered => {
                    // Boxed, or every call to Firestore would carry room for the search.
                    self.discovered.get_or_try_init(|| Box::pin(gcp_auth::provider())).await?
                }
                Credentials::Provided(provider) => provider,
            };
            provider.token(&[self.scope]).await.map(|token| token.as_str().to_owned())
        };
        match tokio::time::timeout(self.timeout, fetch).await {
            Ok(token) => token.map_err(|error| format!("no access token: {error}")),
            Err(_) => Err("no access token: the token endpoint did not answer".to_owned()),
        }
    }
}
