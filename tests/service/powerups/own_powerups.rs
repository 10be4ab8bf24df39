//! Powerups that real games have, each made from a definition alone.

use powerups_tests::{Client, World};
use serde_json::{Value, json};

use crate::table::*;

async fn applied(player: &Client, request: Value) -> Value {
    player.ok("recordMove", with(game(), request)).await["applied"].take()
}

#[tokio::test]
async fn freezing_a_rival_refuses_their_moves_and_then_cools_down() {
    let freeze = json!({"target": "opponent", "effect": "freeze", "durationMs": 3000, "cooldownMs": 10_000});
    let (world, server, [ada, bo, cy, di]) = two_against_two(defining(json!({"ice": freeze}))).await;
    show(&cy, json!("before")).await;
    let (thaw, ready_at) = (world.clock.in_ms(3000), world.clock.in_ms(10_000));
    assert_eq!(outcomes(&aim(&ada, "ice", "cy").await), ["cy hit"]);

    world.clock.advance_ms(2999);
    for request in [json!({}), json!({"board": "during"}), json!({"board": "during", "keepHint": true})] {
        let refusal = cy.call("recordMove", with(game(), request)).await;
        assert_eq!((refusal.reason(), &refusal.details()["until"]), ("frozen", &json!(thaw)));
    }
    assert_eq!(server.admin().reason("recordMove", json!({"gameId": "g", "playerId": "cy"})).await, "frozen");
    assert_eq!(view(&di).await["teammates"][0]["board"], "before");
    assert_eq!(column(&view(&cy).await["effects"], "effect"), json!(["freeze"]));
    show(&di, json!(1)).await;
    assert_eq!(aim(&ada, "ice", "di").await.reason(), "powerup_already_active");

    world.clock.advance_ms(1);
    show(&cy, json!("after")).await;
    let refusal = aim(&ada, "ice", "di").await;
    assert_eq!((refusal.reason(), &refusal.details()["readyAt"]), ("cooling_down", &json!(ready_at)));
    assert_eq!(view(&ada).await["cooldowns"], json!({"ice": ready_at}));
    assert_eq!(aim(&bo, "ice", "di").await.reason(), "ok");
    world.clock.advance_ms(7000);
    let inventory = json!({"hint": 0, "fog": 0, "peep": 0, "ice": 0});
    assert_eq!(aim(&ada, "ice", "di").await.body["result"]["inventory"], inventory);
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn double_points_count_for_two_answers_beside_another_powerup() {
    let double = json!({"moves": 2, "params": {"times": 2}, "slot": "score"});
    let (_world, server, [ada, bo, ..]) =
        two_against_two(and_built_in(defining(json!({"double": double})))).await;
    let used = spend(&ada, "double").await["powerup"].take();
    let doubled = json!([{"id": "double", "sequence": used["sequence"], "params": {"times": 2}}]);
    spend(&ada, "fog").await;
    assert_eq!(activate(&ada, "double").await.reason(), "powerup_already_active");

    assert_eq!(applied(&bo, json!({})).await, json!([]));
    for _ in ["the move", "its repeat"] {
        assert_eq!(applied(&ada, json!({"board": 0, "keepHint": true})).await, json!([]));
        assert_eq!(applied(&ada, json!({"board": 1, "moveNumber": 1})).await, doubled);
    }
    assert_eq!(column(&view(&ada).await["effects"], "movesLeft"), json!([1]));
    assert_eq!(applied(&ada, json!({})).await, doubled);
    assert_eq!(applied(&ada, json!({"board": 3, "moveNumber": 3})).await, json!([]));
    assert_eq!(activate(&ada, "double").await.reason(), "ok");
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn garbage_lines_and_a_theft_of_gold_reach_one_rival_with_their_params() {
    let lines = json!({"lines": [[1, 0], [0, 1]]});
    let powerups = json!({"garbage": {"target": "opponent", "params": lines}, "steal": {"target": "opponent", "params": 0.25}});
    let (_world, server, [ada, _, cy, di]) = two_against_two(defining(powerups)).await;
    let request = json!({"gameId": "g", "powerupId": "garbage", "targetId": "cy", "input": [[4]]});
    let used = ada.ok("activatePowerup", request).await["powerup"].take();
    assert_eq!((&used["params"], &used["durationMs"]), (&lines, &json!(0)));
    assert_eq!(outcomes(&aim(&ada, "steal", "cy").await), ["cy hit"]);

    let uses = cy.ok("listUses", game()).await["items"].take();
    assert_eq!(uses[0], with(used, json!({"playerId": "ada", "input": [[4]]})));
    assert_eq!(column(&uses, "params"), json!([lines, 0.25]));
    assert_eq!(di.ok("listUses", game()).await["items"], json!([]));
    assert_eq!(view(&cy).await["effects"], json!([]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn ink_covers_every_rivals_screen_and_blocks_their_peep() {
    let ink = json!({"target": "opponents", "effect": "obscure", "durationMs": 2000});
    let (world, server, [ada, bo, cy, di]) =
        two_against_two(and_built_in(defining(json!({"ink": ink})))).await;
    show(&ada, json!("secret")).await;
    assert_eq!(outcomes(&activate(&ada, "ink").await), ["cy hit", "di hit"]);
    spend(&cy, "peep").await;
    let until = json!(world.clock.in_ms(2000));
    for (player, fogged_until) in [(&ada, &Value::Null), (&bo, &Value::Null), (&cy, &until), (&di, &until)] {
        assert_eq!(view(player).await["foggedUntil"], *fogged_until);
    }
    assert_eq!(column(&view(&cy).await["opponents"], "board"), json!([null, null]));
    world.clock.advance_ms(2000);
    assert_eq!(column(&view(&cy).await["opponents"], "board"), json!(["secret", null]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_star_stops_every_attack_while_it_lasts() {
    let powerups = json!({"star": {"effect": "shield", "charges": 1000, "durationMs": 8000}, "shell": {"target": "opponent"}});
    let (world, server, [ada, _, cy, di]) = two_against_two(defining(powerups)).await;
    spend(&ada, "star").await;
    for attacker in [&cy, &cy, &di] {
        assert_eq!(outcomes(&aim(attacker, "shell", "ada").await), ["ada blocked"]);
    }
    assert_eq!(column(&view(&ada).await["effects"], "chargesLeft"), json!([997]));
    assert_eq!(view(&cy).await["inventory"]["shell"], 0);
    world.clock.advance_ms(8000);
    assert_eq!(outcomes(&aim(&di, "shell", "ada").await), ["ada hit"]);
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn extra_time_reaches_the_whole_side_past_any_shield() {
    let powerups =
        json!({"time": {"target": "team", "params": {"seconds": 10}}, "guard": {"effect": "shield"}});
    let (_world, server, [ada, bo, cy, _]) = two_against_two(defining(powerups)).await;
    spend(&bo, "guard").await;
    assert_eq!(outcomes(&activate(&ada, "time").await), ["ada hit", "bo hit"]);
    assert_eq!(bo.ok("listUses", game()).await["items"][1]["params"], json!({"seconds": 10}));
    assert_eq!(column(&view(&bo).await["effects"], "chargesLeft"), json!([1]));
    assert_eq!(cy.ok("listUses", game()).await["items"], json!([]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_wrong_target_or_input_spends_nothing() {
    let powerups = json!({"shell": {"target": "opponent"}, "gift": {"target": "ally"}, "boost": {}, "wave": {"target": "opponents"}});
    let (world, server, [ada, _, cy, di]) = two_against_two(defining(powerups)).await;
    let before = world.database.dump().await;
    let wrong = [
        ("shell", "bo"),
        ("shell", "ada"),
        ("shell", "nobody"),
        ("gift", "cy"),
        ("gift", "ada"),
        ("boost", "bo"),
        ("wave", "cy"),
    ];
    for (powerup, target) in wrong {
        assert_eq!(aim(&ada, powerup, target).await.reason(), "invalid_target", "{powerup} on {target}");
    }
    assert_eq!(activate(&ada, "shell").await.reason(), "invalid_target");
    assert_eq!(activate(&ada, "shelf").await.details()["field"], "powerupId");
    let request = |more| with(json!({"gameId": "g", "powerupId": "boost"}), more);
    assert_eq!(
        ada.call("activatePowerup", request(json!({"input": "x".repeat(1023)}))).await.details()["field"],
        "input"
    );
    assert_eq!(ada.reason("activatePowerup", request(json!({"playerId": "bo"}))).await, "admin_only");
    assert_eq!(world.database.dump().await, before);

    assert_eq!(outcomes(&activate(&ada, "gift").await), ["bo hit"]);
    di.ok("leaveGame", game()).await;
    assert_eq!(aim(&ada, "shell", "di").await.reason(), "invalid_target");
    assert_eq!(outcomes(&activate(&ada, "shell").await), ["cy hit"]);
    server.admin().ok("activatePowerup", request(json!({"playerId": "cy"}))).await;
    assert_eq!(view(&cy).await["inventory"]["boost"], 1);
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_wrong_definition_gets_every_problem_and_stores_nothing() {
    let world = World::start().await;
    let server = world.instance().await;
    let powerups = json!({"Big": {}, "ice": {"effect": "freeze", "target": "enemy", "cooldownMs": "3s"}, "zap": {"moves": 0}});
    let config = json!({"mode": "random", "powerups": powerups, "weights": {"zip": 1}});
    let requests = [
        ("configurePowerups", json!({"gameId": "g", "config": config, "playerIds": ["ada"]})),
        ("previewPowerups", json!({"config": config, "playerIds": ["ada"]})),
        ("savePreset", json!({"presetId": "p", "config": config, "playersMayHost": true, "maxPlayers": 2})),
    ];
    for (operation, request) in requests {
        let expected = [
            "powerups.Big invalid_id",
            "powerups.ice.target unknown_value",
            "powerups.ice.cooldownMs wrong_type",
            "powerups.ice.durationMs required",
            "powerups.zap.moves out_of_range",
            "weights.zip unknown_powerup",
        ];
        assert_eq!(problems(&server.admin().call(operation, request).await.details()["problems"]), expected);
    }
    assert!(world.database.dump().await.is_empty());
}

#[tokio::test]
async fn every_instance_plays_by_the_definitions_that_were_configured_last() {
    let world = World::start().await;
    let (here, there) = (world.instance().await, world.instance().await);
    configure(&here, defining(json!({"boost": {"params": "old"}})), &["ada"]).await;
    let old = view(&here.player("ada")).await;
    start(&there, defining(json!({"boost": {"params": "new"}})), &["ada"]).await;
    let ada = here.player("ada");
    assert_eq!(spend(&ada, "boost").await["powerup"]["params"], "new");

    let new = ada.ok("getView", json!({"gameId": "g", "definitionsTag": old["definitionsTag"]})).await;
    assert_eq!(
        (&new["definitions"]["boost"]["params"], &new["definitions"]["fog"]["effect"]),
        (&json!("new"), &json!("obscure"))
    );
    let known = ada.ok("getView", json!({"gameId": "g", "definitionsTag": new["definitionsTag"]})).await;
    assert_eq!(known.get("definitions"), None);
}

#[tokio::test]
async fn a_hint_with_a_duration_ends_by_time_or_by_a_move() {
    let config = json!({"durationsMs": {"hint": 4000}, "hint": {"lifetime": "until_next_move"}});
    let (world, server) = running(with(full_hands("fixed"), config), &["ada"]).await;
    let ada = server.player("ada");
    assert_eq!(spend(&ada, "hint").await["powerup"]["durationMs"], 4000);
    assert_eq!(activate(&ada, "hint").await.reason(), "powerup_already_active");
    world.clock.advance_ms(4000);
    spend(&ada, "hint").await;
    assert_eq!(ada.ok("recordMove", game()).await["hintEnded"], true);
    assert_eq!(view(&ada).await["activePowerup"], Value::Null);
    assert_audits_clean(&server).await;
}
