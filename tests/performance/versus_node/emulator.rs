//! The two Firestore emulators, which lock and wait in different ways.

use std::{fmt, net::SocketAddr, process::Stdio};

use clap::ValueEnum;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Emulator {
    Hidane,
    Google,
}

impl Emulator {
    /// For REST. Google's takes whatever comes over HTTP/2 for gRPC.
    pub fn protocol(self) -> &'static str {
        match self {
            Self::Hidane => "http2",
            Self::Google => "http1",
        }
    }
}

impl fmt::Display for Emulator {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        text.write_str(match self {
            Self::Hidane => "hidane",
            Self::Google => "Google's",
        })
    }
}

/// Google's emulator. Its script stops it when the script's input closes, so it never outlives this process.
pub struct Jvm {
    pub address: SocketAddr,
    pub process: u32,
    _script: Child,
}

impl Jvm {
    /// Where it does not start, the script has said why.
    pub async fn start() -> Option<Self> {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/with-googles-firestore"))
            .args(["sh", "-c", "echo $FIRESTORE_EMULATOR_HOST $FIRESTORE_EMULATOR_PID; exec cat"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(script.stdout.take().unwrap()).lines().next_line().await.unwrap()?;
        let (address, process) = line.split_once(' ').unwrap();
        Some(Self { address: address.parse().unwrap(), process: process.parse().unwrap(), _script: script })
    }
}
