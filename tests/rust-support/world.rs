//! One test's own Firebase project.

use std::{
    collections::BTreeMap,
    env,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use powerups_emulator::{LocalFirestore, LocalFirestoreOptions};
use powerups_engine::Timestamp;
use powerups_functions::{Clock, Config};

use crate::{Database, Process, Proxy, Server};

/// A clock that moves only when it is told to.
#[derive(Clone)]
pub struct TestClock(Arc<AtomicI64>);

impl TestClock {
    pub fn now(&self) -> Timestamp {
        Timestamp::from_millis(self.0.load(Ordering::SeqCst))
    }

    pub fn advance_ms(&self, millis: i64) {
        self.0.fetch_add(millis, Ordering::SeqCst);
    }

    /// The time `millis` from now, as replies write it.
    pub fn in_ms(&self, millis: i64) -> String {
        self.now().plus_ms(millis).to_string()
    }
}

pub struct World {
    pub project: String,
    /// `host:port`.
    pub firestore: String,
    pub database: Database,
    /// Every instance reaches Firestore through it.
    pub proxy: Proxy,
    /// That of the instances in this process. Real processes go by real time.
    pub clock: TestClock,
    _own_firestore: Option<LocalFirestore>,
}

impl World {
    /// On the emulator that `FIRESTORE_EMULATOR_HOST` names, or else on one of its own.
    pub async fn start() -> Self {
        let project = format!("demo-{:08x}", rand::random::<u32>());
        let (firestore, own) = match env::var("FIRESTORE_EMULATOR_HOST") {
            Ok(address) => (address, None),
            Err(_) => {
                let options = LocalFirestoreOptions { port: 0, project: project.clone(), data: None };
                let own = LocalFirestore::start(options).await.unwrap();
                (own.address().to_string(), Some(own))
            }
        };
        Self {
            database: Database::new(&firestore, &project, "(default)"),
            proxy: Proxy::start(&firestore).await,
            clock: TestClock(Arc::new(Clock::system().now().millis().into())),
            project,
            firestore,
            _own_firestore: own,
        }
    }

    /// What points an instance at this world, with `changes`. An empty value takes a variable away.
    pub fn variables(&self, changes: &[(&str, &str)]) -> BTreeMap<String, String> {
        let proxy = self.proxy.address().to_string();
        let usual = [
            ("GOOGLE_CLOUD_PROJECT", self.project.as_str()),
            ("FIRESTORE_EMULATOR_HOST", &proxy),
            // The service never calls it.
            ("FIREBASE_AUTH_EMULATOR_HOST", &proxy),
            ("PORT", "0"),
            ("RATE_LIMIT_PER_MINUTE", "0"),
        ];
        usual.iter().chain(changes).map(|(name, value)| (name.to_string(), value.to_string())).collect()
    }

    /// With the test's clock, and deadlines that a busy machine does not reach.
    pub fn config(&self, changes: &[(&str, &str)]) -> Config {
        let variables = self.variables(changes);
        let mut config = Config::from_variables(|name| variables.get(name).cloned()).unwrap();
        let clock = self.clock.clone();
        config.clock = Clock::from_fn(move || clock.now());
        config.deadlines.operation = Duration::from_secs(180);
        config.deadlines.upstream_call = Duration::from_secs(90);
        config
    }

    /// A new instance in this process, which remembers nothing yet.
    pub async fn instance(&self) -> Server {
        Server::start(self.config(&[])).await
    }

    pub async fn process(&self) -> Process {
        self.process_with(&[]).await
    }

    pub async fn process_with(&self, changes: &[(&str, &str)]) -> Process {
        Process::start(Process::command(self.variables(changes)), &self.project).await
    }
}

/// Waits for `condition`, and fails the test after two minutes.
pub async fn until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !condition().await {
        assert!(began.elapsed() < Duration::from_secs(120), "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
