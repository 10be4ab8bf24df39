//! What a run has to have seen in its matches, so that no check passes for want of anything to check.

use serde_json::Value;

use crate::{
    evidence::{amounts, items, number},
    user::{Heard, Request},
};

/// Tells a feat by a request and its result. A refusal is given as its reason.
type Sign = fn(&Request, &Value) -> bool;

/// These take more than one request, so whoever brings them about notes them.
pub const LAST_ONE_RACED_FOR: &str = "two matches that race for a stash's last one";
pub const STASH_USES_REACHED: &str = "stashUses against a use";

const FEATS: &[(&str, Sign)] = &[
    ("a numbered move without an id", |request, got| got["superseded"] == false && !request.has_id()),
    ("a superseded move", |_, got| got["superseded"] == true),
    ("a move that ends a plain game's Hint", |_, got| got["hintEnded"] == true && got["applied"].is_null()),
    ("an activation without an id", |request, got| got["powerup"].is_object() && !request.has_id()),
    ("a restart", |request, got| request.operation == "restartGame" && got.is_object()),
    ("a block", |_, got| has(&got["powerup"]["targets"], "outcome", "blocked")),
    ("a reflection that hits", |_, got| has(&got["powerup"]["targets"], "senderOutcome", "hit")),
    ("a reflection that is blocked", |_, got| has(&got["powerup"]["targets"], "senderOutcome", "blocked")),
    ("a use on an ally", |_, got| got["powerup"]["id"] == "gift" || got["powerup"]["id"] == "guard"),
    ("a move that counts against an effect", |_, got| !items(&got["applied"]).is_empty()),
    ("a freeze against a move", |_, got| got == "frozen"),
    ("a cooldown against a use", |_, got| got == "cooling_down"),
    ("a game's own slot against a use", |request, got| {
        got == "powerup_already_active" && request.data["input"].is_number()
    }),
    ("the rules against a target", |_, got| got == "invalid_target"),
    ("a view of a teammate's board", |_, got| shows_a_board(&got["teammates"])),
    ("a view of a revealed board", |_, got| got["role"] == "player" && shows_a_board(&got["opponents"])),
    ("a view under an obscure", |_, got| has(&got["effects"], "effect", "obscure")),
    ("a spectator's view of a board", |_, got| {
        got["role"] == "spectator" && shows_a_board(&got["opponents"])
    }),
    ("a spectator's view without boards", |_, got| got["role"] == "spectator" && got["seesBoards"] == false),
    ("a list that goes on with another's use", |request, got| {
        let is_anothers = |used: &Value| used["playerId"] != request.uid;
        request.data["afterSequence"].is_number() && items(&got["items"]).iter().any(is_anothers)
    }),
    ("a draw from a table", |request, got| request.data["table"].is_string() && got.is_object()),
    ("maxHeld against a grant", |request, got| {
        request.data.get("powerups").zip(got.get("granted")).is_some_and(|(asked, given)| asked != given)
    }),
    ("a drop", |_, got| got["period"].is_number()),
    ("a period against a claim", |_, got| got == "drop_not_ready"),
    ("an answer", |_, got| got["answer"].is_string()),
    ("a key without an answer", |_, got| got == "answer_not_found"),
    ("a list with an answer", |_, got| items(&got["items"]).iter().any(|used| used["answer"].is_string())),
    ("a list without another's answer", |request, got| {
        items(&got["items"]).iter().any(|used| used["id"] == "clue" && used["playerId"] != request.uid)
    }),
    ("a use from a stash", |_, got| got["powerup"].is_object() && got["stash"].is_object()),
    ("a purchase repeated under a new id", |request, got| got["alreadyGranted"] == true && request.has_id()),
    ("a purchase repeated without an id", |request, got| got["alreadyGranted"] == true && !request.has_id()),
    ("a grantId against another purchase", |_, got| got == "grant_id_reused"),
    ("a refund of a part", |_, got| !amounts(&got["revoked"]).is_empty() && got["revoked"] != got["granted"]),
    ("a refund that leaves another grant", |_, got| {
        amounts(&got["revoked"]).keys().any(|id| number(&got["stash"][id]) > 0)
    }),
    ("a page of a ledger", |_, got| has(&got["items"], "action", "spent")),
];

fn has(list: &Value, field: &str, value: &str) -> bool {
    items(list).iter().any(|item| item[field] == value)
}

fn shows_a_board(players: &Value) -> bool {
    items(players).iter().any(|player| player["board"].is_number())
}

pub fn all_feats() -> impl Iterator<Item = &'static str> {
    FEATS.iter().map(|(feat, _)| *feat).chain([LAST_ONE_RACED_FOR, STASH_USES_REACHED])
}

pub fn feats(request: &Request) -> impl Iterator<Item = &'static str> {
    let got = request.attempts.iter().find_map(|attempt| match &attempt.heard {
        Heard::Result(result) => Some(result.clone()),
        Heard::Refusal(reason) => Some(reason.as_str().into()),
        Heard::Nothing | Heard::Failure(_) => None,
    });
    FEATS.iter().filter_map(move |&(feat, sign)| sign(request, got.as_ref()?).then_some(feat))
}
