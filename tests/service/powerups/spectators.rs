//! Those who watch a match, and hosts who do not play.

use powerups_tests::Client;
use serde_json::{Value, json};

use crate::table::*;

fn watching(request: &Value) -> Value {
    with(request.clone(), json!({"as": "spectator"}))
}

async fn boards(viewer: &Client) -> Value {
    column(&view(viewer).await["opponents"], "board")
}

#[tokio::test]
async fn a_spectator_joins_during_play_holds_nothing_and_is_nobodys_opponent() {
    let (_world, server) = with_preset(json!({"spectators": true, "maxPlayers": 2})).await;
    let [ada, bo, sam] = ["ada", "bo", "sam"].map(|name| server.player(name));
    let invitation = ada.ok("createGame", new_match(json!({}))).await;
    bo.ok("joinGame", invitation.clone()).await;
    ada.ok("startGame", game()).await;
    let wrong_code = json!({"gameId": "g", "joinCode": "GUESS"});
    assert_eq!(sam.reason("joinGame", watching(&wrong_code)).await, "wrong_join_code");
    assert_eq!(bo.reason("joinGame", watching(&invitation)).await, "already_playing");
    assert_eq!(sam.ok("joinGame", watching(&invitation)).await["spectatorIds"], json!(["sam"]));

    show(&bo, json!("B")).await;
    assert_eq!(outcomes(&activate(&ada, "fog").await), ["bo hit"]);
    let seen = view(&sam).await;
    assert_eq!((&seen["role"], &seen["inventory"]), (&json!("spectator"), &counts(0, 0, 0)));
    assert_eq!(seen["opponents"][1]["foggedUntil"], view(&bo).await["foggedUntil"]);
    assert_eq!(boards(&sam).await, json!([null, null]));
    assert_eq!(activate(&sam, "peep").await.reason(), "not_a_player");
    assert_eq!(sam.reason("recordMove", game()).await, "not_a_player");
    assert_eq!(sam.ok("listUses", game()).await["items"], json!([]));

    ada.ok("removePlayer", json!({"gameId": "g", "playerId": "sam"})).await;
    assert_eq!(sam.reason("getView", game()).await, "not_a_player");
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_preset_without_spectators_lets_none_in() {
    let (_world, server) = with_preset(json!({})).await;
    let [ada, sam] = ["ada", "sam"].map(|name| server.player(name));
    assert_eq!(ada.reason("createGame", watching(&new_match(json!({})))).await, "spectators_not_allowed");
    let invitation = ada.ok("createGame", new_match(json!({}))).await;
    assert_eq!(sam.reason("joinGame", watching(&invitation)).await, "spectators_not_allowed");
}

#[tokio::test]
async fn a_host_who_does_not_play_runs_the_match_and_sees_what_the_preset_allows() {
    for (audience, by_host, by_others) in
        [("none", None, None), ("host", Some("A"), None), ("all", Some("A"), Some("A"))]
    {
        let (_world, server) =
            with_preset(json!({"spectators": true, "spectatorsSeeBoards": audience})).await;
        let [host, ada, sam] = ["host", "ada", "sam"].map(|name| server.player(name));
        let invitation = host.ok("createGame", watching(&new_match(json!({})))).await;
        let roster = ada.ok("joinGame", invitation.clone()).await;
        assert_eq!((&roster["hostId"], &roster["playerIds"]), (&json!("host"), &json!(["ada"])));
        sam.ok("joinGame", watching(&invitation)).await;
        assert_eq!(ada.reason("startGame", game()).await, "not_the_host");
        host.ok("startGame", game()).await;
        show(&ada, json!("A")).await;
        assert_eq!(
            [boards(&host).await, boards(&sam).await],
            [json!([by_host]), json!([by_others])],
            "{audience}"
        );

        assert_eq!(host.ok("leaveGame", game()).await["hostId"], "ada");
        assert_audits_clean(&server).await;
    }
}

#[tokio::test]
async fn whoever_could_see_the_boards_gets_no_seat_until_the_next_round() {
    let (_world, server) = with_preset(json!({"spectators": true, "spectatorsSeeBoards": "all"})).await;
    let ([ada, sam, tia], admin) = (["ada", "sam", "tia"].map(|name| server.player(name)), server.admin());
    let invitation = ada.ok("createGame", new_match(json!({}))).await;
    for spectator in [&sam, &tia] {
        spectator.ok("joinGame", watching(&invitation)).await;
    }
    sam.ok("leaveGame", game()).await;
    for (name, spectator) in [("sam", &sam), ("tia", &tia)] {
        let dealt_in = json!({"gameId": "g", "config": {"mode": "random"}, "playerIds": ["ada", name]});
        let reasons = [
            spectator.reason("joinGame", invitation.clone()).await,
            admin.reason("addPlayer", json!({"gameId": "g", "playerId": name})).await,
            admin.reason("configurePowerups", dealt_in).await,
        ];
        assert_eq!(reasons, ["spectator_saw_boards"; 3]);
    }

    for operation in ["startGame", "endGame", "restartGame"] {
        ada.ok(operation, game()).await;
    }
    show(&ada, json!("next")).await;
    assert_eq!(boards(&tia).await, json!([null]));
    assert_eq!(tia.ok("joinGame", invitation.clone()).await.get("spectatorIds"), None);
    assert_eq!(sam.ok("joinGame", invitation).await["playerIds"], json!(["ada", "tia", "sam"]));
    assert_audits_clean(&server).await;
}

#[tokio::test]
async fn a_player_who_leaves_to_watch_sees_no_boards_in_that_round() {
    let (_world, server) = with_preset(json!({"spectators": true, "spectatorsSeeBoards": "all"})).await;
    let [ada, bo] = ["ada", "bo"].map(|name| server.player(name));
    let invitation = ada.ok("createGame", new_match(json!({}))).await;
    bo.ok("joinGame", invitation.clone()).await;
    ada.ok("startGame", game()).await;
    bo.ok("leaveGame", game()).await;
    bo.ok("joinGame", watching(&invitation)).await;
    for board in [Value::Null, json!("A")] {
        show(&ada, json!("A")).await;
        assert_eq!(boards(&bo).await, json!([board]));
        assert_audits_clean(&server).await;
        for operation in ["endGame", "restartGame", "startGame"] {
            ada.ok(operation, game()).await;
        }
    }
}
