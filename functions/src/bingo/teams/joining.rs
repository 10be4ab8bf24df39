//! Invite codes, and joining a team with one.

use powerups_engine::{
    Dice, EventId, Name, NewName, Timestamp,
    bingo::{BingoRefusal, EventStatus, TeamId, TeamMember, TeamProfile},
};
use powerups_firestore_schema::{
    Scope,
    bingo::{EventPaths, EventSecrets},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{
        events::MyEvent,
        routes::operation,
        stored::{StoredEvent, expect_roster_change, no_such_event, no_such_team, save_members},
    },
    platform::{
        Caller, Refusal, key_hash,
        operation::{Command, Lookup},
        store::{Halt, Reader, Tx},
    },
};

/// 80 bits, which no number of anonymous accounts can guess.
const CODE_LENGTH: usize = 16;

pub(super) fn issue_invite_code(
    tx: &mut Tx,
    stored: &mut StoredEvent,
    team_id: &TeamId,
) -> Result<String, Halt> {
    let mut secrets = (*stored.secrets(tx)?).clone();
    let code = tx.dice().code(CODE_LENGTH);
    secrets.invite_codes.insert(team_id.clone(), code.clone());
    stored.save_secrets(tx, secrets);
    Ok(code)
}

/// Hashes are compared, so that the time taken says nothing about a code.
fn invited_team(secrets: &EventSecrets, typed: &str) -> Result<TeamId, BingoRefusal> {
    let hash = key_hash(&Dice::normalize_code(typed));
    let found = secrets.invite_codes.iter().find(|(_, code)| key_hash(code) == hash);
    found.map(|(team_id, _)| team_id.clone()).ok_or(BingoRefusal::InvalidInviteCode)
}

/// Gives a team a new invite code. The old one stops working, and members stay.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReplaceInviteCode {
    event_id: EventId,
    team_id: TeamId,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invite {
    team_id: TeamId,
    invite_code: String,
}

operation!(ReplaceInviteCode: "replaceInviteCode", Moderator, POST ADMIN "/events/{eventId}/teams/{teamId}/invite-code" => Invite);

impl Command for ReplaceInviteCode {
    const REPLY_IS_SECRET: bool = true;

    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        if !stored.setup.team_ids.contains(&self.team_id) {
            return Err(no_such_team(&self.team_id).into());
        }
        Ok(Invite {
            team_id: self.team_id.clone(),
            invite_code: issue_invite_code(tx, &mut stored, &self.team_id)?,
        })
    }
}

/// What an invite code leads to, before joining. It is a POST to keep the code out of logs.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PreviewInvite {
    event_id: EventId,
    invite_code: Name,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvitePreview {
    event_id: EventId,
    event_name: Name,
    status: EventStatus,
    starts_at: Option<Timestamp>,
    ends_at: Option<Timestamp>,
    team: TeamProfile,
    /// The team that the caller is already in, if any.
    my_team_id: Option<TeamId>,
}

operation!(PreviewInvite: "previewInvite", Player, POST APP "/events/{eventId}/invite" => InvitePreview);

impl Lookup for PreviewInvite {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let paths = EventPaths::of(&self.event_id);
        reader.want(&paths.secrets());
        reader.want(&paths.member(&caller.id));
        let record = reader.get(&paths.event()).await?.ok_or_else(|| no_such_event(&self.event_id))?;
        let team_id = invited_team(&*reader.require(&paths.secrets()).await?, self.invite_code.as_str())?;
        Ok(InvitePreview {
            event_id: self.event_id,
            event_name: record.event.name.clone(),
            status: record.event.status,
            starts_at: record.event.starts_at,
            ends_at: record.event.ends_at,
            team: reader.require(&paths.team(&team_id)).await?.profile.clone(),
            my_team_id: reader.get(&paths.member(&caller.id)).await?.map(|member| member.team_id.clone()),
        })
    }
}

/// Joins the team that an invite code leads to. A member can send it again to change their display name.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct JoinEvent {
    event_id: EventId,
    /// Letter case, spaces and dashes do not matter.
    invite_code: Name,
    /// No other member may have one that reads the same. Bots report players by it.
    display_name: Option<NewName>,
}

operation!(JoinEvent: "joinEvent", Player, POST APP "/events/{eventId}/join" => MyEvent);

impl Command for JoinEvent {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let stored = StoredEvent::load(tx, &self.event_id)?;
        let team_id = invited_team(&*stored.secrets(tx)?, self.invite_code.as_str())?;
        enrol(tx, stored, (caller, team_id), self.display_name.as_ref())
    }
}

/// Changes the caller's own display name.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SetDisplayName {
    event_id: EventId,
    /// No other member may have one that reads the same. Bots report players by it.
    display_name: NewName,
}

operation!(SetDisplayName: "setDisplayName", Player, POST APP "/events/{eventId}/display-name" => MyEvent);

impl Command for SetDisplayName {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (stored, _, team_id) = StoredEvent::for_member(tx, &self.event_id, caller)?;
        enrol(tx, stored, (caller, team_id), Some(&self.display_name))
    }
}

/// Puts the caller in the team, if they are not in it yet. Without a `name` they keep the one that they have.
fn enrol(
    tx: &mut Tx,
    mut stored: StoredEvent,
    (caller, team_id): (&Caller, TeamId),
    name: Option<&NewName>,
) -> Result<MyEvent, Halt> {
    stored.event().require_unfinished()?;
    tx.want(&stored.paths.roster(&team_id));
    expect_roster_change(tx, &stored);
    let mut team = stored.team(tx, &team_id)?;
    let before = &tx.require(&stored.paths.roster(&team_id))?.members;
    let mut members = before.clone();
    let place = members.iter().position(|member| member.player_id == caller.id).unwrap_or_else(|| {
        members.push(TeamMember { player_id: caller.id.clone(), display_name: None });
        members.len() - 1
    });
    let display_name = name.map(NewName::get).or(members[place].display_name.take());
    members[place].display_name.clone_from(&display_name);
    save_members(tx, &mut stored, &mut team, (before, &members))?;
    Ok(MyEvent {
        event: stored.event().clone(),
        team_id,
        team: team.profile,
        display_name,
        server_time: tx.now(),
    })
}
