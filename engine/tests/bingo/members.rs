//! Who is in which team, and under which name.

use std::collections::BTreeMap;

use powerups_engine::{PlayerId, Timestamp, bingo::*};
use serde_json::json;

use crate::hall::*;

#[derive(Clone, Default)]
struct Index {
    uids: BTreeMap<PlayerId, Option<Membership>>,
    names: BTreeMap<String, Option<Membership>>,
    rosters: BTreeMap<String, Vec<TeamMember>>,
    edits: i64,
}

impl MemberIndex for Index {
    type Error = BingoRefusal;

    fn prefetch(&mut self, _: &TeamMember) {}

    fn by_uid(&mut self, uid: &PlayerId) -> Outcome<Option<Membership>> {
        Ok(self.uids.get(uid).cloned().flatten())
    }

    fn by_name(&mut self, name: &str) -> Outcome<Option<Membership>> {
        Ok(self.names.get(&name_key(name)).cloned().flatten())
    }

    fn set_by_uid(&mut self, uid: &PlayerId, entry: Option<Membership>) {
        self.uids.insert(uid.clone(), entry);
    }

    fn set_by_name(&mut self, name: &str, entry: Option<Membership>) {
        self.names.insert(name_key(name), entry);
    }
}

impl Index {
    /// Gives the team these uids and display names, a millisecond after the last edit. Returns `ok` or the reason.
    fn set_roster(&mut self, team: &str, members: &[(&str, &str)]) -> String {
        let member = |&(uid, name): &(&str, &str)| TeamMember {
            player_id: parse(uid),
            display_name: name.parse().ok(),
        };
        let after: Vec<_> = members.iter().map(member).collect();
        let mut edited = Self { edits: self.edits + 1, ..self.clone() };
        let before = edited.rosters.insert(team.to_owned(), after.clone()).unwrap_or_default();
        let mut profile =
            parse(json!({"id": team, "name": team, "color": "teal", "icon": "", "memberCount": 0}));
        let now = Timestamp::from_millis(edited.edits);
        let change = RosterChange { event_id: &parse("e"), before: &before, after: &after, now };
        reason(change.apply(&mut profile, &mut edited).map(|()| *self = edited))
    }

    fn find(&mut self, name: &str) -> Option<String> {
        find_member(self, &parse(name)).ok().map(|member| member.player_id.to_string())
    }
}

#[test]
fn a_user_is_in_one_team_and_a_name_has_one_owner() {
    let mut index = Index::default();
    assert_eq!(index.set_roster("red", &[("u1", "Iron Ann")]), "ok");
    assert_eq!(index.set_roster("blue", &[("u1", "")]), "already_in_team");
    assert_eq!(index.set_roster("blue", &[("u2", " iron  ANN")]), "display_name_taken");
    assert_eq!(index.set_roster("blue", &[("u2", "u1")]), "display_name_taken");
    assert_eq!(index.set_roster("red", &[]), "ok");
    assert_eq!(index.set_roster("blue", &[("u1", ""), ("u2", "Iron Ann")]), "ok");
    assert_eq!(index.find("IRON ANN").as_deref(), Some("u2"));
}

#[test]
fn members_can_swap_names_and_keep_the_time_that_they_joined() {
    let mut index = Index::default();
    index.set_roster("red", &[("u1", "Ann"), ("u2", "Bob")]);
    assert_eq!(index.set_roster("red", &[("u1", "Bob"), ("u2", "Ann")]), "ok");
    let bob = find_member(&mut index, &parse("bob")).unwrap();
    assert_eq!((bob.player_id.as_str(), bob.joined_at.millis()), ("u1", 1));
}

#[test]
fn a_uid_outranks_a_name_and_is_matched_exactly() {
    let mut index = Index::default();
    index.set_roster("red", &[("squatter", "abc")]);
    assert_eq!(index.set_roster("blue", &[("abc", ""), ("ABC", "")]), "ok");
    let found = ["abc", "ABC", "Abc"].map(|name| index.find(name));
    assert_eq!(found, [Some("abc".into()), Some("ABC".into()), None]);
}
