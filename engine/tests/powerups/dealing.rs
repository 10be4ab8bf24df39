use std::collections::BTreeMap;

use powerups_engine::powerups::{Powerup, PowerupConfig};
use proptest::{prelude::*, sample};
use serde_json::json;

use crate::{check, players, seeded};

const NAMES: &[&str] = &["ada", "bo", "cy"];
const IDS: &[&str] = &["hint", "fog", "peep", "ice", "rare"];

/// A late player of a stored game is dealt from its seed, so these hands must never change.
#[test]
fn a_seed_deals_the_same_in_every_release() {
    let deal =
        check(json!({"mode": "random_per_player"})).unwrap().deal("pinned", &players(&["ada", "bo", "cy"]));
    let hand = |hint, fog, peep| json!({"hint": hint, "fog": fog, "peep": peep});
    let expected = json!({"ada": hand(0, 1, 2), "bo": hand(1, 0, 2), "cy": hand(1, 1, 1)});
    assert_eq!(json!(deal.players), expected);
}

#[test]
fn each_pick_is_uniform_over_the_types_under_their_cap() {
    let config = check(json!({"mode": "random"})).unwrap();
    let deals: Vec<_> = (0..9000).map(|seed| config.deal(&seed.to_string(), &[]).shared.unwrap()).collect();
    // The second pick differs two times in three, and the third is the last type one time in three.
    let one_of_each = deals.iter().filter(|deal| (deal.hint, deal.fog, deal.peep) == (1, 1, 1)).count();
    assert!(one_of_each.abs_diff(2000) < 150, "{one_of_each}");
    let fogs: u32 = deals.iter().map(|deal| deal.fog).sum();
    assert!(fogs.abs_diff(9000) < 300, "{fogs}");
}

#[test]
fn weights_make_a_draw_uneven() {
    let weights = json!({"common": 4.5, "rare": 0.5, "never": 0});
    let powerups = json!({"common": {}, "never": {}, "rare": {}, "usual": {}});
    let config =
        json!({"mode": "random", "maxPowerupsPerEntity": 1, "powerups": powerups, "weights": weights});
    let config = check(config).unwrap();
    let deals: Vec<_> = (0..6000).map(|seed| config.deal(&seed.to_string(), &[]).shared.unwrap()).collect();
    let drawn = |id: &str| deals.iter().map(|deal| deal.of(&id.parse().unwrap())).sum::<u32>();
    assert_eq!([drawn("never"), drawn("hint")], [0, 0]);
    for (id, expected) in [("common", 4500), ("rare", 500), ("usual", 1000)] {
        assert!(drawn(id).abs_diff(expected) < 120, "{id}: {}", drawn(id));
    }
}

fn random_config() -> impl Strategy<Value = PowerupConfig> {
    let (pool, mode) = (sample::subsequence(IDS, 1..=5), sample::select(&["random", "random_per_player"]));
    (mode, prop_oneof![0..=7, Just(100)], 1..=2, pool).prop_map(|(mode, most, cap, pool)| {
        let own = json!({"ice": {}, "rare": {"maxHeld": 1}});
        check(json!({"mode": mode, "maxPowerupsPerEntity": most, "perTypeMax": cap, "pool": pool, "powerups": own})).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_draw_respects_n_the_caps_and_the_pool(config in random_config(), seed: String) {
        let deal = config.deal(&seed, &players(NAMES));
        let hands: Vec<_> = deal.shared.into_iter().chain(deal.players.into_iter().flat_map(BTreeMap::into_values)).collect();
        prop_assert_eq!(hands.len(), if config.mode.is_shared() { 1 } else { NAMES.len() });
        let ids: Vec<Powerup> = IDS.iter().map(|id| id.parse().unwrap()).collect();
        let cap = |id: &Powerup| match id.as_str() {
            _ if !config.pool.contains(id) => 0,
            "rare" => 1,
            _ => config.per_type_max,
        };
        for hand in hands {
            let most = config.max_powerups_per_entity.min(ids.iter().map(cap).sum());
            prop_assert_eq!(ids.iter().map(|id| hand.of(id)).sum::<u32>(), most);
            prop_assert!(ids.iter().all(|id| hand.of(id) <= cap(id)));
        }
    }

    #[test]
    fn a_hand_does_not_depend_on_who_else_plays(config in random_config(), seed: String) {
        let (everyone, alone) = (players(NAMES), players(&["bo"]));
        prop_assert_eq!(config.deal(&seed, &everyone).hand_of(&alone[0]), config.deal(&seed, &alone).hand_of(&alone[0]));
    }
}
