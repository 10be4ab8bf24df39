//! Players coming and going.

use super::{
    Actor, Catalogue, Effect, Game, GameChange, GameState, GameStatus, Happening, MAX_PLAYERS, Mode,
    PowerupRefusal, Role, Seat, Standing, TeamId, checks::Limits,
};
use crate::{Dice, PlayerId, Problems, Timestamp};

/// Those who left keep their seats until the next deal, so they count towards a bound of their own.
const MAX_SEATS: usize = 1000;

#[derive(Debug, Clone)]
pub struct Arrival<'a> {
    pub player: &'a PlayerId,
    /// The one that they have, or had before they left.
    pub seat: Option<Seat>,
    pub team: Option<&'a TeamId>,
    pub now: Timestamp,
}

impl Game {
    /// Seats a player, or gives them their seat back. `None` if they are in the game and the team already.
    pub fn add_player(
        &mut self,
        arrival: Arrival,
        fixed_list: Option<&[String]>,
    ) -> Result<Option<GameChange>, PowerupRefusal> {
        let Arrival { player, seat, team, now } = arrival;
        let config = &self.setup.config;
        let mut problems = Problems::default();
        let own_list = fixed_list.map(|names| Limits::of(config).list("fixedList", names, &mut problems));
        if own_list.is_some() && config.mode != Mode::FixedPerPlayer {
            problems.add("fixedList", "not_used", "only a `fixed_per_player` game takes a list for a player");
        }
        let own_list = problems.or(own_list).map_err(PowerupRefusal::invalid("fixedList"))?;
        let team_id =
            self.roster.team_for(team.or(seat.as_ref().and_then(|it| it.team_id.as_ref())), &self.setup)?;
        if self.roster.player_ids.contains(player) {
            return team.map_or(Ok(None), |team| self.change_team(player, seat, team));
        }
        if self.roster.status == GameStatus::Finished {
            return Err(PowerupRefusal::GameFinished);
        }
        self.require_unseen_boards(player)?;
        let earlier_seat = seat.filter(|_| self.setup.former_player_ids.contains(player));
        let returning = earlier_seat.is_some();
        self.require_room(returning)?;

        let mut seat = earlier_seat.unwrap_or_else(|| {
            self.setup.config.fixed_list_by_player.extend(own_list.map(|list| (player.clone(), list)));
            Seat::new(&self.setup, self.deal_for(std::slice::from_ref(player)).hand_of(player), None)
        });
        seat.sit_down(player, team_id.clone(), (&self.state, self.catalogue()), now);
        self.setup.former_player_ids.retain(|former| former != player);
        self.roster.add_player(player, team_id.as_ref());
        self.roster.appoint_host(&self.setup);
        let (player_id, inventory) = (player.clone(), seat.inventory.clone());
        let added = Happening::PlayerAdded { player_id, inventory, returning, team_id };
        Ok(Some(GameChange { seats: vec![(player.clone(), seat)], ..self.record(added) }))
    }

    fn change_team(
        &mut self,
        player: &PlayerId,
        seat: Option<Seat>,
        team: &TeamId,
    ) -> Result<Option<GameChange>, PowerupRefusal> {
        if self.roster.team_of(player) == Some(team) {
            return Ok(None);
        }
        self.require_waiting()?;
        let mut seat = Seat::occupied(seat)?;
        seat.team_id = Some(team.clone());
        self.roster.put_in_team(player, Some(team));
        let changed = Happening::TeamChanged { player_id: player.clone(), team_id: team.clone() };
        Ok(Some(GameChange { seats: vec![(player.clone(), seat)], ..self.record(changed) }))
    }

    /// Says so if [`Self::add_player`] would not use a list for `player`, who has been dealt to already.
    pub fn warn_of_unused_list(&self, player: &PlayerId) -> Problems {
        let mut warnings = Problems::default();
        if self.seated().any(|seated| seated == player) {
            let message = format!(
                "{player} has a place in this game already and keeps what they have, so the list is not used"
            );
            warnings.add("fixedList", "not_used", message);
        }
        warnings
    }

    /// `None` if nothing changes.
    pub fn join(
        &mut self,
        arrival: Arrival,
        role: Role,
        typed_code: &str,
    ) -> Result<Option<GameChange>, PowerupRefusal> {
        let code = Dice::normalize_code(typed_code);
        if self.setup.hosting.as_ref().is_none_or(|hosting| hosting.join_code != code) {
            return Err(PowerupRefusal::WrongJoinCode);
        }
        if role == Role::Spectator {
            PowerupRefusal::require_no_team(arrival.team)?;
            return self.watch(arrival.player);
        }
        if !self.roster.player_ids.contains(arrival.player) {
            self.require_waiting()?;
        }
        self.add_player(arrival, None)
    }

    /// An admin removes anyone at any time. The host removes a spectator at any time, and a player before the start.
    pub fn remove_player(
        &mut self,
        actor: Actor,
        player: &PlayerId,
        seat: Option<Seat>,
    ) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        if !actor.is_admin && !self.roster.has_spectator(player) {
            self.require_waiting()?;
        }
        self.leave(player, seat)
    }

    pub fn leave(&mut self, player: &PlayerId, seat: Option<Seat>) -> Result<GameChange, PowerupRefusal> {
        if self.roster.has_spectator(player) {
            return Ok(self.stop_watching(player));
        }
        let mut seat = Seat::occupied(seat)?;
        seat.standing = Standing::Removed;
        self.roster.remove(player);
        self.roster.appoint_host(&self.setup);
        let host_id = self.roster.host_id.clone();
        let mut change = self.record(Happening::PlayerRemoved { player_id: player.clone(), host_id });
        if self.is_dealt() {
            self.setup.former_player_ids.push(player.clone());
            change.seats.push((player.clone(), seat));
        } else {
            change.unseated.push(player.clone());
        }
        Ok(change)
    }

    pub(super) fn max_players(&self) -> u32 {
        self.setup.hosting.as_ref().map_or(MAX_PLAYERS as u32, |hosting| hosting.max_players)
    }

    fn require_room(&self, returning: bool) -> Result<(), PowerupRefusal> {
        let max = self.max_players();
        let named = self.seated().count().max(self.setup.config.fixed_list_by_player.len());
        if self.roster.player_ids.len() >= max as usize {
            Err(PowerupRefusal::GameFull { max })
        } else if !returning && named >= MAX_SEATS {
            Err(PowerupRefusal::GameFull { max: MAX_SEATS as u32 })
        } else {
            Ok(())
        }
    }
}

impl Seat {
    /// Whoever arrives during play walks into the timed effects that cover their side, a freeze among them. They
    /// get no drops for the time before.
    pub(super) fn sit_down(
        &mut self,
        player: &PlayerId,
        team_id: Option<TeamId>,
        (state, catalogue): (&GameState, Catalogue),
        now: Timestamp,
    ) {
        let freezes = state.effects.iter().filter(|running| {
            catalogue.get(&running.id).is_some_and(|definition| {
                definition.effect == Some(Effect::Freeze)
                    && running.covers(definition.target, player, team_id.as_ref())
            })
        });
        self.frozen_until = self.frozen_until.max(freezes.filter_map(|freeze| freeze.ends_at()).max());
        self.last_drop = self.last_drop.max(state.periods_until(now));
        (self.standing, self.team_id) = (Standing::Playing, team_id);
    }
}
