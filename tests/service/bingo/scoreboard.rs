//! The scoreboard of an event with many teams, which is kept as a summary.

use powerups_tests::{Server, World};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{clan::*, scale::add_teams};

/// Checks the scoreboard against the teams' own documents, and gives the reads that it took.
async fn check(world: &World, server: &Server) -> usize {
    world.proxy.take_traffic();
    let scoreboard = server.player("red").ok("getScoreboard", event()).await;
    let reads = world.proxy.take_traffic().reads;
    let fields = ["id", "name", "memberCount", "score", "tilesCompleted", "linesCompleted"];
    let mut shown: Vec<_> =
        scoreboard["items"].as_array().unwrap().iter().map(|it| pluck(it, fields)).collect();
    assert!(shown.is_sorted_by_key(|team| -team[3].as_i64().unwrap()));
    shown.sort_by_key(|team| team[0].as_str().unwrap().to_owned());
    let standing = |team: Value| {
        let (tiles, lines) = (team["board"]["completed"].as_array(), team["board"]["lines"].as_object());
        let counts = json!({"tilesCompleted": tiles.unwrap().len(), "linesCompleted": lines.unwrap().len()});
        pluck(&with(team, counts), fields)
    };
    let teams = world.database.dump().await.into_iter().filter(|(key, _)| key.contains("/bingoTeams/"));
    assert_eq!(shown, teams.map(|(_, team)| standing(team)).collect::<Vec<_>>());
    reads
}

#[tokio::test]
async fn a_scoreboard_of_a_hundred_teams_costs_five_reads_and_two_for_each_change() {
    let (world, server) = running(json!({})).await;
    add_teams(&server, 97).await;
    let cold = world.instance().await;
    // A new instance also reads the board.
    assert_eq!(check(&world, &cold).await, 6);

    let head = async || world.database.dump_raw().await.remove("bingoEvents/e/bingoInternal/head");
    let before = head().await;
    advance(&server, "blue", "A1", 5).await;
    assert_eq!(head().await, before);
    let code = server.admin().ok("listTeams", event()).await["items"][50]["inviteCode"].take();
    server.player("new").ok("joinEvent", about(json!({"inviteCode": code}))).await;
    server.admin().ok("updateTeam", about(json!({"teamId": "blue", "name": "Navy"}))).await;
    assert_eq!(check(&world, &server).await, 5);

    complete(&server, "team7", &["A1"]).await;
    complete(&server, "blue", &["A1"]).await;
    assert_eq!([check(&world, &server).await, check(&world, &server).await], [9, 5]);
}

#[tokio::test]
async fn the_scoreboard_follows_tiles_lines_swaps_reverts_and_changes_of_teams() {
    let (world, server) = running(json!({"board": grid(2)})).await;
    define(&server, "swap", json!({"config": {"type": "tile_swap_self", "tilesCount": 2}})).await;
    add_teams(&server, 9).await;
    let (admin, tiles, mut dice) = (server.admin(), positions(2), StdRng::seed_from_u64(1));
    for turn in 0..120 {
        let (team, at) = (*TEAMS.choose(&mut dice).unwrap(), tiles.choose(&mut dice).unwrap());
        let extra = format!("extra{}", turn / 40);
        let (operation, request) = match dice.random_range(0..12) {
            0..5 => ("completeTile", tile(team, at)),
            5..8 => ("revertTile", tile(team, at)),
            8 => ("adjustScore", about(json!({"teamId": extra, "points": -3, "reason": "Late"}))),
            9 => ("createTeam", about(json!({"id": extra, "name": "Extra"}))),
            10 => ("deleteTeam", about(json!({"teamId": extra}))),
            _ => {
                let swap = grant(&server, team, "swap").await;
                try_use(&server.player(team), &swap, None, &[at, "A1"]).await;
                ("updateTeam", about(json!({"teamId": team, "name": format!("Turn {turn}")})))
            }
        };
        admin.call(operation, request).await;
        if dice.random_ratio(1, 2) {
            check(&world, &server).await;
        }
    }
}

#[tokio::test]
async fn teams_that_an_earlier_release_made_or_changed_are_read_once() {
    let (world, server) = running(json!({})).await;
    add_teams(&server, 17).await;
    let profiles = "bingoEvents/e/bingoInternal/profiles";
    world.database.delete(profiles).await;
    server.admin().ok("updateTeam", about(json!({"teamId": "red", "name": "Rose"}))).await;
    assert_eq!([check(&world, &server).await, check(&world, &server).await], [25, 5]);

    // Such a release gives the rosters a new stamp, and leaves the profiles with the old one.
    world.database.edit("bingoEvents/e/bingoTeams/blue", json!({"name": {"stringValue": "Navy"}})).await;
    world.database.edit(profiles, json!({"stamp": {"stringValue": "old"}})).await;
    assert_eq!([check(&world, &server).await, check(&world, &server).await], [25, 5]);
}
