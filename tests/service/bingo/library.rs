//! The library of effects.

use powerups_tests::World;
use reqwest::Method;
use serde_json::{Value, json};

use crate::clan::*;

#[tokio::test]
async fn a_new_library_has_the_starters_and_a_deleted_one_stays_deleted_until_restored() {
    let world = World::start().await;
    let server = world.instance().await;
    let (admin, library) = (server.admin(), format!("{ADMIN}/effects/library"));
    let starters = admin.rest(Method::GET, &library, Value::Null).await.body;
    assert_eq!(starters["items"].as_array().unwrap().len(), 8);
    let lock = admin.rest(Method::GET, format!("{library}/tile-lock"), Value::Null).await.body;
    assert_eq!(
        pluck(&lock, ["type", "category", "target", "trigger"]),
        json!(["debuff", "offense", "enemy", "manual"])
    );

    assert_eq!(admin.rest(Method::DELETE, format!("{library}/shield"), Value::Null).await.reason(), "ok");
    assert_eq!(admin.reason("getEffect", json!({"id": "shield"})).await, "effect_not_found");
    assert_eq!(admin.ok("getEffect", json!({"id": "tile-lock"})).await, lock);
    admin.rest(Method::PATCH, format!("{library}/tile-lock"), json!({"name": "Padlock"})).await;
    let restored = admin.rest(Method::POST, format!("{library}/starter"), Value::Null).await.body;
    assert_eq!(
        (&restored["added"][0]["id"], restored["added"].as_array().unwrap().len()),
        (&json!("shield"), 8)
    );
    assert_eq!(
        admin.ok("getEffect", json!({"id": "tile-lock"})).await,
        with(lock, json!({"name": "Padlock", "version": 2}))
    );
    assert_eq!(all_pages(&admin, "listEffects", json!({}), 4).await.as_array().unwrap().len(), 15);

    for (filter, expected) in [
        ("type=buff&category=defense&trigger=reactive", json!(["shield", "uno-reverse"])),
        ("target=enemy&search=PAD", json!(["tile-lock"])),
        ("effectType=point_bonus&isActive=true", json!(["column-bonus-75", "row-bonus-50"])),
    ] {
        assert_eq!(
            each(&admin.rest(Method::GET, format!("{library}?{filter}"), Value::Null).await.body, "id"),
            expected
        );
    }
}

#[tokio::test]
async fn a_bad_definition_names_its_field_and_stores_nothing() {
    let (world, server) = running(json!({})).await;
    let (admin, before) = (server.admin(), world.database.dump_raw().await);
    let shield = json!({"name": "Wall", "config": {"type": "shield", "charges": 1}});
    for (change, field) in [
        (json!({"trigger": "manual"}), "trigger"),
        (json!({"config": {"type": "shield", "charges": 0}}), "config.charges"),
        (json!({"config": {"type": "shield"}}), "config.charges"),
        (json!({"config": {"type": "shield", "charges": 1, "points": 1}}), "config.points"),
        (json!({"config": {"type": "shield", "charges": -1}}), "config.charges"),
        (json!({"config": {"type": "point_bonus", "points": 1.5}}), "config.points"),
        (json!({"config": {"type": "point_bonus", "points": "many"}}), "config.points"),
        (json!({"config": {"type": "sword"}}), "config.type"),
        (json!({"name": " "}), "name"),
        (json!({"id": "starter"}), "id"),
    ] {
        let reply = admin.call("createEffect", with(shield.clone(), change)).await;
        assert_eq!(
            (reply.status(), &reply.details()["field"]),
            ("INVALID_ARGUMENT", &json!(field)),
            "{}",
            reply.body
        );
    }
    assert_eq!(admin.reason("createEffect", with(shield, json!({"id": "shield"}))).await, "effect_exists");
    assert_eq!(
        admin.call("updateEffect", json!({"id": "shield", "target": "all"})).await.details()["field"],
        "target"
    );
    assert_eq!(
        admin.reason("updateEffect", json!({"id": "shield", "expectedVersion": 7})).await,
        "version_conflict"
    );
    assert_eq!(world.database.dump_raw().await, before);
}

#[tokio::test]
async fn edits_reach_later_grants_on_every_instance_and_spare_earlier_ones() {
    let (world, server) =
        running(json!({"board": with(grid(1), json!({"rowEffects": rewards(&[("1", "shield")])}))})).await;
    let elsewhere = world.instance().await;
    complete(&server, "red", &["A1"]).await;
    let stronger =
        json!({"id": "shield", "config": {"type": "shield", "charges": 3}, "expiresAfterSeconds": 60});
    elsewhere.admin().ok("updateEffect", stronger).await;
    complete(&server, "blue", &["A1"]).await;
    elsewhere.admin().ok("updateEffect", json!({"id": "shield", "isActive": false})).await;
    complete(&server, "green", &["A1"]).await;
    for (team, charges) in [("red", json!([1])), ("blue", json!([3])), ("green", json!([]))] {
        assert_eq!(each(&hand(&server, team).await["defensive"], "remainingUses"), charges);
    }

    let admin = server.admin();
    assert_eq!(
        admin.ok("updateEffect", json!({"id": "shield", "expiresAfterSeconds": null})).await["expiresAfterSeconds"],
        Value::Null
    );
    assert_eq!(
        admin.call("deleteEffect", json!({"id": "shield"})).await.details(),
        &json!({"reason": "effect_in_use", "eventId": "e"})
    );
    set_status(&server, "finished").await;
    admin.ok("deleteEffect", json!({"id": "shield"})).await;
    assert_eq!(hand(&server, "red").await["defensive"][0]["name"], "Shield");
    assert_eq!(server.player("red").ok("getBoard", event()).await["effects"], json!([]));
}
