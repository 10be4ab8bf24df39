//! A thousand connections at once against the real program, whose peak memory Linux reports.

use std::time::Duration;

use futures_util::future::join_all;
use powerups_tests::{Process, World, peak_resident_bytes, resident_code_bytes, until};
use serde_json::json;
use tokio::{io::AsyncWriteExt, net::TcpStream, time::timeout};

use crate::{
    faults::{begin_call, head_on, status_on},
    games::{activate, full_hands, game, start},
};

const MIB: usize = 1 << 20;
/// It stands in for this build's code, which is unoptimised and takes 30 MiB. The deployed program idles in 10.
const DEPLOYED_CODE_MIB: usize = 16;

/// As it is deployed: with one heap, and a thread for each of two CPUs, whatever this machine has.
async fn process(world: &World) -> Process {
    world.process_with(&[("MALLOC_ARENA_MAX", "1"), ("TOKIO_WORKER_THREADS", "2")]).await
}

fn assert_small(process: &Process) {
    let data_bytes = peak_resident_bytes(process.id()) - resident_code_bytes(process.id());
    let peak_mib = data_bytes / MIB + DEPLOYED_CODE_MIB;
    println!("peak resident memory: {peak_mib} MiB");
    assert!(peak_mib < 128, "peak resident memory was {peak_mib} MiB");
}

/// A move whose board is `item` as often as fits in `bytes`.
fn move_of(item: &str, bytes: usize) -> Vec<u8> {
    let items = vec![item; (bytes - 100) / (item.len() + 1)].join(",");
    format!(r#"{{"data":{{"gameId":"g","board":[{items}]}}}}"#).into_bytes()
}

async fn send(process: &Process, player: &str, name: &str, body: &[u8], length: usize) -> TcpStream {
    let mut stream = begin_call(process, &process.player(player), name, length).await;
    // The service may have given up on a body that took too long.
    stream.write_all(body).await.ok();
    stream
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_connections_with_oversized_dense_and_slow_bodies_fit_128_mib() {
    let world = World::start().await;
    let process = process(&world).await;
    start(&process, "g", &["ann", "bob"]).await;
    let (oversized, zeros, nested) = (vec![b' '; MIB + 1], move_of("0", MIB), move_of("[[[[0]]]]", MIB));
    let (densest_allowed, ordinary) = (move_of(r#"{"":{"":{"":0}}}"#, 205_000), move_of("0", 300));
    let finished = [(&oversized, 100), (&zeros, 20), (&nested, 20), (&densest_allowed, 60), (&ordinary, 200)];
    let unfinished = [(&zeros[..MIB / 2], 300), (&zeros[..10], 300)];

    let stalled = unfinished.iter().flat_map(|(part, count)| vec![*part; *count]);
    let stalled = join_all(stalled.map(|part| send(&process, "ann", "recordMove", part, MIB)));
    let whole = finished.iter().flat_map(|(body, count)| vec![*body; *count]);
    let whole = join_all(whole.map(|body| send(&process, "ann", "recordMove", body, body.len())));
    let (stalled, mut whole) = tokio::join!(stalled, whole);
    let statuses = join_all(whole.iter_mut().map(status_on)).await;
    assert!(statuses[..200].iter().all(|status| [400, 429].contains(status)), "{statuses:?}");
    // None of the ordinary ones is turned away, though a slow machine can outlast their deadline.
    assert!(statuses[200..].iter().all(|status| [200, 504].contains(status)), "{statuses:?}");
    assert!(statuses.contains(&200));
    assert_eq!(activate(&process, "g", "bob", "fog").await.reason(), "ok");

    // Alone, the dense bodies are not turned away before they are looked into.
    drop(stalled);
    for body in [&zeros, &nested, &densest_allowed] {
        let is_judged =
            async || status_on(&mut send(&process, "ann", "recordMove", body, body.len()).await).await == 400;
        until("the budget is free again", is_judged).await;
    }
    assert_small(&process);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_large_lookups_that_nobody_reads_fit_128_mib() {
    let world = World::start().await;
    let process = process(&world).await;
    let players: Vec<_> = (0..8).map(|number| format!("p{number}")).collect();
    let mut config = full_hands("fixed");
    config["durationsMs"] = json!({"peep": 60_000});
    process
        .admin()
        .ok("configurePowerups", json!({"gameId": "g", "config": config, "playerIds": players}))
        .await;
    process.admin().ok("startGame", game("g")).await;
    for player in &players {
        process.player(player).ok("recordMove", json!({"gameId": "g", "board": "x".repeat(65_000)})).await;
    }
    assert_eq!(activate(&process, "g", "p0", "peep").await.reason(), "ok");

    let body = json!({"data": game("g")}).to_string();
    let peeps = (0..1000).map(|_| send(&process, "p0", "getView", body.as_bytes(), body.len()));
    let mut unread = join_all(peeps).await;
    let heads = join_all(unread.iter_mut().map(head_on)).await;
    let holds_every_board = |&(status, bytes): &(u16, usize)| status != 200 || bytes > 7 * 65_000;
    assert!(heads.iter().all(holds_every_board), "{heads:?}");
    let statuses: Vec<_> = heads.iter().map(|(status, _)| *status).collect();
    assert!(statuses.contains(&200), "{statuses:?}");
    assert!(statuses.iter().all(|status| [200, 429, 503, 504].contains(status)), "{statuses:?}");
    assert_eq!(process.player("p1").reason("getView", game("g")).await, "ok");
    assert_small(&process);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_connections_that_come_while_the_instance_has_no_cpu_are_all_answered() {
    let world = World::start().await;
    let process = process(&world).await;
    let body = br#"{"data": {}}"#;
    assert_eq!(status_on(&mut send(&process, "ann", "getView", body, body.len()).await).await, 400);

    process.signal("STOP").await;
    let connecting = join_all((0..1000).map(|_| send(&process, "ann", "getView", body, body.len())));
    let mut waiting = timeout(Duration::from_secs(60), connecting).await.expect("the backlog holds them all");
    process.signal("CONT").await;
    assert_eq!(join_all(waiting.iter_mut().map(status_on)).await, [400; 1000]);
}
