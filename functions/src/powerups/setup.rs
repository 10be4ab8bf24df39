//! The two ways that a game comes to be: an admin configures it, or it is made from a preset.

use powerups_engine::{
    Dice, GameId, Name, PresetId, Problems,
    powerups::{
        ConfigDraft, Deal, DurationsDraft, Game, MatchRequest, Players, PowerupConfig, PowerupRefusal, Setup,
    },
};
use powerups_firestore_schema::{Scope, powerups::preset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{open_matches, stored_game::StoredGame};
use crate::platform::{
    Caller, Refusal, ServiceRefusal,
    operation::{Access, Command, Lookup, Operation},
    store::{Halt, Reader, Tx},
};

const GAME_ID_LENGTH: usize = 20;

#[derive(Serialize, JsonSchema)]
pub struct Allocation {
    /// Configuring with this seed deals exactly these powerups. Keep it from the players.
    seed: String,
    #[serde(flatten)]
    deal: Deal,
    warnings: Problems,
}

impl Allocation {
    fn of(config: &PowerupConfig, players: &Players, seed: Option<&Name>, dice: &mut Dice) -> Self {
        let seed = seed.map_or_else(|| Setup::new_seed(dice), Name::to_string);
        let players = players.as_slice();
        Self { deal: config.deal(&seed, players), warnings: config.warnings(players), seed }
    }
}

/// Checks a configuration and shows what it would deal. It stores nothing.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PreviewPowerups {
    config: ConfigDraft,
    player_ids: Players,
    /// Left out, a new one is made.
    seed: Option<Name>,
}

impl Operation for PreviewPowerups {
    const NAME: &str = "previewPowerups";
    const ACCESS: Access = Access::Admin;
    type Reply = Allocation;
}

impl Lookup for PreviewPowerups {
    async fn read(self, _: &Caller, _: &mut Reader<'_>) -> Result<Allocation, Refusal> {
        let config = self.config.check().map_err(PowerupRefusal::invalid("config"))?;
        Ok(Allocation::of(
            &config,
            &self.player_ids,
            self.seed.as_ref(),
            &mut Dice::from_seed(rand::random()),
        ))
    }
}

/// Deals a game's powerups. Until the game starts it can be repeated, which replaces every earlier deal. A match
/// from a preset keeps its host, its join code and its retention, and its players get their powerups as it starts.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ConfigurePowerups {
    game_id: GameId,
    config: ConfigDraft,
    player_ids: Players,
    /// A preview's seed, to deal just what it showed. Left out, a new one is made.
    seed: Option<Name>,
    /// The game's `sequence` as last seen, or 0 for a game that should not exist yet.
    expected_version: Option<u64>,
}

impl Operation for ConfigurePowerups {
    const NAME: &str = "configurePowerups";
    const ACCESS: Access = Access::Admin;
    type Reply = Allocation;
}

impl Command for ConfigurePowerups {
    fn scope(&self) -> Scope {
        Scope::Game(self.game_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Allocation, Halt> {
        let config = self.config.check().map_err(PowerupRefusal::invalid("config"))?;
        let stored = StoredGame::of(&self.game_id);
        stored.want_new(tx, self.player_ids.as_slice());
        let earlier = stored.find(tx)?;
        let version = earlier.as_ref().map_or(0, |earlier| earlier.state.sequence);
        ServiceRefusal::check_version(self.expected_version, version)?;

        let mut allocation = Allocation::of(&config, &self.player_ids, self.seed.as_ref(), tx.dice());
        let host = earlier.as_ref().and_then(|earlier| earlier.roster.host_id.as_ref());
        if let Some(host) = host.filter(|host| !self.player_ids.as_slice().contains(host)) {
            let message =
                format!("the host, {host}, is not among the players, so the first of them takes over");
            allocation.warnings.add("playerIds", "host_replaced", message);
        }
        let setup = Setup {
            config,
            seed: allocation.seed.clone(),
            created_by: caller.id.clone(),
            created_at: tx.now(),
            hosting: None,
            former_player_ids: Vec::new(),
        };
        let (game, change) = Game::configure(earlier.as_ref(), setup, &self.player_ids)?;
        stored.save(tx, caller, game, change)?;
        Ok(allocation)
    }
}

/// Makes a match from a preset. A player who calls it joins the match, as its host.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreateGame {
    preset_id: PresetId,
    /// A player may give one only if the preset has `hostsChooseGameId`.
    game_id: Option<GameId>,
    /// A player's have to lie within the preset's `durationRangeMs`.
    durations_ms: Option<DurationsDraft>,
    /// For admins only.
    player_ids: Option<Players>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameCreated {
    game_id: GameId,
    join_code: String,
}

impl Operation for CreateGame {
    const NAME: &str = "createGame";
    const ACCESS: Access = Access::Player;
    type Reply = GameCreated;
}

impl Command for CreateGame {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<GameCreated, Halt> {
        let game_id = match &self.game_id {
            Some(chosen) => chosen.clone(),
            None => tx.dice().code(GAME_ID_LENGTH).parse().map_err(ServiceRefusal::internal)?,
        };
        let stored = StoredGame::of(&game_id);
        let named = self.player_ids.as_ref().filter(|_| caller.is_admin());
        stored.want_new(tx, named.map_or(std::slice::from_ref(&caller.id), Players::as_slice));
        if !caller.is_admin() {
            open_matches::expect(tx, &caller.id);
        }
        // Thousands of matches share a preset, and would queue behind each other's guards on it.
        let preset = tx.get_unguarded(&preset(&self.preset_id))?.ok_or(PowerupRefusal::PresetNotFound)?;

        let request = MatchRequest {
            creator: caller.actor(),
            chooses_game_id: self.game_id.is_some(),
            durations_ms: self.durations_ms,
            players: self.player_ids.as_ref(),
            now: tx.now(),
        };
        let (game, change) = preset.create_match(request, tx.dice())?;
        if stored.find(tx)?.is_some() {
            return Err(PowerupRefusal::GameExists.into());
        }
        if let Some(host) = &game.roster.host_id {
            open_matches::add(tx, host, &game_id)?;
        }
        let join_code = game.setup.hosting.iter().map(|hosting| hosting.join_code.as_str()).collect();
        tx.expire_writes_at(game.retention_end(tx.now()));
        stored.save(tx, caller, game, change)?;
        Ok(GameCreated { game_id, join_code })
    }
}
