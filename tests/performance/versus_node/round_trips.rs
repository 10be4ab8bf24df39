//! Counts the round trips to the database that a caller waits for, where calls made side by side are one.

use std::{sync::Arc, time::Duration};

use powerups_tests::{Proxy, Traffic};
use tokio::sync::watch;

use crate::rig::Rig;

/// Long enough that calls which are sent together overlap.
const DELAY: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Calls {
    in_flight: usize,
    /// The most calls so far of which each was sent after the answer to the one before.
    longest_chain: usize,
}

pub struct Cost {
    pub round_trips: usize,
    pub traffic: Traffic,
}

pub struct RoundTripMeter {
    pub proxy: Proxy,
    calls: Arc<watch::Sender<Calls>>,
}

impl RoundTripMeter {
    pub async fn before(rig: &Rig) -> Self {
        let proxy = Proxy::start(&rig.firestore.to_string()).await;
        let calls = Arc::new(watch::Sender::new(Calls::default()));
        let seen = calls.clone();
        proxy.meddle(move |call, upstream| {
            let calls = seen.clone();
            async move {
                let chain = calls.borrow().longest_chain + 1;
                calls.send_modify(|calls| calls.in_flight += 1);
                let reply = upstream.pass(call).await;
                tokio::time::sleep(DELAY).await;
                calls.send_modify(|calls| {
                    calls.in_flight -= 1;
                    calls.longest_chain = calls.longest_chain.max(chain);
                });
                reply
            }
        });
        Self { proxy, calls }
    }

    /// A call that is still on its way when `command` is answered is billed, but is no round trip.
    pub async fn of(&self, command: impl Future<Output = ()>) -> Cost {
        self.quiet().await;
        self.calls.send_replace(Calls::default());
        self.proxy.take_traffic();
        command.await;
        let round_trips = self.calls.borrow().longest_chain;
        self.quiet().await;
        Cost { round_trips, traffic: self.proxy.take_traffic() }
    }

    async fn quiet(&self) {
        self.calls.subscribe().wait_for(|calls| calls.in_flight == 0).await.unwrap();
    }
}
