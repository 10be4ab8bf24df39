//! Making a command happen once, however often it is sent or committed.
//!
//! Each commit creates a receipt, at a path that is made from the idempotency key. A repeat finds the receipt
//! there, and gets the stored reply. A command without a request id can do with a witness instead: see `sent`.

use aws_lc_rs::aead::{AES_256_GCM, Aad, NONCE_LEN, Nonce, RandomizedNonceKey};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_engine::{DAY_MS, RequestId};
use powerups_firestore_schema::{Path, Receipt, Scope};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::platform::{Caller, Refusal, ServiceRefusal};

/// The promised 14 days, and an hour for clocks that differ.
pub(super) const RECEIPT_LIFETIME_MS: i64 = 14 * DAY_MS + 3_600_000;

/// What identifies one command: its caller and its request id, with a hash of its content to catch an id that is
/// used twice.
pub(crate) struct IdempotencyKey {
    pub(super) path: Path<Receipt>,
    /// False where the server made the request id up. Such an id cannot have been used before.
    pub(super) is_from_caller: bool,
    operation: &'static str,
    content_hash: String,
    sealing_key: Option<[u8; 32]>,
}

/// A hash of what a request asks for. The order of its keys makes no difference.
pub(crate) fn content_hash(request: &mut Value) -> String {
    request.sort_all_objects();
    BASE64.encode(Sha256::digest(serde_json::to_vec(request).unwrap_or_default()))
}

impl IdempotencyKey {
    /// A secret reply is encrypted in its receipt, with a key that is made from the request id. The id is stored
    /// nowhere, so only the caller can get the reply again.
    pub fn new(
        operation: &'static str,
        content_hash: String,
        (scope, caller, request_id): (&Scope, &Caller, Option<RequestId>),
        reply_is_secret: bool,
    ) -> Self {
        let is_from_caller = request_id.is_some();
        let request_id =
            request_id.map_or_else(|| BASE64.encode(rand::random::<[u8; 18]>()), |id| id.to_string());
        // Ids hold no control character, so the parts cannot run together.
        let hash = |purpose| -> [u8; 32] {
            Sha256::digest([purpose, caller.realm(), caller.id.as_str(), &request_id].join("\n")).into()
        };
        Self {
            // The prefix keeps the id from having the form `__x__`, which Firestore reserves.
            path: scope.receipt(&format!("r{}", BASE64.encode(hash("receipt")))),
            is_from_caller,
            operation,
            content_hash,
            sealing_key: reply_is_secret.then(|| hash("seal")),
        }
    }

    pub(super) fn receipt(&self, reply: &str) -> Result<Receipt, ServiceRefusal> {
        let reply = match &self.sealing_key {
            Some(key) => {
                seal(key, reply).ok_or_else(|| ServiceRefusal::internal("a reply cannot be sealed"))?
            }
            None => reply.to_owned(),
        };
        Ok(Receipt { operation: self.operation.to_owned(), content_hash: self.content_hash.clone(), reply })
    }

    /// The stored reply, if `receipt` is for this same request.
    pub(super) fn stored_reply(&self, receipt: &Receipt) -> Result<String, Refusal> {
        if receipt.operation != self.operation || receipt.content_hash != self.content_hash {
            return Err(ServiceRefusal::RequestIdReused { field: "requestId" }.into());
        }
        let Some(key) = &self.sealing_key else { return Ok(receipt.reply.clone()) };
        let cause = "its reply cannot be unsealed".to_owned();
        let damaged = ServiceRefusal::DamagedDocument { path: self.path.key().to_string(), cause };
        Ok(unseal(key, &receipt.reply).ok_or(damaged)?)
    }
}

fn seal(key: &[u8], reply: &str) -> Option<String> {
    let mut sealed = reply.as_bytes().to_vec();
    let key = RandomizedNonceKey::new(&AES_256_GCM, key).ok()?;
    let nonce = key.seal_in_place_append_tag(Aad::empty(), &mut sealed).ok()?;
    Some(BASE64.encode([nonce.as_ref().as_slice(), &sealed].concat()))
}

fn unseal(key: &[u8], sealed: &str) -> Option<String> {
    let mut sealed = BASE64.decode(sealed).ok()?;
    let (nonce, sealed) = sealed.split_at_mut_checked(NONCE_LEN)?;
    let key = RandomizedNonceKey::new(&AES_256_GCM, key).ok()?;
    let reply =
        key.open_in_place(Nonce::try_assume_unique_for_key(nonce).ok()?, Aad::empty(), sealed).ok()?;
    String::from_utf8(reply.to_vec()).ok()
}
