//! The reads and writes that Firestore would charge for.

use powerups_tests::{Proxy, Traffic};
use serde_json::json;

use crate::{
    event::{EVENT, Event},
    game::{Hinter, activation, endless_games},
    load::{Actor, in_turn},
    meter::GrpcMeter,
    report::{Report, Target},
    rig::{Instance, Rig, Side, launch},
};

enum Meter {
    Rest(Proxy),
    Grpc(GrpcMeter),
}

impl Meter {
    async fn before(rig: &Rig, side: Side) -> (Self, Instance) {
        let meter = match side {
            Side::Powerups => Self::Rest(Proxy::start(&rig.firestore.address.to_string()).await),
            Side::Node => Self::Grpc(GrpcMeter::before(rig.firestore.address).await),
        };
        let address = match &meter {
            Self::Rest(proxy) => proxy.address(),
            Self::Grpc(grpc) => grpc.loopback.address,
        };
        (meter, launch(side, address).await)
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

pub async fn count(report: &mut Report) {
    let mut most_writes = Target::None;
    for side in [Side::Node, Side::Powerups] {
        let rig = Rig::start().await;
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

    let rig = Rig::start().await;
    let (meter, instance) = Meter::before(&rig, Side::Powerups).await;
    play_a_match(&rig, &instance).await;
    note(report, Side::Powerups, "A hosted match", &meter.take(), [Target::None; 2]);
    complete_a_tile(&rig, &instance).await;
    note(
        report,
        Side::Powerups,
        "A tile completed by three reviewed submissions, on a new instance",
        &meter.take(),
        [Target::None; 2],
    );
}

/// Two players make 30 moves each. Each uses three powerups, one of them a Peep that asks for ten views.
async fn play_a_match(rig: &Rig, instance: &Instance) {
    let config = json!({"mode": "fixed_per_player", "fixedList": ["hint", "hint", "peep"]});
    let preset = json!({"presetId": "duel", "config": config, "playersMayHost": true, "maxPlayers": 2, "retentionDays": 7});
    rig.stagehand.admin().ok("savePreset", preset).await;
    let players = [instance.player("host"), instance.player("guest")];
    let invitation = players[0].ok("createGame", json!({"presetId": "duel"})).await;
    let id = invitation["gameId"].as_str().unwrap();
    players[1].ok("joinGame", invitation.clone()).await;
    players[0].ok("startGame", json!({"gameId": id})).await;
    for player in &players {
        for turn in 0..30 {
            player.ok("recordMove", json!({"gameId": id, "board": [[turn]]})).await;
        }
    }
    for player in &players {
        for powerup in ["hint", "hint", "peep"] {
            player.ok("activatePowerup", activation(id, powerup)).await;
        }
        for _ in 0..10 {
            assert_eq!(
                player.ok("getView", json!({"gameId": id})).await["opponents"][0]["board"],
                json!([[29]])
            );
        }
    }
    players[0].ok("endGame", json!({"gameId": id})).await;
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
