//! Firestore as its owner sees it, past the service and the proxy.

use std::collections::BTreeMap;

use reqwest::{Response, StatusCode};
use serde_json::{Value, json};

use crate::loopback::http_client;

#[derive(Clone)]
pub struct Database {
    http: reqwest::Client,
    origin: String,
    root: String,
}

impl Database {
    /// `firestore` is `host:port`.
    pub fn new(firestore: &str, project: &str, database: &str) -> Self {
        let root = format!("projects/{project}/databases/{database}/documents");
        Self { http: http_client(), origin: format!("http://{firestore}"), root }
    }

    /// The document's fields as plain JSON, or null.
    pub async fn get(&self, key: &str) -> Value {
        let reply = self.send("batchGet", json!({"documents": [self.name(key)]})).await;
        reply[0].get("found").map_or(Value::Null, plain_fields)
    }

    /// Every document as Firestore gives it, `updateTime` included, by key.
    pub async fn dump_raw(&self) -> BTreeMap<String, Value> {
        let reply =
            self.send("runQuery", json!({"structuredQuery": {"from": [{"allDescendants": true}]}})).await;
        let documents = reply.as_array().unwrap().iter().filter_map(|element| element.get("document"));
        let key = |document: &Value| document["name"].as_str().unwrap()[self.root.len() + 1..].to_owned();
        documents.map(|document| (key(document), document.clone())).collect()
    }

    /// Every document's fields as plain JSON, by key.
    pub async fn dump(&self) -> BTreeMap<String, Value> {
        self.dump_raw().await.into_iter().map(|(key, document)| (key, plain_fields(&document))).collect()
    }

    /// Sets the top-level `fields`, given as Firestore values, as an edit in Firebase's console would.
    pub async fn edit(&self, key: &str, fields: Value) {
        self.edit_all(&[key], fields).await;
    }

    /// The same edit of several documents, in one commit.
    pub async fn edit_all(&self, keys: &[impl AsRef<str>], fields: Value) {
        let mask = json!({"fieldPaths": fields.as_object().unwrap().keys().collect::<Vec<_>>()});
        let write = |key| json!({"update": {"name": self.name(key), "fields": fields}, "updateMask": mask});
        self.send("commit", json!({"writes": keys.iter().map(AsRef::as_ref).map(write).collect::<Vec<_>>()}))
            .await;
    }

    pub async fn delete(&self, key: &str) {
        self.send("commit", json!({"writes": [{"delete": self.name(key)}]})).await;
    }

    /// Whether this Firestore takes a commit of so many megabytes. It is tried on a precondition that fails.
    pub async fn takes_megabytes(&self, megabytes: usize) -> bool {
        let fields = json!({"text": {"stringValue": "x".repeat(1_000_000)}});
        let write = |number| {
            let update = json!({"name": self.name(&format!("absent/{number}")), "fields": fields});
            json!({"update": update, "currentDocument": {"exists": true}})
        };
        let reply =
            self.post("commit", json!({"writes": (0..megabytes).map(write).collect::<Vec<_>>()})).await;
        reply.status() == StatusCode::NOT_FOUND
    }

    fn name(&self, key: &str) -> String {
        format!("{}/{key}", self.root)
    }

    async fn post(&self, verb: &str, body: Value) -> Response {
        let request = self.http.post(format!("{}/v1/{}:{verb}", self.origin, self.root));
        request.bearer_auth("owner").json(&body).send().await.unwrap()
    }

    async fn send(&self, verb: &str, body: Value) -> Value {
        let reply = self.post(verb, body).await;
        assert!(reply.status().is_success(), "{verb}: {}", reply.text().await.unwrap());
        reply.json().await.unwrap()
    }
}

/// The fields of a document as Firestore gives it, as plain JSON.
pub fn plain_fields(holder: &Value) -> Value {
    let fields = holder["fields"].as_object().into_iter().flatten();
    Value::Object(fields.map(|(name, value)| (name.clone(), plain(value))).collect())
}

fn plain(value: &Value) -> Value {
    let (kind, inner) = value.as_object().unwrap().iter().next().unwrap();
    match kind.as_str() {
        "nullValue" => Value::Null,
        "integerValue" => inner.as_str().unwrap().parse::<i64>().unwrap().into(),
        "arrayValue" => inner["values"].as_array().into_iter().flatten().map(plain).collect(),
        "mapValue" => plain_fields(inner),
        _ => inner.clone(),
    }
}
