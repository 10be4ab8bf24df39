//! Activations, on both sides.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use powerups_tests::Reply;
use reqwest::Method;
use serde_json::json;

use crate::{
    game::{Hinter, activation, endless_games, players, start_game},
    load::{Actor, in_turn, millis, timed, together, warm_up},
    program::{coarse_cpu_time, cpu_time},
    report::{Report, Target},
    rig::{Instance, Lab, NEARBY, Rig, Side},
};

/// Enough for V8 to have compiled what is hot.
const WARMING_CALLS: usize = 6400;

async fn warmed(rig: &Rig, side: Side, name: &str, calls: usize) -> Instance {
    let instance = rig.launch(side).await;
    warm_up(&mut Hinter::each(&instance, endless_games(rig, name, 32).await), calls / 32).await;
    instance
}

pub async fn start(lab: &Lab, report: &mut Report) {
    for side in Side::BOTH {
        let rig = lab.rig(NEARBY).await;
        let games = endless_games(&rig, "game", 1).await;
        let first_activation = async {
            let instance = rig.launch(side).await;
            Hinter::each(&instance, games)[0].act().await;
            instance
        };
        let took = timed(first_activation).await.1;
        report.add(side, "Process start to first activation, ms", Target::TimesLess(10.0), took);
    }
    let rig = lab.rig(NEARBY).await;
    let first_answer = async {
        let instance = rig.launch(Side::Powerups).await;
        assert_eq!(Reply::of(instance.signed_out().request(Method::GET, "/health")).await.http_status, 200);
        instance
    };
    let (instance, took) = timed(first_answer).await;
    report.add(Side::Powerups, "Process start to /health, ms", Target::AtMost(50.0), took);
    report.add(Side::Powerups, "Idle memory, MB", Target::AtMost(20.0), instance.program.peak_megabytes());
}

pub async fn load(lab: &Lab, report: &mut Report) {
    for side in Side::BOTH {
        let rig = lab.rig(NEARBY).await;
        let instance = rig.launch(side).await;
        let mut players = Hinter::each(&instance, endless_games(&rig, "game", 128).await);
        warm_up(&mut players, WARMING_CALLS / 128).await;
        together(&mut players, Duration::from_secs(1)).await;

        let spent = || {
            [
                instance.program.cpu_time(),
                coarse_cpu_time(rig.firestore_process),
                cpu_time(std::process::id()),
            ]
        };
        let (before, began) = (spent(), Instant::now());
        let activations = together(&mut players, Duration::from_secs(4)).await.count();
        let (after, took) = (spent(), began.elapsed());
        let [service, emulator, callers] = [0, 1, 2].map(|at| millis(after[at] - before[at]) / activations);
        report.add(
            side,
            "Peak memory under load, MB",
            Target::TimesLess(15.0),
            instance.program.peak_megabytes(),
        );
        report.add(side, "Service CPU per activation, ms", Target::TimesLess(15.0), service);
        report.add(
            side,
            "Activations a second, 128 games",
            Target::TimesMore(3.0),
            activations / took.as_secs_f64(),
        );
        report.add(side, "... the emulator's CPU for each, ms", Target::None, emulator);
        report.add(side, "... the callers' and the relay's CPU for each, ms", Target::None, callers);
        latency(&rig, side, &instance, report).await;
    }
}

/// Commits as many writes as an activation, with no service between.
struct BareCommit(powerups_tests::Database, usize);

impl Actor for BareCommit {
    async fn act(&mut self) {
        self.1 += 1;
        let keys = [
            "bare/state".into(),
            "bare/seat".into(),
            format!("log/{}", self.1),
            format!("receipts/{}", self.1),
        ];
        self.0.edit_all(&keys, json!({"sequence": {"integerValue": self.1.to_string()}})).await;
    }
}

async fn latency(rig: &Rig, side: Side, instance: &Instance, report: &mut Report) {
    let mut player = Hinter::each(instance, endless_games(rig, "alone", 1).await);
    let median = in_turn(&mut player, 60).await.median();
    report.add(side, "Warm activation, ms", Target::TimesLess(2.0), median);
    if side == Side::Powerups {
        let bare = in_turn(&mut [BareCommit(rig.distant_database(), 0)], 60).await.median();
        report.add(side, "... as a multiple of a bare commit", Target::AtMost(1.2), median / bare);
    }
}

pub async fn race(lab: &Lab, report: &mut Report) {
    for side in Side::BOTH {
        let rig = lab.rig(NEARBY).await;
        let instances = [warmed(&rig, side, "one", 320).await, warmed(&rig, side, "two", 320).await];
        let players = players(8);
        start_game(&rig, "race", "fixed", &players).await;
        let plays =
            players.iter().zip(instances.iter().cycle()).zip(["hint", "fog", "peep"].into_iter().cycle());
        let answers = join_all(plays.map(async |((player, instance), powerup)| {
            timed(instance.player(player).call("activatePowerup", activation("race", powerup))).await
        }))
        .await;

        let count = |reason| answers.iter().filter(|(reply, _)| reply.details()["reason"] == reason).count();
        let succeeded = answers.iter().filter(|(reply, _)| reply.http_status == 200).count();
        let left = rig.database.get("games/race/sharedPowerups/current").await["inventory"].take();
        assert_eq!(
            succeeded as u64
                + left.as_object().unwrap().values().filter_map(|count| count.as_u64()).sum::<u64>(),
            6
        );
        let failed = answers.len() - succeeded - count("powerup_unavailable");
        assert!(failed > 0 || succeeded == 6);
        let slowest = answers.iter().map(|(_, took)| *took).fold(0.0, f64::max);
        report.add(side, "Slowest of eight who race for six, ms", Target::TimesLess(50.0), slowest);
        report.add(side, "... of whom got an error instead of an answer", Target::Never, failed as f64);
    }
}
