//! One run: play, kill, stop, and check.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::future::join_all;
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::{
    bingo,
    evidence::{Applied, Case, Kind, Store, Violation},
    fleet::Fleet,
    powerups,
    sabotage::Sabotage,
    user::{Request, User},
};

/// The games that are played at once.
const TABLES: [Game; 6] =
    [Game::Powerups, Game::Powerups, Game::Powerups, Game::Powerups, Game::Bingo, Game::Bingo];
const USERS_IN_A_GAME: usize = 4;

/// How often each thing happened. Clones share it.
#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<BTreeMap<String, usize>>>);

impl Tally {
    pub fn add(&self, what: impl Into<String>) {
        *self.0.lock().unwrap().entry(what.into()).or_default() += 1;
    }

    pub fn sum(&self, prefix: &str) -> usize {
        self.0
            .lock()
            .unwrap()
            .iter()
            .filter(|(what, _)| what.starts_with(prefix))
            .map(|(_, count)| count)
            .sum()
    }

    pub fn absorb(&mut self, other: &Self) {
        for (what, count) in other.0.lock().unwrap().iter() {
            *self.0.lock().unwrap().entry(what.clone()).or_default() += count;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lock().unwrap().iter().try_for_each(|(what, count)| writeln!(formatter, "{count:>8} {what}"))
    }
}

pub struct Plan {
    pub seed: u64,
    /// At least this many.
    pub commands: usize,
    pub kills: usize,
    pub sabotage: Option<Sabotage>,
}

pub struct Outcome {
    pub violations: Vec<Violation>,
    pub tally: Tally,
}

#[derive(Clone, Copy)]
enum Game {
    Powerups,
    Bingo,
}

type Check = for<'a> fn(&mut Case<'a>, &'a [Applied<'a>]);

struct Played {
    game: Game,
    id: String,
    log: Vec<Request>,
}

impl Plan {
    pub async fn run(self) -> Outcome {
        let (mut dice, tally) = (StdRng::seed_from_u64(self.seed), Tally::default());
        let fleet = Arc::new(Fleet::start(&self, &mut dice, &tally).await);
        let tables: Vec<_> = (0..TABLES.len())
            .map(|table| {
                let host = User::new(fleet.clone(), tally.clone(), dice.random());
                tokio::spawn(play_games(table, host, tally.clone(), self.commands))
            })
            .collect();
        for kill in 1..=self.kills {
            let is_due = || tally.sum("commands in all") >= self.commands * kill / (self.kills + 1);
            while !is_due() && !tables.iter().all(|table| table.is_finished()) {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            fleet.kill_one(&mut dice).await;
            tally.add("kills");
        }
        let games: Vec<_> = join_all(tables).await.into_iter().flat_map(Result::unwrap).collect();
        fleet.stop().await;

        let store = Store::of(fleet.world.database.dump_raw().await);
        let auditor = fleet.world.instance().await;
        let mut violations = Vec::new();
        for Played { game, id, log } in &games {
            let (collection, check, audit, field): (_, Check, _, _) = match game {
                Game::Powerups => ("games", powerups::check, "auditGame", "gameId"),
                Game::Bingo => ("bingoEvents", bingo::check, "auditEvent", "eventId"),
            };
            let mut case = Case::new(format!("{collection}/{id}"), log, &store);
            let applied = case.applied_commands();
            check(&mut case, &applied);
            let audit = auditor.admin().call(audit, json!({field: id})).await.body;
            if audit["result"]["consistent"] != true {
                case.report(Kind::Imbalance, format!("the service's own audit says {audit}"));
            }
            for request in log.iter().filter(|request| request.data["requestId"].is_string()) {
                let took_effect = applied.iter().any(|command| std::ptr::eq(command.request, request));
                tally.add(match (request.results().next(), took_effect) {
                    (Some(_), _) => format!("commands acknowledged: {}", request.operation),
                    (None, true) => "commands of unknown outcome that are there".to_owned(),
                    (None, false) if request.was_only_refused() => "commands refused".to_owned(),
                    (None, false) => "commands of unknown outcome that are absent".to_owned(),
                });
            }
            violations.append(&mut case.violations);
        }
        Outcome { violations, tally }
    }
}

/// One game after another, each among several users at once, until the run has its `commands`.
async fn play_games(table: usize, mut host: User, tally: Tally, commands: usize) -> Vec<Played> {
    let has_enough = || tally.sum("commands in all") >= commands;
    let (game, mut games) = (TABLES[table], Vec::new());
    while !has_enough() {
        let id = format!("t{table}-{}", games.len());
        match game {
            Game::Powerups => powerups::set_up(&mut host, &id).await,
            Game::Bingo => bingo::set_up(&mut host, &id).await,
        }
        let mut users: Vec<_> = (0..USERS_IN_A_GAME).map(|_| host.companion()).collect();
        join_all(users.iter_mut().map(async |user| {
            while user.log.len() < 60 && !has_enough() {
                match game {
                    Game::Powerups => powerups::take_turn(user, &id).await,
                    Game::Bingo => bingo::take_turn(user, &id).await,
                }
            }
        }))
        .await;
        let log = host.log.drain(..).chain(users.into_iter().flat_map(|user| user.log)).collect();
        games.push(Played { game, id, log });
    }
    games
}
