//! A board is looked for in every reply, and in every document but its own, after each step of a seeded game.

use std::collections::BTreeSet;

use powerups_functions::registry;
use powerups_tests::Server;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::table::*;

const PLAYERS: [&str; 4] = ["ada", "bo", "cy", "di"];

fn random_definitions(dice: &mut StdRng) -> Value {
    let mut one_of = |choices: &[&'static str]| *choices.choose(dice).unwrap();
    let attack = ["opponent", "opponents", "everyone"];
    json!({
        "spy": {"effect": "reveal", "target": one_of(&attack), "durationMs": 4000, "slot": one_of(&["main", "eyes"])},
        "scan": {"effect": "reveal", "target": one_of(&attack), "durationMs": 9000, "slot": "scan"},
        "guard": {"effect": "shield", "target": one_of(&["self", "ally", "team"])},
        "mirror": {"effect": "reflect", "target": one_of(&["self", "ally", "team"]), "slot": "mirror"},
        "shell": {"target": one_of(&attack)},
    })
}

/// Whose boards are in what `user` is told by any operation that a player may call to look.
async fn boards_shown_to(server: &Server, user: &str) -> BTreeSet<&'static str> {
    let (client, mut told) = (server.player(user), String::new());
    for lookup in registry::operations().iter().filter(|entry| !entry.changes) {
        told += &client.call(lookup.name, game()).await.body.to_string();
    }
    let by_name = json!({"gameId": "g", "boards": PLAYERS.map(|player| json!({"playerId": player}))});
    owners_in(&(told + &client.call("getView", by_name).await.body.to_string()))
}

fn owners_in(text: &str) -> BTreeSet<&'static str> {
    PLAYERS.into_iter().filter(|owner| text.contains(&format!("board of {owner}"))).collect()
}

#[tokio::test]
async fn a_board_reaches_only_teammates_and_those_whose_reveal_has_hit_its_owner() {
    let mut reveals_seen = 0;
    for seed in 0..4 {
        let dice = &mut StdRng::seed_from_u64(seed);
        let definitions = random_definitions(dice);
        let preset =
            json!({"config": defining(definitions.clone()), "teamIds": ["red", "blue"], "spectators": true});
        let (world, server) = with_preset(preset).await;
        let teams = json!({"red": PLAYERS[..2], "blue": PLAYERS[2..]});
        let invitation = server.admin().ok("createGame", new_match(json!({"teams": teams}))).await;
        server.player("sam").ok("joinGame", with(invitation, json!({"as": "spectator"}))).await;
        server.admin().ok("startGame", game()).await;
        // Viewer, owner and end.
        let mut rights = vec![];
        for (at, player) in PLAYERS.into_iter().enumerate() {
            show(&server.player(player), json!({"secret": format!("board of {player}")})).await;
            rights.push((player.to_owned(), PLAYERS[at ^ 1].to_owned(), i64::MAX));
        }

        for _ in 0..20 {
            world.clock.advance_ms(dice.random_range(0..3) * 1000);
            let ids: Vec<_> = definitions.as_object().unwrap().keys().collect();
            let (user, id) = (*PLAYERS.choose(dice).unwrap(), *ids.choose(dice).unwrap());
            let takes_a_choice = definitions[id]["target"] == "opponent";
            let target = PLAYERS.choose(dice).filter(|_| takes_a_choice);
            let request = json!({"gameId": "g", "powerupId": id, "targetId": target, "requestId": dice.random::<u64>().to_string()});
            let reply = server.player(user).call("activatePowerup", request).await.body;
            assert_eq!(owners_in(&reply.to_string()), BTreeSet::new());
            let (now, lasts) =
                (world.clock.now().millis(), definitions[id]["durationMs"].as_i64().unwrap_or(0));
            for target in reply["result"]["powerup"]["targets"].as_array().into_iter().flatten() {
                let (user, other) = (user.to_owned(), target["playerId"].as_str().unwrap().to_owned());
                rights.extend(
                    (target["outcome"] == "hit" && user != other)
                        .then(|| (user.clone(), other.clone(), now + lasts)),
                );
                rights.extend((target["senderOutcome"] == "hit").then_some((other, user, now + lasts)));
            }

            for viewer in PLAYERS.into_iter().chain(["sam", "stranger"]) {
                let own = rights.iter().filter(|(holder, _, end)| holder == viewer && now < *end);
                let allowed: BTreeSet<_> = own.map(|(_, owner, _)| owner.as_str()).collect();
                assert_eq!(boards_shown_to(&server, viewer).await, allowed, "{viewer} with the seed {seed}");
                reveals_seen += allowed.len().saturating_sub(1);
            }
        }
        let stored = world.database.dump().await;
        let holders = stored.iter().filter(|(_, fields)| !owners_in(&fields.to_string()).is_empty());
        assert!(
            holders
                .map(|(key, _)| key.clone())
                .eq(PLAYERS.map(|owner| format!("games/g/powerupBoards/{owner}")))
        );
    }
    assert!(reveals_seen > 20, "{reveals_seen}");
}
