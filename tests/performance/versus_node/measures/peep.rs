//! What it costs to follow one rival's board through a Peep, in the smallest game and the largest.

use futures_util::future::join_all;
use powerups_tests::{Proxy, Traffic};
use serde_json::json;

use crate::{
    game::{Mover, activation, players},
    load::Actor,
    report::{Report, Target},
    rig::{Lab, NEARBY, Side},
};

const VIEWS: usize = 10;

pub async fn count(lab: &Lab, report: &mut Report) {
    let mut most_reads = Target::None;
    for size in [2, 200] {
        let traffic = follow_a_rival(lab, size).await;
        let [reads, bytes] = [traffic.reads, traffic.bytes].map(|total| total as f64 / VIEWS as f64);
        let name = format!("Following one rival's board, {size} players: reads a view");
        report.add(Side::Powerups, &name, most_reads, reads);
        report.add(Side::Powerups, "... KB to and from the database", Target::None, bytes / 1e3);
        most_reads = Target::AtMost(reads);
    }
}

/// Everyone has a board, and the rival moves before every view, through another instance.
async fn follow_a_rival(lab: &Lab, size: usize) -> Traffic {
    let (rig, players) = (lab.rig(NEARBY).await, players(size));
    let config = json!({"mode": "fixed_per_player", "fixedList": ["peep"], "durationsMs": {"peep": 60_000}});
    let admin = rig.stagehand.admin();
    admin.ok("configurePowerups", json!({"gameId": "game", "config": config, "playerIds": players})).await;
    admin.ok("startGame", json!({"gameId": "game"})).await;
    let mut movers: Vec<_> =
        players.iter().map(|player| Mover::new(&rig.stagehand, "game", player)).collect();
    join_all(movers.iter_mut().map(Actor::act)).await;

    let proxy = Proxy::start(&rig.firestore.to_string()).await;
    let instance = rig.launch_behind(Side::Powerups, proxy.address()).await;
    let (peeper, rival) = (instance.player(&players[0]), &mut movers[1]);
    peeper.ok("activatePowerup", activation("game", "peep")).await;
    proxy.take_traffic();
    for _ in 0..VIEWS {
        rival.act().await;
        rival.be_seen_by(&peeper).await;
    }
    proxy.take_traffic()
}
