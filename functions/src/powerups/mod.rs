//! The operations of Hint, Fog and Peep.

mod audit;
mod inspect;
mod lifecycle;
mod membership;
mod moves;
mod open_matches;
mod play;
mod presets;
mod refusals;
mod setup;
mod stored_game;
mod view;

use powerups_engine::powerups::Actor;

use crate::platform::{Caller, Feature, operation::Entry};

pub(crate) struct Powerups;

impl Feature for Powerups {
    fn operations(&self) -> Vec<Entry> {
        vec![
            Entry::command::<play::ActivatePowerup>(),
            Entry::command::<moves::RecordMove>(),
            Entry::lookup::<view::GetView>(),
            Entry::lookup::<setup::PreviewPowerups>(),
            Entry::command::<setup::ConfigurePowerups>(),
            Entry::command::<setup::CreateGame>(),
            Entry::command::<membership::AddPlayer>(),
            Entry::command::<membership::RemovePlayer>(),
            Entry::command::<membership::JoinGame>(),
            Entry::command::<membership::LeaveGame>(),
            Entry::command::<lifecycle::StartGame>(),
            Entry::command::<lifecycle::EndGame>(),
            Entry::command::<lifecycle::RestartGame>(),
            Entry::command::<presets::SavePreset>(),
            Entry::command::<presets::DeletePreset>(),
            Entry::lookup::<presets::ListPresets>(),
            Entry::lookup::<inspect::GetGame>(),
            Entry::lookup::<inspect::ListGames>(),
            Entry::lookup::<inspect::GetGameHistory>(),
            Entry::lookup::<audit::AuditGame>(),
        ]
    }
}

impl Caller {
    /// The caller as the rules of a match know them.
    pub fn actor(&self) -> Actor<'_> {
        Actor { id: &self.id, is_admin: self.is_admin() }
    }
}
