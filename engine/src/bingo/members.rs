//! Who is in which team, and under which name.
//!
//! A user is in at most one team of an event, and no two members have the same display name. An index of names
//! holds uids as well as display names, so that one look in it says whom a bot means. The index goes by spelling:
//! `Oak_Tree` is not under `oak tree`. Such _odd_ spellings are looked up apart.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{BingoRefusal, TeamId, TeamProfile, fingerprint, limits};
use crate::{EventId, Name, PlayerId, Timestamp, plain_spelling};

/// A user's place in an event.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Membership {
    pub event_id: EventId,
    pub player_id: PlayerId,
    pub team_id: TeamId,
    pub display_name: Option<Name>,
    pub joined_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TeamMember {
    pub player_id: PlayerId,
    pub display_name: Option<Name>,
}

impl TeamMember {
    /// The names under which the index may hold the member.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.display_name.iter().map(Name::as_str).chain([self.player_id.as_str()])
    }

    /// The plain spelling of the display name, if the index does not hold the member under that.
    pub fn plain_name_if_odd(&self) -> Option<String> {
        let name = self.display_name.as_ref()?.as_str();
        Some(plain_spelling(name)).filter(|plain| name_key(plain) != name_key(name))
    }
}

/// The same for names that differ only in letter case and spacing.
pub fn name_key(name: &str) -> String {
    fingerprint(&name.to_lowercase().split_whitespace().collect::<Vec<_>>())
}

/// One event's members, by uid and by name. Names with the same [`name_key`] share an entry, and setting an entry
/// to `None` removes it. As with [`RecordSource`](super::RecordSource), an error may mean "not loaded yet".
pub trait MemberIndex {
    type Error: From<BingoRefusal>;

    /// Says that the member's entries are about to be asked for, so that many can be loaded together.
    fn prefetch(&mut self, member: &TeamMember);
    fn by_uid(&mut self, uid: &PlayerId) -> Result<Option<Membership>, Self::Error>;
    fn by_name(&mut self, name: &str) -> Result<Option<Membership>, Self::Error>;
    /// Those whose odd display name had this plain spelling before the command.
    fn oddly_named(&mut self, plain_name: &str) -> Result<Vec<PlayerId>, Self::Error>;
    fn set_by_uid(&mut self, uid: &PlayerId, entry: Option<Membership>);
    fn set_by_name(&mut self, name: &str, entry: Option<Membership>);
}

/// A team's members before and after an edit.
#[derive(Debug, Clone, Copy)]
pub struct RosterChange<'a> {
    pub event_id: &'a EventId,
    pub before: &'a [TeamMember],
    pub after: &'a [TeamMember],
    pub now: Timestamp,
}

impl RosterChange<'_> {
    /// Touches only the members who come, go or change their name.
    pub fn apply<I: MemberIndex>(self, team: &mut TeamProfile, index: &mut I) -> Result<(), I::Error> {
        if self.after.len() > limits::TEAM_MEMBERS {
            return Err(BingoRefusal::LimitExceeded {
                limit: "members in a team",
                max: limits::TEAM_MEMBERS,
            }
            .into());
        }
        // A member who is renamed is in both lists, and keeps the time at which they joined.
        let (leaving, arriving) = (differing(self.before, self.after), differing(self.after, self.before));
        leaving.iter().chain(&arriving).for_each(|member| index.prefetch(member));
        let mut joined_at = BTreeMap::new();
        for member in leaving {
            joined_at.extend(index.by_uid(&member.player_id)?.map(|old| (old.player_id, old.joined_at)));
            remove_member(index, member)?;
        }
        let mut memberships = Vec::new();
        for TeamMember { player_id, display_name } in arriving {
            if let Some(Membership { player_id, team_id, .. }) = index.by_uid(player_id)? {
                return Err(BingoRefusal::AlreadyInTeam { player_id, team_id }.into());
            }
            let membership = Membership {
                event_id: self.event_id.clone(),
                player_id: player_id.clone(),
                team_id: team.id.clone(),
                display_name: display_name.clone(),
                joined_at: joined_at.get(player_id).copied().unwrap_or(self.now),
            };
            // A uid displaces a display name. Otherwise taking a uid as one's name would keep its owner out.
            index.set_by_name(player_id.as_str(), Some(membership.clone()));
            index.set_by_uid(player_id, Some(membership.clone()));
            memberships.push(membership);
        }
        let mut new_names = BTreeSet::new();
        for membership in memberships {
            let Some(name) = membership.display_name.clone() else { continue };
            let plain = plain_spelling(name.as_str());
            let mut holders = namesakes(index, &plain)?;
            holders.extend([index.by_name(name.as_str())?, index.by_name(&plain)?].into_iter().flatten());
            if holders.iter().any(|holder| holder.player_id != membership.player_id)
                || !new_names.insert(plain)
            {
                return Err(BingoRefusal::DisplayNameTaken { display_name: name }.into());
            }
            index.set_by_name(name.as_str(), Some(membership));
        }
        team.member_count = self.after.len();
        Ok(())
    }
}

