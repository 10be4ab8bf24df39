//! Players coming and going.

use super::{
    Actor, Game, GameChange, GameStatus, Happening, MAX_PLAYERS, Mode, PowerupRefusal, Seat, Standing,
    draft::Limits,
};
use crate::{Dice, PlayerId, Problems};

/// Those who left keep their seats until the next deal, so they count towards a bound of their own.
const MAX_SEATS: usize = 1000;

impl Game {
    /// Seats `player`, or gives them back `earlier_seat`. `None` if they are in the game already.
    pub fn add_player(
        &mut self,
        player: &PlayerId,
        earlier_seat: Option<Seat>,
        fixed_list: Option<&[String]>,
    ) -> Result<Option<GameChange>, PowerupRefusal> {
        let config = &self.setup.config;
        let mut problems = Problems::default();
        let limits = Limits { total: config.max_powerups_per_entity, per_type: config.per_type_max };
        let own_list = fixed_list.map(|names| limits.list("fixedList", names, &mut problems));
        if own_list.is_some() && config.mode != Mode::FixedPerPlayer {
            problems.add("fixedList", "not_used", "only a `fixed_per_player` game takes a list for a player");
        }
        let own_list = problems.or(own_list).map_err(PowerupRefusal::invalid("fixedList"))?;
        if self.roster.player_ids.contains(player) {
            return Ok(None);
        }
        if self.roster.status == GameStatus::Finished {
            return Err(PowerupRefusal::GameFinished);
        }
        let earlier_seat = earlier_seat.filter(|_| self.setup.former_player_ids.contains(player));
        let returning = earlier_seat.is_some();
        self.require_room(returning)?;

        let seat = match earlier_seat {
            Some(seat) => Seat { standing: Standing::Playing, ..seat },
            None => {
                self.setup.config.fixed_list_by_player.extend(own_list.map(|list| (player.clone(), list)));
                let hand = self.deal_for(std::slice::from_ref(player)).hand_of(player);
                Seat::new(hand, self.setup.config.moves_from)
            }
        };
        self.setup.former_player_ids.retain(|former| former != player);
        self.roster.player_ids.push(player.clone());
        self.appoint_host();
        let added =
            Happening::PlayerAdded { player_id: player.clone(), inventory: seat.inventory, returning };
        Ok(Some(GameChange { seats: vec![(player.clone(), seat)], ..self.record(added) }))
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

    /// `None` if the player is in the game already.
    pub fn join(
        &mut self,
        player: &PlayerId,
        typed_code: &str,
    ) -> Result<Option<GameChange>, PowerupRefusal> {
        let code = Dice::normalize_code(typed_code);
        if self.setup.hosting.as_ref().is_none_or(|hosting| hosting.join_code != code) {
            return Err(PowerupRefusal::WrongJoinCode);
        }
        if !self.roster.player_ids.contains(player) {
            self.require_waiting()?;
        }
        self.add_player(player, None, None)
    }

    /// An admin removes a player at any time, and the host only before the start.
    pub fn remove_player(
        &mut self,
        actor: Actor,
        player: &PlayerId,
        seat: Option<Seat>,
    ) -> Result<GameChange, PowerupRefusal> {
        self.require_host(actor)?;
        if !actor.is_admin {
            self.require_waiting()?;
        }
        self.leave(player, seat)
    }

    pub fn leave(&mut self, player: &PlayerId, seat: Option<Seat>) -> Result<GameChange, PowerupRefusal> {
        let seat = Seat { standing: Standing::Removed, ..Seat::occupied(seat)? };
        self.roster.player_ids.retain(|present| present != player);
        self.appoint_host();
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

    fn require_room(&self, returning: bool) -> Result<(), PowerupRefusal> {
        let max = self.setup.hosting.as_ref().map_or(MAX_PLAYERS as u32, |hosting| hosting.max_players);
        let named = self.seated().count().max(self.setup.config.fixed_list_by_player.len());
        if self.roster.player_ids.len() >= max as usize {
            Err(PowerupRefusal::GameFull { max })
        } else if !returning && named >= MAX_SEATS {
            Err(PowerupRefusal::GameFull { max: MAX_SEATS as u32 })
        } else {
            Ok(())
        }
    }

    /// The host of a match that a player created is always its longest-standing player.
    pub(super) fn appoint_host(&mut self) {
        if self.setup.hosting.as_ref().is_some_and(|hosting| hosting.player_hosted) {
            self.roster.host_id = self.roster.player_ids.first().cloned();
        }
    }
}
