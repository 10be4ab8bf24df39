//! An event as a reader sees it, and who the caller is there.

use std::sync::Arc;

use powerups_engine::{
    EventId,
    bingo::{BingoEvent, BingoRefusal, BoardDefinition, Membership, TeamId, TileText},
};
use powerups_firestore_schema::{
    Document, Path,
    bingo::{EventHead, EventPaths, EventRecord, EventSetup},
};

use super::event::{no_such_event, staff_actor};
use crate::platform::{Caller, CallerKind, Refusal, ServiceRefusal, store::Reader};

pub(crate) struct Visit {
    pub paths: EventPaths,
    pub head: Arc<EventHead>,
    record: Arc<EventRecord>,
    /// Whose view is shown. Without one, the caller is staff and sees everything.
    pub member: Option<Arc<Membership>>,
    pub is_staff: bool,
}

impl Visit {
    /// For the admins' routes. Only an admin learns whether the event exists.
    pub async fn as_staff(reader: &mut Reader<'_>, id: &EventId, caller: &Caller) -> Result<Self, Refusal> {
        match Self::open(reader, id, caller).await? {
            Some(visit) if visit.is_staff => Ok(visit),
            None if caller.is_admin() => Err(no_such_event(id).into()),
            _ => Err(BingoRefusal::NotAModerator.into()),
        }
    }

    /// For the players' routes. Staff who play see what their team sees.
    pub async fn as_participant(
        reader: &mut Reader<'_>,
        id: &EventId,
        caller: &Caller,
    ) -> Result<Self, Refusal> {
        let path = EventPaths::of(id).member(&caller.id);
        reader.want(&path);
        let visit = Self::open(reader, id, caller).await?.ok_or_else(|| no_such_event(id))?;
        let member = reader.get(&path).await?.filter(|_| caller.kind != CallerKind::ServiceAccount);
        if member.is_none() && !visit.is_staff {
            return Err(BingoRefusal::NotAParticipant.into());
        }
        Ok(Self { member, ..visit })
    }

    async fn open(reader: &mut Reader<'_>, id: &EventId, caller: &Caller) -> Result<Option<Self>, Refusal> {
        let visit = Self::unattended(reader, id).await?;
        Ok(visit.map(|visit| Self { is_staff: staff_actor(caller, Some(visit.event())).is_some(), ..visit }))
    }

    /// For the service's own work, which has no caller.
    pub async fn unattended(reader: &mut Reader<'_>, id: &EventId) -> Result<Option<Self>, ServiceRefusal> {
        let paths = EventPaths::of(id);
        reader.want(&paths.head());
        let Some(record) = reader.get(&paths.event()).await? else { return Ok(None) };
        let head = reader.require(&paths.head()).await?;
        Ok(Some(Self { paths, head, record, member: None, is_staff: false }))
    }

    pub fn event(&self) -> &BingoEvent {
        &self.record.event
    }

    pub fn team_id(&self) -> Option<&TeamId> {
        self.member.as_ref().map(|member| &member.team_id)
    }

    pub fn require_team_id(&self) -> Result<&TeamId, BingoRefusal> {
        self.team_id().ok_or(BingoRefusal::NotAParticipant)
    }

    pub async fn setup(&self, reader: &mut Reader<'_>) -> Result<Arc<EventSetup>, ServiceRefusal> {
        vouched(reader, &self.paths.setup(), |setup| setup.stamp == self.head.stamps.setup).await
    }

    pub async fn texts(&self, reader: &mut Reader<'_>) -> Result<Vec<TileText>, ServiceRefusal> {
        let mut texts = Vec::new();
        for path in self.paths.tile_texts(usize::from(self.event().rows) * usize::from(self.event().columns))
        {
            let part = vouched(reader, &path, |part| part.stamp == self.head.stamps.texts).await?;
            texts.extend_from_slice(&part.tiles);
        }
        Ok(texts)
    }

    /// The board as an organiser would write it.
    pub async fn board(&self, reader: &mut Reader<'_>) -> Result<BoardDefinition, ServiceRefusal> {
        Ok(BoardDefinition::assemble(&self.setup(reader).await?.layout, self.texts(reader).await?))
    }
}

async fn vouched<D: Document>(
    reader: &mut Reader<'_>,
    path: &Path<D>,
    is_current: impl Fn(&D) -> bool,
) -> Result<Arc<D>, ServiceRefusal> {
    reader.get_vouched(path, is_current).await?.ok_or_else(|| ServiceRefusal::missing(path.key()))
}

pub(crate) fn no_such_team(id: &TeamId) -> BingoRefusal {
    BingoRefusal::TeamNotFound { team_id: id.clone() }
}

/// Lets through an admin, whether or not the event exists, and a moderator who names an event of theirs.
pub(crate) async fn require_staff(
    reader: &mut Reader<'_>,
    event_id: Option<&EventId>,
    caller: &Caller,
    if_unnamed: impl Into<Refusal>,
) -> Result<(), Refusal> {
    match event_id {
        _ if caller.is_admin() => Ok(()),
        Some(id) => Visit::as_staff(reader, id, caller).await.map(drop),
        None => Err(if_unnamed.into()),
    }
}
