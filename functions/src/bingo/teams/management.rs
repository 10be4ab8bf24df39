//! An event's teams, as staff manage them.

use std::collections::{BTreeMap, BTreeSet};

use powerups_engine::{
    EventId, Name, NewName, PlayerId, Problems,
    bingo::{BingoRefusal, Color, Counters, Icon, Team, TeamId, TeamMember, TeamProfile, fresh_id, limits},
};
use powerups_firestore_schema::{
    Scope,
    bingo::{EventSecrets, PublicTeam, earned_effects},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::joining::issue_invite_code;
use crate::{
    bingo::{
        edits::{Deletion, patch, warn_of_namesake},
        routes::operation,
        stored::{StoredEvent, erase_team, expect_roster_change, foresight, save_members},
    },
    platform::{
        Caller, ServiceRefusal,
        operation::{Command, Warned},
        store::{Halt, Tx},
    },
};

/// A team as staff see it.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TeamDetails {
    #[serde(flatten)]
    profile: TeamProfile,
    score: i64,
    member_ids: Vec<PlayerId>,
    /// Of the members who have one, by uid.
    display_names: BTreeMap<PlayerId, Name>,
    /// Whoever has it can join the team.
    invite_code: String,
}

impl TeamDetails {
    pub(super) fn of(team: PublicTeam, members: &[TeamMember], secrets: &EventSecrets) -> Self {
        let named = |member: &TeamMember| Some((member.player_id.clone(), member.display_name.clone()?));
        Self {
            invite_code: secrets.invite_codes.get(&team.profile.id).cloned().unwrap_or_default(),
            profile: team.profile,
            score: team.score,
            member_ids: members.iter().map(|member| member.player_id.clone()).collect(),
            display_names: members.iter().filter_map(named).collect(),
        }
    }
}

type DisplayNames = BTreeMap<PlayerId, Option<Name>>;

/// The roster that a request asks for. Whoever it gives no name keeps the one that they have.
fn roster(
    before: &[TeamMember],
    mut ids: Vec<PlayerId>,
    names: Option<&DisplayNames>,
) -> Result<Vec<TeamMember>, ServiceRefusal> {
    let mut seen = BTreeSet::new();
    ids.retain(|id| seen.insert(id.clone()));
    if let Some(stranger) = names.into_iter().flat_map(BTreeMap::keys).find(|id| !seen.contains(id)) {
        return Err(ServiceRefusal::invalid(
            "displayNames",
            format!("`{stranger}` is not among the memberIds"),
        ));
    }
    let mut known: BTreeMap<_, _> =
        before.iter().map(|member| (&member.player_id, member.display_name.clone())).collect();
    for (id, name) in names.into_iter().flatten() {
        // The first release stored invisible names, and a caller may send one back unchanged.
        if known.insert(id, name.clone()).as_ref() != Some(name) {
            let checked = name.clone().map(NewName::try_from).transpose();
            checked.map_err(|why| ServiceRefusal::invalid(format!("displayNames.{id}"), why.to_string()))?;
        }
    }
    let member = |player_id: PlayerId| TeamMember {
        display_name: known.get(&player_id).cloned().flatten(),
        player_id,
    };
    Ok(ids.into_iter().map(member).collect())
}

fn namesake_warning(tx: &mut Tx, stored: &StoredEvent, team: &TeamProfile) -> Result<Problems, Halt> {
    let others = stored.profiles(tx)?.into_iter().filter(|other| other.id != team.id);
    Ok(warn_of_namesake("team", &team.name, others.map(|other| other.name)))
}

/// Adds a team, with its own copy of the board and an invite code.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreateTeam {
    event_id: EventId,
    /// Made up by the server if left out.
    id: Option<TeamId>,
    name: NewName,
    color: Option<Color>,
    icon: Option<Icon>,
    /// Firebase uids. A user is in at most one team of an event.
    member_ids: Option<Vec<PlayerId>>,
    /// By uid. No two members of an event may have names that read the same.
    display_names: Option<DisplayNames>,
}

operation!(CreateTeam: "createTeam", Moderator, POST ADMIN "/events/{eventId}/teams" => Warned<TeamDetails>);