/// Frees the member's uid, and those of their names that still lead to them.
pub fn remove_member<I: MemberIndex>(index: &mut I, member: &TeamMember) -> Result<(), I::Error> {
    index.set_by_uid(&member.player_id, None);
    for name in member.names() {
        if index.by_name(name)?.is_some_and(|named| named.player_id == member.player_id) {
            index.set_by_name(name, None);
        }
    }
    Ok(())
}

/// The member with this uid, or else with this display name, or else the only one whose name reads like it.
pub fn find_member<I: MemberIndex>(index: &mut I, name: &Name) -> Result<Membership, I::Error> {
    if let Some(member) = spelled(index, name)? {
        return Ok(member);
    }
    let only = <[_; 1]>::try_from(namesakes(index, &plain_spelling(name.as_str()))?);
    let [member] = only.map_err(|_| BingoRefusal::PlayerNotFound { player_name: name.clone() })?;
    Ok(member)
}

/// The members whose display names have this plain spelling.
fn namesakes<I: MemberIndex>(index: &mut I, plain: &str) -> Result<Vec<Membership>, I::Error> {
    let mut found = Vec::from_iter(index.by_name(plain)?);
    for uid in index.oddly_named(plain)? {
        if found.iter().all(|known| known.player_id != uid) {
            found.extend(index.by_uid(&uid)?);
        }
    }
    found.retain(|member| member.display_name.iter().any(|name| plain_spelling(name.as_str()) == plain));
    Ok(found)
}

/// The member with this uid, or else with this display name in any letter case and spacing.
fn spelled<I: MemberIndex>(index: &mut I, name: &Name) -> Result<Option<Membership>, I::Error> {
    let is_alike = |other: &str| name_key(other) == name_key(name.as_str());
    let named = index.by_name(name.as_str())?;
    // Uids that differ only in letter case share an entry, so it may be the other one's.
    let may_be_another = named
        .as_ref()
        .is_none_or(|named| named.player_id.as_str() != name.as_str() && is_alike(named.player_id.as_str()));
    Ok(if may_be_another {
        let by_uid = name.as_str().parse().ok().map(|uid| index.by_uid(&uid)).transpose()?.flatten();
        by_uid.or(named.filter(|named| named.display_name.iter().any(|own| is_alike(own.as_str()))))
    } else {
        named
    })
}

/// Those of `members` who are not among `others` under the same name.
fn differing<'a>(members: &'a [TeamMember], others: &[TeamMember]) -> Vec<&'a TeamMember> {
    let others: BTreeSet<_> = others.iter().map(|other| (&other.player_id, &other.display_name)).collect();
    members.iter().filter(|member| !others.contains(&(&member.player_id, &member.display_name))).collect()
}
