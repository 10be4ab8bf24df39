//! Powerups against `onCall` with the Admin SDK, on two Firestore emulators. `tests/benchmark` runs it.

mod emulator;
mod event;
mod game;
mod load;
mod measures;
mod meter;
mod program;
mod relay;
mod report;
mod rig;
mod round_trips;

use std::{
    fs,
    panic::AssertUnwindSafe,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, ValueEnum};
use futures_util::FutureExt;

use crate::{
    emulator::{Emulator, Jvm},
    measures::Measure,
    report::Report,
    rig::{Lab, built},
};

#[derive(Parser)]
#[command(name = "tests/benchmark")]
struct Arguments {
    /// Left out, all but `memory`.
    measures: Vec<Measure>,
    /// Left out, both.
    #[arg(long)]
    emulator: Option<Emulator>,
    /// The absolute path of a `powerups` to measure in place of this checkout's, such as an earlier release.
    #[arg(long, value_parser = |path: &str| fs::canonicalize(path))]
    service: Option<PathBuf>,
    /// How often each time is taken. Left out, three times, or once for the slowest measures.
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: Option<u16>,
    /// Where benchmark.md, benchmark.json and benchmark.svg go.
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../target"))]
    out: PathBuf,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    fn measures_on(&self, emulator: Emulator) -> Vec<Measure> {
        let is_wanted = |measure: &Measure| match self.measures.as_slice() {
            _ if self.emulator.is_some_and(|only| only != emulator) => false,
            [] => measure.is_usual_on(emulator),
            named => named.contains(measure),
        };
        Measure::value_variants().iter().copied().filter(is_wanted).collect()
    }
}

// One thread, so that the callers and the relay take as little as they can from what is being measured.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let service = arguments.service.clone().unwrap_or_else(|| built("deploy/powerups"));
    fs::create_dir_all(&arguments.out).unwrap();

    let (mut report, mut gaps) = (Report::default(), Vec::new());
    for &emulator in Emulator::value_variants() {
        let measures = arguments.measures_on(emulator);
        if measures.is_empty() {
            continue;
        }
        let Some(lab) = open_lab(&service, emulator).await else {
            gaps.push(format!("{emulator} emulator did not start, so NOTHING WAS MEASURED ON IT"));
            continue;
        };
        report.turn_to(emulator);
        for measure in measures {
            eprintln!("{measure:?} on {emulator}");
            let (began, repeats) =
                (Instant::now(), arguments.repeats.unwrap_or(measure.usual_repeats(emulator)));
            // A wrong answer ends its own measure, and not a long run.
            if AssertUnwindSafe(measure.take(&lab, repeats, &mut report)).catch_unwind().await.is_err() {
                gaps.push(format!("{measure:?} FAILED on {emulator}, so its rows are not whole"));
            }
            eprintln!("  took {:.0?}", began.elapsed());
            report.save(&arguments.out);
        }
    }

    println!("\n{}", report.tables());
    let out = arguments.out.canonicalize().unwrap();
    eprintln!("benchmark.md, benchmark.json and benchmark.svg are in {}", out.display());
    gaps.iter().for_each(|gap| eprintln!("WARNING: {gap}."));
    if gaps.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn open_lab(service: &Path, emulator: Emulator) -> Option<Lab> {
    if emulator == Emulator::Hidane {
        return Some(Lab::new(service.to_owned(), None));
    }
    let lab = Lab::new(service.to_owned(), Some(Jvm::start().await?));
    measures::warm_up_the_emulator(&lab).await;
    Some(lab)
}
