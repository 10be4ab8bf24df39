//! What the users do in two matches that have drops and secret answers, and that draw on the same stashes.

use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    PLAYERS,
    catalogue::{KEYS, SECRET},
    feats::{LAST_ONE_RACED_FOR, STASH_USES_REACHED},
    play::Match,
};
use crate::{
    evidence::number,
    run::Game,
    stash::shop,
    user::{Heard, User},
};

pub struct Twins([Match; 2]);

impl Twins {
    pub async fn set_up(host: &mut User, ids: &[String], turn: usize) -> Self {
        let one = Match::set_up(host, &ids[0], Game::Twins, 2 * turn).await;
        let other = Match::set_up(host, &ids[1], Game::Twins, 2 * turn + 1).await;
        for game in [&one, &other] {
            set_answers(host, game).await;
            host.set_up("startGame", json!({"gameId": game.id})).await;
        }
        Self([one, other])
    }

    pub async fn take_turn(&self, user: &mut User) {
        let player = *PLAYERS.choose(&mut user.dice).unwrap();
        let game = self.0.choose(&mut user.dice).unwrap();
        match user.dice.random_range(0..20) {
            0..2 => game.grant(user, player).await,
            2..4 => claim_twice(user, game, player).await,
            4..7 => ask(user, game, player).await,
            7..9 => self.race_for_a_gem(user, player).await,
            9..12 => spend_and_refund(user, game, player).await,
            12..14 => shop::revisit(user).await,
            14 => shop::look(user, player).await,
            _ => game.take_turn(user).await,
        }
    }

    /// Gems come only from here, and more are asked for than sold, so the one that is bought is mostly the last.
    async fn race_for_a_gem(&self, user: &mut User, player: &str) {
        let order = shop::sell(user, player, json!({"gem": 1})).await;
        let ([one, other], mut device) = (&self.0, user.companion());
        let heard =
            tokio::join!(one.activate(user, player, "gem"), other.activate(&mut device, player, "gem"));
        user.log.append(&mut device.log);
        match heard {
            (Heard::Result(used), Heard::Refusal(reason)) | (Heard::Refusal(reason), Heard::Result(used)) => {
                if used["stash"]["gem"] == 0 && reason == "powerup_unavailable" {
                    user.note_feat(LAST_ONE_RACED_FOR);
                }
            }
            _ => shop::refund(user, &order).await,
        }
    }
}

/// Buys a few and uses one. The next use mostly races with their refund.
async fn spend_and_refund(user: &mut User, game: &Match, player: &str) {
    let powerups = if user.dice.random() { json!({"coin": 3}) } else { json!({"coin": 2, "clue": 1}) };
    let order = shop::sell(user, player, powerups).await;
    game.activate(user, player, "coin").await;
    let (mut server, is_refunded) = (user.companion(), user.dice.random_ratio(3, 4));
    let refund = async {
        if is_refunded {
            shop::refund(&mut server, &order).await;
        }
    };
    let (heard, ()) = tokio::join!(game.activate(user, player, "coin"), refund);
    user.log.append(&mut server.log);
    if heard == Heard::Refusal("powerup_unavailable".to_owned())
        && let Heard::Result(view) = user.look_up(player, "getView", json!({"gameId": game.id})).await
        && view["stashUsesLeft"] == 0
        && number(&view["stash"]["coin"]) > 0
    {
        user.note_feat(STASH_USES_REACHED);
    }
}

async fn claim_twice(user: &mut User, game: &Match, player: &str) {
    let (data, mut device) = (json!({"gameId": game.id}), user.companion());
    tokio::join!(user.send(player, "claimDrop", data.clone()), device.send(player, "claimDrop", data));
    user.log.append(&mut device.log);
}

/// Buys an answer while the answers change. Then its user looks for it, and so does somebody else.
async fn ask(user: &mut User, game: &Match, player: &str) {
    let mut server = user.companion();
    let (heard, ()) = tokio::join!(game.activate(user, player, "clue"), set_answers(&mut server, game));
    user.log.append(&mut server.log);
    if let Heard::Result(_) = heard {
        for reader in [player, PLAYERS.choose(&mut user.dice).unwrap()] {
            game.list_uses(user, reader).await;
        }
    }
}

/// Replaces most answers with ones that there have never been, removes some, and leaves the rest.
async fn set_answers(user: &mut User, game: &Match) {
    let change = |key: u64| match user.dice.random_range(0..6) {
        0 => None,
        1 => Some((key.to_string(), Value::Null)),
        _ => Some((key.to_string(), format!("{SECRET}{:x}", user.dice.random::<u64>()).into())),
    };
    let answers: Value = (0..KEYS).filter_map(change).collect();
    user.send_as_admin("setAnswers", json!({"gameId": game.id, "answers": answers})).await;
}
