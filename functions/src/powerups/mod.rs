//! The operations of matches.

mod answers;
mod audit;
mod deleting;
mod earning;
mod inspect;
mod lifecycle;
mod membership;
mod moves;
mod open_matches;
mod play;
mod presets;
mod refusals;
mod retention;
mod setup;
mod stash;
mod stored_game;
mod stored_seats;
mod uses;
mod view;

use powerups_engine::{PlayerId, powerups::Actor};
use powerups_firestore_schema::powerups::DeletedGame;

use crate::platform::{Caller, Feature, Instance, Running, ServiceRefusal, Warrant, operation::Entry};

pub(crate) struct Powerups;

impl Feature for Powerups {
    fn operations(&self) -> Vec<Entry> {
        vec![
            Entry::command::<play::ActivatePowerup>(),
            Entry::command::<moves::RecordMove>(),
            Entry::lookup::<view::GetView>(),
            Entry::lookup::<uses::ListUses>(),
            Entry::command::<earning::ClaimDrop>(),
            Entry::command::<earning::GrantPowerups>(),
            Entry::command::<answers::SetAnswers>(),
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
            Entry::command::<deleting::DeleteGame>(),
            Entry::command::<presets::SavePreset>(),
            Entry::command::<presets::DeletePreset>(),
            Entry::lookup::<presets::ListPresets>(),
            Entry::lookup::<inspect::GetGame>(),
            Entry::lookup::<inspect::ListGames>(),
            Entry::lookup::<inspect::GetGameHistory>(),
            Entry::lookup::<audit::AuditGame>(),
            Entry::command::<stash::grants::GrantToStash>(),
            Entry::command::<stash::grants::RevokeGrant>(),
            Entry::lookup::<stash::inspect::GetStash>(),
            Entry::lookup::<stash::inspect::GetStashHistory>(),
            Entry::lookup::<stash::audit::AuditStash>(),
        ]
    }

    fn start(&self, instance: &Instance) -> Running {
        DeletedGame::clearing(instance)
    }
}

impl Caller {
    /// The caller as the rules of a match know them.
    pub fn actor(&self) -> Actor<'_> {
        Actor { id: &self.id, is_admin: self.is_admin() }
    }

    /// The player whom a request is for. Only an admin may name another than themselves.
    fn acting_for<'a>(&'a self, named: Option<&'a PlayerId>) -> Result<&'a PlayerId, ServiceRefusal> {
        let player = named.unwrap_or(&self.id);
        (*player == self.id || self.is_admin()).then_some(player).ok_or(ServiceRefusal::AdminOnly)
    }
}
