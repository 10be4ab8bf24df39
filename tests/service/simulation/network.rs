//! An unreliable way from one process to Firestore.

use std::{
    collections::HashSet,
    io,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::Body,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::stream;
use powerups_tests::{Call, Proxy, Upstream, firestore_error};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use crate::{journal::Journal, run::Tally, sabotage::Sabotage};

const CALLS_PER_FAULT: u32 = 10;
const CALLS_PER_OUTAGE: u32 = 4000;
/// Longer than the service goes on trying, so that it has to admit that an outcome is unknown.
const OUTAGE: Duration = Duration::from_secs(3);
/// Firestore ends a forgotten transaction after a minute, which a run cannot wait for.
const TRANSACTION_LIFETIME: Duration = Duration::from_secs(8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fault {
    Delay,
    RequestDropped,
    ReplyDropped,
    /// The sender is cut off at once, and the request arrives afterwards.
    DeliveredLate,
    BodyCutShort,
    Aborted,
    Unavailable,
    UnavailableAfterApplying,
    ResourceExhausted,
    ErrorInside200,
}

const FAULTS: [Fault; 10] = [
    Fault::Delay,
    Fault::RequestDropped,
    Fault::ReplyDropped,
    Fault::DeliveredLate,
    Fault::BodyCutShort,
    Fault::Aborted,
    Fault::Unavailable,
    Fault::UnavailableAfterApplying,
    Fault::ResourceExhausted,
    Fault::ErrorInside200,
];

/// A whole reply from Firestore, or whatever the sender gets instead.
pub type Delivery = Result<(StatusCode, Bytes), Box<Response>>;

pub struct Network {
    dice: Mutex<StdRng>,
    tally: Tally,
    journal: Journal,
    outage_ends: Mutex<Instant>,
    open_transactions: Mutex<HashSet<String>>,
    /// Every call that is on its way.
    calls: TaskTracker,
}

impl Network {
    pub fn install(
        proxy: &Proxy,
        seed: u64,
        sabotage: Option<Sabotage>,
        (tally, journal): (&Tally, &Journal),
        calls: &TaskTracker,
    ) {
        let network = Arc::new(Self {
            dice: Mutex::new(StdRng::seed_from_u64(seed)),
            tally: tally.clone(),
            journal: journal.clone(),
            outage_ends: Mutex::new(Instant::now()),
            open_transactions: Mutex::default(),
            calls: calls.clone(),
        });
        proxy.meddle(move |call, upstream| {
            let network = network.clone();
            network.calls.clone().track_future(async move {
                let delivery = match sabotage.filter(|_| call.verb() == "commit") {
                    Some(sabotage) => sabotage.commit(call, |call| network.carry(call, &upstream)).await,
                    None => network.carry(call, &upstream).await,
                };
                delivery.map_or_else(|instead| *instead, IntoResponse::into_response)
            })
        });
    }

    /// A fault, if this call is to have one, and a number below 1 that says how bad it is.
    fn roll(&self) -> Option<(Fault, f64)> {
        let (mut dice, mut outage_ends) = (self.dice.lock().unwrap(), self.outage_ends.lock().unwrap());
        self.tally.add("calls to Firestore");
        if dice.random_ratio(1, CALLS_PER_OUTAGE) {
            *outage_ends = Instant::now() + OUTAGE;
            self.tally.add("outages");
        }
        let is_faulty = dice.random_ratio(1, CALLS_PER_FAULT) || Instant::now() < *outage_ends;
        let fault = *FAULTS.choose(&mut dice).filter(|_| is_faulty)?;
        self.tally.add(format!("fault {fault:?}"));
        Some((fault, dice.random()))
    }

    async fn carry(self: &Arc<Self>, call: Call, upstream: &Upstream) -> Delivery {
        let Some((fault, badness)) = self.roll() else { return Ok(self.send(call, upstream).await) };
        let instead = match fault {
            Fault::Delay => {
                sleep(Duration::from_millis(150).mul_f64(badness)).await;
                return Ok(self.send(call, upstream).await);
            }
            Fault::RequestDropped => broken_connection(),
            Fault::ReplyDropped => {
                self.send_unheard(call, upstream).await;
                broken_connection()
            }
            Fault::DeliveredLate => {
                let (network, upstream) = (self.clone(), upstream.clone());
                self.calls.spawn(async move {
                    sleep(Duration::from_secs(1).mul_f64(badness.powi(3))).await;
                    network.send_unheard(call, &upstream).await;
                });
                broken_connection()
            }
            Fault::BodyCutShort => {
                let (status, body) = self.send_unheard(call, upstream).await;
                (status, body.slice(..(body.len() as f64 * badness) as usize)).into_response()
            }
            Fault::Aborted => {
                if let Some(transaction) = call.json()["transaction"].as_str() {
                    self.roll_back(transaction, &call, upstream).await;
                }
                firestore_error(409, "ABORTED")
            }
            Fault::Unavailable => firestore_error(503, "UNAVAILABLE"),
            Fault::UnavailableAfterApplying => {
                self.send_unheard(call, upstream).await;
                firestore_error(503, "UNAVAILABLE")
            }
            Fault::ResourceExhausted => firestore_error(429, "RESOURCE_EXHAUSTED"),
            Fault::ErrorInside200 => {
                let error = json!({"error": {"code": 503, "status": "UNAVAILABLE", "message": "made up"}});
                match serde_json::from_slice::<Vec<Value>>(&self.send(call, upstream).await.1) {
                    Ok(mut elements) => {
                        elements.truncate((elements.len() as f64 * badness) as usize + 1);
                        elements.push(error);
                        Json(elements).into_response()
                    }
                    Err(_) => Json(error).into_response(),
                }
            }
        };
        Err(Box::new(instead))
    }

    async fn send(self: &Arc<Self>, call: Call, upstream: &Upstream) -> (StatusCode, Bytes) {
        let sent = Instant::now();
        let (status, body) = upstream.send(call.clone()).await;
        if call.verb() == "commit" && status.is_success() {
            self.journal.note(sent, call.body.clone(), &body);
        }
        if let Some(transaction) = transaction_begun(&call, &body) {
            self.open_transactions.lock().unwrap().insert(transaction.clone());
            let (network, upstream) = (self.clone(), upstream.clone());
            tokio::spawn(async move {
                sleep(TRANSACTION_LIFETIME).await;
                network.roll_back(&transaction, &call, &upstream).await;
            });
        }
        (status, body)
    }

    /// For a reply that its sender will not get, and so cannot end a transaction that it begins.
    async fn send_unheard(self: &Arc<Self>, call: Call, upstream: &Upstream) -> (StatusCode, Bytes) {
        let (status, body) = self.send(call.clone(), upstream).await;
        if let Some(transaction) = transaction_begun(&call, &body) {
            self.roll_back(&transaction, &call, upstream).await;
        }
        (status, body)
    }

    async fn roll_back(&self, transaction: &str, like: &Call, upstream: &Upstream) {
        if self.open_transactions.lock().unwrap().remove(transaction) {
            let (root, _) = like.uri.path().split_once("/documents").unwrap();
            let uri = format!("{root}/documents:rollback").parse().unwrap();
            let body = json!({"transaction": transaction}).to_string().into();
            upstream.send(Call { uri, body, ..like.clone() }).await;
        }
    }
}

fn transaction_begun(call: &Call, reply: &Bytes) -> Option<String> {
    str::from_utf8(&call.body).ok().filter(|body| body.contains("newTransaction"))?;
    let elements: Vec<Value> = serde_json::from_slice(reply).ok()?;
    elements.iter().find_map(|element| element["transaction"].as_str().map(str::to_owned))
}

fn broken_connection() -> Response {
    Body::from_stream(stream::iter([Err::<Bytes, _>(io::Error::other("cut by the proxy"))])).into_response()
}
