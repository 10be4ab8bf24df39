//! Solutions that only the server holds.

use powerups_engine::DAY_MS;
use powerups_functions::registry;
use powerups_tests::World;
use serde_json::{Map, Value, json};

use crate::table::*;

pub fn answering() -> Value {
    let powerups =
        json!({"fifty_fifty": {"answers": true}, "taunt": {"answers": true, "target": "everyone"}});
    with(and_built_in(defining(powerups)), json!({"hint": {"answers": true, "lifetime": "until_next_move"}}))
}

#[tokio::test]
async fn a_fifty_fifty_and_a_letter_of_the_solution_each_cost_one_powerup() {
    let (_world, server) = running(answering(), &["ada", "bo"]).await;
    let ada = server.player("ada");
    assert_eq!(ask(&ada, "hint", json!("3")).await.reason(), "answer_not_found");
    assert_eq!(ada.reason("setAnswers", json!({"gameId": "g", "answers": {}})).await, "admin_only");
    let stored = set_answers(&server, json!({"q1": {"wrong": [[0], [2]]}, "3": "E", "4": "L"})).await;
    assert_eq!(stored.body["result"], json!({"count": 3}));
    for unknown in [json!("q2"), json!(["q1"]), Value::Null] {
        assert_eq!(ask(&ada, "fifty_fifty", unknown).await.reason(), "answer_not_found");
    }

    let half = ask(&ada, "fifty_fifty", json!("q1")).await.body["result"].take();
    assert_eq!(
        (&half["answer"], &half["inventory"]["fifty_fifty"]),
        (&json!({"wrong": [[0], [2]]}), &json!(1))
    );
    assert_eq!(ask(&ada, "hint", json!(3.0)).await.body["result"]["answer"], "E");
    // Neither a running Hint nor a spent one gives another letter, or tells which keys there are.
    for reason in ["powerup_already_active", "powerup_unavailable"] {
        assert_eq!(
            [ask(&ada, "hint", json!(4)).await.reason(), ask(&ada, "hint", json!(5)).await.reason()],
            [reason; 2]
        );
        ada.ok("recordMove", game()).await;
    }

    assert_eq!(set_answers(&server, json!({"q1": "new", "3": null})).await.body["result"]["count"], 2);
    assert_eq!(column(&ada.ok("listUses", game()).await["items"], "answer"), json!([half["answer"], "E"]));
    assert_eq!(ask(&ada, "fifty_fifty", json!("q1")).await.body["result"]["answer"], "new");
    assert_eq!(ask(&server.player("bo"), "hint", json!(3)).await.reason(), "answer_not_found");
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn answers_last_through_configuring_but_not_into_a_rematch() {
    let world = World::start().await;
    let (here, there) = (world.instance().await, world.instance().await);
    configure(&here, full_hands("fixed"), &["ada"]).await;
    let unused = set_answers(&here, json!({"q": "first"})).await.body["result"].take();
    assert_eq!(problems(&unused["warnings"]), ["answers not_used"]);
    start(&here, answering(), &["ada"]).await;
    let ada = here.player("ada");
    assert_eq!(ask(&ada, "fifty_fifty", json!("q")).await.body["result"]["answer"], "first");
    set_answers(&there, json!({"q": "second"})).await;
    assert_eq!(ask(&ada, "fifty_fifty", json!("q")).await.body["result"]["answer"], "second");

    there.admin().ok("endGame", game()).await;
    assert_eq!(set_answers(&there, json!({"q": "lost"})).await.reason(), "game_finished");
    there.admin().ok("restartGame", game()).await;
    assert_eq!(world.database.get("games/g/powerupAnswers/current").await, Value::Null);
    there.admin().ok("startGame", game()).await;
    assert_eq!(ask(&ada, "fifty_fifty", json!("q")).await.reason(), "answer_not_found");
    assert_eq!(ada.ok("listUses", game()).await["items"], json!([]));
    assert_audits_clean(&here).await;

    set_answers(&there, json!({"q": "third"})).await;
    there.admin().ok("deleteGame", game()).await;
    assert!(!format!("{:?}", world.database.dump().await).contains("third"));
}

#[tokio::test]
async fn answers_past_a_limit_are_refused_whole_and_no_refusal_repeats_one() {
    let (world, server) = running(answering(), &["ada"]).await;
    let large = |from: usize| {
        Value::from(Map::from_iter(
            (from..from + 15).map(|key| (key.to_string(), "secret".repeat(2700).into())),
        ))
    };
    assert_eq!(set_answers(&server, large(0)).await.reason(), "ok");
    let before = world.database.dump().await;
    let refused = [
        (large(2), "answers_too_large"),
        (json!({"big": "secret".repeat(3000), "fine": 1}), "invalid_config"),
        (json!({"": "secret"}), "invalid_config"),
        (json!({"odd": {"hasOwnProperty": "secret"}}), "invalid_config"),
        (json!("secret"), "invalid_argument"),
    ];
    for (answers, reason) in refused {
        let reply = set_answers(&server, answers).await;
        assert!(reply.reason() == reason && !reply.body.to_string().contains("secret"), "{reply:?}");
    }
    assert_eq!(world.database.dump().await, before);
    assert_eq!(
        set_answers(&server, json!({"__proto__": 1, "hasOwnProperty": 2, "a/b.`": 3})).await.reason(),
        "ok"
    );
    assert_eq!(ask(&server.player("ada"), "hint", json!("hasOwnProperty")).await.body["result"]["answer"], 2);
}

#[tokio::test]
async fn an_answer_is_in_no_reply_document_or_log_but_those_of_its_user() {
    let (world, server) = with_preset(json!({"config": answering(), "teamIds": ["red", "blue"], "spectators": true, "spectatorsSeeBoards": "all"})).await;
    let process = world.process().await;
    let invitation = process
        .admin()
        .ok("createGame", new_match(json!({"teams": {"red": ["ada", "bo"], "blue": ["cy"]}})))
        .await;
    process.player("sam").ok("joinGame", with(invitation, json!({"as": "spectator"}))).await;
    process.admin().ok("startGame", game()).await;
    set_answers(&process, json!({"mine": "swordfish", "other": "haddock"})).await;
    let ada = process.player("ada");
    let request =
        |powerup| json!({"gameId": "g", "powerupId": powerup, "input": "mine", "requestId": powerup});
    for powerup in ["taunt", "hint"] {
        assert_eq!(ada.ok("activatePowerup", request(powerup)).await["answer"], "swordfish");
    }
    spend(&process.player("cy"), "peep").await;

    let (mut told, mut told_ada) = (String::new(), String::new());
    for lookup in registry::operations().iter().filter(|entry| !entry.changes) {
        for data in [game(), with(game(), json!({"playerId": "ada"})), json!({"playerId": "ada"}), json!({})]
        {
            told_ada += &ada.call(lookup.name, data.clone()).await.body.to_string();
            for caller in ["bo", "cy", "sam", "stranger"]
                .map(|name| process.player(name))
                .into_iter()
                .chain([process.admin()])
            {
                told += &caller.call(lookup.name, data.clone()).await.body.to_string();
            }
        }
    }
    // Another's request id, or name, gets a player nothing.
    let stolen = with(request("hint"), json!({"playerId": "ada"}));
    assert_eq!(process.player("bo").reason("activatePowerup", stolen).await, "admin_only");
    assert_eq!(process.player("sam").reason("activatePowerup", request("hint")).await, "not_a_player");
    assert!(told.contains("taunt") && !told.contains("swordfish") && !told.contains("haddock"));
    assert!(told_ada.contains("swordfish") && !told_ada.contains("haddock"));

    let stored = world.database.dump().await;
    let holders = |word| -> Vec<_> {
        let holding = stored.iter().filter(|(_, fields)| fields.to_string().contains(word));
        holding.map(|(key, _)| key.split('/').nth(2).unwrap()).collect()
    };
    assert_eq!(holders("haddock"), ["powerupAnswers"]);
    // The rules' tests show that no player reads these.
    assert_eq!(
        holders("swordfish"),
        ["powerupAnswers", "powerupHistory", "powerupHistory", "powerupReceipts", "powerupReceipts"]
    );

    world
        .database
        .edit("games/g/powerupAnswers/current", json!({"answers": {"stringValue": "{\"other\": \"haddock"}}))
        .await;
    let damaged = ask(&server.player("bo"), "fifty_fifty", json!("mine")).await;
    assert!(
        damaged.reason() == "damaged_document" && !damaged.body.to_string().contains("haddock"),
        "{damaged:?}"
    );
    let log = process.terminate().await.1.concat();
    assert!(
        log.contains("activatePowerup") && !log.contains("swordfish") && !log.contains("haddock"),
        "{log}"
    );
}

#[tokio::test]
async fn answers_outlast_the_entry_that_set_them_and_an_admin_who_acts_for_a_player_is_told_none() {
    let world = World::start().await;
    let server = world.instance().await;
    let setup =
        |days| json!({"gameId": "g", "config": answering(), "playerIds": ["ada"], "retentionDays": days});
    server.admin().ok("configurePowerups", setup(1)).await;
    set_answers(&server, json!({"9007199254740992": "even", "9007199254740993": "odd"})).await;
    server.admin().ok("configurePowerups", setup(30)).await;
    world.clock.advance_ms(2 * DAY_MS);
    server.admin().ok("startGame", game()).await;
    let request =
        json!({"gameId": "g", "playerId": "ada", "powerupId": "hint", "input": 9_007_199_254_740_993_u64});
    assert_eq!(server.admin().ok("activatePowerup", request).await.get("answer"), None);
    assert_eq!(server.player("ada").ok("listUses", game()).await["items"][0]["answer"], "odd");
    assert_audits_clean(&server).await;
}
