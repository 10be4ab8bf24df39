//! An organiser's whole workflow, over two processes.

use powerups_tests::{Client, World};
use serde_json::{Value, json};

use crate::event::{about, export, exported, import};

const SHEET: &str = "\
Harvest bingo;;;;\r
Position;Title;Points;Goal;Effects\r
A1;Pick apples;10;100;\r
B1;Bake a pie;20;;Tile Lock\r
A2;Press cider;30;;\r
B2;Scare crows;40;;\r
row 1;;;;Row Bonus\r
";

async fn submit(member: &Client, tile: &str) -> Value {
    let claim = json!({"tileId": tile, "evidenceUrl": "https://example.com/proof.png"});
    about(json!({"id": member.ok("submitProgress", about(claim)).await["id"]}))
}

#[tokio::test]
async fn an_event_runs_from_spreadsheet_to_final_export() {
    let world = World::start().await;
    let (one, two) = (world.process().await, world.process().await);
    let (mia, max, ada, bob) = (one.player("mia"), two.player("max"), one.player("ada"), two.player("bob"));
    let scores = async || exported(&mia, "scores", &["team", "score", "tiles", "lines"]).await;

    let board = import(&one.admin(), "", SHEET).await.body["board"].take();
    let event = json!({"id": "e", "name": "Harvest", "moderatorIds": ["mia", "max"], "board": board});
    one.admin().ok("createEvent", event).await;
    for (id, name, member, display_name) in [("red", "Red", &ada, "Ada"), ("blue", "Blue", &bob, "Bob")] {
        let team = mia.ok("createTeam", about(json!({"id": id, "name": name}))).await;
        member
            .ok("joinEvent", about(json!({"inviteCode": team["inviteCode"], "displayName": display_name})))
            .await;
    }
    max.ok("updateEvent", about(json!({"status": "active"}))).await;

    // Two moderators approve one submission at once.
    let pie = submit(&ada, "tile-b1").await;
    let approvals =
        tokio::join!(mia.reason("approveSubmission", pie.clone()), max.reason("approveSubmission", pie));
    let mut approvals = <[_; 2]>::from(approvals);
    approvals.sort();
    assert_eq!(approvals, ["already_reviewed", "ok"]);
    assert_eq!(scores().await, ["Red|20|1|0", "Blue|0|0|0"]);

    // A bot repeats a request, and then a total.
    let key = mia.ok("createKey", about(json!({}))).await["key"].as_str().unwrap().to_owned();
    let apples = async || ada.ok("getBoard", about(json!({}))).await["tiles"][0]["progress"].take();
    for server in [&one, &two, &one] {
        let report = json!({"tileId": "tile-a1", "playerName": "ada", "amount": 30, "requestId": "r1"});
        server.with_token(&key).ok("reportProgress", about(report)).await;
    }
    assert_eq!(apples().await, 30);
    for (total, progress) in [(50, 80), (50, 80), (70, 100)] {
        let report = json!({"tileId": "tile-a1", "playerName": "Ada", "total": total});
        two.with_token(&key).ok("reportProgress", about(report)).await;
        assert_eq!(apples().await, progress);
    }
    assert_eq!(scores().await, ["Red|80|2|1", "Blue|0|0|0"]);

    // Red spends the pie's reward on Blue.
    let lock = ada.ok("getTeamEffects", about(json!({}))).await["available"][0]["id"].take();
    let attack = json!({"effectId": lock, "targetTeamId": "blue", "targetPositions": ["B2"]});
    assert_eq!(ada.ok("useEffect", about(attack)).await["action"], "activated");
    assert_eq!(bob.reason("submitProgress", about(json!({"tileId": "tile-b2"}))).await, "tile_locked");
    max.ok("approveSubmission", submit(&bob, "tile-a2").await).await;

    // The pie was bought. Baking it again pays the tile and the row, but not the reward that was spent.
    max.ok("revertTile", about(json!({"teamId": "red", "tileId": "tile-b1", "reason": "Bought"}))).await;
    assert_eq!(scores().await, ["Blue|30|1|0", "Red|10|1|0"]);
    mia.ok("approveSubmission", submit(&ada, "tile-b1").await).await;
    assert_eq!(ada.ok("getTeamEffects", about(json!({}))).await["available"], json!([]));

    mia.ok("updateEvent", about(json!({"status": "finished"}))).await;
    assert_eq!(ada.reason("submitProgress", about(json!({"tileId": "tile-a2"}))).await, "event_not_active");
    assert_eq!(scores().await, ["Red|80|2|1", "Blue|30|1|0"]);
    let ledger = exported(&max, "ledger", &["team", "pointsChanged", "cause"]).await;
    let paid = [
        "Red|20|tile_completed",
        "Red|10|tile_completed",
        "Red|50|point_bonus",
        "Blue|30|tile_completed",
        "Red|-20|revert",
        "Red|-50|revert",
        "Red|20|tile_completed",
        "Red|50|point_bonus",
    ];
    assert_eq!(ledger, paid);
    let history = exported(&max, "history", &["action", "team", "target", "effect", "reason"]).await;
    for entry in ["activated|Red|Blue|Tile Lock|", "tile_reverted|Red|||Bought"] {
        assert!(history.iter().any(|row| row == entry), "{entry} in {history:?}");
    }
    let file = export(&max, "board").await.body.as_str().unwrap().to_owned();
    assert_eq!(import(&max, "?eventId=e", file).await.body["board"], board);
}
