//! Sides in a match.

use serde_json::{Value, json};

use crate::table::*;

#[tokio::test]
async fn fog_spares_teammates_who_see_each_others_boards() {
    let (_world, server, [ada, bo, cy, _]) = two_against_two(full_hands("fixed_per_player")).await;
    show(&ada, json!("A")).await;
    assert_eq!(outcomes(&activate(&ada, "fog").await), ["cy hit", "di hit"]);
    let seen = view(&bo).await;
    assert_eq!(seen["teammates"], json!([{"playerId": "ada", "foggedUntil": null, "board": "A"}]));
    assert_eq!((&seen["teamId"], &seen["foggedUntil"]), (&json!("red"), &Value::Null));
    assert_eq!(column(&seen["opponents"], "playerId"), json!(["cy", "di"]));
    assert_eq!(column(&view(&cy).await["opponents"], "board"), json!([null, null]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_newcomer_takes_the_team_that_they_ask_for_or_the_smallest() {
    let (_world, server) = with_preset(json!({"teamIds": ["red", "blue"], "maxPlayers": 5})).await;
    let [ada, bo, cy, di] = ["ada", "bo", "cy", "di"].map(|name| server.player(name));
    let invitation = ada.ok("createGame", new_match(json!({}))).await;
    let into = |team: &str| with(invitation.clone(), json!({"teamId": team}));
    assert_eq!(bo.ok("joinGame", invitation.clone()).await["teamId"], "blue");
    assert_eq!(cy.ok("joinGame", into("blue")).await["teamId"], "blue");
    let refusal = di.call("joinGame", into("green")).await;
    assert_eq!((refusal.reason(), &refusal.details()["teamIds"]), ("no_such_team", &json!(["blue", "red"])));

    // Changing sides in the lobby must not show a board that has been laid out.
    show(&ada, json!("A")).await;
    assert_eq!(cy.ok("joinGame", into("red")).await["teams"], json!({"blue": ["bo"], "red": ["ada", "cy"]}));
    assert_eq!(view(&cy).await["teammates"][0]["board"], Value::Null);
    ada.ok("startGame", game()).await;
    assert_eq!(view(&cy).await["teammates"][0]["board"], "A");
    assert_eq!(bo.reason("joinGame", into("red")).await, "game_already_started");

    let added =
        async |player: &str| server.admin().ok("addPlayer", json!({"gameId": "g", "playerId": player})).await;
    cy.ok("leaveGame", game()).await;
    assert_eq!(added("di").await["teamId"], "red");
    assert_eq!(added("cy").await["teams"], json!({"blue": ["bo"], "red": ["ada", "di", "cy"]}));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn teams_that_do_not_match_the_players_are_refused() {
    let (world, server) = with_preset(json!({"teamIds": ["red", "blue"]})).await;
    let (admin, before) = (server.admin(), world.database.dump().await);
    let setup = |teams| json!({"gameId": "g", "config": {"mode": "random"}, "playerIds": ["ada", "bo", "cy"], "teams": teams});
    let refusal =
        admin.call("configurePowerups", setup(json!({"blue": ["ada", "zed"], "red": ["ada"]}))).await;
    assert_eq!(
        problems(&refusal.details()["problems"]),
        ["teams.blue[1] unknown_player", "teams.red[0] repeated"]
    );
    assert_eq!(
        admin.reason("createGame", new_match(json!({"teams": {"green": ["ada"]}}))).await,
        "no_such_team"
    );
    let chosen = new_match(json!({"teams": {"red": ["bo"]}}));
    assert_eq!(server.player("ada").reason("createGame", chosen).await, "hosting_not_allowed");
    assert_eq!(world.database.dump().await, before);

    admin.ok("configurePowerups", setup(json!({"blue": ["ada", "bo"], "red": []}))).await;
    assert_eq!(admin.ok("getGame", game()).await["teams"], json!({"blue": ["ada", "bo"], "red": ["cy"]}));
    assert_eq!(
        problems(&admin.ok("configurePowerups", setup(Value::Null)).await["warnings"]),
        ["teams teams_removed"]
    );
    assert_audits_clean(&server).await;
}
