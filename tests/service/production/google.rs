//! Google's side: the token endpoint, the keys, sign-in, the rules API, and a Firestore that asks for credentials and
//! indexes before it passes a call on to the emulator.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Form, Json, Router,
    extract::State,
    http::{HeaderMap, Method, Uri},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use bytes::Bytes;
use gcp_auth::CustomServiceAccount;
use powerups_functions::{Config, Credentials, FIRESTORE_RULES};
use powerups_tests::{
    DEPLOYED_INDEXES, Loopback, SigningKey, World, firestore_error, http_client, id_claims, is_indexed,
    signed_with_keys_at, unsigned_token,
};
use serde_json::{Value, json};

/// What a test can change, and what it can look at afterwards.
pub struct Settings {
    /// `None` refuses the service account's key.
    pub token_lifetime_seconds: Option<u32>,
    pub tokens_issued: usize,
    pub valid_tokens: BTreeSet<String>,
    pub scopes: BTreeSet<String>,
    pub has_role: bool,
    pub indexes: Value,
    pub users: BTreeSet<String>,
    pub users_made: usize,
    pub claims_update: Value,
    rules: String,
}

pub struct Mock {
    pub world: World,
    account_key: SigningKey,
    sign_in_key: SigningKey,
    settings: Mutex<Settings>,
    http: reqwest::Client,
}

type Shared = State<Arc<Mock>>;

pub struct Google {
    pub mock: Arc<Mock>,
    pub loopback: Loopback,
}

impl Google {
    pub async fn start() -> Self {
        let settings = Settings {
            token_lifetime_seconds: Some(3600),
            tokens_issued: 0,
            valid_tokens: BTreeSet::new(),
            scopes: BTreeSet::new(),
            has_role: true,
            indexes: DEPLOYED_INDEXES.clone(),
            users: BTreeSet::new(),
            users_made: 0,
            claims_update: Value::Null,
            rules: String::new(),
        };
        let mock = Arc::new(Mock {
            world: World::start().await,
            account_key: SigningKey::generate("account"),
            sign_in_key: SigningKey::generate("sign-in"),
            settings: Mutex::new(settings),
            http: http_client(),
        });
        let router = Router::new()
            .route("/token", post(issue_access_token))
            .route("/keys", get(async |State(mock): Shared| Json(json!({"keys": [mock.sign_in_key.jwk()]}))))
            .route("/identity/{*path}", post(identity_toolkit))
            .route("/rules/{*path}", get(rules_api))
            .route("/v1/{*path}", any(firestore));
        let google = Self { loopback: Loopback::serve(router.with_state(mock.clone())).await, mock };
        google.deploy_rules(FIRESTORE_RULES).await;
        google
    }

    pub fn settings(&self) -> MutexGuard<'_, Settings> {
        self.mock.settings()
    }

    pub fn credentials(&self) -> Credentials {
        let key_file = json!({
            "client_email": "powerups-service@example.com",
            "private_key": self.mock.account_key.pem(),
            "token_uri": self.loopback.url("/token"),
        });
        Credentials::Provided(Arc::new(CustomServiceAccount::from_json(&key_file.to_string()).unwrap()))
    }

    /// What the variables of a deployment give, with each of Google's addresses replaced by this mock's.
    pub fn config(&self, variables: &[(&str, &str)]) -> Config {
        let no_emulators = [("FIRESTORE_EMULATOR_HOST", ""), ("FIREBASE_AUTH_EMULATOR_HOST", "")];
        let mut config = self.mock.world.config(&[&no_emulators, variables].concat());
        config.tokens = signed_with_keys_at(&self.loopback.url("/keys"));
        config.firestore_origin = self.loopback.url("");
        config.credentials = self.credentials();
        config
    }

    pub async fn deploy_rules(&self, text: &str) {
        let World { firestore, project, .. } = &self.mock.world;
        let request =
            self.mock.http.put(format!("http://{firestore}/emulator/v1/projects/{project}:securityRules"));
        let rules = json!({"rules": {"files": [{"name": "firestore.rules", "content": text}]}});
        request.json(&rules).send().await.unwrap().error_for_status().unwrap();
        self.settings().rules = text.to_owned();
    }
}

