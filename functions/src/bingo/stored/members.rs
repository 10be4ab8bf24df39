//! A team's roster, its members' own documents and the index of their names.

use powerups_engine::{
    PlayerId,
    bingo::{MemberIndex, Membership, RosterChange, Team, TeamId, TeamMember, remove_member},
};
use powerups_firestore_schema::{
    Path,
    bingo::{EventPaths, TeamProfiles, TeamRoster},
};

use super::event::StoredEvent;
use crate::platform::store::{Halt, Tx};

pub(crate) struct StoredMembers<'a, 'round, 'db> {
    tx: &'a mut Tx<'round, 'db>,
    paths: &'a EventPaths,
}

impl StoredMembers<'_, '_, '_> {
    fn set(&mut self, path: &Path<Membership>, entry: Option<Membership>) {
        match entry {
            Some(membership) => self.tx.put(path, membership),
            None => self.tx.delete(path),
        }
    }
}

impl MemberIndex for StoredMembers<'_, '_, '_> {
    type Error = Halt;

    fn prefetch(&mut self, member: &TeamMember) {
        self.tx.want(&self.paths.member(&member.player_id));
        member.names().for_each(|name| self.tx.want(&self.paths.named(name)));
    }

    fn by_uid(&mut self, uid: &PlayerId) -> Result<Option<Membership>, Halt> {
        self.tx.edit(&self.paths.member(uid))
    }

    fn by_name(&mut self, name: &str) -> Result<Option<Membership>, Halt> {
        self.tx.edit(&self.paths.named(name))
    }

    fn set_by_uid(&mut self, uid: &PlayerId, entry: Option<Membership>) {
        self.set(&self.paths.member(uid), entry);
    }

    fn set_by_name(&mut self, name: &str, entry: Option<Membership>) {
        self.set(&self.paths.named(name), entry);
    }
}

impl StoredEvent {
    pub fn members<'a, 'round, 'db>(&'a self, tx: &'a mut Tx<'round, 'db>) -> StoredMembers<'a, 'round, 'db> {
        StoredMembers { tx, paths: &self.paths }
    }
}

/// Makes `after` the team's roster, and saves the team. It is the only way in which a profile changes.
pub(crate) fn save_members(
    tx: &mut Tx,
    stored: &mut StoredEvent,
    team: &mut Team,
    (before, after): (&[TeamMember], &[TeamMember]),
) -> Result<(), Halt> {
    tx.want(&stored.paths.profiles());
    let change = RosterChange { event_id: &stored.event().id, before, after, now: tx.now() };
    change.apply(&mut team.profile, &mut stored.members(tx))?;
    let known = tx.edit(&stored.paths.profiles())?.filter(|known| known.stamp == stored.head.stamps.rosters);
    let mut profiles = known.map(|known| known.profiles).unwrap_or_default();
    profiles.retain(|other| other.id != team.profile.id && stored.setup.team_ids.contains(&other.id));
    profiles.push(team.profile.clone());
    stored.stamp_rosters(tx);
    tx.put(&stored.paths.profiles(), TeamProfiles { profiles, stamp: stored.head.stamps.rosters.clone() });
    tx.put(&stored.paths.roster(&team.profile.id), TeamRoster { members: after.to_vec() });
    stored.save_team(tx, team.clone())
}

/// Deletes the team, with its board and members. Its earned effects are left to the caller.
pub(crate) fn erase_team(tx: &mut Tx, stored: &StoredEvent, id: &TeamId) -> Result<(), Halt> {
    let paths = &stored.paths;
    tx.want(&paths.roster(id));
    let team = stored.team(tx, id)?;
    let roster = tx.require(&paths.roster(id))?;
    team.board.completed.iter().for_each(|home| tx.delete(&paths.tile_completion(id, *home)));
    team.board.lines.values().for_each(|sequence| tx.delete(&paths.line_completion(*sequence)));
    tx.delete(&paths.roster(id));
    tx.delete(&paths.team_state(id));
    tx.delete(&paths.team(id));
    let mut index = stored.members(tx);
    roster.members.iter().for_each(|member| index.prefetch(member));
    roster.members.iter().try_for_each(|member| remove_member(&mut index, member))
}
