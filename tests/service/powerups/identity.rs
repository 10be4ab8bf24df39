//! Tokens, checked as in production, against keys on loopback.

use futures_util::future::join_all;
use powerups_tests::{Issuer, Reply, Server, World, id_claims, signed_with_keys_at, unsigned_token, until};
use serde_json::{Value, json};

use crate::table::*;

/// What a caller who got through hears from `getView`.
const ADMITTED: &str = "game_not_found";

struct Signed {
    world: World,
    issuer: Issuer,
    server: Server,
}

impl Signed {
    async fn start(variables: &[(&str, &str)]) -> Self {
        let (world, issuer) = (World::start().await, Issuer::start().await);
        let mut config = world.config(variables);
        config.tokens = signed_with_keys_at(&issuer.url());
        Self { server: Server::start(config).await, world, issuer }
    }

    fn claims(&self, changes: Value) -> Value {
        id_claims(&self.world.project, "ada", changes)
    }

    async fn try_token(&self, token: String) -> String {
        self.server.with_token(token).reason("getView", game()).await
    }

    async fn try_key(&self, key: usize) -> String {
        self.try_token(Issuer::sign(key, &self.claims(Value::Null))).await
    }

    async fn try_as_admin(&self, claims: &Value) -> String {
        self.server.with_token(Issuer::sign(0, claims)).reason("listGames", json!({})).await
    }
}

#[tokio::test]
async fn a_token_has_to_be_current_and_for_this_project() {
    let signed = Signed::start(&[]).await;
    let now = jsonwebtoken::get_current_timestamp();
    for (changes, expected) in [
        (json!({}), ADMITTED),
        (json!({"iat": now + 20, "auth_time": now + 20}), ADMITTED),
        (json!({"iat": now + 3000}), "invalid_token"),
        (json!({"auth_time": now + 3000}), "invalid_token"),
        (json!({"exp": now - 1}), "invalid_token"),
        (json!({"exp": null}), "invalid_token"),
        (json!({"aud": "another"}), "invalid_token"),
        (json!({"aud": null}), "invalid_token"),
        (json!({"iss": "https://securetoken.google.com/another"}), "invalid_token"),
        (json!({"sub": ""}), "invalid_token"),
        (json!({"sub": "a/b"}), "invalid_token"),
    ] {
        assert_eq!(
            signed.try_token(Issuer::sign(0, &signed.claims(changes.clone()))).await,
            expected,
            "{changes}"
        );
    }
    assert_eq!(signed.issuer.fetches(), 1);
}

#[tokio::test]
async fn an_emulators_token_has_to_be_current_and_for_this_project_too() {
    let world = World::start().await;
    let server = world.instance().await;
    let now = jsonwebtoken::get_current_timestamp();
    for (changes, cause) in [
        (json!({"exp": now}), "it has expired"),
        (json!({"iat": now + 3000}), "issued in the future"),
        (json!({"aud": "another"}), "for another project"),
        (json!({"aud": null}), "not a JSON Web Token"),
    ] {
        let reply =
            server.with_token(unsigned_token(&world.project, "ada", changes)).call("getView", game()).await;
        assert_eq!(reply.reason(), "invalid_token");
        assert!(reply.body["error"]["message"].as_str().unwrap().contains(cause), "{reply:?}");
    }
}

#[tokio::test]
async fn a_token_has_to_be_signed_by_the_published_key() {
    let signed = Signed::start(&[]).await;
    let claims = signed.claims(Value::Null);
    let genuine = Issuer::sign(0, &claims);
    let promoted = Issuer::sign(0, &signed.claims(json!({"admin": true})));
    let shared_secret = jsonwebtoken::Header { kid: Some("0".into()), ..Default::default() };
    for token in [
        unsigned_token(&signed.world.project, "ada", Value::Null),
        Issuer::sign_under(json!({"alg": "RS256", "kid": "0"}), 1, &claims),
        Issuer::sign_under(json!({"alg": "RS256"}), 0, &claims),
        Issuer::sign_under(json!({"alg": "none", "kid": "0"}), 0, &claims),
        jsonwebtoken::encode(
            &shared_secret,
            &claims,
            &jsonwebtoken::EncodingKey::from_secret(&[0; 32]).unwrap(),
        )
        .unwrap(),
        format!("{}.{}", promoted.rsplit_once('.').unwrap().0, genuine.rsplit_once('.').unwrap().1),
        "owner".to_owned(),
    ] {
        assert_eq!(signed.try_token(token.clone()).await, "invalid_token", "{token}");
    }
    let reply = signed.server.signed_out().call("getView", game()).await;
    assert_eq!(
        (reply.http_status, reply.status(), reply.reason()),
        (401, "UNAUTHENTICATED", "sign_in_required")
    );
}

#[tokio::test]
async fn a_token_that_has_passed_still_needs_its_signature_and_still_expires() {
    let signed = Signed::start(&[]).await;
    let token = Issuer::sign(0, &signed.claims(Value::Null));
    assert_eq!(signed.try_token(token.clone()).await, ADMITTED);
    let unsigned = token.rsplit_once('.').unwrap().0;
    assert_eq!(signed.try_token(format!("{unsigned}.AAAA")).await, "invalid_token");

    let brief = Issuer::sign(0, &signed.claims(json!({"exp": jsonwebtoken::get_current_timestamp() + 4})));
    until("it has expired", async || signed.try_token(brief.clone()).await == "invalid_token").await;
}

