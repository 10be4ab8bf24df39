//! REST routes. The path, the query string and the body make up one request between them.

use std::{
    convert::identity,
    sync::{Arc, OnceLock},
};

use axum::{
    Router,
    extract::{Request, State},
    http::request::Parts,
    response::Response,
    routing::{MethodFilter, on},
};
use percent_encoding::percent_decode_str;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use super::{Api, json_reply, refused};
use crate::platform::{
    ServiceRefusal,
    bodies::json,
    operation::{Entry, Route},
};

pub(super) fn routes(operations: &'static [Entry]) -> Router<Arc<Api>> {
    let routed = operations.iter().filter_map(|entry| Some((entry, entry.route.as_ref()?)));
    routed.fold(Router::new(), |router, (entry, route)| {
        let endpoint = Arc::new(Endpoint { entry, route, schema: OnceLock::new() });
        let method = MethodFilter::try_from(route.method.clone()).expect("routes use the standard methods");
        router.route(route.path, on(method, move |State(api), request| endpoint.answer(api, request)))
    })
}

struct Endpoint {
    entry: &'static Entry,
    route: &'static Route,
    schema: OnceLock<Value>,
}

impl Endpoint {
    async fn answer(self: Arc<Self>, api: Arc<Api>, request: Request) -> Response {
        let (head, body) = request.into_parts();
        let fields = |bytes: &[u8]| self.fields(&head, bytes);
        match api.answer(self.entry, &head.headers, body, fields, identity).await {
            Ok(reply) => json_reply(None, reply),
            Err(failure) => refused(&failure),
        }
    }

    fn fields(&self, head: &Parts, bytes: &[u8]) -> Result<Map<String, Value>, ServiceRefusal> {
        let mut fields = Map::new();
        if !bytes.is_empty() {
            json::require_json(&head.headers)?;
            let Value::Object(sent) = json::parse(bytes)? else {
                return Err(ServiceRefusal::invalid("body", "it has to be an object"));
            };
            fields = sent;
        }
        let mut add = |name: &str, value: Value| match fields.insert(name.to_owned(), value.clone()) {
            Some(other) if other != value && !other.is_null() => {
                Err(ServiceRefusal::invalid(name, "it is given twice, with different values"))
            }
            _ => Ok(()),
        };
        for (pattern, segment) in self.route.path.rsplit('/').zip(head.uri.path().rsplit('/')) {
            let Some(name) = pattern.strip_prefix('{').and_then(|name| name.strip_suffix('}')) else {
                continue;
            };
            let text = percent_decode_str(segment).decode_utf8();
            add(
                name,
                self.typed(name, &text.map_err(|_| ServiceRefusal::invalid(name, "it is not UTF-8"))?),
            )?;
        }
        // A form sends the fields that were left empty too.
        let query = url::form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
        for (name, text) in query.filter(|(_, text)| !text.is_empty()) {
            add(&name, self.typed(&name, &text))?;
        }
        if let Some(key) = head.headers.get("idempotency-key").filter(|_| self.entry.changes) {
            let key = str::from_utf8(key.as_bytes());
            add(
                "requestId",
                key.map_err(|_| ServiceRefusal::invalid("Idempotency-Key", "it is not UTF-8"))?.into(),
            )?;
        }
        Ok(fields)
    }

    /// A URL holds only text, so the request's schema says which of it is a number or a boolean.
    fn typed(&self, name: &str, text: &str) -> Value {
        let schema = self.schema.get_or_init(|| {
            let inlined = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
            (self.entry.request_schema)(&mut inlined.into_generator()).to_value()
        });
        let kinds = &schema["properties"][name]["type"];
        let is_literal = |kind: &Value| kind == "integer" || kind == "number" || kind == "boolean";
        let takes_a_literal =
            is_literal(kinds) || kinds.as_array().is_some_and(|kinds| kinds.iter().any(is_literal));
        let literal = takes_a_literal.then(|| serde_json::from_str(text).ok()).flatten();
        literal.unwrap_or_else(|| text.into())
    }
}
