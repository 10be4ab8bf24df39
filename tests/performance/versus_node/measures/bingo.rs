//! Attacks, on both sides.

use std::{
    iter,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    event::{EVENT, Event},
    load::{in_turn, quantile, timed},
    report::{Report, Target},
    rig::{Lab, NEARBY, Side},
};

pub async fn attack(lab: &Lab, repeats: u16, report: &mut Report) {
    for side in Side::BOTH {
        let rig = lab.rig(NEARBY).await;
        let (event, instance) = (Event::start(&rig, 10, 10).await, rig.launch(side).await);
        let granter = if side == Side::Powerups { &instance } else { &rig.stagehand };
        let mut attacker = [event.attacker(0, &instance, granter)];
        in_turn(&mut attacker, 60).await;
        for _ in 0..repeats {
            let median = in_turn(&mut attacker, 30).await.median();
            report.add(side, "Warm attack, ms", Target::TimesLess(2.0), median);
        }
    }
}

/// Fifty members of ten teams make twenty attacks each, or as many as they can start in six seconds.
pub async fn hot_event(lab: &Lab, repeats: u16, report: &mut Report) {
    // Node's side runs once, because its calls take long to fail.
    for side in iter::repeat_n(Side::Powerups, repeats.into()).chain([Side::Node]) {
        let rig = lab.rig(NEARBY).await;
        let event = Event::start(&rig, 10, 50).await;
        let instances = rig.launch_fleet(side, 3, rig.relay.address).await;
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
        // An attack that failed may have landed all the same.
        assert!((hits..=hits + failures).contains(&(-total as usize)), "{total} points after {hits} hits");
        let (median, slowest) = (quantile(&times, 0.5), quantile(&times, 0.99));
        let landed_per_second = (times.len() - failures) as f64 / took.as_secs_f64();
        report.add(
            side,
            "Hot event, 3 instances: attacks that fail, %",
            Target::Never,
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
