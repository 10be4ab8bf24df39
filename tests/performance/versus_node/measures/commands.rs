//! What each frequent command costs when any instance may get it, with one command at a time.

use futures_util::future::join_all;
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

use crate::{
    event::{EVENT, Event, submission},
    game::{Hinter, Mover, players, start_game},
    load::Actor,
    report::{CommandCost, Report},
    rig::{FLEETS, Instance, Lab, NEARBY, Rig, Side},
    round_trips::{Cost, RoundTripMeter},
};

const CALLERS: usize = 4;
const SAMPLES: usize = 36;

pub async fn count(lab: &Lab, report: &mut Report) {
    count_on_each_fleet::<Activations>(lab, report).await;
    count_on_each_fleet::<Moves>(lab, report).await;
    count_on_each_fleet::<Submissions>(lab, report).await;
    count_on_each_fleet::<Reports>(lab, report).await;
    count_on_each_fleet::<Attacks>(lab, report).await;
}

async fn count_on_each_fleet<C: Commands>(lab: &Lab, report: &mut Report) {
    let mut stages = Vec::new();
    for size in FLEETS {
        let rig = lab.rig(NEARBY).await;
        let meter = RoundTripMeter::before(&rig).await;
        let fleet = rig.launch_fleet(Side::Powerups, size, meter.proxy.address()).await;
        stages.push((rig, meter, fleet));
    }
    for cost in join_all(stages.iter().map(|(rig, meter, fleet)| cost::<C>(rig, meter, fleet))).await {
        report.add_cost(cost);
    }
}

async fn cost<C: Commands>(rig: &Rig, meter: &RoundTripMeter, fleet: &[Instance]) -> CommandCost {
    let (mut commands, mut dice) = (C::set_up(rig).await, StdRng::seed_from_u64(1));
    let mut send = async |caller: usize, instance: Option<&Instance>| {
        let [chosen, other] = [(); 2].map(|()| fleet.choose(&mut dice).unwrap());
        commands.send(caller, Route { instance: instance.unwrap_or(chosen), other, meter }).await
    };
    let mut cost = CommandCost { command: C::NAME, instances: fleet.len(), ..CommandCost::default() };
    for instance in fleet {
        send(0, Some(instance)).await;
    }
    for instance in fleet {
        cost.second_round_trips.push(send(0, Some(instance)).await.round_trips);
    }
    for caller in 1..CALLERS {
        for instance in fleet {
            cost.newcomers_round_trips.push(send(caller, Some(instance)).await.round_trips);
        }
    }
    for sample in 0..SAMPLES {
        let Cost { round_trips, traffic } = send(sample % CALLERS, None).await;
        cost.round_trips.push(round_trips);
        cost.reads.push(traffic.reads);
        cost.writes.push(traffic.writes);
    }
    cost
}

struct Route<'a> {
    instance: &'a Instance,
    /// It gets what has to come before the command.
    other: &'a Instance,
    meter: &'a RoundTripMeter,
}

/// Commands of one kind, in one game or event.
trait Commands {
    const NAME: &str;

    async fn set_up(rig: &Rig) -> Self;

    /// Meters one command, and checks its answer.
    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost;
}

struct Activations(Vec<Hinter>);

impl Commands for Activations {
    const NAME: &str = "Activation";

    async fn set_up(rig: &Rig) -> Self {
        Self(Hinter::sharing_a_game(rig, "game", CALLERS).await)
    }

    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost {
        route.meter.of(self.0[caller].hint_through(route.instance)).await
    }
}

struct Moves(Vec<Mover>);

impl Commands for Moves {
    const NAME: &str = "Move";

    async fn set_up(rig: &Rig) -> Self {
        let players = players(CALLERS);
        start_game(rig, "game", "fixed_per_player", &players).await;
        Self(players.iter().map(|player| Mover::new(&rig.stagehand, "game", player)).collect())
    }

    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost {
        route.meter.of(self.0[caller].move_through(route.instance)).await
    }
}

struct Submissions;

impl Commands for Submissions {
    const NAME: &str = "A member's submission";

    async fn set_up(rig: &Rig) -> Self {
        Event::start_endless(rig, 10, 10).await;
        Self
    }

    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost {
        let member = route.instance.player(&Event::member(caller));
        let submit = member.ok("submitProgress", submission());
        route.meter.of(async { assert_eq!(submit.await["teamId"], Event::team(caller)) }).await
    }
}

struct Reports {
    key: String,
    totals: [usize; CALLERS],
}

impl Commands for Reports {
    const NAME: &str = "A bot's report";

    async fn set_up(rig: &Rig) -> Self {
        Event::start_endless(rig, 10, 10).await;
        let made = rig.stagehand.admin().ok("createKey", json!({"eventId": EVENT})).await;
        Self { key: made["key"].as_str().unwrap().to_owned(), totals: [0; CALLERS] }
    }

    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost {
        self.totals[caller] += 1;
        let (name, total) = (Event::member(caller), self.totals[caller]);
        let request = json!({"eventId": EVENT, "tileId": "A1", "playerName": name, "total": total});
        let bot = route.instance.with_token(&self.key);
        route.meter.of(async { assert_eq!(bot.ok("reportProgress", request).await["amount"], 1) }).await
    }
}

struct Attacks(Event);

impl Commands for Attacks {
    const NAME: &str = "Attack";

    async fn set_up(rig: &Rig) -> Self {
        Self(Event::start(rig, 10, 10).await)
    }

    async fn send(&mut self, caller: usize, route: Route<'_>) -> Cost {
        let mut attacker = self.0.attacker(caller, route.instance, route.other);
        attacker.prepare().await;
        route.meter.of(attacker.act()).await
    }
}
