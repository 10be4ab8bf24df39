//! What checking an RS256 signature adds to a token's first call, which the other measures leave out on both sides.

use powerups_functions::{Config, Tokens};
use powerups_tests::{Client, Issuer, Server, id_claims, signed_with_keys_at};
use serde_json::{Value, json};

use crate::{
    load::{Actor, in_turn},
    report::{Report, Target},
    rig::{Side, variables},
};

const PROJECT: &str = "demo-benchmark";
const CALLS: usize = 1000;

/// They are turned away just after their tokens are checked, so nothing else takes time. Each calls once, since a token
/// that has passed is not checked again.
struct Outsiders(Vec<Client>);

impl Actor for Outsiders {
    async fn act(&mut self) {
        assert_eq!(self.0.pop().unwrap().reason("listGames", json!({})).await, "admin_only");
    }
}

pub async fn measure(report: &mut Report) {
    let issuer = Issuer::start().await;
    let unused_firestore = issuer.address();
    let variables = variables(PROJECT, unused_firestore, 0);
    let lookup =
        |name: &str| variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone());
    let sign = |number| Issuer::sign(0, &id_claims(PROJECT, &format!("player-{number}"), Value::Null));
    let signed: Vec<_> = (0..CALLS).map(sign).collect();
    let mut medians = Vec::new();
    for tokens in [signed_with_keys_at(&issuer.url()), Tokens::Unsigned] {
        let mut config = Config::from_variables(lookup).unwrap();
        config.tokens = tokens;
        let server = Server::start(config).await;
        let outsiders = Outsiders(signed.iter().map(|token| server.with_token(token)).collect());
        medians.push(in_turn(&mut [outsiders], CALLS).await.median());
    }
    report.add(
        Side::Powerups,
        "Checking a new token's RS256 signature, ms",
        Target::None,
        medians[0] - medians[1],
    );
}
