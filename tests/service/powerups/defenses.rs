//! Shields and reflections.

use serde_json::{Value, json};

use crate::table::*;

pub fn arsenal() -> Value {
    and_built_in(defining(json!({
        "guard": {"effect": "shield"},
        "mirror": {"effect": "reflect", "slot": "mirror"},
        "ice": {"target": "opponent", "effect": "freeze", "durationMs": 3_600_000},
        "shell": {"target": "opponent"},
        "spy": {"target": "opponent", "effect": "reveal", "moves": 2},
    })))
}

#[tokio::test]
async fn each_target_defends_alone_and_reflects_before_it_blocks() {
    let (world, server) = running(arsenal(), &["ada", "bo", "cy", "di"]).await;
    let [ada, bo, cy, di] = ["ada", "bo", "cy", "di"].map(|name| server.player(name));
    for (player, defense) in [(&bo, "guard"), (&bo, "mirror"), (&cy, "guard")] {
        spend(player, defense).await;
    }
    assert_eq!(outcomes(&activate(&ada, "fog").await), ["bo reflected, hit", "cy blocked", "di hit"]);
    let until = json!(world.clock.in_ms(5000));
    for (player, fogged_until) in [(&ada, &until), (&bo, &Value::Null), (&cy, &Value::Null), (&di, &until)] {
        assert_eq!(view(player).await["foggedUntil"], *fogged_until);
    }
    assert_eq!(column(&view(&bo).await["effects"], "id"), json!(["guard"]));
    assert_eq!(activate(&bo, "guard").await.reason(), "powerup_already_active");
    assert_eq!(activate(&cy, "guard").await.reason(), "ok");
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_reflected_attack_meets_only_its_senders_shield() {
    let (_world, server, [ada, _, cy, _]) = two_against_two(arsenal()).await;
    for (player, defense) in [(&ada, "guard"), (&ada, "mirror"), (&cy, "mirror")] {
        spend(player, defense).await;
    }
    assert_eq!(outcomes(&aim(&ada, "ice", "cy").await), ["cy reflected, blocked"]);
    show(&ada, json!(1)).await;
    spend(&cy, "mirror").await;
    assert_eq!(outcomes(&aim(&ada, "ice", "cy").await), ["cy reflected, hit"]);
    assert_eq!(ada.reason("recordMove", json!({"gameId": "g", "board": 2})).await, "frozen");
    show(&cy, json!(1)).await;
    let seen = view(&ada).await;
    assert_eq!(
        (column(&seen["effects"], "id"), &seen["inventory"]["ice"]),
        (json!(["mirror", "ice"]), &json!(0))
    );
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_reflected_reveal_shows_the_senders_board_to_the_defender_alone() {
    let (_world, server, [ada, bo, cy, di]) = two_against_two(arsenal()).await;
    for (player, board) in [(&ada, "A"), (&bo, "B"), (&cy, "C")] {
        show(player, json!(board)).await;
    }
    spend(&cy, "mirror").await;
    assert_eq!(outcomes(&aim(&ada, "spy", "cy").await), ["cy reflected, hit"]);
    show(&ada, json!("A1")).await;
    for (player, boards) in
        [(&ada, json!([null, null])), (&cy, json!(["A1", null])), (&di, json!([null, null]))]
    {
        assert_eq!(column(&view(player).await["opponents"], "board"), boards);
    }
    show(&ada, json!("A2")).await;
    assert_eq!(column(&view(&cy).await["opponents"], "board"), json!([null, null]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn leaving_and_coming_back_lifts_no_freeze_and_the_end_lifts_everything() {
    let (_world, server, [ada, _, cy, di]) = two_against_two(arsenal()).await;
    aim(&ada, "ice", "cy").await;
    spend(&di, "guard").await;
    cy.ok("leaveGame", game()).await;
    server.admin().ok("addPlayer", json!({"gameId": "g", "playerId": "cy"})).await;
    assert_eq!(cy.reason("recordMove", game()).await, "frozen");
    for operation in ["endGame", "restartGame", "startGame"] {
        server.admin().ok(operation, game()).await;
        assert_eq!([&view(&cy).await["effects"], &view(&di).await["effects"]], [&json!([]); 2]);
        assert_audits_clean(&server).await;
    }
    show(&cy, json!(1)).await;
    assert_eq!(outcomes(&aim(&ada, "shell", "di").await), ["di hit"]);
}

#[tokio::test]
async fn a_use_that_others_count_down_holds_no_slot_and_a_teams_shield_shows_opponents_nothing() {
    let powerups = json!({
        "ink": {"target": "opponent", "effect": "obscure", "moves": 1, "durationMs": 600_000},
        "smudge": {"target": "opponent", "effect": "obscure", "moves": 1},
        "wall": {"target": "team", "effect": "shield"},
    });
    let (world, server, [ada, _, cy, di]) = two_against_two(and_built_in(defining(powerups))).await;
    assert_eq!([aim(&ada, "ink", "cy").await.reason(), aim(&ada, "smudge", "di").await.reason()], ["ok"; 2]);
    spend(&di, "peep").await;
    for is_blocked in [true, false] {
        assert_eq!(view(&di).await["peepBlocked"], is_blocked);
        show(&di, json!(1)).await;
    }
    assert_eq!(view(&cy).await["foggedUntil"], world.clock.in_ms(600_000));

    let before = world.database.get(STATE).await["latestAreaUse"].take();
    let wall = spend(&ada, "wall").await["powerup"]["sequence"].take();
    assert_eq!(world.database.get(STATE).await["latestAreaUse"], before);
    assert_eq!(world.database.get("games/g/players/bo/powerups/current").await["latestUse"], wall);
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn effects_that_wait_for_moves_cannot_fill_the_games_state() {
    let names: Vec<_> = (0..200).map(|number| format!("p{number}")).collect();
    let ink = json!({"ink": {"target": "opponents", "effect": "obscure", "moves": 1}});
    let (_world, server) =
        running(and_built_in(defining(ink)), &names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    for name in &names[..10] {
        spend(&server.player(name), "ink").await;
    }
    assert_eq!(activate(&server.player("p10"), "ink").await.reason(), "too_many_effects");
    spend(&server.player("p10"), "fog").await;
}
