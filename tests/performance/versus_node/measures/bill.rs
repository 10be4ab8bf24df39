//! The reads and writes that Firestore would charge for.

use powerups_tests::{Proxy, Traffic, requests::with};
use serde_json::{Value, json};

use crate::{
    event::{EVENT, Event},
    game::{Hinter, Mover, activation, endless_games, players, request_id, start_game},
    load::{Actor, in_turn},
    meter::GrpcMeter,
    report::{Report, Target},
    rig::{Instance, Lab, NEARBY, Rig, Side},
};

enum Meter {
    Rest(Proxy),
    Grpc(GrpcMeter),
}

impl Meter {
    async fn before(rig: &Rig, side: Side) -> (Self, Instance) {
        let meter = match side {
            Side::Powerups => Self::Rest(Proxy::start(&rig.firestore.to_string()).await),
            Side::Node => Self::Grpc(GrpcMeter::before(rig.firestore).await),
        };
        let address = match &meter {
            Self::Rest(proxy) => proxy.address(),
            Self::Grpc(grpc) => grpc.loopback.address,
        };
        (meter, rig.launch_behind(side, address).await)
    }

    fn take(&self) -> Traffic {
        match self {
            Self::Rest(proxy) => proxy.take_traffic(),
            Self::Grpc(grpc) => grpc.take_traffic(),
        }
    }

    async fn of_warm(&self, actor: impl Actor) -> Traffic {
        let mut actor = [actor];
        in_turn(&mut actor, 2).await;
        actor[0].prepare().await;
        self.take();
        actor[0].act().await;
        self.take()
    }
}

fn note(report: &mut Report, side: Side, what: &str, traffic: &Traffic, [reads, writes]: [Target; 2]) {
    report.add(side, &format!("{what}: reads"), reads, traffic.reads as f64);
    report.add(side, &format!("{what}: writes"), writes, traffic.writes as f64);
}

pub async fn count(lab: &Lab, report: &mut Report) {
    let mut most_writes = Target::None;
    for side in [Side::Node, Side::Powerups] {
        let rig = lab.rig(NEARBY).await;
        let (meter, instance) = Meter::before(&rig, side).await;
        let traffic =
            meter.of_warm(Hinter::each(&instance, endless_games(&rig, "game", 1).await).remove(0)).await;
        if side == Side::Node {
            most_writes = Target::AtMost(traffic.writes as f64);
        }
        note(report, side, "Warm activation", &traffic, [Target::AtMost(0.0), most_writes]);

        let event = Event::start(&rig, 5, 50).await;
        let (meter, instance) = Meter::before(&rig, side).await;
        let granter = if side == Side::Powerups { &instance } else { &rig.stagehand };
        let traffic = meter.of_warm(event.attacker(0, &instance, granter)).await;
        note(report, side, "Warm attack", &traffic, [Target::None; 2]);
    }

    let rig = lab.rig(NEARBY).await;
    let (meter, instance) = Meter::before(&rig, Side::Powerups).await;
    play_a_match(&rig, &instance, |request| request).await;
    note(report, Side::Powerups, "A hosted match", &meter.take(), [Target::None, Target::AtMost(110.0)]);
    play_a_match(&rig, &instance, |request| with(request, json!({"requestId": request_id()}))).await;
    note(report, Side::Powerups, "A hosted match from the web client", &meter.take(), [Target::None; 2]);
    complete_a_tile(&rig, &instance).await;
    note(
        report,
        Side::Powerups,
        "A tile completed by three reviewed submissions, on a new instance",
        &meter.take(),
        [Target::None; 2],
    );

    start_game(&rig, "moves", "fixed_per_player", &players(2)).await;
    let traffic = meter.of_warm(Mover::new(&instance, "moves", "player-0")).await;
    note(
        report,
        Side::Powerups,
        "A move that only replaces the board",
        &traffic,
        [Target::None, Target::AtMost(1.0)],
    );
}

/// Two players make 30 moves each, and use two Hints and a Peep that asks for ten views. Activations have a `requestId`,
/// and `identified` may give one to the commands that set the match up and end it.
async fn play_a_match(rig: &Rig, instance: &Instance, identified: fn(Value) -> Value) {
    let config = json!({"mode": "fixed_per_player", "fixedList": ["hint", "hint", "peep"], "durationsMs": {"peep": 60_000}});
    let preset = json!({"presetId": "duel", "config": config, "playersMayHost": true, "maxPlayers": 2, "retentionDays": 7});
    rig.stagehand.admin().ok("savePreset", preset).await;
    let names = ["host", "guest"];
    let players = names.map(|name| instance.player(name));
    let invitation = players[0].ok("createGame", identified(json!({"presetId": "duel"}))).await;
    let id = invitation["gameId"].as_str().unwrap();
    players[1].ok("joinGame", identified(invitation.clone())).await;
    for player in &players {
        player.ok("getView", json!({"gameId": id, "boards": []})).await;
    }
    players[0].ok("startGame", identified(json!({"gameId": id}))).await;
    let mut movers = names.map(|name| Mover::new(instance, id, name));
    for turn in 1..=30 {
        for (player, rival) in [(0, 1), (1, 0)] {
            movers[player].act().await;
            match turn {
                5 | 10 => drop(players[player].ok("activatePowerup", activation(id, "hint")).await),
                20 => drop(players[player].ok("activatePowerup", activation(id, "peep")).await),
                21.. => movers[rival].be_seen_by(&players[player]).await,
                _ => {}
            }
        }
    }
    players[0].ok("endGame", identified(json!({"gameId": id}))).await;
}

async fn complete_a_tile(rig: &Rig, instance: &Instance) {
    Event::start(rig, 5, 50).await;
    for member in [0, 5, 10] {
        let submitted = instance
            .player(&Event::member(member))
            .ok("submitProgress", json!({"eventId": EVENT, "tileId": "A1"}))
            .await;
        instance.admin().ok("approveSubmission", json!({"eventId": EVENT, "id": submitted["id"]})).await;
    }
    assert_eq!(rig.database.get(&format!("bingoEvents/{EVENT}/bingoTeams/team-0")).await["score"], 10);
}
