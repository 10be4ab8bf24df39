use std::collections::VecDeque;

use powerups_engine::{
    PlayerId, Timestamp,
    powerups::{Amounts, Powerup, Stash, StashGrant},
};
use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::json;

use crate::seeded;

const NOW: Timestamp = Timestamp::MIN;

#[derive(Debug, Clone)]
enum Step {
    Grant(u32),
    Spend,
    Revoke(Index),
}

fn fogs(amount: u32) -> Amounts {
    [(Powerup::Fog, amount)].into_iter().collect()
}

fn ada() -> PlayerId {
    "ada".parse().unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_revocation_takes_just_those_of_its_grant_that_are_unspent(
        steps in vec(prop_oneof![2 => (1..4_u32).prop_map(Step::Grant), 3 => Just(Step::Spend), 2 => any::<Index>().prop_map(Step::Revoke)], 0..60),
    ) {
        let (mut stash, mut grants) = (Stash::default(), Vec::<StashGrant>::new());
        // Each Fog that is held, as the number of its grant.
        let mut held = VecDeque::new();
        for step in steps {
            match step {
                Step::Grant(amount) => {
                    held.extend((0..amount).map(|_| grants.len()));
                    grants.push(stash.grant(&grants.len().to_string().parse().unwrap(), &ada(), &fogs(amount), NOW).unwrap());
                }
                Step::Spend if held.pop_front().is_some() => stash.spend(&Powerup::Fog),
                Step::Revoke(which) if !grants.is_empty() => {
                    let (number, before) = (which.index(grants.len()), held.len());
                    held.retain(|grant| *grant != number);
                    let expected = grants[number].revoked.is_none().then(|| fogs((before - held.len()) as u32));
                    prop_assert_eq!(stash.revoke(&mut grants[number]), expected.as_ref());
                }
                _ => {}
            }
            prop_assert_eq!(stash.inventory.fog as usize, held.len());
        }
    }
}

#[test]
fn a_stash_does_not_grow_with_its_grants_and_has_a_limit() {
    let mut stash = Stash::default();
    for number in 0..1000 {
        stash.grant(&number.to_string().parse().unwrap(), &ada(), &fogs(1_000_000), NOW).unwrap();
    }
    assert!(json!(stash).to_string().len() < 250);
    let (before, id) = (stash.clone(), "more".parse().unwrap());
    let many: Amounts = (0..201).map(|number| (format!("p{number}").parse().unwrap(), 1)).collect();
    for too_much in [fogs(1), many] {
        assert_eq!(json!(stash.grant(&id, &ada(), &too_much, NOW).unwrap_err())["reason"], "stash_full");
    }
    assert_eq!(stash, before);
}

#[test]
fn types_that_are_used_up_make_room_and_their_old_grants_take_nothing_new() {
    let mut stash = Stash::default();
    let grant = |stash: &mut Stash, id: &str| {
        let one = [(id.parse().unwrap(), 1)].into_iter().collect();
        stash.grant(&id.parse().unwrap(), &ada(), &one, NOW).unwrap()
    };
    let mut first = grant(&mut stash, "p0");
    for number in 0..500 {
        stash.spend(&format!("p{number}").parse().unwrap());
        grant(&mut stash, &format!("p{}", number + 1));
    }
    grant(&mut stash, "p0");
    assert_eq!(stash.revoke(&mut first), Some(&Amounts::default()));

    for _ in 0..100 {
        let mut refunded = grant(&mut stash, "p0");
        stash.revoke(&mut refunded);
    }
    assert_eq!(
        (
            json!(stash)["queues"]["p0"]["gaps"].as_array().unwrap().len(),
            json!(stash.inventory)["p0"].as_u64()
        ),
        (1, Some(1))
    );
}
