//! What is measured. Each measurement starts its own database and its own processes.

mod bill;
mod bingo;
mod growth;
mod powerups;
mod signature;
mod sockets;

use clap::ValueEnum;

use crate::report::Report;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Measure {
    Start,
    Load,
    Latency,
    Race,
    Attack,
    HotEvent,
    Growth,
    Memory,
    Sockets,
    Signature,
    Bill,
}

impl Measure {
    /// Whether it counts rather than times, so that once is enough.
    pub fn is_exact(self) -> bool {
        self == Self::Bill
    }

    pub async fn take(self, report: &mut Report) {
        match self {
            Self::Start => powerups::start(report).await,
            Self::Load => powerups::load(report).await,
            Self::Latency => powerups::latency(report).await,
            Self::Race => powerups::race(report).await,
            Self::Attack => bingo::attack(report).await,
            Self::HotEvent => bingo::hot_event(report).await,
            Self::Growth => growth::measure(report).await,
            Self::Memory => growth::memory(report).await,
            Self::Sockets => sockets::measure(report).await,
            Self::Signature => signature::measure(report).await,
            Self::Bill => bill::count(report).await,
        }
    }
}
