//! A game's parts, kept as the service keeps them.

use std::collections::BTreeMap;

use powerups_engine::{AuditReport, PlayerId, Timestamp, powerups::*};

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub game: Game,
    pub seats: BTreeMap<PlayerId, Seat>,
    pub pool: Option<Counts>,
    pub now: Timestamp,
    history: Vec<GameHistoryEntry>,
}

impl Table {
    pub fn running(config: PowerupConfig, entrants: &Entrants) -> Self {
        let (admin, now) = (Actor { id: &entrants.players[0], is_admin: true }, Timestamp::from_millis(0));
        let (game, dealt) =
            Game::configure(None, Setup::new(config, "seed".into(), admin.id.clone(), now), entrants)
                .unwrap();
        let mut table = Self {
            game,
            seats: BTreeMap::new(),
            pool: dealt.pool.clone().flatten(),
            now,
            history: Vec::new(),
        };
        table.keep(dealt);
        let started = table.game.start(admin, now).unwrap();
        table.keep(started);
        table
    }

    pub fn held_by(&self, player: &PlayerId) -> Counts {
        self.seats[player].inventory.clone().or(self.pool.clone()).unwrap()
    }

    pub fn activate(
        &mut self,
        player: &PlayerId,
        powerup: &Powerup,
        target: Option<&PlayerId>,
    ) -> Result<Activation, PowerupRefusal> {
        let (seat, held) = (Seat::occupied(self.seats.get(player).cloned())?, self.held_by(player));
        let Game { setup, roster, state } = &mut self.game;
        let catalogue = Catalogue::of(&state.rules, Some(&setup.config));
        let play = Play { player, powerup, target, input: None, now: self.now };
        let played = activate(
            (state, catalogue),
            (seat, &held),
            play,
            &mut InMemory::of(roster.clone(), &self.seats),
        )?;
        self.seats.extend(played.seats);
        self.pool = self.pool.take().and(Some(played.left.clone()));
        let powerup = played.activation.clone();
        self.record(Happening::Activated {
            player_id: player.clone(),
            powerup,
            inventory: played.left,
            stash_entry: None,
            answer: None,
        });
        Ok(played.activation)
    }

    pub fn make_move(&mut self, player: &PlayerId) -> Result<Vec<CountedEffect>, PowerupRefusal> {
        Seat::occupied(self.seats.get(player).cloned())?;
        let made = Move { player, is_from_admin: false, counts: true, now: self.now };
        let applied = record_move(self.seats.get_mut(player).unwrap(), made)?;
        if self.game.state.rules.is_extended() && !applied.is_empty() {
            let happening = self.game.state.note_move(player, &applied);
            self.record(happening);
        }
        Ok(applied)
    }

    pub fn claim_drop(&mut self, player: &PlayerId) -> Result<Amounts, PowerupRefusal> {
        Seat::occupied(self.seats.get(player).cloned())?;
        let (mut inventory, seat) = (self.held_by(player), self.seats.get_mut(player).unwrap());
        let Win { granted, period, .. } =
            self.game.state.claim_drop(&self.game.setup, (player, seat, &mut inventory), self.now)?;
        self.pool = self.pool.take().and(Some(inventory.clone()));
        self.record(Happening::DropClaimed {
            player_id: player.clone(),
            period: period.unwrap(),
            granted: granted.clone(),
            inventory,
        });
        Ok(granted)
    }

    pub fn leave(&mut self, player: &PlayerId) -> Result<(), PowerupRefusal> {
        self.game.leave(player, self.seats.get(player).cloned()).map(|change| self.keep(change))
    }

    pub fn come_back(&mut self, player: &PlayerId) -> Result<(), PowerupRefusal> {
        let arrival = Arrival { player, seat: self.seats.get(player).cloned(), team: None, now: self.now };
        self.game
            .add_player(arrival, None)
            .map(|change| change.into_iter().for_each(|change| self.keep(change)))
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.game.state, &self.game.roster, self.game.catalogue(), self.now)
    }

    pub fn audit(&self) -> AuditReport {
        let mut replay = GameReplay::of(&self.game);
        self.history.iter().for_each(|entry| replay.apply(&self.game, entry));
        replay
            .seated(&self.game)
            .iter()
            .for_each(|player| replay.compare_seat(player, self.seats.get(player)));
        replay.finish(&self.game, self.pool.as_ref(), None)
    }

    fn keep(&mut self, change: GameChange) {
        self.seats.extend(change.seats);
        self.record(change.happening);
    }

    fn record(&mut self, happening: Happening) {
        let (sequence, actor) = (self.game.state.sequence, self.game.setup.created_by.clone());
        self.history.push(GameHistoryEntry { sequence, at: self.now, actor, happening });
    }
}
