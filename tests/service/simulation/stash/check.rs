//! Checks that each stash equals its ledger, and that each entry has one cause: a shop's command, or a use in a match.

use serde_json::{Value, json};

use super::answers::{self, Order, Orders};
use crate::{
    evidence::{Amounts, Applied, Case, Document, Kind, amounts, number, picked, text, total},
    powerups::PLAYERS,
};

pub fn check<'a>(case: &mut Case<'a>, applied: &'a [Applied<'a>]) {
    let mut orders = Orders::new();
    for player in PLAYERS {
        let entries =
            case.sequence(&format!("{player}/powerupStashHistory"), &case.fields(player)["sequence"]);
        replay(case, player, &entries);
        check_balance(case, player);
        for entry in entries {
            if entry.fields["action"] == "spent" {
                check_use(case, player, entry);
            } else {
                check_command(case, player, entry, applied);
                file_under_its_order(case, player, entry, &mut orders);
            }
        }
    }
    answers::check(case, &orders, applied);
}

/// Keeps every single powerup in one row, oldest first, with the id of its grant.
fn replay(case: &mut Case, player: &str, entries: &[&Document]) {
    let mut row: Vec<(String, &Value)> = Vec::new();
    let counted = |row: &[(String, &Value)]| total(row.iter().map(|(id, _)| (id.clone(), 1)));
    for Document { fields: entry, .. } in entries {
        let (grant, powerups) = (&entry["grantId"], amounts(&entry["powerups"]));
        match text(&entry["action"]) {
            "granted" => {
                row.extend(powerups.into_iter().flat_map(|(id, count)| vec![(id, grant); count as usize]));
            }
            "revoked" => {
                let left = counted(&Vec::from_iter(row.extract_if(.., |(_, from)| *from == grant)));
                if left != powerups {
                    case.report(Kind::WrongRefund, format!("{left:?} was left for {entry}"));
                }
            }
            _ => match row.iter().position(|(id, _)| entry["powerupId"] == *id) {
                Some(oldest) => drop(row.remove(oldest)),
                None => case.report(Kind::Imbalance, format!("{player} had none for {entry}")),
            },
        }
        case.expect_stored(
            &format!("the stash in {entry}"),
            &json!(counted(&row)),
            &json!(amounts(&entry["stash"])),
        );
    }
    let held = amounts(&case.fields(player)["inventory"]);
    case.expect_stored(&format!("{player}'s stash"), &json!(counted(&row)), &json!(held));
}

/// Granted is held, spent and revoked. This goes by the grants' records and the games' histories, without the ledger.
fn check_balance(case: &mut Case, player: &str) {
    let own = |prefix: &str| {
        let all = case.under(prefix.to_owned()).into_iter().map(|document| &document.fields);
        all.filter(|fields| fields["playerId"] == player)
    };
    let sum = |field: &str| -> Amounts { total(own("powerupGrants/").flat_map(|it| amounts(&it[field]))) };
    let uses = own("games/").filter(|entry| entry["stashEntry"].is_number());
    let spent = uses.map(|entry| (text(&entry["powerup"]["id"]).to_owned(), 1));
    let held = amounts(&case.fields(player)["inventory"]);
    let (granted, found) = (sum("powerups"), total(spent.chain(held).chain(sum("revoked"))));
    case.expect_stored(&format!("what {player} holds, spent and lost"), &json!(granted), &json!(found));
}

/// That no use lacks an entry follows from the balance.
fn check_use(case: &mut Case, player: &str, spend: &Document) {
    let entry = &spend.fields;
    let key =
        format!("games/{}/powerupHistory/{:012}", text(&entry["gameId"]), number(&entry["gameSequence"]));
    let is_its_use = |Document { fields: used, committed }: &Document| {
        *committed == spend.committed
            && used["playerId"] == player
            && used["powerup"]["id"] == entry["powerupId"]
            && used["stashEntry"] == entry["sequence"]
    };
    if !case.under(key).into_iter().any(is_its_use) {
        case.report(Kind::Torn, format!("no use was committed with {player}'s {entry}"));
    }
}

/// An entry names an admin, who sent only that command.
fn check_command(case: &mut Case, player: &str, document: &Document, applied: &[Applied]) {
    let entry = &document.fields;
    let (operation, due) = match text(&entry["action"]) {
        "granted" => (
            "grantToStash",
            json!({"playerId": player, "powerups": entry["powerups"], "grantId": entry["grantId"]}),
        ),
        _ => ("revokeGrant", json!({"grantId": entry["grantId"]})),
    };
    let content = |data| picked([data], &["playerId", "powerups", "grantId"]);
    let Some(request) = case.log.iter().find(|it| {
        entry["actor"] == it.uid && it.operation == operation && content(&it.data) == content(&due)
    }) else {
        return case.report(Kind::Unexplained, format!("nobody asked for {player}'s {entry}"));
    };
    match applied.iter().find(|command| std::ptr::eq(command.request, request)) {
        Some(command) => case.expect_together(command, document),
        None if request.is_undecided() => {}
        None => case.report(Kind::Unexplained, format!("{entry} came of {request:?}")),
    }
}

fn file_under_its_order<'a>(
    case: &mut Case,
    player: &'static str,
    entry: &'a Document,
    orders: &mut Orders<'a>,
) {
    let order =
        orders.entry(text(&entry.fields["grantId"])).or_insert(Order { player, grant: entry, refund: None });
    let is_first = match text(&entry.fields["action"]) {
        "granted" => std::ptr::eq(order.grant, entry),
        _ => order.refund.replace(entry).is_none(),
    };
    if !is_first {
        case.report(Kind::AppliedTwice, format!("{player}'s {entry:?} repeats {:?}", order.grant));
    }
}
