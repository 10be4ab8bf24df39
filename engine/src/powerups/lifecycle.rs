//! Setting a game up, starting it, ending it and playing it again.

use std::mem;

use super::{
    Actor, Company, Deal, Entrants, Game, GameChange, GameState, GameStatus, Happening, Lineup, PlayRules,
    PowerupRefusal, Roster, Seat, Setup, Teams,
};
use crate::{DAY_MS, Dice, PlayerId, Timestamp};

impl Game {
    /// A player whom `teams` leaves out goes to the smallest.
    pub(super) fn waiting(mut setup: Setup, player_ids: Vec<PlayerId>, teams: Teams) -> Self {
        let (config, status) = (&setup.config, GameStatus::Waiting);
        let is_extended = config.is_extended() || !teams.is_empty() || setup.options().spectators;
        let rules = PlayRules::of(config, is_extended);
        let mut roster = Roster {
            status,
            mode: config.mode,
            player_ids,
            host_id: None,
            durations_ms: config.durations_ms,
            preset_id: setup.hosting.as_ref().map(|hosting| hosting.preset_id.clone()),
            created_at: setup.created_at,
            company: Company { teams, ..Company::default() },
        };
        let teamless = roster.members().filter(|(_, team)| team.is_none()).map(|(player, _)| player.clone());
        for player in teamless.collect::<Vec<_>>() {
            roster.put_in_team(&player, roster.team_for(None, &setup).ok().flatten().as_ref());
        }
        setup.definitions_tag.clone_from(&rules.definitions_tag);
        let effects = Vec::new();
        let state = GameState {
            sequence: 0,
            status,
            rematches: 0,
            round_from: 0,
            latest_area_use: 0,
            drops_from: None,
            answers_stamp: None,
            rules,
            effects,
        };
        Self { setup, roster, state }
    }

    /// A newly dealt game, in place of everything that an `earlier` one was dealt. A match from a preset stays one:
    /// it keeps its host, its spectators, its join code and its limits, and is dealt as it starts.
    pub fn configure(
        earlier: Option<&Self>,
        mut setup: Setup,
        entrants: &Entrants,
    ) -> Result<(Self, GameChange), PowerupRefusal> {
        earlier.map_or(Ok(()), Self::require_waiting)?;
        setup.retention_days =
            setup.retention_days.or(earlier.and_then(|earlier| earlier.setup.retention_days));
        let mut game = match earlier.filter(|earlier| earlier.setup.hosting.is_some()) {
            Some(hosted) => hosted.reconfigured(setup, entrants)?,
            None => {
                Self::waiting(setup, entrants.players.clone(), entrants.teams.clone().unwrap_or_default())
            }
        };
        if let Some(earlier) = earlier {
            game.state = GameState { rules: game.state.rules, ..earlier.state.clone() };
        }
        let (mode, player_ids, lineup) = (game.roster.mode, game.roster.player_ids.clone(), game.lineup());
        let mut change = game.deal_out(|deal| Happening::Configured { mode, player_ids, deal, lineup });
        let dropped =
            earlier.into_iter().flat_map(Self::seated).filter(|was| !entrants.players.contains(was));
        change.unseated = dropped.cloned().collect();
        Ok((game, change))
    }

    /// Unless `entrants` has teams, the match keeps its own.
    fn reconfigured(&self, new: Setup, entrants: &Entrants) -> Result<Self, PowerupRefusal> {
        let (mut player_ids, mut company) = (entrants.players.clone(), self.roster.company.clone());
        if player_ids.len() > self.max_players() as usize {
            return Err(PowerupRefusal::GameFull { max: self.max_players() });
        }
        player_ids.iter().try_for_each(|player| self.require_unseen_boards(player))?;
        player_ids.sort_by_key(|player| Some(player) != self.roster.host_id.as_ref());
        company.teams.values_mut().for_each(|members| members.retain(|member| player_ids.contains(member)));
        company.spectator_ids.retain(|spectator| !player_ids.contains(spectator));

        let Setup { config, seed, retention_days, .. } = new;
        let setup = Setup { config, seed, retention_days, ..self.setup.clone() };
        let mut game =
            Self::waiting(setup, player_ids, entrants.teams.clone().unwrap_or(company.teams.clone()));
        game.roster.company = Company { teams: game.roster.company.teams, ..company };
        game.roster.host_id.clone_from(&self.roster.host_id);
        game.roster.appoint_host(&game.setup);
        Ok(game)
    }

