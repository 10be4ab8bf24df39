//! Keeping a team's roster, its members' own documents and the index of their names in step.
//!
//! The index holds uids as well as display names, so that one document says whom a bot means.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use powerups_engine::{
    Name,
    bingo::{BingoRefusal, Team, TeamId, limits},
};
use powerups_firestore_schema::bingo::{EventPaths, Membership, TeamMember, TeamRoster, name_key};

use super::event::StoredEvent;
use crate::platform::store::{Halt, Tx};

/// Makes `members` the team's roster, and saves the team. Only those who differ from `before` are touched.
pub(crate) fn save_members(
    tx: &mut Tx,
    stored: &mut StoredEvent,
    team: &mut Team,
    (before, members): (&[TeamMember], &[TeamMember]),
) -> Result<(), Halt> {
    if members.len() > limits::TEAM_MEMBERS {
        return Err(
            BingoRefusal::LimitExceeded { limit: "members in a team", max: limits::TEAM_MEMBERS }.into()
        );
    }
    stored.stamp_rosters(tx);
    let (paths, team_id) = (&stored.paths, &team.profile.id);
    let (gone, come) = (differing(before, members), differing(members, before));
    gone.iter().chain(&come).for_each(|member| want_member(tx, paths, member));
    let mut joined_at = BTreeMap::new();
    for member in gone {
        joined_at
            .extend(tx.get(&paths.member(&member.player_id))?.map(|old| (&member.player_id, old.joined_at)));
        erase_member(tx, paths, member)?;
    }
    let mut memberships = Vec::new();
    for TeamMember { player_id, display_name } in come {
        if let Some(other) = tx.get(&paths.member(player_id))? {
            let refusal =
                BingoRefusal::AlreadyInTeam { player_id: player_id.clone(), team_id: other.team_id.clone() };
            return Err(refusal.into());
        }
        let membership = Membership {
            event_id: stored.event().id.clone(),
            player_id: player_id.clone(),
            team_id: team_id.clone(),
            display_name: display_name.clone(),
            joined_at: joined_at.get(player_id).copied().unwrap_or(tx.now()),
        };
        // A uid displaces a display name, or taking the name first would keep its owner out.
        tx.put(&paths.named(player_id.as_str()), membership.clone());
        tx.put(&paths.member(player_id), membership.clone());
        memberships.push(membership);
    }
    for membership in memberships {
        let Some(name) = &membership.display_name else { continue };
        let path = paths.named(name.as_str());
        if tx.get(&path)?.is_some_and(|other| other.player_id != membership.player_id) {
            return Err(BingoRefusal::DisplayNameTaken { display_name: name.clone() }.into());
        }
        tx.put(&path, membership);
    }
    tx.put(&paths.roster(team_id), TeamRoster { members: members.to_vec() });
    team.profile.member_count = members.len();
    stored.save_team(tx, team.clone())
}

fn names_of(member: &TeamMember) -> impl Iterator<Item = &str> {
    member.display_name.iter().map(Name::as_str).chain([member.player_id.as_str()])
}

fn want_member(tx: &mut Tx, paths: &EventPaths, member: &TeamMember) {
    tx.want(&paths.member(&member.player_id));
    names_of(member).for_each(|name| tx.want(&paths.named(name)));
}

fn erase_member(tx: &mut Tx, paths: &EventPaths, member: &TeamMember) -> Result<(), Halt> {
    tx.delete(&paths.member(&member.player_id));
    for path in names_of(member).map(|name| paths.named(name)) {
        if tx.get(&path)?.is_some_and(|named| named.player_id == member.player_id) {
            tx.delete(&path);
        }
    }
    Ok(())
}

/// The member with this uid, or else with this display name.
pub(crate) fn find_member(tx: &mut Tx, paths: &EventPaths, name: &Name) -> Result<Arc<Membership>, Halt> {
    let is_alike = |other: &str| name_key(other) == name_key(name.as_str());
    let named = tx.get(&paths.named(name.as_str()))?;
    // Uids that differ only in letter case share their place in the index.
    let may_be_another = named
        .as_ref()
        .is_none_or(|named| named.player_id.as_str() != name.as_str() && is_alike(named.player_id.as_str()));
    let member = match (may_be_another, name.as_str().parse()) {
        (false, _) => named,
        (true, uid) => {
            let by_uid = uid.ok().map(|uid| tx.get(&paths.member(&uid))).transpose()?.flatten();
            by_uid.or(named.filter(|named| named.display_name.iter().any(|own| is_alike(own.as_str()))))
        }
    };
    Ok(member.ok_or_else(|| BingoRefusal::PlayerNotFound { player_name: name.clone() })?)
}

/// Those of `members` who are not among `others` under the same name.
fn differing<'a>(members: &'a [TeamMember], others: &[TeamMember]) -> Vec<&'a TeamMember> {
    let others: BTreeSet<_> = others.iter().map(|other| (&other.player_id, &other.display_name)).collect();
    members.iter().filter(|member| !others.contains(&(&member.player_id, &member.display_name))).collect()
}

/// Deletes the teams, with their boards and members. Their earned effects are left to the caller.
pub(crate) fn erase_teams(tx: &mut Tx, stored: &StoredEvent, ids: &[TeamId]) -> Result<(), Halt> {
    let paths = &stored.paths;
    for id in ids {
        tx.want(&paths.roster(id));
        tx.want(&paths.team_state(id));
    }
    let mut members = Vec::new();
    for id in ids {
        let team = stored.team(tx, id)?;
        members.extend_from_slice(&tx.require(&paths.roster(id))?.members);
        team.board.completed.iter().for_each(|home| tx.delete(&paths.tile_completion(id, *home)));
        team.board.lines.values().for_each(|sequence| tx.delete(&paths.line_completion(*sequence)));
        tx.delete(&paths.roster(id));
        tx.delete(&paths.team_state(id));
        tx.delete(&paths.team(id));
    }
    members.iter().for_each(|member| want_member(tx, paths, member));
    members.iter().try_for_each(|member| erase_member(tx, paths, member))
}