impl Command for CreateTeam {
    const REPLY_IS_SECRET: bool = true;

    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        stored.event().require_unfinished()?;
        let id = self.id.clone().unwrap_or_else(|| fresh_id(tx.dice()));
        let mut setup = (*stored.setup).clone();
        if setup.team_ids.contains(&id) || setup.former_team_ids.contains(&id) {
            return Err(BingoRefusal::TeamExists { team_id: id }.into());
        }
        if setup.team_ids.len() >= limits::TEAMS {
            return Err(BingoRefusal::LimitExceeded { limit: "teams in an event", max: limits::TEAMS }.into());
        }
        let mut team = Team::new(TeamProfile {
            id: id.clone(),
            name: self.name.get(),
            color: self.color.clone().unwrap_or_else(|| Color::for_team(setup.team_ids.len())),
            icon: self.icon.as_ref().map_or_else(|| "🚩".into(), Icon::to_string),
            member_count: 0,
        });
        foresight::expect_team(tx, &stored.paths, &id);
        let members = roster(&[], self.member_ids.clone().unwrap_or_default(), self.display_names.as_ref())?;
        save_members(tx, &mut stored, &mut team, (&[], &members))?;
        let warnings = namesake_warning(tx, &stored, &team.profile)?;
        setup.team_ids.push(id.clone());
        stored.save_setup(tx, setup);
        issue_invite_code(tx, &mut stored, &id)?;
        Ok(Warned::of(TeamDetails::of((&team).into(), &members, &*stored.secrets(tx)?), warnings))
    }
}

/// Changes the fields that are named.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UpdateTeam {
    event_id: EventId,
    team_id: TeamId,
    name: Option<NewName>,
    color: Option<Color>,
    icon: Option<Icon>,
    /// Replaces all the members, those who have just joined included.
    member_ids: Option<Vec<PlayerId>>,
    /// Adds members, and leaves the others be.
    add_member_ids: Option<Vec<PlayerId>>,
    /// Removes members, and leaves the others be.
    remove_member_ids: Option<Vec<PlayerId>>,
    /// By uid. `null` removes a name, and members who are not listed keep theirs.
    display_names: Option<DisplayNames>,
}

operation!(UpdateTeam: "updateTeam", Moderator, PATCH ADMIN "/events/{eventId}/teams/{teamId}" => Warned<TeamDetails>);

impl Command for UpdateTeam {
    const REPLY_IS_SECRET: bool = true;

    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        let roster_path = stored.paths.roster(&self.team_id);
        tx.want(&roster_path);
        expect_roster_change(tx, &stored);
        let mut team = stored.team(tx, &self.team_id)?;
        let name = self.name.as_ref().map(NewName::get);
        let is_renamed = name.as_ref().is_some_and(|name| *name != team.profile.name);
        patch(&mut team.profile.name, &name);
        patch(&mut team.profile.color, &self.color);
        patch(&mut team.profile.icon, &self.icon.as_ref().map(Icon::to_string));
        let before = &tx.require(&roster_path)?.members;
        let mut ids: Vec<_> = before.iter().map(|member| member.player_id.clone()).collect();
        patch(&mut ids, &self.member_ids);
        ids.extend(self.add_member_ids.iter().flatten().cloned());
        let removed: BTreeSet<_> = self.remove_member_ids.iter().flatten().collect();
        ids.retain(|id| !removed.contains(id));
        let members = roster(before, ids, self.display_names.as_ref())?;
        save_members(tx, &mut stored, &mut team, (before, &members))?;
        let warnings =
            if is_renamed { namesake_warning(tx, &stored, &team.profile)? } else { Problems::default() };
        Ok(Warned::of(TeamDetails::of((&team).into(), &members, &*stored.secrets(tx)?), warnings))
    }
}

/// Deletes a team, with its board and its effects. The history and the ledger keep its entries.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeleteTeam {
    event_id: EventId,
    team_id: TeamId,
}

operation!(DeleteTeam: "deleteTeam", Moderator, DELETE ADMIN "/events/{eventId}/teams/{teamId}" => Deletion);

impl Command for DeleteTeam {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        stored.event().require_unfinished()?;
        // An effect that has lapsed leaves the hand before its expiry is recorded, so they take a query. It needs no
        // lock, since whatever grants an effect changes the head.
        let effects = earned_effects(&self.event_id).equal("teamId", Some(&self.team_id));
        tx.query_unlocked(&effects.equal("inPlay", Some(true)))?
            .iter()
            .for_each(|found| tx.delete(&found.path));
        erase_team(tx, &stored, &self.team_id)?;
        let mut secrets = (*stored.secrets(tx)?).clone();
        secrets.invite_codes.remove(&self.team_id);
        stored.save_secrets(tx, secrets);
        let mut setup = (*stored.setup).clone();
        setup.team_ids.retain(|id| *id != self.team_id);
        if stored.head.counters != Counters::default() {
            setup.former_team_ids.push(self.team_id.clone());
        }
        stored.save_setup(tx, setup);
        Ok(Deletion::of(&self.team_id))
    }
}
