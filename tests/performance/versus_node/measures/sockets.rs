//! A crowd on one event's WebSocket.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, future::join_all, stream};
use powerups_tests::Proxy;
use serde_json::json;
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::{
    event::{EVENT, Event},
    load::millis,
    report::{Report, Target},
    rig::{Lab, NEARBY, Side},
};

const CROWD: usize = 1000;
const WATCH: Duration = Duration::from_secs(5);

pub async fn measure(lab: &Lab, report: &mut Report) {
    let (alone, _, _) = watch(lab, 1).await;
    let (reads, last_told, megabytes) = watch(lab, CROWD).await;
    // A poll can fall on either side of the end of the watch.
    report.add(
        Side::Powerups,
        "1,000 sockets: reads in 5 s beyond one socket's",
        Target::AtMost(1.0),
        (reads - alone).max(0.0),
    );
    report.add(
        Side::Powerups,
        "... from a command's sending until all are told, ms",
        Target::AtMost(250.0),
        last_told,
    );
    report.add(Side::Powerups, "... peak memory, MB", Target::None, megabytes);
}

/// The reads while `count` sockets watch one grant, how long the last took to hear of it, and the memory used.
async fn watch(lab: &Lab, count: usize) -> (f64, f64, f64) {
    let rig = lab.rig(NEARBY).await;
    let event = Event::start(&rig, 10, CROWD).await;
    let proxy = Proxy::start(&rig.relay.address.to_string()).await;
    let instance = rig.launch_behind(Side::Powerups, proxy.address()).await;
    let url = format!("ws://{}/api/app/clan-events/events/{EVENT}/effects/live", instance.address);
    let connect = async |number| {
        let small = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) = connect_async_with_config(&url, Some(small), true).await.unwrap();
        let token = instance.player(&Event::member(number)).token;
        socket.send(Message::text(json!({"token": token}).to_string())).await.unwrap();
        assert!(socket.next().await.unwrap().unwrap().to_text().unwrap().contains("READY"));
        socket
    };
    let mut sockets: Vec<_> = stream::iter(0..count).map(connect).buffered(100).collect().await;
    let mut attacker = event.attacker(0, &instance, &instance);

    proxy.take_traffic();
    let began = Instant::now();
    let told = join_all(sockets.iter_mut().map(async |socket| {
        while !socket.next().await.unwrap().unwrap().to_text().unwrap().contains("EFFECT_EARNED") {}
        began.elapsed()
    }));
    let (told, ()) = tokio::join!(told, attacker.stock_up(1));
    tokio::time::sleep_until((began + WATCH).into()).await;
    (
        proxy.take_traffic().reads as f64,
        millis(told.into_iter().max().unwrap()),
        instance.program.peak_megabytes(),
    )
}
