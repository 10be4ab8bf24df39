//! Seeded bad input for the callable envelope and for tokens. None of it may cause a 5xx.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_functions::registry;
use powerups_tests::{Client, Issuer, Reply, Server, World, signed_with_keys_at};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::TestRunner,
};
use reqwest::{Method, header::HeaderValue};
use serde_json::{Value, json};

use crate::games::{full_hands, game, own_powerups, running};

/// The same values in every run.
fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn any_json() -> impl Strategy<Value = Value> {
    let words = [
        "",
        ".",
        "..",
        "__x__",
        "a/b",
        "\0",
        "g",
        "ann",
        "hint",
        "%2F",
        "`",
        "@type",
        "9999-12-31T23:59:60Z",
    ];
    let text = prop_oneof![select(words.to_vec()).prop_map(String::from), any::<String>(), "[é😀]{120,300}"];
    let wrapped =
        |digits| json!({"@type": "type.googleapis.com/google.protobuf.Int64Value", "value": digits});
    let edges = json!([null, true, 0, -1, 0.5, 1e308, u32::MAX, i64::MIN, i64::MAX, u64::MAX]);
    let leaf = prop_oneof![
        select(edges.as_array().unwrap().clone()),
        text.clone().prop_map(Value::from),
        "-?[0-9]{0,21}".prop_map(wrapped),
    ];
    leaf.prop_recursive(3, 12, 3, move |inner| {
        let object = btree_map(text.clone(), inner.clone(), 0..3).prop_map(Value::from_iter);
        prop_oneof![vec(inner, 0..3).prop_map(Value::from), object]
    })
}

