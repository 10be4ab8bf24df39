//! Someone who calls the service.

use std::fmt::Display;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

/// The claims of a Firebase ID token, with `claims` added or put in place of the usual ones.
pub fn id_claims(project: &str, uid: &str, claims: Value) -> Value {
    let now = jsonwebtoken::get_current_timestamp();
    let mut all = json!({
        "iss": format!("https://securetoken.google.com/{project}"),
        "aud": project,
        "sub": uid,
        "iat": now,
        "exp": now + 86_400,
    });
    all.as_object_mut().unwrap().extend(claims.as_object().cloned().unwrap_or_default());
    all
}

/// A token as the Auth emulator makes them.
pub fn unsigned_token(project: &str, uid: &str, claims: Value) -> String {
    let all = id_claims(project, uid, claims);
    format!("{}.{}.", BASE64.encode(r#"{"alg":"none","typ":"JWT"}"#), BASE64.encode(all.to_string()))
}

#[derive(Clone)]
pub struct Client {
    pub(crate) http: reqwest::Client,
    pub(crate) origin: String,
    pub token: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reply {
    pub http_status: u16,
    /// Where the body is not JSON, its text.
    pub body: Value,
}

impl Reply {
    pub async fn of(request: RequestBuilder) -> Self {
        Self::try_of(request).await.unwrap()
    }

    pub async fn try_of(request: RequestBuilder) -> reqwest::Result<Self> {
        let reply = request.send().await?;
        let (http_status, text) = (reply.status().as_u16(), reply.text().await?);
        Ok(Self { http_status, body: serde_json::from_str(&text).unwrap_or(Value::String(text)) })
    }

    /// Why it was refused, or `ok`.
    pub fn reason(&self) -> &str {
        match self.details()["reason"].as_str() {
            None if self.http_status == 200 => "ok",
            reason => reason.unwrap_or_else(|| panic!("a failure without a reason: {self:?}")),
        }
    }

    pub fn status(&self) -> &str {
        self.body["error"]["status"].as_str().unwrap_or("OK")
    }

    pub fn details(&self) -> &Value {
        &self.body["error"]["details"]
    }
}

impl Client {
    pub fn request(&self, method: Method, path: impl Display) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.origin));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    /// A callable's request, not yet sent.
    pub fn callable(&self, name: &str, data: &Value) -> RequestBuilder {
        self.request(Method::POST, format_args!("/{name}")).json(&json!({"data": data}))
    }

    pub async fn call(&self, name: &str, data: Value) -> Reply {
        Reply::of(self.callable(name, &data)).await
    }

    /// The result of a callable that has to succeed.
    pub async fn ok(&self, name: &str, data: Value) -> Value {
        let mut reply = self.call(name, data).await;
        assert_eq!(reply.http_status, 200, "{name}: {}", reply.body);
        reply.body["result"].take()
    }

    /// Why a callable was refused, or `ok`.
    pub async fn reason(&self, name: &str, data: Value) -> String {
        self.call(name, data).await.reason().to_owned()
    }

    /// A REST route. A null `body` sends none.
    pub async fn rest(&self, method: Method, path: impl Display, body: Value) -> Reply {
        let request = self.request(method, path);
        Reply::of(if body.is_null() { request } else { request.json(&body) }).await
    }
}
