//! Checks what the shop and the stashes' owners were told against the ledgers.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Ledger;
use crate::{
    evidence::{Applied, Case, Document, Kind, amounts, items, number, picked, text},
    user::{Attempt, Heard, Request},
};

/// The entries that have one `grantId`.
pub struct Order<'a> {
    pub player: &'static str,
    pub grant: &'a Document,
    pub refund: Option<&'a Document>,
}

pub type Orders<'a> = BTreeMap<&'a str, Order<'a>>;

pub fn check(case: &mut Case, orders: &Orders, applied: &[Applied]) {
    let order_of = |request: &Request| orders.get(text(&request.data["grantId"]));
    for Applied { request, .. } in applied {
        if order_of(request).and_then(|order| order.entry_for(request)).is_none() {
            case.report(Kind::Lost, format!("no ledger has {request:?}"));
        }
    }
    for request in case.log {
        for attempt in &request.attempts {
            let fits = match (&attempt.heard, order_of(request)) {
                (Heard::Result(result), _) if request.is_lookup => shows_a_state(case, request, result),
                (Heard::Result(result), Some(order)) => order.gives(case, (request, attempt), result),
                (Heard::Refusal(reason), order) if reason == "grant_not_found" => {
                    order.is_none_or(|order| !case.commit(order.grant.committed).came_before(attempt))
                }
                (Heard::Refusal(reason), Some(order)) if reason == "grant_id_reused" => {
                    !order.is_like(&request.data) && !case.commit(order.grant.committed).came_after(attempt)
                }
                (Heard::Refusal(_), _) => false,
                _ => true,
            };
            if !fits {
                case.report(Kind::ImpossibleAnswer, format!("{attempt:?} fits no ledger: {request:?}"));
            }
        }
    }
}

impl Order<'_> {
    fn entry_for(&self, request: &Request) -> Option<&Document> {
        if request.operation == "grantToStash" { Some(self.grant) } else { self.refund }
    }

    fn is_like(&self, data: &Value) -> bool {
        data["playerId"] == self.player && data["powerups"] == self.grant.fields["powerups"]
    }

    /// The command that made an entry is told the stash as that left it, and a repeat is told it as it is by then.
    fn gives(&self, case: &Case, (request, attempt): (&Request, &Attempt), result: &Value) -> bool {
        let Some(Document { fields: entry, .. }) = self.entry_for(request) else { return false };
        let (is_repeat, made) = (entry["actor"] != request.uid, number(&entry["sequence"]) as usize);
        let is_right = if request.operation == "grantToStash" {
            self.is_like(&request.data) && result["alreadyGranted"] == is_repeat
        } else {
            result["playerId"] == self.player
                && result["granted"] == self.grant.fields["powerups"]
                && result["revoked"] == entry["powerups"]
        };
        let ledger = Ledger::of(case, self.player);
        let mut states = ledger.between(&request.attempts[0], attempt);
        is_right
            && states.any(|state| {
                (state == made || is_repeat && state > made)
                    && ledger.held(state) == amounts(&result["stash"])
            })
    }
}

fn shows_a_state(case: &Case, request: &Request, result: &Value) -> bool {
    const FIELDS: &[&str] = &["sequence", "action", "grantId", "powerups", "gameId", "powerupId", "stash"];
    let (ledger, attempt) = (Ledger::of(case, &request.uid), &request.attempts[0]);
    ledger.between(attempt, attempt).any(|state| {
        if request.operation == "getStash" {
            return ledger.held(state) == amounts(&result["stash"]);
        }
        let newest = (1..=state).rev().take(number(&request.data["limit"]) as usize);
        let page = newest.filter_map(|state| ledger.entry(state)).map(|entry| &entry.fields);
        picked(page, FIELDS) == picked(items(&result["items"]), FIELDS)
    })
}
