//! Powerups against `onCall` with the Admin SDK, on one Firestore emulator. `tests/benchmark` runs it.

mod chart;
mod event;
mod game;
mod load;
mod measures;
mod meter;
mod program;
mod relay;
mod report;
mod rig;

use std::{fs, path::PathBuf};

use clap::{Parser, ValueEnum};

use crate::{measures::Measure, report::Report};

#[derive(Parser)]
#[command(name = "tests/benchmark")]
struct Arguments {
    /// Left out, all of them.
    measures: Vec<Measure>,
    /// How often each measurement is made.
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: u16,
    /// Where benchmark.json and benchmark.svg go.
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../target"))]
    out: PathBuf,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

// One thread, so that the callers and the relay take as little as they can from what is being measured.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments { measures, repeats, out, .. } = Arguments::parse();
    let measures = if measures.is_empty() { Measure::value_variants().to_vec() } else { measures };
    let mut report = Report::default();
    for measure in measures {
        for repeat in 1..=if measure.is_exact() { 1 } else { repeats } {
            eprintln!("{measure:?} {repeat}");
            measure.take(&mut report).await;
        }
    }
    println!("\n{report}");
    fs::create_dir_all(&out).unwrap();
    fs::write(out.join("benchmark.json"), format!("{:#}\n", report.json())).unwrap();
    fs::write(out.join("benchmark.svg"), chart::draw(&report)).unwrap();
    eprintln!("benchmark.json and benchmark.svg are in {}", out.canonicalize().unwrap().display());
}
