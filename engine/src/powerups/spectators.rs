//! Those who watch a game, and whether they see its boards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, GameChange, Happening, PowerupRefusal, Roster, Setup};
use crate::PlayerId;

const MAX_SPECTATORS: usize = 200;
/// Those who saw the boards and left are remembered until the next round, so they have a bound of their own.
const MAX_FORMER_BOARD_VIEWERS: usize = 800;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "GameRole")]
pub enum Role {
    #[default]
    Player,
    Spectator,
}

/// Which spectators see the players' boards. `host` is a host who does not play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardAudience {
    #[default]
    None,
    Host,
    All,
}

impl Roster {
    /// One who `has_played` in this round sees no boards, or they could leave in order to spy for their team.
    pub(super) fn add_spectator(&mut self, user: &PlayerId, setup: &Setup, has_played: bool) {
        self.company.spectator_ids.push(user.clone());
        if !has_played {
            self.show_boards_to(user, setup);
        }
    }

    pub(super) fn remove_spectator(&mut self, spectator: &PlayerId, former_viewers: &mut Vec<PlayerId>) {
        if self.company.board_viewer_ids.contains(spectator) && !former_viewers.contains(spectator) {
            former_viewers.push(spectator.clone());
        }
        self.remove(spectator);
    }

    /// Spectators who stay for a rematch see its boards only from its start, so that until then they can take a seat.
    pub(super) fn show_boards_to_spectators(&mut self, setup: &Setup) {
        self.company.spectator_ids.clone().iter().for_each(|spectator| self.show_boards_to(spectator, setup));
    }

    fn show_boards_to(&mut self, spectator: &PlayerId, setup: &Setup) {
        let may_see = match setup.options().spectators_see_boards {
            BoardAudience::None => false,
            BoardAudience::Host => self.host_id.as_ref() == Some(spectator),
            BoardAudience::All => true,
        };
        if may_see && !self.company.board_viewer_ids.contains(spectator) {
            self.company.board_viewer_ids.push(spectator.clone());
        }
    }
}

impl Game {
    /// Lets `user` watch, at any time. `None` if they do already.
    pub(super) fn watch(&mut self, user: &PlayerId) -> Result<Option<GameChange>, PowerupRefusal> {
        if !self.setup.options().spectators {
            return Err(PowerupRefusal::SpectatorsNotAllowed);
        }
        if self.roster.has_spectator(user) {
            return Ok(None);
        }
        if self.roster.player_ids.contains(user) {
            return Err(PowerupRefusal::AlreadyPlaying);
        }
        let former = &self.setup.former_board_viewer_ids;
        if self.roster.company.spectator_ids.len() >= MAX_SPECTATORS
            || former.len() >= MAX_FORMER_BOARD_VIEWERS && !former.contains(user)
        {
            return Err(PowerupRefusal::TooManySpectators { max: MAX_SPECTATORS });
        }
        self.roster.add_spectator(user, &self.setup, self.setup.former_player_ids.contains(user));
        Ok(Some(self.record(Happening::SpectatorAdded { player_id: user.clone() })))
    }

    pub(super) fn stop_watching(&mut self, spectator: &PlayerId) -> GameChange {
        self.roster.remove_spectator(spectator, &mut self.setup.former_board_viewer_ids);
        self.roster.appoint_host(&self.setup);
        let host_id = self.roster.host_id.clone();
        self.record(Happening::SpectatorRemoved { player_id: spectator.clone(), host_id })
    }

    /// Whoever could see this round's boards cannot play in it.
    pub(super) fn require_unseen_boards(&self, user: &PlayerId) -> Result<(), PowerupRefusal> {
        let mut viewers =
            self.roster.company.board_viewer_ids.iter().chain(&self.setup.former_board_viewer_ids);
        if viewers.any(|viewer| viewer == user) {
            return Err(PowerupRefusal::SpectatorSawBoards { player_id: user.clone() });
        }
        Ok(())
    }
}
