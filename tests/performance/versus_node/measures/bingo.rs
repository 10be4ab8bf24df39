//! Attacks, on both sides.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    event::{EVENT, Event},
    load::{in_turn, quantile, timed},
    report::{Report, Target},
    rig::{Rig, Side},
};

pub async fn attack(report: &mut Report) {
    for side in Side::BOTH {
        let rig = Rig::start().await;
        let (event, instance) = (Event::start(&rig, 10, 10).await, rig.launch(side).await);
        let granter = if side == Side::Powerups { &instance } else { &rig.stagehand };
        let mut attacker = [event.attacker(0, &instance, granter)];
        in_turn(&mut attacker, 60).await;
        report.add(
            side,
            "Warm attack, ms",
            Target::TimesLess(2.0),
            in_turn(&mut attacker, 60).await.median(),
        );
    }
}

/// Fifty members of ten teams make twenty attacks each, or as many as they can start in six seconds.
pub async fn hot_event(report: &mut Report) {
    for side in Side::BOTH {
        let rig = Rig::start().await;
        let event = Event::start(&rig, 10, 50).await;
        let instances = join_all([(); 3].map(|()| rig.launch(side))).await;
        let mut attackers: Vec<_> =
            (0..50).map(|number| event.attacker(number, &instances[number % 3], &rig.stagehand)).collect();
        in_turn(&mut attackers[..3], 30).await;
        for attacker in &mut attackers {
            attacker.stock_up(20).await;
        }

        let began = Instant::now();
        let times = join_all(attackers.iter_mut().map(async |attacker| {
            let mut times = Vec::new();
            while attacker.is_armed() && began.elapsed() < Duration::from_secs(6) {
                times.push(timed(attacker.try_attack()).await.1);
            }
            times
        }));
        let (times, took) = (times.await.concat(), began.elapsed());

        let failures: usize = attackers.iter().map(|attacker| attacker.failures).sum();
        let hits: usize = attackers.iter().map(|attacker| attacker.hits).sum();
        let scores = rig.stagehand.admin().ok("getScoreboard", json!({"eventId": EVENT})).await;
        let total: i64 =
            scores["items"].as_array().unwrap().iter().map(|team| team["score"].as_i64().unwrap()).sum();
        assert_eq!(total, -(hits as i64));
        let (median, slowest) = (quantile(&times, 0.5), quantile(&times, 0.99));
        let landed_per_second = (times.len() - failures) as f64 / took.as_secs_f64();
        report.add(
            side,
            "Hot event: attacks that fail, %",
            Target::AtMost(0.0),
            100.0 * failures as f64 / times.len() as f64,
        );
        report.add(side, "... attacks that land each second", Target::None, landed_per_second);
        report.add(side, "... median, ms", Target::None, median);
        report.add(
            side,
            "... slowest 1%, as a multiple of the median",
            Target::AtMost(10.0),
            slowest / median,
        );
    }
}
