//! Setting a game up, starting it, ending it and playing it again.

use std::mem;

use super::{
    Actor, Counts, Deal, Game, GameChange, GameState, GameStatus, Happening, PlayRules, Players,
    PowerupRefusal, Roster, Seat, Setup,
};
use crate::{DAY_MS, Dice, PlayerId, Timestamp};

impl Setup {
    pub fn new_seed(dice: &mut Dice) -> String {
        dice.code(26)
    }
}

impl Game {
    pub(super) fn waiting(setup: Setup, player_ids: Vec<PlayerId>) -> Self {
        let (config, status) = (&setup.config, GameStatus::Waiting);
        let rules =
            PlayRules { durations_ms: config.durations_ms, hint: config.hint, precedence: config.precedence };
        let roster = Roster {
            status,
            mode: config.mode,
            player_ids,
            host_id: None,
            durations_ms: config.durations_ms,
            preset_id: setup.hosting.as_ref().map(|hosting| hosting.preset_id.clone()),
            created_at: setup.created_at,
        };
        Self {
            setup,
            roster,
            state: GameState { sequence: 0, status, rematches: 0, rules, effects: Vec::new() },
        }
    }

    /// A newly dealt game, in place of everything that an `earlier` one was dealt. A match from a preset stays one:
    /// it keeps its host, its join code and its limits, and is dealt as it starts.
    pub fn configure(
        earlier: Option<&Self>,
        mut setup: Setup,
        players: &Players,
    ) -> Result<(Self, GameChange), PowerupRefusal> {
        earlier.map_or(Ok(()), Self::require_waiting)?;
        let mut player_ids = players.as_slice().to_vec();
        if let Some(hosted) = earlier
            && let Some(hosting) = &hosted.setup.hosting
        {
            if player_ids.len() > hosting.max_players as usize {
                return Err(PowerupRefusal::GameFull { max: hosting.max_players });
            }
            setup = Setup { config: setup.config, seed: setup.seed, ..hosted.setup.clone() };
            player_ids.sort_by_key(|player| Some(player) != hosted.roster.host_id.as_ref());
        }
        let mut game = Self::waiting(setup, player_ids.clone());
        game.appoint_host();
        game.state.sequence = earlier.map_or(0, |earlier| earlier.state.sequence);
        game.state.rematches = earlier.map_or(0, |earlier| earlier.state.rematches);
        let mode = game.roster.mode;
        let mut change = game.deal_out(|deal| Happening::Configured { mode, player_ids, deal });
        let dropped =
            earlier.into_iter().flat_map(Self::seated).filter(|was| !players.as_slice().contains(was));
        change.unseated = dropped.cloned().collect();
        Ok((game, change))
    }

    pub fn start(&mut self, actor: Actor) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        self.require_waiting()?;
        let was_dealt = self.is_dealt();
        self.set_status(GameStatus::Running);
        Ok(if was_dealt {
            self.record(Happening::Started { deal: None })
        } else {
            self.deal_out(|deal| Happening::Started { deal: Some(deal) })
        })
    }

    /// Moves look only at seats, so each player's has to be made [`Seat::finished`] too.
    pub fn end(&mut self, actor: Actor) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        if self.roster.status != GameStatus::Running {
            return Err(PowerupRefusal::GameNotRunning);
        }
        self.set_status(GameStatus::Finished);
        self.state.effects.clear();
        Ok(self.record(Happening::Ended))
    }

    pub fn restart(&mut self, actor: Actor, dice: &mut Dice) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        if self.roster.status != GameStatus::Finished {
            return Err(PowerupRefusal::GameNotFinished);
        }
        self.set_status(GameStatus::Waiting);
        self.state.rematches += 1;
        self.setup.seed = Setup::new_seed(dice);
        let unseated = mem::take(&mut self.setup.former_player_ids);
        let player_ids = self.roster.player_ids.clone();
        Ok(GameChange { unseated, ..self.deal_out(|deal| Happening::Restarted { player_ids, deal }) })
    }

    /// When a match that is created or restarted `now` is deleted, if ever.
    pub fn retention_end(&self, now: Timestamp) -> Option<Timestamp> {
        Some(now.plus_ms(i64::from(self.setup.hosting.as_ref()?.retention_days?) * DAY_MS))
    }

    /// What `players` hold now that they sit down: nothing, until the game is dealt.
    pub(super) fn deal_for(&self, players: &[PlayerId]) -> Deal {
        if self.is_dealt() {
            self.setup.config.deal(&self.setup.seed, players)
        } else {
            Deal::of(self.roster.mode, players, |_| Counts::default())
        }
    }

    /// Gives everyone on the roster a new seat.
    pub(super) fn deal_out(&mut self, happening: impl FnOnce(Deal) -> Happening) -> GameChange {
        let deal = self.deal_for(&self.roster.player_ids);
        let seat_of = |player: &PlayerId| Seat::new(deal.hand_of(player), self.setup.config.moves_from);
        let seats = self.roster.player_ids.iter().map(|player| (player.clone(), seat_of(player))).collect();
        GameChange { seats, pool: Some(deal.shared), ..self.record(happening(deal)) }
    }

    pub(super) fn require_waiting(&self) -> Result<(), PowerupRefusal> {
        (self.roster.status == GameStatus::Waiting).then_some(()).ok_or(PowerupRefusal::GameAlreadyStarted)
    }

    fn set_status(&mut self, status: GameStatus) {
        self.roster.status = status;
        self.state.status = status;
    }
}
