//! What checking an RS256 signature adds to a call, which the other measures leave out on both sides.

use powerups_functions::{Config, Tokens};
use powerups_tests::{Client, Issuer, Server, id_claims, signed_with_keys_at};
use serde_json::{Value, json};

use crate::{
    load::{Actor, in_turn},
    report::{Report, Target},
    rig::{Side, variables},
};

const PROJECT: &str = "demo-benchmark";

/// It is turned away just after its token is checked, so nothing else takes time.
struct Outsider(Client);

impl Actor for Outsider {
    async fn act(&mut self) {
        assert_eq!(self.0.reason("listGames", json!({})).await, "admin_only");
    }
}

pub async fn measure(report: &mut Report) {
    let issuer = Issuer::start().await;
    let unused_firestore = issuer.address();
    let variables = variables(PROJECT, unused_firestore, 0);
    let lookup =
        |name: &str| variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone());
    let token = Issuer::sign(0, &id_claims(PROJECT, "ada", Value::Null));
    let mut medians = Vec::new();
    for tokens in [signed_with_keys_at(&issuer.url()), Tokens::Unsigned] {
        let mut config = Config::from_variables(lookup).unwrap();
        config.tokens = tokens;
        let server = Server::start(config).await;
        medians.push(in_turn(&mut [Outsider(server.with_token(&token))], 3000).await.median());
    }
    report.add(Side::Powerups, "Checking an RS256 signature, ms", Target::None, medians[0] - medians[1]);
}