impl Mock {
    fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap()
    }

    /// A signed ID token, with `claims` added or put in place of the usual ones.
    pub fn id_token(&self, uid: &str, claims: Value) -> String {
        self.sign_in_key.sign(&id_claims(&self.world.project, uid, claims))
    }

    /// As Google treats a person's credentials at the APIs that want a project to charge.
    fn admits_with_quota(&self, headers: &HeaderMap) -> bool {
        let is_charged =
            headers.get("x-goog-user-project").is_some_and(|project| project == &self.world.project);
        is_charged && bearer(headers).is_some_and(|token| self.settings().valid_tokens.contains(token))
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get("authorization")?.to_str().ok()?.strip_prefix("Bearer ")
}

async fn issue_access_token(State(mock): Shared, Form(form): Form<HashMap<String, String>>) -> Response {
    let mut settings = mock.settings();
    let (Some(claims), Some(lifetime)) =
        (mock.account_key.verify(&form["assertion"]), settings.token_lifetime_seconds)
    else {
        return firestore_error(400, "invalid_grant");
    };
    settings.tokens_issued += 1;
    let token = format!("access-{}", settings.tokens_issued);
    settings.valid_tokens.insert(token.clone());
    settings.scopes.insert(claims["scope"].as_str().unwrap().to_owned());
    Json(json!({"access_token": token, "expires_in": lifetime, "token_type": "Bearer"})).into_response()
}

async fn identity_toolkit(
    State(mock): Shared,
    uri: Uri,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Response {
    let has_key = uri.query() == Some("key=web-key");
    let reply = match uri.path().rsplit(':').next().unwrap() {
        "signUp" if has_key => {
            let mut settings = mock.settings();
            settings.users_made += 1;
            let uid = format!("user{}", settings.users_made);
            settings.users.insert(uid.clone());
            json!({"localId": uid, "idToken": mock.id_token(&uid, Value::Null)})
        }
        "delete" if has_key => {
            let claims = mock.sign_in_key.verify(body["idToken"].as_str().unwrap()).unwrap();
            mock.settings().users.remove(claims["sub"].as_str().unwrap());
            json!({})
        }
        "lookup" if mock.admits_with_quota(&headers) => {
            json!({"users": [{"localId": body["localId"][0], "customAttributes": r#"{"level":3}"#}]})
        }
        "update" if mock.admits_with_quota(&headers) => {
            mock.settings().claims_update = body;
            json!({})
        }
        _ => return firestore_error(403, "PERMISSION_DENIED"),
    };
    Json(reply).into_response()
}

async fn rules_api(State(mock): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let project = format!("projects/{}", mock.world.project);
    match uri.path().strip_prefix(&format!("/rules/v1/{project}")) {
        _ if !mock.admits_with_quota(&headers) => firestore_error(403, "PERMISSION_DENIED"),
        Some("/releases/cloud.firestore") => {
            Json(json!({"rulesetName": format!("{project}/rulesets/1")})).into_response()
        }
        Some("/rulesets/1") => {
            Json(json!({"source": {"files": [{"content": mock.settings().rules}]}})).into_response()
        }
        _ => firestore_error(404, "NOT_FOUND"),
    }
}

async fn firestore(
    State(mock): Shared,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let mut request = mock.http.request(method, format!("http://{}{uri}", mock.world.firestore));
    if let Some(token) = bearer(&headers) {
        let settings = mock.settings();
        request = request.bearer_auth(match mock.sign_in_key.verify(token) {
            Some(claims) => unsigned_token(&mock.world.project, "", claims),
            None if !settings.valid_tokens.contains(token) => return firestore_error(401, "UNAUTHENTICATED"),
            None if !settings.has_role => return firestore_error(403, "PERMISSION_DENIED"),
            None => "owner".to_owned(),
        });
    }
    let indexes = mock.settings().indexes.clone();
    if let Some((collection, field)) =
        uri.path().split_once("/collectionGroups/").and_then(|(_, rest)| rest.split_once("/fields/"))
    {
        let is_policy = |entry: &Value| {
            entry["collectionGroup"] == collection && entry["fieldPath"] == field && entry["ttl"] == true
        };
        let expires = indexes["fieldOverrides"].as_array().unwrap().iter().any(is_policy);
        return Json(if expires { json!({"ttlConfig": {"state": "ACTIVE"}}) } else { json!({}) })
            .into_response();
    }
    let sent: Value = serde_json::from_slice(&body).unwrap_or_default();
    if sent.get("structuredQuery").is_some_and(|query| !is_indexed(&indexes, query)) {
        return firestore_error(400, "FAILED_PRECONDITION");
    }
    let reply = request.header("content-type", "application/json").body(body).send().await.unwrap();
    (reply.status(), reply.bytes().await.unwrap()).into_response()
}
