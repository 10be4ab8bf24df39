//! The players and teams that an admin names.

use std::collections::BTreeMap;

use super::{MAX_PLAYERS, Players, PowerupRefusal, Teams};
use crate::{PlayerId, Problems};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entrants {
    pub players: Vec<PlayerId>,
    /// Their members are all among `players`, each once.
    pub teams: Option<Teams>,
}

impl Entrants {
    /// Without `players`, the teams' members play. `None` if neither is given.
    pub fn check(players: Option<&Players>, teams: Option<&Teams>) -> Result<Option<Self>, PowerupRefusal> {
        let named = players.map(|players| players.as_slice().to_vec());
        let Some(teams) = teams else { return Ok(named.map(|players| Self { players, teams: None })) };
        let members = || teams.values().flatten();
        let mut problems = Problems::default();
        if teams.len() > MAX_PLAYERS {
            problems.add("teams", "too_many_teams", format!("name at most {MAX_PLAYERS} teams"));
        } else if members().count() > MAX_PLAYERS {
            problems.add("teams", "too_many_players", format!("a game has at most {MAX_PLAYERS} players"));
        } else {
            check_members(teams, named.as_deref(), &mut problems);
        }
        let players = named.unwrap_or_else(|| members().cloned().collect());
        problems
            .or(Some(Self { players, teams: Some(teams.clone()) }))
            .map_err(PowerupRefusal::invalid("teams"))
    }
}

fn check_members(teams: &Teams, players: Option<&[PlayerId]>, found: &mut Problems) {
    let mut seen = BTreeMap::new();
    for (team, members) in teams {
        for (at, member) in members.iter().enumerate() {
            let field = format!("teams.{team}[{at}]");
            if let Some(first) = seen.insert(member, team) {
                found.add(field, "repeated", format!("{member} is in the team {first} already"));
            } else if players.is_some_and(|players| !players.contains(member)) {
                found.add(field, "unknown_player", format!("{member} is not among `playerIds`"));
            }
        }
    }
}
