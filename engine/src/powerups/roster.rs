//! Who takes part in a game, and on which side.

use std::{collections::BTreeMap, fmt, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Durations, GameStatus, Mode, PowerupRefusal, Setup, board::UNDECODABLE_KEYS};
use crate::{PlayerId, PresetId, Timestamp, ids};

/// A side in a match. It is a key in replies, so it cannot be one that Firebase's SDKs cannot read.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct TeamId(Arc<str>);

impl TryFrom<String> for TeamId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        ids::check(&text).map_err(|why| why.to_string())?;
        if UNDECODABLE_KEYS.contains(&text.as_str()) {
            return Err(format!("a team cannot be called `{text}`, which Firebase's SDKs cannot read"));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for TeamId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

inline_schema!(TeamId, { "type": "string", "minLength": 1, "maxLength": ids::MAX_CHARACTERS });

pub type Teams = BTreeMap<TeamId, Vec<PlayerId>>;

/// Who plays. Security rules look this up, so play never changes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    pub status: GameStatus,
    pub mode: Mode,
    /// The longest-standing first.
    pub player_ids: Vec<PlayerId>,
    pub host_id: Option<PlayerId>,
    pub durations_ms: Durations,
    pub preset_id: Option<PresetId>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub company: Company,
}

// Each is left out while it is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Company {
    /// Each team's players. Where there are teams, every player is in one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub teams: Teams,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spectator_ids: Vec<PlayerId>,
    /// The spectators who see the players' boards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub board_viewer_ids: Vec<PlayerId>,
}

impl Roster {
    pub fn team_of(&self, player: &PlayerId) -> Option<&TeamId> {
        self.company.teams.iter().find(|(_, members)| members.contains(player)).map(|(team, _)| team)
    }

    /// The players, the longest-standing first, each with their team.
    pub fn members(&self) -> impl Iterator<Item = (&PlayerId, Option<&TeamId>)> {
        let teams = self.company.teams.iter();
        let teams: BTreeMap<_, _> =
            teams.flat_map(|(team, members)| members.iter().map(move |member| (member, team))).collect();
        self.player_ids.iter().map(move |player| (player, teams.get(player).copied()))
    }

    pub fn has_spectator(&self, user: &PlayerId) -> bool {
        self.company.spectator_ids.contains(user)
    }

    /// The team that is `wanted`, or else the smallest, if there are teams. Of equals it is the preset's first.
    pub(super) fn team_for(
        &self,
        wanted: Option<&TeamId>,
        setup: &Setup,
    ) -> Result<Option<TeamId>, PowerupRefusal> {
        let teams = &self.company.teams;
        if wanted.is_some_and(|wanted| !teams.contains_key(wanted)) {
            let team_ids = teams.keys().cloned().collect();
            return Err(PowerupRefusal::NoSuchTeam { field: "teamId", team_ids });
        }
        let place = |team| setup.options().team_ids.iter().position(|listed| listed == team);
        let smallest = teams.iter().min_by_key(|(team, members)| (members.len(), place(*team)));
        Ok(wanted.or(smallest.map(|(team, _)| team)).cloned())
    }

    pub(super) fn add_player(&mut self, player: &PlayerId, team: Option<&TeamId>) {
        self.remove(player);
        self.player_ids.push(player.clone());
        self.put_in_team(player, team);
    }

    pub(super) fn put_in_team(&mut self, player: &PlayerId, team: Option<&TeamId>) {
        for (id, members) in &mut self.company.teams {
            members.retain(|member| member != player);
            members.extend((Some(id) == team).then(|| player.clone()));
        }
    }

    /// Takes out a player or a spectator.
    pub(super) fn remove(&mut self, user: &PlayerId) {
        let Company { teams, spectator_ids, board_viewer_ids } = &mut self.company;
        for list in teams.values_mut().chain([&mut self.player_ids, spectator_ids, board_viewer_ids]) {
            list.retain(|listed| listed != user);
        }
    }

    /// A match that a player created keeps its host while they play or watch, and then goes to its longest-standing
    /// player.
    pub(super) fn appoint_host(&mut self, setup: &Setup) {
        let is_here = |host: &PlayerId| self.player_ids.contains(host) || self.has_spectator(host);
        let is_player_hosted = setup.hosting.as_ref().is_some_and(|hosting| hosting.player_hosted);
        if is_player_hosted && !self.host_id.as_ref().is_some_and(is_here) {
            self.host_id = self.player_ids.first().cloned();
        }
    }
}
