//! One event that everybody writes to at once, from more and more instances.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    event::{EVENT, Event, submission},
    load::{quantile, timed},
    report::{Report, Target},
    rig::{FLEETS, Instance, Lab, Rig, Side, fleet_in_words},
};

const TEAMS: usize = 10;
const CALLERS: usize = 60;
const ROUND_TRIP: Duration = Duration::from_millis(30);
const RUSH: Duration = Duration::from_secs(5);

pub fn rate_row(size: usize) -> String {
    format!("Busy event, {}: submissions a second", fleet_in_words(size))
}

#[derive(Clone, Copy)]
enum Routing {
    /// Each caller sends to the next instance.
    InTurn,
    AtRandom,
}

pub async fn measure(lab: &Lab, report: &mut Report) {
    let [.., largest] = FLEETS;
    let in_turn = FLEETS.map(|size| (size, Routing::InTurn, rate_row(size)));
    let at_random = format!("Busy event, {} at random: submissions a second", fleet_in_words(largest));
    let mut rate_alone = None;
    for (size, routing, row) in in_turn.into_iter().chain([(largest, Routing::AtRandom, at_random)]) {
        let Rush { times, failures, took } = rush(lab, size, routing).await;
        let rate = (times.len() - failures) as f64 / took.as_secs_f64();
        let (median, slowest) = (quantile(&times, 0.5), quantile(&times, 0.99));
        let mut add = |name: &str, target, sample| report.add(Side::Powerups, name, target, sample);
        add(&row, Target::None, rate);
        match rate_alone {
            Some(alone) => {
                add("... as a share of one instance's, %", Target::AtLeast(40.0), 100.0 * rate / alone)
            }
            None => rate_alone = Some(rate),
        }
        add("... that fail, %", Target::Never, 100.0 * failures as f64 / times.len() as f64);
        add("... median, ms", Target::None, median);
        add("... slowest 1%, as a multiple of the median", Target::AtMost(6.0), slowest / median);
    }
}

struct Rush {
    times: Vec<f64>,
    failures: usize,
    /// Until the last answer.
    took: Duration,
}

async fn rush(lab: &Lab, size: usize, routing: Routing) -> Rush {
    let rig = lab.rig(ROUND_TRIP).await;
    Event::start_endless(&rig, TEAMS, CALLERS).await;
    let fleet = rig.launch_fleet(Side::Powerups, size, rig.relay.address).await;
    let mut callers: Vec<_> =
        (0..CALLERS).map(|number| Submitter { number, accepted: 0, failed: 0 }).collect();
    for instance in &fleet {
        join_all(callers.iter_mut().map(|caller| caller.submit(instance))).await;
    }
    assert!(callers.iter().all(|caller| caller.failed == 0), "a call failed before the rush");

    let began = Instant::now();
    let times = join_all(callers.iter_mut().map(async |caller| {
        let mut times = Vec::new();
        for turn in (caller.number..).take_while(|_| began.elapsed() < RUSH) {
            let instance = match routing {
                Routing::InTurn => &fleet[turn % size],
                Routing::AtRandom => &fleet[rand::random_range(0..size)],
            };
            times.push(timed(caller.submit(instance)).await.1);
        }
        times
    }));
    let (times, took) = (times.await.concat(), began.elapsed());
    check_progress(&rig, &callers).await;
    Rush { times, failures: callers.iter().map(|caller| caller.failed).sum(), took }
}

struct Submitter {
    number: usize,
    accepted: usize,
    failed: usize,
}

impl Submitter {
    async fn submit(&mut self, instance: &Instance) {
        let reply = instance.player(&Event::member(self.number)).call("submitProgress", submission()).await;
        if reply.http_status == 200 {
            assert_eq!(reply.body["result"]["teamId"], Event::team(self.number % TEAMS));
            self.accepted += 1;
        } else {
            self.failed += 1;
        }
    }
}

/// A call that failed may have counted all the same.
async fn check_progress(rig: &Rig, callers: &[Submitter]) {
    for team in 0..TEAMS {
        let members = || callers.iter().skip(team).step_by(TEAMS);
        let accepted: usize = members().map(|member| member.accepted).sum();
        let failed: usize = members().map(|member| member.failed).sum();
        let which = json!({"eventId": EVENT, "teamId": Event::team(team)});
        let board = rig.stagehand.admin().ok("inspectBoard", which).await;
        let stored = board["tiles"][0]["progress"].as_u64().unwrap() as usize;
        assert!(
            (accepted..=accepted + failed).contains(&stored),
            "team {team} has {stored}, after {accepted} calls were accepted and {failed} failed"
        );
    }
}
