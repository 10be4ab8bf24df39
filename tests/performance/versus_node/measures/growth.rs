//! Whether ten times the games, teams or history slow a warm command down, and whether memory stops growing.

use std::array;

use crate::{
    event::Event,
    game::{Hinter, endless_games},
    load::{in_turn, warm_up},
    report::{Report, Target},
    rig::{Lab, NEARBY, Side},
};

const SAMPLES: usize = 100;

pub async fn measure(lab: &Lab, report: &mut Report) {
    let [few, many] = [with_games(lab, 200).await, with_games(lab, 2000).await];
    report.add(Side::Powerups, "Latency with 2,000 games, against 200", Target::AtMost(1.2), many / few);
    let slowing = attack_after(lab, 100, 0).await / attack_after(lab, 10, 0).await;
    report.add(Side::Powerups, "Latency with 100 teams, against 10", Target::AtMost(1.2), slowing);
    let slowing = attack_after(lab, 10, 5000).await / attack_after(lab, 10, 500).await;
    report.add(
        Side::Powerups,
        "Latency with 10,000 history entries, against 1,000",
        Target::AtMost(1.2),
        slowing,
    );
}

/// 30,000 games are more than an instance remembers, of documents and of callers.
pub async fn memory(lab: &Lab, report: &mut Report) {
    let rig = lab.rig(NEARBY).await;
    let instance = rig.launch(Side::Powerups).await;
    let peak_after = async |name| {
        warm_up(&mut Hinter::each(&instance, endless_games(&rig, name, 30_000).await), 1).await;
        instance.program.peak_megabytes()
    };
    let (full, overfull) = (peak_after("early").await, peak_after("late").await);
    report.add(Side::Powerups, "Peak memory after 30,000 games, MB", Target::None, full);
    report.add(Side::Powerups, "... after 60,000, as a multiple", Target::AtMost(1.2), overfull / full);
}

async fn with_games(lab: &Lab, count: usize) -> f64 {
    let rig = lab.rig(NEARBY).await;
    let instance = rig.launch(Side::Powerups).await;
    let mut players = Hinter::each(&instance, endless_games(&rig, "game", count).await);
    warm_up(&mut players, 1).await;
    in_turn(&mut players, SAMPLES).await.median()
}

/// Each of the `attacks` that come first leaves two entries: its grant and its use.
async fn attack_after(lab: &Lab, teams: usize, attacks: usize) -> f64 {
    let rig = lab.rig(NEARBY).await;
    let event = Event::start(&rig, teams, 100).await;
    let mut crowd: [_; 25] = array::from_fn(|number| event.attacker(number, &rig.stagehand, &rig.stagehand));
    warm_up(&mut crowd, attacks / 25).await;
    let instance = rig.launch(Side::Powerups).await;
    let mut attacker = [event.attacker(0, &instance, &instance)];
    in_turn(&mut attacker, SAMPLES / 2).await.median()
}
