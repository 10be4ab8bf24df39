//! Parts of requests that tests of several kinds send.

use serde_json::{Value, json};

use crate::Server;

pub const ADMIN: &str = "/api/admin/clan-events";
pub const APP: &str = "/api/app/clan-events";

/// `base`, with the fields of `more`.
pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// Two of every powerup: for each player, or in `fixed` for all.
pub fn full_hands(mode: &str) -> Value {
    json!({"mode": mode, "maxPowerupsPerEntity": 6, "fixedList": ["hint", "hint", "fog", "fog", "peep", "peep"]})
}

/// A request about the event `e`.
pub fn about(more: Value) -> Value {
    with(json!({"eventId": "e"}), more)
}

/// Grants an effect in the event `e`, and gives the earned effect's id.
pub async fn grant(server: &Server, team: &str, effect: &str) -> Value {
    server.admin().ok("grantEffect", about(json!({"teamId": team, "buffDebuffId": effect}))).await["id"]
        .take()
}
