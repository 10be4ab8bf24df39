//! Presets, and the matches that are made from them.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Actor, BoardAudience, DurationsDraft, Entrants, Game, GameChange, Happening, HostConfigDraft, Hosting,
    MAX_PLAYERS, MatchOptions, PowerupConfig, PowerupRefusal, Role, Setup, TeamId, Teams, checks::number,
    drafts::DURATION_RANGE_MS,
};
use crate::{Dice, PlayerId, PresetId, Problems, Timestamp};

/// 50 bits: at 600 guesses a minute, a million accounts need two years for an even chance at one lobby.
const JOIN_CODE_LENGTH: usize = 10;
const MAX_RETENTION_DAYS: u32 = 3650;

/// A saved configuration that matches are created from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    pub preset_id: PresetId,
    pub config: PowerupConfig,
    pub players_may_host: bool,
    pub max_players: u32,
    pub hosts_choose_game_id: bool,
    pub duration_range_ms: Option<DurationRange>,
    pub retention_days: Option<u32>,
    /// Left out where it is false.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hosts_configure: bool,
    #[serde(flatten)]
    pub options: MatchOptions,
    /// Goes up by one with each save.
    pub version: u64,
    pub updated_by: PlayerId,
    pub updated_at: Timestamp,
}

/// The durations that a host may choose, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DurationRange {
    pub min: u32,
    pub max: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct MatchRequest<'a> {
    pub creator: Actor<'a>,
    pub role: Option<Role>,
    pub team: Option<&'a TeamId>,
    pub chooses_game_id: bool,
    pub durations_ms: Option<DurationsDraft>,
    pub config: Option<&'a HostConfigDraft>,
    /// Those whom an admin names.
    pub entrants: Option<&'a Entrants>,
    pub now: Timestamp,
}

impl Setup {
    pub fn kept_for(self, retention_days: Option<u32>) -> Result<Self, PowerupRefusal> {
        let mut problems = Problems::default();
        check_retention(retention_days, &mut problems);
        problems.or(Self { retention_days, ..self }).map_err(PowerupRefusal::invalid("retentionDays"))
    }
}

fn check_retention(days: Option<u32>, problems: &mut Problems) {
    number("retentionDays", days.map(i64::from), &(1..=MAX_RETENTION_DAYS), problems);
}

impl Preset {
    pub fn checked(self) -> Result<Self, PowerupRefusal> {
        let mut problems = Problems::default();
        let found = &mut problems;
        number("maxPlayers", Some(self.max_players.into()), &(1..=MAX_PLAYERS as u32), found);
        check_retention(self.retention_days, found);
        if let Some(DurationRange { min, max }) = self.duration_range_ms {
            let (shortest, longest) = DURATION_RANGE_MS.into_inner();
            number("durationRangeMs.min", Some(min.into()), &DURATION_RANGE_MS, found);
            number("durationRangeMs.max", Some(max.into()), &(min.clamp(shortest, longest)..=longest), found);
        }
        let team_ids = &self.options.team_ids;
        if team_ids.len() > MAX_PLAYERS {
            found.add("teamIds", "too_many_teams", format!("name at most {MAX_PLAYERS} teams"));
        } else {
            for (at, team) in team_ids.iter().enumerate().filter(|(at, team)| team_ids[..*at].contains(team))
            {
                found.add(format!("teamIds[{at}]"), "repeated", format!("`{team}` is named twice"));
            }
        }
        problems.or(self).map_err(PowerupRefusal::invalid("preset"))
    }

    /// Adds what is allowed, but may not be what the admin meant.
    pub fn warn(&self, warnings: &mut Problems) {
        if !self.options.spectators && self.options.spectators_see_boards != BoardAudience::None {
            warnings.add("spectatorsSeeBoards", "not_used", "this preset lets in no spectators");
        }
    }

