//! The presets that matches are made from.

use std::sync::Arc;

use powerups_engine::{
    PresetId,
    powerups::{BoardAudience, ConfigDraft, DurationRange, MatchOptions, PowerupRefusal, Preset, TeamId},
};
use powerups_firestore_schema::{
    Scope,
    powerups::{all_presets, preset},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::platform::{
    Caller, Refusal, ServiceRefusal,
    operation::{Access, Command, Lookup, Operation, Warned},
    store::{Halt, Limit, Page, PageToken, Reader, Tx},
};

/// Creates or replaces a preset. Matches that exist keep what they were made with.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavePreset {
    preset_id: PresetId,
    config: ConfigDraft,
    players_may_host: bool,
    /// 1 to 200.
    max_players: u32,
    /// Off by default, since a player could then take an id that another match needs.
    hosts_choose_game_id: Option<bool>,
    /// Without it, hosts cannot choose durations.
    duration_range_ms: Option<DurationRange>,
    /// A match is deleted this many days after it is created or restarted: 1 to 3,650, by default never.
    retention_days: Option<u32>,
    /// Each match has these teams. Of equally small ones, a newcomer goes to the first.
    team_ids: Option<Vec<TeamId>>,
    /// Lets those who have the join code watch, and a host not play. Off by default.
    spectators: Option<bool>,
    /// By default `none`.
    spectators_see_boards: Option<BoardAudience>,
    /// Lets a host choose the deal, within this preset's `maxPowerupsPerEntity` and `pool`. Off by default.
    hosts_configure: Option<bool>,
    /// With false, only an admin can restart a match.
    allow_rematch: Option<bool>,
    /// The preset's `version` as last seen, or 0 for one that should not exist yet.
    expected_version: Option<u64>,
}

impl Operation for SavePreset {
    const NAME: &str = "savePreset";
    const ACCESS: Access = Access::Admin;
    type Reply = Warned<Preset>;
}

impl Command for SavePreset {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let config = self.config.check().map_err(PowerupRefusal::invalid("config"))?;
        let path = preset(&self.preset_id);
        let version = tx.get(&path)?.map_or(0, |earlier| earlier.version);
        ServiceRefusal::check_version(self.expected_version, version)?;
        let saved = Preset {
            preset_id: self.preset_id.clone(),
            config,
            players_may_host: self.players_may_host,
            max_players: self.max_players,
            hosts_choose_game_id: self.hosts_choose_game_id.unwrap_or(false),
            duration_range_ms: self.duration_range_ms,
            retention_days: self.retention_days,
            hosts_configure: self.hosts_configure.unwrap_or(false),
            options: MatchOptions {
                team_ids: self.team_ids.clone().unwrap_or_default(),
                spectators: self.spectators.unwrap_or(false),
                spectators_see_boards: self.spectators_see_boards.unwrap_or_default(),
                allow_rematch: self.allow_rematch.unwrap_or(true),
            },
            version: version + 1,
            updated_by: caller.id.clone(),
            updated_at: tx.now(),
        }
        .checked()?;
        tx.put(&path, saved.clone());
        let mut warnings = self.config.warnings(&saved.config);
        saved.warn(&mut warnings);
        Ok(Warned::of(saved, warnings))
    }
}

/// Deletes a preset. Matches that were made from it go on.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeletePreset {
    preset_id: PresetId,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PresetDeleted {
    preset_id: PresetId,
}

impl Operation for DeletePreset {
    const NAME: &str = "deletePreset";
    const ACCESS: Access = Access::Admin;
    type Reply = PresetDeleted;
}

impl Command for DeletePreset {
    fn scope(&self) -> Scope {
        Scope::Caller
    }

    fn decide(&self, _: &Caller, tx: &mut Tx) -> Result<PresetDeleted, Halt> {
        let path = preset(&self.preset_id);
        tx.get(&path)?.ok_or(PowerupRefusal::PresetNotFound)?;
        tx.delete(&path);
        Ok(PresetDeleted { preset_id: self.preset_id.clone() })
    }
}

/// The presets, in the order of their ids.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListPresets {
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

impl Operation for ListPresets {
    const NAME: &str = "listPresets";
    const ACCESS: Access = Access::Admin;
    type Reply = Page<Arc<Preset>>;
}

impl Lookup for ListPresets {
    async fn read(self, _: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        Ok(reader.page(all_presets(), self.limit, self.page_token).await?.documents())
    }
}
