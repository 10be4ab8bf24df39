//! What a run has to have seen in its matches, so that no check passes for want of anything to check.

use serde_json::Value;

use crate::{
    evidence::items,
    user::{Heard, Request},
};

/// Tells a feat by a request and its result. A refusal is given as its reason.
type Sign = fn(&Request, &Value) -> bool;

pub const FEATS: [(&str, Sign); 20] = [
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
];

fn has(list: &Value, field: &str, value: &str) -> bool {
    items(list).iter().any(|item| item[field] == value)
}

fn shows_a_board(players: &Value) -> bool {
    items(players).iter().any(|player| player["board"].is_number())
}

pub fn feats(request: &Request) -> impl Iterator<Item = &'static str> {
    let got = request.attempts.iter().find_map(|attempt| match &attempt.heard {
        Heard::Result(result) => Some(result.clone()),
        Heard::Refusal(reason) => Some(reason.as_str().into()),
        Heard::Nothing | Heard::Failure(_) => None,
    });
    FEATS.into_iter().filter_map(move |(feat, sign)| sign(request, got.as_ref()?).then_some(feat))
}
