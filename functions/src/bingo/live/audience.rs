//! Who may listen to an event.

use std::collections::HashSet;

use powerups_engine::{PlayerId, Timestamp};
use powerups_firestore_schema::bingo::{EventHead, EventPaths, Stamps};

use crate::platform::{Caller, CallerKind, Instance, ServiceRefusal, store::Reader};

/// All of the largest event's would be more than lookups may hold in memory.
const ROSTERS_AT_ONCE: usize = 10;

/// It is read from the teams' rosters, so admitting a socket takes no read of its own.
pub(super) struct Audience {
    /// It holds for as long as the event's head has these.
    pub stamps: Stamps,
    /// Tells the event from a deleted draft that had its id.
    pub event_created_at: Timestamp,
    users: HashSet<PlayerId>,
}

impl Audience {
    pub async fn read(
        (instance, reader): (&Instance, &mut Reader<'_>),
        paths: &EventPaths,
        head: &EventHead,
    ) -> Result<Self, ServiceRefusal> {
        reader.want(&paths.event());
        let setup = reader.require(&paths.setup()).await?;
        let record = reader.require(&paths.event()).await?;
        let mut users: HashSet<_> = record.event.moderator_ids.iter().cloned().collect();
        // These may be newer than the head. Its stamps are then out of date, and the next poll reads again.
        for teams in setup.team_ids.chunks(ROSTERS_AT_ONCE) {
            let mut reader = instance.reader();
            teams.iter().for_each(|team| reader.want(&paths.roster(team)));
            for team in teams {
                let roster = reader.get(&paths.roster(team)).await?;
                let members = roster.iter().flat_map(|roster| &roster.members);
                users.extend(members.map(|member| member.player_id.clone()));
            }
        }
        Ok(Self { stamps: head.stamps.clone(), event_created_at: record.event.created_at, users })
    }

    pub fn includes(&self, caller: &Caller) -> bool {
        caller.is_admin() || caller.kind == CallerKind::Player && self.users.contains(&caller.id)
    }
}