    pub fn start(&mut self, actor: Actor, now: Timestamp) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        self.require_waiting()?;
        let was_dealt = self.is_dealt();
        self.state.begin_play(now);
        self.roster.status = GameStatus::Running;
        self.roster.show_boards_to_spectators(&self.setup);
        Ok(if was_dealt {
            self.record(Happening::Started { deal: None })
        } else {
            self.deal_out(|deal| Happening::Started { deal: Some(deal) })
        })
    }

    /// Moves look only at seats, so each player's has to be made [`Seat::finished`] too.
    pub fn end(&mut self, actor: Actor) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        self.state.require_running()?;
        self.set_status(GameStatus::Finished);
        self.state.effects.clear();
        Ok(self.record(Happening::Ended))
    }

    pub fn restart(&mut self, actor: Actor, dice: &mut Dice) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        if !actor.is_admin && !self.setup.options().allow_rematch {
            return Err(PowerupRefusal::RematchNotAllowed);
        }
        if self.roster.status != GameStatus::Finished {
            return Err(PowerupRefusal::GameNotFinished);
        }
        self.set_status(GameStatus::Waiting);
        self.state.rematches += 1;
        (self.state.round_from, self.state.latest_area_use) = (self.state.sequence + 1, 0);
        (self.state.drops_from, self.state.answers_stamp) = (None, None);
        self.setup.seed = Setup::new_seed(dice);
        self.setup.former_board_viewer_ids.clear();
        self.roster.company.board_viewer_ids.clear();
        let unseated = mem::take(&mut self.setup.former_player_ids);
        let (player_ids, lineup) = (self.roster.player_ids.clone(), self.lineup());
        Ok(GameChange { unseated, ..self.deal_out(|deal| Happening::Restarted { player_ids, deal, lineup }) })
    }

    /// An admin deletes a game at any time, and the host while nobody is playing.
    pub fn require_deletable(&self, actor: Actor) -> Result<(), PowerupRefusal> {
        self.require_host(actor)?;
        let may = actor.is_admin || self.roster.status != GameStatus::Running;
        may.then_some(()).ok_or(PowerupRefusal::GameInProgress)
    }

    /// When a game that is created, configured or restarted `now` is deleted, if ever.
    pub fn retention_end(&self, now: Timestamp) -> Option<Timestamp> {
        let days =
            self.setup.retention_days.or(self.setup.hosting.as_ref().and_then(|it| it.retention_days))?;
        Some(now.plus_ms(i64::from(days) * DAY_MS))
    }

    pub(super) fn lineup(&self) -> Lineup {
        let definitions_tag = self.setup.definitions_tag.clone();
        let host_id = self.roster.host_id.clone().filter(|_| definitions_tag.is_some());
        Lineup { company: self.roster.company.clone(), host_id, definitions_tag }
    }

    /// What `players` hold now that they sit down: nothing, until the game is dealt.
    pub(super) fn deal_for(&self, players: &[PlayerId]) -> Deal {
        if self.is_dealt() {
            self.setup.config.deal(&self.setup.seed, players)
        } else {
            Deal::of(self.roster.mode, players, |_| self.setup.config.no_powerups())
        }
    }

    /// Gives everyone on the roster a new seat.
    pub(super) fn deal_out(&mut self, happening: impl FnOnce(Deal) -> Happening) -> GameChange {
        let deal = self.deal_for(&self.roster.player_ids);
        let seats = deal.seats(&self.roster, &self.setup).collect();
        GameChange { seats, pool: Some(deal.shared.clone()), ..self.record(happening(deal)) }
    }

    pub(super) fn require_waiting(&self) -> Result<(), PowerupRefusal> {
        (self.roster.status == GameStatus::Waiting).then_some(()).ok_or(PowerupRefusal::GameAlreadyStarted)
    }

    fn set_status(&mut self, status: GameStatus) {
        self.roster.status = status;
        self.state.status = status;
    }
}

impl Deal {
    pub(super) fn seats(&self, roster: &Roster, setup: &Setup) -> impl Iterator<Item = (PlayerId, Seat)> {
        let members = roster.members();
        members.map(|(player, team)| (player.clone(), Seat::new(setup, self.hand_of(player), team.cloned())))
    }
}