/// Up to three places in a run of bytes, and what to put in place of the byte at each.
fn splices() -> impl Strategy<Value = Vec<(Index, Vec<u8>)>> {
    let byte = prop_oneof![select(br#"{}[]",:\.=e-0"#.to_vec()), any::<u8>()];
    vec((any::<Index>(), vec(byte, 0..3)), 1..4)
}

fn spliced(text: &str, splices: Vec<(Index, Vec<u8>)>) -> Vec<u8> {
    splices.into_iter().fold(text.as_bytes().to_vec(), |mut bytes, (at, new)| {
        let at = at.index(bytes.len());
        bytes.splice(at..=at, new);
        bytes
    })
}

/// The JSON pointer of every value in `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let inside: Vec<_> = match value {
        Value::Object(members) => members.iter().map(|(name, member)| (name.clone(), member)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    let inside = inside.into_iter().flat_map(|(step, inner)| pointers(inner, &format!("{at}/{step}")));
    inside.chain([at.to_owned()]).collect()
}

fn replaced(mut value: Value, at: Index, new: Value) -> Value {
    let pointer = at.get(&pointers(&value, "")).clone();
    *value.pointer_mut(&pointer).unwrap() = new;
    value
}

fn good_calls() -> impl Strategy<Value = (&'static str, Value)> {
    let config = full_hands("fixed");
    let calls = [
        ("activatePowerup", json!({"gameId": "g", "powerupId": "hint", "requestId": "r"})),
        ("recordMove", json!({"gameId": "g", "playerId": "ann", "board": [[1]], "keepHint": true})),
        ("previewPowerups", json!({"config": own_powerups(), "teams": {"red": ["ann"], "blue": []}})),
        (
            "grantPowerups",
            json!({"gameId": "g", "playerId": "ann", "powerups": {"fog": 1}, "reason": "Streak"}),
        ),
        ("setAnswers", json!({"gameId": "g", "answers": {"a": [1], "b": null}})),
        ("grantToStash", json!({"playerId": "ann", "powerups": {"fog": 1}, "grantId": "order"})),
        ("addPlayer", json!({"gameId": "g", "playerId": "cy"})),
        ("getGameHistory", json!({"gameId": "g", "limit": 5, "pageToken": null})),
        ("configurePowerups", json!({"gameId": "h", "config": config, "playerIds": ["ann"], "seed": "s"})),
        (
            "savePreset",
            json!({"presetId": "p", "config": config, "playersMayHost": true, "maxPlayers": 2, "retentionDays": 1}),
        ),
        ("createGame", json!({"presetId": "p", "gameId": null, "durationsMs": {"fog": 100}})),
    ];
    select(calls.map(|(name, data)| (name, json!({"data": data}))).to_vec())
}

/// Whether it was accepted. Otherwise it has to be refused as the caller's fault, with a reason.
async fn is_accepted(client: &Client, name: &str, body: Vec<u8>) -> bool {
    let shown = String::from_utf8_lossy(&body).into_owned();
    let request = client.request(Method::POST, format_args!("/{name}"));
    let reply = Reply::of(request.header("content-type", "application/json").body(body)).await;
    let is_well_formed = match reply.http_status {
        200 => reply.body["result"].is_object(),
        400..500 if reply.status() == "INVALID_ARGUMENT" => reply.details()["field"].is_string(),
        400..500 => reply.details()["reason"].is_string(),
        _ => false,
    };
    assert!(is_well_formed, "{name} answered {shown} with {reply:?}");
    reply.http_status == 200
}

#[tokio::test]
async fn any_value_in_any_place_of_a_good_call_gets_a_clear_answer() {
    let (_world, server) = running().await;
    let mut accepted = 0;
    for ((name, body), at, new) in samples((good_calls(), any::<Index>(), any_json()), 1000) {
        let body = replaced(body, at, new).to_string().into_bytes();
        accepted += u32::from(is_accepted(&server.admin(), name, body).await);
    }
    assert!((20..900).contains(&accepted), "{accepted} were accepted, so the input misses its aim");
    assert_eq!(server.admin().ok("auditGame", game("g")).await["consistent"], true);
}

#[tokio::test]
async fn any_damage_to_an_envelope_gets_a_clear_answer() {
    let (_world, server) = running().await;
    for ((name, body), splices) in samples((good_calls(), splices()), 1000) {
        let body = spliced(&body.to_string(), splices);
        let is_json = serde_json::from_slice::<Value>(&body).is_ok();
        assert!(!is_accepted(&server.admin(), name, body).await || is_json);
    }
}

#[tokio::test]
async fn any_data_for_any_operation_gets_a_clear_answer() {
    let (_world, server) = running().await;
    let names: Vec<_> = registry::operations().iter().map(|entry| entry.name).collect();
    for (name, data) in samples((select(names), any_json()), 500) {
        is_accepted(&server.admin(), name, json!({"data": data}).to_string().into_bytes()).await;
    }
}

#[tokio::test]
async fn no_altered_token_is_accepted_and_no_odd_claim_makes_an_admin() {
    let (world, issuer) = (World::start().await, Issuer::start().await);
    let mut config = world.config(&[]);
    config.tokens = signed_with_keys_at(&issuer.url());
    let server = Server::start(config).await;
    let answer_to = async |token: &[u8]| {
        let header = HeaderValue::from_bytes(&[b"Bearer ", token].concat()).ok()?;
        let request = server.signed_out().callable("listPresets", &json!({})).header("authorization", header);
        Some(Reply::of(request).await.reason().to_owned())
    };
    let now = jsonwebtoken::get_current_timestamp();
    let claims = json!({
        "iss": format!("https://securetoken.google.com/{}", world.project), "aud": [world.project],
        "sub": "ann", "iat": now, "exp": now + 3600, "admin": false, "email": "ann@example.com",
    });
    let token = Issuer::sign(0, &claims);
    assert_eq!(answer_to(token.as_bytes()).await.unwrap(), "admin_only");

    let (_, after_header) = token.split_once('.').unwrap();
    let headers = samples((any::<Index>(), any_json()), 200).into_iter().map(|(at, new)| {
        let header = replaced(json!({"kid": "0", "alg": "RS256", "crit": [], "jwk": null}), at, new);
        format!("{}.{after_header}", BASE64.encode(header.to_string())).into_bytes()
    });
    for altered in samples(splices(), 600).into_iter().map(|splices| spliced(&token, splices)).chain(headers)
    {
        if let Some(reason) = answer_to(&altered).await.filter(|_| altered.trim_ascii() != token.as_bytes()) {
            assert_eq!(reason, "invalid_token", "{}", String::from_utf8_lossy(&altered));
        }
    }
    for (at, new) in samples((any::<Index>(), any_json()), 400) {
        let claims = replaced(claims.clone(), at, new);
        let reason = answer_to(Issuer::sign(0, &claims).as_bytes()).await.unwrap();
        let allowed = if claims["admin"] == true { ["ok"; 2] } else { ["admin_only", "invalid_token"] };
        assert!(allowed.contains(&reason.as_str()), "{claims}: {reason}");
    }
}
