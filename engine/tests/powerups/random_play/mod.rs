//! Random games with random definitions, each step held against a model.

mod games;
mod model;

use std::{cell::RefCell, collections::BTreeSet};

use games::Step;
use model::{Model, Use};
use powerups_engine::{
    PlayerId,
    powerups::{Counts, Effect, Entrants, Powerup, PowerupConfig, PowerupRefusal},
};
use proptest::test_runner::TestRunner;
use serde_json::json;

use crate::{seeded, table::Table};

struct Trial<'a> {
    table: Table,
    model: Model,
    spent: Vec<(PlayerId, Powerup)>,
    won: Vec<(PlayerId, Powerup)>,
    /// The kinds of outcome and refusal that any trial has met.
    met: &'a RefCell<BTreeSet<String>>,
}

#[test]
fn inventories_and_charges_add_up_and_boards_are_seen_only_by_right() {
    let met = RefCell::default();
    let cases = (games::config(), games::entrants(), games::steps());
    let outcome = TestRunner::new(seeded()).run(&cases, |(config, entrants, steps)| {
        play(config, &entrants, &steps, &met);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let wanted = [
        "Hit None",
        "Blocked None",
        "Reflected Some(Hit)",
        "Reflected Some(Blocked)",
        "cooling_down",
        "drop_not_ready",
        "frozen",
        "invalid_target",
        "powerup_already_active",
        "powerup_unavailable",
    ];
    assert!(wanted.iter().all(|kind| met.borrow().contains(*kind)), "only {met:?} came up");
}

fn play(
    config: PowerupConfig,
    entrants: &Entrants,
    steps: &[(usize, Step)],
    met: &RefCell<BTreeSet<String>>,
) {
    let dealt = Table::running(config, entrants);
    let model = Model { entrants: entrants.clone(), present: entrants.players.clone(), marks: Vec::new() };
    let mut trial = Trial { table: dealt.clone(), model, spent: Vec::new(), won: Vec::new(), met };
    for (who, step) in steps {
        let before = trial.table.clone();
        if let Err(refusal) = trial.take(&entrants.players[*who], step) {
            assert_eq!(trial.table, before);
            met.borrow_mut().insert(json!(refusal)["reason"].as_str().unwrap().to_owned());
        }
        trial.model.forget_what_has_ended(trial.table.now);
        entrants.players.iter().for_each(|player| trial.compare(player, &dealt));
    }
    assert_eq!(json!(trial.table.audit())["differences"], json!([]));
}

impl Trial<'_> {
    fn take(&mut self, player: &PlayerId, step: &Step) -> Result<(), PowerupRefusal> {
        let Self { table, model, .. } = self;
        match step {
            Step::Wait(millis) => table.now = table.now.plus_ms(*millis),
            Step::ClaimDrop => {
                let granted = table.claim_drop(player)?;
                self.won.extend(granted.iter().map(|(id, _)| (player.clone(), id.clone())));
                let claimed = self.won.iter().filter(|(winner, _)| winner == player).count();
                assert!(claimed as i64 <= table.now.millis() / 3000);
            }
            Step::Leave => {
                table.leave(player)?;
                model.present.retain(|present| present != player);
            }
            Step::Return => {
                table.come_back(player)?;
                model.present.extend((!model.present.contains(player)).then(|| player.clone()));
            }
            Step::Move => {
                let applied = table.make_move(player);
                let is_frozen =
                    model.present.contains(player) && model.on(player, Effect::Freeze).next().is_some();
                assert_eq!(matches!(applied, Err(PowerupRefusal::Frozen { .. })), is_frozen);
                let mut sequences: Vec<_> = applied?.iter().map(|effect| effect.sequence).collect();
                sequences.sort_unstable();
                assert_eq!(sequences, model.make_move(player));
            }
            Step::Activate(which, target) => {
                let (id, chosen) = (
                    which.get(&table.game.setup.config.pool).clone(),
                    model.entrants.players[*target].clone(),
                );
                self.activate(player, id, &chosen)?;
            }
        }
        Ok(())
    }

    fn activate(&mut self, user: &PlayerId, id: Powerup, chosen: &PlayerId) -> Result<(), PowerupRefusal> {
        let Self { table, model, .. } = self;
        let definition = &table.game.catalogue().get(&id).unwrap().into_owned();
        let activation = table.activate(user, &id, definition.target.is_chosen().then_some(chosen))?;
        let expected =
            model.play(&Use { user, definition, chosen, sequence: activation.sequence, now: table.now });
        assert!(!definition.target.is_chosen() || expected.len() == 1, "{chosen} could not be chosen");
        self.met
            .borrow_mut()
            .extend(expected.iter().map(|it| format!("{:?} {:?}", it.outcome, it.sender_outcome)));
        assert_eq!(activation.targets, table.game.state.rules.is_extended().then_some(expected));
        self.spent.push((user.clone(), id));
        Ok(())
    }

    fn compare(&self, player: &PlayerId, dealt: &Table) {
        let Self { table, model, spent, won, .. } = self;
        let plus = |counts: Counts, all: &[(PlayerId, Powerup)]| {
            counts.with(
                all.iter().filter(|(whose, _)| table.pool.is_some() || whose == player).map(|(_, id)| id),
            )
        };
        assert_eq!(plus(table.held_by(player), spent), plus(dealt.held_by(player), won));

        let scene = table.scene();
        let (sight, precedence) = (scene.sight_of(player), table.game.state.rules.precedence);
        for owner in model.entrants.players.iter().filter(|owner| *owner != player) {
            assert_eq!(
                sight.sees_board_of(owner),
                model.sees(player, owner, precedence),
                "{player} and {owner}'s board"
            );
        }
        if model.present.contains(player) {
            let running = scene.effects_on(player, &table.seats[player]).into_iter();
            let mut running: Vec<_> =
                running.map(|it| (it.sequence, it.player_id, it.moves_left, it.charges_left)).collect();
            let marks = model.marks.iter().filter(|mark| mark.on == *player);
            let mut marks: Vec<_> =
                marks.map(|it| (it.sequence, it.source.clone(), it.moves, it.charges)).collect();
            running.sort();
            marks.sort();
            assert_eq!(running, marks, "the effects on {player}");
        }
    }
}
