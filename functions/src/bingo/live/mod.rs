//! The WebSocket of an event's live events.
//!
//! However many sockets watch an event, the instance has one [`feed`] for it, which one [`poll`] keeps up to
//! date. A [`socket`] holds only its place in the sequence, so a slow one has no queue that could grow.

mod audience;
mod feed;
mod hub;
mod poll;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    extract::{
        Path, State, WebSocketUpgrade, rejection::PathRejection, ws::rejection::WebSocketUpgradeRejection,
    },
    http::{
        HeaderMap, Uri,
        header::{HOST, ORIGIN},
    },
    response::Response,
    routing::get,
};
use hub::Hub;
use powerups_engine::bingo::LiveEvent;
use schemars::SchemaGenerator;
use serde_json::{Value, json};

use crate::{
    bingo::routes::{event_in_path, event_parameter},
    platform::{
        Feature, Instance, Running, ServiceRefusal,
        http::{only_parameter, own_route, refuse},
        operation::Access,
    },
};

const PATH: &str = "/api/app/clan-events/events/{eventId}/effects/live";
/// By default each socket would have 128 KiB for reading, and as much for writing.
const BUFFER_BYTES: usize = 2 << 10;
/// A client sends only tokens.
const MAX_MESSAGE_BYTES: usize = 16 << 10;
const MAX_UNSENT_BYTES: usize = 64 << 10;

pub(crate) struct LiveEvents;

impl Feature for LiveEvents {
    fn start(&self, instance: &Instance) -> Running {
        let hub = Arc::new(Hub::new(instance.clone()));
        let handle = async |State(hub), event_id, uri, headers, upgrade| {
            open(hub, event_id, (uri, headers), upgrade).unwrap_or_else(refuse)
        };
        let routes = Router::new().route(PATH, get(handle)).with_state(hub.clone());
        Running { routes, observer: Some(hub), ..Running::default() }
    }

    fn describe_routes(&self, schemas: &mut SchemaGenerator) -> Vec<(String, Value)> {
        vec![describe(schemas)]
    }
}

fn open(
    hub: Arc<Hub>,
    event_id: Result<Path<String>, PathRejection>,
    (uri, headers): (Uri, HeaderMap),
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ServiceRefusal> {
    let (event_id, after) = (event_in_path(event_id)?, only_parameter(&uri, "after")?);
    let upgrade =
        upgrade.map_err(|_| ServiceRefusal::invalid("Upgrade", "open this route as a WebSocket"))?;
    check_origin(&hub.instance, &headers)?;
    let place = hub.place_for_a_socket()?;
    let upgrade = upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(MAX_UNSENT_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |wire| {
        socket::serve(&hub, wire, &event_id, after).await;
        drop(place);
    }))
}

/// Browsers do not apply CORS to sockets.
fn check_origin(instance: &Instance, headers: &HeaderMap) -> Result<(), ServiceRefusal> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Some((allowed, origin)) = instance.config().allowed_origins.as_ref().zip(text(ORIGIN)) else {
        return Ok(());
    };
    let is_our_page = origin.split_once("://").map(|(_, host)| host) == text(HOST);
    let is_allowed = is_our_page || allowed.iter().any(|listed| listed == origin);
    is_allowed
        .then_some(())
        .ok_or_else(|| ServiceRefusal::invalid("Origin", "ALLOWED_ORIGINS does not list it"))
}

/// The route's path, with its item in OpenAPI.
fn describe(schemas: &mut SchemaGenerator) -> (String, Value) {
    let description = "A WebSocket. Send `{\"token\": ID_TOKEN}` first; each message back is one live event.";
    let mut operation = own_route("watchLiveEvents", description, Access::Player);
    operation["security"] = json!([]);
    operation["parameters"] = json!([event_parameter(), {
        "name": "after",
        "in": "query",
        "description": "The last `sequence` that you have, or 0 for all. Without it, only new events come.",
        "schema": {"type": "integer", "minimum": 0},
    }]);
    let message = json!({"application/json": {"schema": schemas.subschema_for::<LiveEvent>()}});
    operation["responses"]["101"] = json!({"description": "The socket is open", "content": message});
    (PATH.to_owned(), json!({"get": operation}))
}
