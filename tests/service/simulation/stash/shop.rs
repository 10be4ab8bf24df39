//! What a game's server does to stashes.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use crate::{evidence::number, powerups::PLAYERS, user::User};

/// Gives the order. Now and then the shop reports it twice at once.
pub async fn sell(user: &mut User, player: &str, powerups: Value) -> Value {
    let id = format!("order-{:016x}", user.dice.random::<u64>());
    let order = json!({"playerId": player, "powerups": powerups, "grantId": id});
    if user.dice.random_ratio(1, 3) {
        let mut echo = user.companion();
        tokio::join!(user.send_as_admin("grantToStash", order.clone()), sell_again(&mut echo, &order));
        user.log.append(&mut echo.log);
    } else {
        user.send_as_admin("grantToStash", order.clone()).await;
    }
    order
}

/// Under a new `requestId` or none, and sometimes for another user or other powerups.
async fn sell_again(user: &mut User, order: &Value) {
    let (mut player, mut powerups) = (order["playerId"].clone(), order["powerups"].clone());
    match user.dice.random_range(0..6) {
        0 => player = json!(PLAYERS.choose(&mut user.dice)),
        1 => powerups["coin"] = (number(&powerups["coin"]) + 1).into(),
        _ => {}
    }
    let repeat = json!({"playerId": player, "powerups": powerups, "grantId": order["grantId"]});
    user.send_as_admin("grantToStash", repeat).await;
}

pub async fn refund(user: &mut User, order: &Value) {
    user.send_as_admin("revokeGrant", json!({"grantId": order["grantId"]})).await;
}

/// Repeats or refunds one of this user's earlier orders, which may have been spent, refunded or never made.
pub async fn revisit(user: &mut User) {
    let orders = user.log.iter().filter(|request| request.operation == "grantToStash");
    let Some(order) = orders.choose(&mut user.dice).map(|request| request.data.clone()) else { return };
    if user.dice.random() { sell_again(user, &order).await } else { refund(user, &order).await }
}

pub async fn look(user: &mut User, player: &str) {
    user.look_up(player, "getStash", json!({})).await;
    user.look_up(player, "getStashHistory", json!({"limit": 5})).await;
}
