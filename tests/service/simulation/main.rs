//! Clients play over three real processes while calls to Firestore fail and processes are killed. Then a
//! checker that shares no code with the service compares what they were told with what is stored.
//!
//! `SEED` chooses the faults and the moves. The operating system still chooses the timing.

mod bingo;
mod evidence;
mod fleet;
mod network;
mod powerups;
mod run;
mod sabotage;
mod user;

use std::time::Instant;

use evidence::Kind;
use futures_util::{StreamExt, stream};
use run::{Outcome, Plan};
use sabotage::Sabotage;

fn seed() -> u64 {
    std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a whole number"))
}

fn assert_no_violation(outcome: &Outcome, seed: u64) {
    let first: Vec<_> = outcome.violations.iter().take(10).collect();
    assert!(first.is_empty(), "SEED={seed}: {} violations, such as {first:#?}", outcome.violations.len());
    let missing = outcome.tally.missing_feats();
    assert!(missing.is_empty(), "SEED={seed}: these never succeeded: {missing:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_short_run_has_no_violation() {
    let outcome = Plan { seed: seed(), commands: 1200, kills: 4, sabotage: None }.run().await;
    println!("{}", outcome.tally);
    assert_no_violation(&outcome, seed());
    for happening in ["fault", "kills", "commands acknowledged", "commands refused", "commands sent again"] {
        assert!(outcome.tally.sum(happening) > 0, "the run had no {happening}");
    }
}

/// In rounds, each on an empty database, so that the checker never holds more than one round's documents.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "it takes minutes"]
async fn a_long_run_has_no_violation() {
    let (began, mut total) = (Instant::now(), run::Tally::default());
    let play = async |seed| (seed, Plan { seed, commands: 5000, kills: 5, sabotage: None }.run().await);
    // A round spends most of its time waiting out faults.
    let mut rounds = stream::iter(seed()..).take(20).map(play).buffer_unordered(4);
    while let Some((seed, outcome)) = rounds.next().await {
        assert_no_violation(&outcome, seed);
        total.absorb(&outcome.tally);
        println!("{} commands in {} s", total.sum("commands in all"), began.elapsed().as_secs());
    }
    println!("{total}");
}

/// A race has to happen before it can be reported, so this plays on until both games have shown `kind`.
async fn assert_reported(sabotage: Sabotage, kind: Kind) {
    let mut unreported = vec!["games/", "bingoEvents/"];
    for seed in (seed()..).take(10) {
        let outcome = Plan { seed, commands: 400, kills: 1, sabotage: Some(sabotage) }.run().await;
        for violation in outcome.violations.iter().filter(|violation| violation.kind == kind) {
            if unreported.iter().any(|game| violation.place.starts_with(game)) {
                println!("{sabotage:?}: {violation:?}");
                unreported.retain(|game| !violation.place.starts_with(game));
            }
        }
        if unreported.is_empty() {
            return;
        }
    }
    panic!("with {sabotage:?} the checker reported no {kind:?} under {unreported:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn without_preconditions_the_checker_reports_a_lost_command() {
    assert_reported(Sabotage::NoPreconditions, Kind::Lost).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn without_receipts_the_checker_reports_a_command_applied_twice() {
    assert_reported(Sabotage::NoReceipts, Kind::AppliedTwice).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn with_history_in_a_second_commit_the_checker_reports_a_gap() {
    assert_reported(Sabotage::HistoryApart, Kind::Gap).await;
}
