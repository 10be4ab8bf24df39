//! The quota on a member's pending submissions.

use futures_util::future::join_all;
use powerups_tests::{Client, Server, World};
use serde_json::{Value, json};

use crate::clan::*;

const FULL: &str = "too_many_pending_submissions";

async fn instance(world: &World, max: &str) -> Server {
    Server::start(world.config(&[("MAX_PENDING_SUBMISSIONS", max)])).await
}

async fn submit(member: Client) -> String {
    member.reason("submitProgress", about(json!({"tileId": "A1"}))).await
}

async fn pending(server: &Server) -> Vec<Value> {
    let page = server.admin().ok("listSubmissions", about(json!({"status": "pending"}))).await;
    each(&page, "id").as_array().unwrap().clone()
}

#[tokio::test]
async fn a_burst_over_three_instances_stops_at_the_quota() {
    let world = World::start().await;
    let servers = [instance(&world, "5").await, instance(&world, "5").await, instance(&world, "5").await];
    start(&servers[0], json!({})).await;
    let mut outcomes = join_all((0..18).map(|turn| submit(servers[turn % 3].player("red")))).await;
    outcomes.sort();
    assert_eq!(outcomes, [["ok"; 5].as_slice(), &[FULL; 13]].concat());
    assert_eq!(pending(&servers[0]).await.len(), 5);
    assert_eq!(submit(servers[0].player("blue")).await, "ok");

    servers[0].admin().ok("updateEvent", about(json!({"completion": "self_report"}))).await;
    assert_eq!(submit(servers[1].player("red")).await, "ok");
}

#[tokio::test]
async fn a_review_on_any_instance_makes_room() {
    let world = World::start().await;
    let (here, there) = (instance(&world, "2").await, instance(&world, "2").await);
    start(&here, json!({})).await;
    let red = || submit(here.player("red"));
    assert_eq!([red().await, red().await, red().await], ["ok", "ok", FULL]);
    for (reviewer, operation) in
        [(&there, "approveSubmission"), (&there, "rejectSubmission"), (&here, "approveSubmission")]
    {
        reviewer.admin().ok(operation, about(json!({"id": pending(reviewer).await[0]}))).await;
        assert_eq!([red().await, red().await], ["ok", FULL], "{operation}");
    }
}

#[tokio::test]
async fn an_instance_that_knows_the_member_but_not_their_list_keeps_to_it() {
    let world = World::start().await;
    let (here, there) = (instance(&world, "1").await, instance(&world, "1").await);
    start(&here, json!({})).await;
    assert_eq!(submit(there.player("red")).await, "ok");
    // This brings all else that the next command needs up to date.
    assert_eq!(submit(here.player("blue")).await, "ok");
    assert_eq!(submit(here.player("red")).await, FULL);
}

#[tokio::test]
async fn submissions_that_were_never_counted_can_be_reviewed_and_take_no_room() {
    let world = World::start().await;
    let (before, after) = (instance(&world, "0").await, instance(&world, "1").await);
    start(&before, json!({})).await;
    assert_eq!([submit(before.player("red")).await, submit(after.player("red")).await], ["ok"; 2]);
    after.admin().ok("approveSubmission", about(json!({"id": pending(&after).await[1]}))).await;
    assert_eq!(submit(after.player("red")).await, FULL);
}

#[tokio::test]
async fn the_quota_costs_one_write_under_review_and_never_a_round_trip() {
    for (completion, extra_writes) in [("review", 1), ("self_report", 0)] {
        let mut costs = Vec::new();
        for max in ["0", ""] {
            let world = World::start().await;
            let (warm, cold) = (instance(&world, max).await, instance(&world, max).await);
            start(&warm, json!({"completion": completion})).await;
            world.proxy.take_traffic();
            for server in [&warm, &warm, &cold] {
                assert_eq!(submit(server.player("red")).await, "ok");
            }
            costs.push(world.proxy.take_traffic());
        }
        assert_eq!((&costs[1].verbs, costs[1].writes), (&costs[0].verbs, costs[0].writes + 3 * extra_writes));
    }
}
