//! One game whose players take turns, each served by the next instance, so that no instance is ever up to date.

use std::time::Duration;

use futures_util::future::join_all;

use crate::{
    game::{Hinter, endless_games},
    load::{quantile, timed, warm_up},
    report::{Report, Target},
    rig::{FLEETS, Instance, Lab, Rig, Side, fleet_in_words},
};

const PLAYERS: usize = 20;
const ROUND_TRIP: Duration = Duration::from_millis(60);

pub async fn measure(lab: &Lab, repeats: u16, report: &mut Report) {
    let mut sides = Vec::new();
    for side in Side::BOTH {
        let rig = lab.rig(ROUND_TRIP).await;
        let fleet = rig.launch_fleet(side, FLEETS[FLEETS.len() - 1], rig.relay.address).await;
        sides.push((rig, fleet));
    }
    for (rig, fleet) in &sides {
        join_all(fleet.iter().enumerate().map(async |(number, instance)| {
            let games = endless_games(rig, &format!("warm-{number}"), 32).await;
            warm_up(&mut Hinter::each(instance, games), 10).await;
        }))
        .await;
    }
    for size in FLEETS {
        // Both sides at once, since each spends nearly all of its time waiting.
        let medians = join_all(sides.iter().map(|(rig, fleet)| laps(rig, &fleet[..size], repeats))).await;
        let name = format!("Activation in turn, {}, ms", fleet_in_words(size));
        for (side, medians) in Side::BOTH.into_iter().zip(medians) {
            medians.into_iter().for_each(|median| report.add(side, &name, Target::BelowNode, median));
        }
    }
}

/// The median of each of `count` laps of the players, after one that is not timed.
async fn laps(rig: &Rig, fleet: &[Instance], count: u16) -> Vec<f64> {
    let mut players = Hinter::sharing_a_game(rig, &format!("over-{}", fleet.len()), PLAYERS).await;
    let (mut instances, mut medians) = (fleet.iter().cycle(), Vec::new());
    for _ in 0..=count {
        let mut times = Vec::new();
        for (player, instance) in players.iter_mut().zip(&mut instances) {
            times.push(timed(player.hint_through(instance)).await.1);
        }
        medians.push(quantile(&times, 0.5));
    }
    medians.split_off(1)
}