#[tokio::test]
async fn keys_are_followed_as_they_rotate() {
    let signed = Signed::start(&[]).await;
    assert_eq!(join_all((0..8).map(|_| signed.try_key(0))).await, [ADMITTED; 8]);
    assert_eq!(signed.issuer.fetches(), 1);
    signed.issuer.publish(Some(&[0, 1]));
    assert_eq!(signed.try_key(1).await, ADMITTED);

    signed.issuer.publish(Some(&[1]));
    signed.world.clock.advance_ms(Issuer::MAX_AGE_SECONDS * 1000 - 1);
    assert_eq!(signed.try_key(0).await, ADMITTED);
    signed.world.clock.advance_ms(1);
    assert_eq!(signed.try_key(0).await, "invalid_token");
    assert_eq!(signed.issuer.fetches(), 3);
}

#[tokio::test]
async fn unknown_key_ids_do_not_cause_a_fetch_each() {
    let signed = Signed::start(&[]).await;
    assert_eq!(signed.try_key(0).await, ADMITTED);
    for made_up in 0..20 {
        let header = json!({"alg": "RS256", "kid": format!("made-up-{made_up}")});
        assert_eq!(
            signed.try_token(Issuer::sign_under(header, 0, &signed.claims(Value::Null))).await,
            "invalid_token"
        );
    }
    assert_eq!(signed.issuer.fetches(), 2);
    signed.issuer.publish(Some(&[0, 1]));
    signed.world.clock.advance_ms(30_000);
    assert_eq!(signed.try_key(1).await, ADMITTED);
}

#[tokio::test]
async fn known_keys_go_on_working_while_their_server_is_down() {
    let signed = Signed::start(&[]).await;
    signed.issuer.publish(None);
    assert_eq!(signed.try_key(0).await, "keys_unavailable");
    for hopeless in [json!({"exp": 5}), json!({"aud": "another"})] {
        assert_eq!(signed.try_token(Issuer::sign(0, &signed.claims(hopeless))).await, "invalid_token");
    }
    signed.issuer.publish(Some(&[0]));
    signed.world.clock.advance_ms(1000);
    assert_eq!(signed.try_key(0).await, ADMITTED);

    signed.issuer.publish(None);
    signed.world.clock.advance_ms(Issuer::MAX_AGE_SECONDS * 1000);
    for _ in 0..5 {
        assert_eq!(signed.try_key(0).await, ADMITTED);
        assert_eq!(signed.try_key(1).await, "keys_unavailable");
    }
    assert_eq!(signed.issuer.fetches(), 3);
}

#[tokio::test]
async fn only_the_claim_true_makes_an_admin() {
    let signed = Signed::start(&[]).await;
    for (admin, expected) in [(json!(true), "ok"), (json!("true"), "admin_only"), (json!(1), "admin_only")] {
        assert_eq!(signed.try_as_admin(&signed.claims(json!({"admin": admin}))).await, expected, "{admin}");
    }
}

#[tokio::test]
async fn a_listed_service_account_is_an_admin() {
    let (email, audience) = ("matchmaker@demo.iam.gserviceaccount.com", "https://powerups.example");
    let signed = Signed::start(&[("ADMIN_SERVICE_ACCOUNTS", email), ("SERVICE_AUDIENCE", audience)]).await;
    let google = json!({"iss": "https://accounts.google.com", "aud": audience, "email": email, "email_verified": true});
    for (changes, expected) in [
        (json!({}), "ok"),
        (json!({"iss": "accounts.google.com"}), "ok"),
        (json!({"email": "other@demo.iam.gserviceaccount.com"}), "invalid_token"),
        (json!({"email_verified": false}), "invalid_token"),
        (json!({"aud": "https://other.example"}), "invalid_token"),
    ] {
        assert_eq!(
            signed.try_as_admin(&signed.claims(with(google.clone(), changes.clone()))).await,
            expected,
            "{changes}"
        );
    }
    let user_with_that_email = signed.claims(json!({"email": email, "email_verified": true}));
    assert_eq!(signed.try_as_admin(&user_with_that_email).await, "admin_only");
}

#[tokio::test]
async fn the_token_owner_is_a_games_server_only_where_tokens_are_unsigned() {
    let signed = Signed::start(&[]).await;
    assert_eq!(signed.server.with_token("owner").reason("listPresets", json!({})).await, "invalid_token");
    let emulated = Server::start(signed.world.config(&[("APP_CHECK", "enforce")])).await;
    assert_eq!(emulated.with_token("owner").reason("listPresets", json!({})).await, "ok");
    assert_eq!(emulated.admin().reason("listPresets", json!({})).await, "app_check_failed");
}

#[tokio::test]
async fn app_check_can_be_enforced() {
    let signed = Signed::start(&[("APP_CHECK", "enforce")]).await;
    assert_eq!(signed.try_key(0).await, "app_check_failed");
    let audiences = json!(["projects/123", format!("projects/{}", signed.world.project)]);
    let app =
        json!({"iss": "https://firebaseappcheck.googleapis.com/123", "aud": audiences, "sub": "1:123:web:a"});
    let ada = signed.server.with_token(Issuer::sign(0, &signed.claims(Value::Null)));
    for (key, changes, expected) in [
        (0, json!({}), ADMITTED),
        (1, json!({}), "app_check_failed"),
        (0, json!({"aud": ["projects/another"]}), "app_check_failed"),
        (0, json!({"iss": "https://elsewhere.example/123"}), "app_check_failed"),
        (0, json!({"exp": 1}), "app_check_failed"),
    ] {
        let token = Issuer::sign(key, &signed.claims(with(app.clone(), changes.clone())));
        let reply = Reply::of(ada.callable("getView", &game()).header("X-Firebase-AppCheck", token)).await;
        assert_eq!(reply.reason(), expected, "{key} {changes}");
    }
}