    pub fn create_match(
        &self,
        request: MatchRequest,
        dice: &mut Dice,
    ) -> Result<(Game, GameChange), PowerupRefusal> {
        let MatchRequest { creator, entrants, .. } = request;
        if !creator.is_admin {
            self.require_open_to(request)?;
        }
        // An admin makes the match for others, unless they ask for a part in it.
        let role = request.role.or((!creator.is_admin || request.team.is_some()).then_some(Role::Player));
        let (config, seed) = (self.config_for(request)?, Setup::new_seed(dice));
        let hosting = Some(Hosting {
            preset_id: self.preset_id.clone(),
            join_code: dice.code(JOIN_CODE_LENGTH),
            max_players: self.max_players,
            retention_days: self.retention_days,
            player_hosted: role.is_some(),
            options: self.options.clone(),
        });
        let setup = Setup { hosting, ..Setup::new(config, seed, creator.id.clone(), request.now) };
        let named = entrants.map(|entrants| entrants.players.clone()).unwrap_or_default();
        let mut game = Game::waiting(setup, named, self.teams_with(entrants)?);
        if let Some(role) = role {
            game.receive_host(creator.id, role, request.team)?;
        }
        if game.roster.player_ids.len() > self.max_players as usize {
            return Err(PowerupRefusal::GameFull { max: self.max_players });
        }
        let (preset_id, mode) = (self.preset_id.clone(), game.roster.mode);
        let (player_ids, lineup) = (game.roster.player_ids.clone(), game.lineup());
        let change = game.deal_out(|deal| Happening::Created { preset_id, mode, player_ids, deal, lineup });
        Ok((game, change))
    }

    /// The preset's teams, filled as an admin has asked. Where it has none, theirs are taken as they are.
    fn teams_with(&self, entrants: Option<&Entrants>) -> Result<Teams, PowerupRefusal> {
        let team_ids = &self.options.team_ids;
        let named = entrants.and_then(|entrants| entrants.teams.clone()).unwrap_or_default();
        if !team_ids.is_empty() && named.keys().any(|team| !team_ids.contains(team)) {
            return Err(PowerupRefusal::NoSuchTeam { field: "teams", team_ids: team_ids.clone() });
        }
        Ok(team_ids.iter().map(|team| (team.clone(), Vec::new())).chain(named).collect())
    }

    fn require_open_to(&self, request: MatchRequest) -> Result<(), PowerupRefusal> {
        let (field, advice) = if !self.players_may_host {
            ("presetId", "Only admins can create matches from this preset.")
        } else if let Some(entrants) = request.entrants {
            let field = if entrants.teams.is_some() { "teams" } else { "playerIds" };
            (field, "Only admins can name the players. Give the others the join code instead.")
        } else if request.chooses_game_id && !self.hosts_choose_game_id {
            ("gameId", "This preset does not let hosts choose the game's id. Leave it out.")
        } else if request.durations_ms.is_some() && self.duration_range_ms.is_none() {
            ("durationsMs", "This preset does not let hosts choose durations. Leave them out.")
        } else if request.config.is_some() && !self.hosts_configure {
            ("config", "This preset does not let hosts choose the deal. Leave it out.")
        } else {
            return Ok(());
        };
        Err(PowerupRefusal::HostingNotAllowed { field, advice })
    }

    fn config_for(&self, request: MatchRequest) -> Result<PowerupConfig, PowerupRefusal> {
        let config =
            request.config.map_or_else(|| Ok(self.config.clone()), |chosen| chosen.over(&self.config));
        let config = config.map_err(PowerupRefusal::invalid("config"))?;
        let range = match self.duration_range_ms {
            Some(DurationRange { min, max }) if !request.creator.is_admin => min..=max,
            _ => DURATION_RANGE_MS,
        };
        let mut problems = Problems::default();
        let chosen = request.durations_ms.unwrap_or_default();
        let durations_ms = chosen.over(config.durations_ms, &range, &mut problems);
        if !request.creator.is_admin && config.durations_ms.hint.is_none() && durations_ms.hint.is_some() {
            problems.add("durationsMs.hint", "not_used", "this preset's Hint has no duration to change");
        }
        problems.or(PowerupConfig { durations_ms, ..config }).map_err(PowerupRefusal::invalid("durationsMs"))
    }
}

impl Game {
    fn receive_host(
        &mut self,
        host: &PlayerId,
        role: Role,
        team: Option<&TeamId>,
    ) -> Result<(), PowerupRefusal> {
        let Self { setup, roster, .. } = self;
        roster.host_id = Some(host.clone());
        match role {
            Role::Player => {
                let team = roster.team_for(team.or(roster.team_of(host)), setup)?;
                roster.add_player(host, team.as_ref());
                // In a plain game the history knows the host only as the first player.
                roster.player_ids.rotate_right(1);
            }
            Role::Spectator if !setup.options().spectators => {
                return Err(PowerupRefusal::SpectatorsNotAllowed);
            }
            Role::Spectator if roster.player_ids.contains(host) => {
                return Err(PowerupRefusal::AlreadyPlaying);
            }
            Role::Spectator => {
                PowerupRefusal::require_no_team(team)?;
                roster.add_spectator(host, setup, false);
            }
        }
        Ok(())
    }
}
