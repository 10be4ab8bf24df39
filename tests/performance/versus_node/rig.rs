//! An empty database at a distance, and the two sides that are measured against it.

use std::{env, net::SocketAddr, ops::Deref, process::Stdio};

use powerups_tests::{Database, Server};
use tokio::process::Command;

use crate::{program::Program, relay::Relay};

pub const PROJECT: &str = "demo-benchmark";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Powerups,
    Node,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Powerups, Self::Node];
}

pub struct Instance {
    pub program: Program,
    server: Server,
}

impl Deref for Instance {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

pub struct Rig {
    pub firestore: Program,
    pub relay: Relay,
    pub database: Database,
    /// Sets games up for both sides. It is next to the database, and is never measured.
    pub stagehand: Instance,
}

impl Rig {
    pub async fn start() -> Self {
        let firestore = Program::start(|port| {
            let mut command = built("release/hidane");
            command.args(["--host", "127.0.0.1", "--port", &port.to_string()]).stderr(Stdio::null());
            command
        })
        .await;
        Self {
            relay: Relay::to(firestore.address).await,
            database: Database::new(&firestore.address.to_string(), PROJECT, "(default)"),
            stagehand: launch(Side::Powerups, firestore.address).await,
            firestore,
        }
    }

    /// The database from as far away as the two sides see it.
    pub fn distant_database(&self) -> Database {
        Database::new(&self.relay.address.to_string(), PROJECT, "(default)")
    }

    pub async fn launch(&self, side: Side) -> Instance {
        launch(side, self.relay.address).await
    }
}

/// A program that `tests/benchmark` has built, by its path under Cargo's target folder.
fn built(program: &str) -> Command {
    let this = env::current_exe().unwrap();
    let target = this.ancestors().find(|folder| folder.join(program).exists());
    let mut command = Command::new(target.expect("run `tests/benchmark`, which builds it").join(program));
    command.env_clear();
    command
}

pub fn variables(firestore: SocketAddr, port: u16) -> Vec<(String, String)> {
    let (firestore, port) = (firestore.to_string(), port.to_string());
    let variables = [
        ("GOOGLE_CLOUD_PROJECT", PROJECT),
        ("FIRESTORE_EMULATOR_HOST", &firestore),
        // As to Google, and as the Admin SDK's gRPC does.
        ("FIRESTORE_EMULATOR_PROTOCOL", "http2"),
        // Neither side calls it, and neither checks signatures.
        ("FIREBASE_AUTH_EMULATOR_HOST", &firestore),
        ("PORT", &port),
        // As in the Dockerfile.
        ("MALLOC_ARENA_MAX", "1"),
        // On, as in production, but out of the callers' reach.
        ("RATE_LIMIT_PER_MINUTE", "1000000"),
    ];
    variables.map(|(name, value)| (name.to_owned(), value.to_owned())).into()
}

pub async fn launch(side: Side, firestore: SocketAddr) -> Instance {
    let program = Program::start(|port| match side {
        Side::Powerups => {
            let mut powerups = built("deploy/powerups");
            powerups.envs(variables(firestore, port));
            powerups
        }
        Side::Node => {
            let mut node = Command::new("node");
            node.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/performance/node-baseline"))
                .arg("index.js")
                .envs(variables(firestore, port))
                // It prints a stack for each transaction that gives up, and the measures count those.
                .stderr(Stdio::null())
                .env("NODE_ENV", "production")
                // How Firebase's own emulator turns the check of signatures off.
                .env("FIREBASE_DEBUG_MODE", "true")
                .env("FIREBASE_DEBUG_FEATURES", r#"{"skipTokenVerification": true}"#)
                // Google's libraries would otherwise wait for a metadata server.
                .env("METADATA_SERVER_DETECTION", "none")
                .env("GCE_METADATA_HOST", firestore.to_string());
            node
        }
    })
    .await;
    Instance { server: Server::at(program.address, PROJECT), program }
}
