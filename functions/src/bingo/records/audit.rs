//! Checking a stored event against its own history and ledger.

use powerups_engine::{AuditReport, EventId, bingo::EventReplay};
use powerups_firestore_schema::bingo::earned_effects;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    bingo::{routes::operation, stored::EventReader},
    platform::{Caller, Refusal, operation::Lookup, store::Reader},
};

/// Replays an event's history and ledger, and reports where scores, tiles, lines, effects or charges differ.
/// It is safe during play.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AuditEvent {
    event_id: EventId,
}

operation!(AuditEvent: "auditEvent", Moderator, GET ADMIN "/events/{eventId}/audit" => AuditReport);

impl Lookup for AuditEvent {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<AuditReport, Refusal> {
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        let paths = &event.paths;
        let setup = reader.require(&paths.setup()).await?;
        let mut replay = EventReplay::new(&setup.layout, reader.now());
        reader.walk(&paths.history_after(0), |entry| replay.apply_history(&entry.document)).await?;
        reader.walk(&paths.ledger_after(0), |entry| replay.apply_ledger(&entry.document)).await?;
        reader.walk(&paths.line_completions(), |line| replay.note_line(&line.document)).await?;
        let effects = earned_effects(&self.event_id);
        reader.walk(&effects, |effect| replay.compare_effect(&effect.document)).await?;
        for id in &setup.team_ids {
            reader.want(&paths.team_state(id));
            reader.want(&paths.team(id));
        }
        for id in &setup.team_ids {
            let (team, shown) =
                (reader.require(&paths.team_state(id)).await?, reader.require(&paths.team(id)).await?);
            replay.compare_team(&team, (shown.score, &shown.board));
        }
        Ok(replay.finish(event.head.counters, &setup.team_ids))
    }
}
