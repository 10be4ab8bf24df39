//! Every team's profile and tally, without a read for each team.
//!
//! Play writes no scoreboard, whose size would grow with the teams. But a tally changes only with a ledger entry or
//! a line completion, so a lookup goes on from the tallies that an earlier one left, and reads only the teams that
//! the newer records name. The profiles are kept in one document by the commands that change them.

use std::{collections::BTreeSet, sync::Arc};

use powerups_engine::bingo::{TeamId, TeamProfile};
use powerups_firestore_schema::bingo::{Tallies, Tally, TeamProfiles};

use crate::{
    bingo::stored::EventReader,
    platform::{ServiceRefusal, store::Reader},
};

/// Reading up to so many teams costs no more than keeping a summary of them.
const FEW_TEAMS: usize = 6;

/// In no order.
pub(super) async fn tallied_teams(
    reader: &mut Reader<'_>,
    event: &EventReader,
    ids: &[TeamId],
) -> Result<Vec<(TeamProfile, Tally)>, ServiceRefusal> {
    if ids.len() <= FEW_TEAMS {
        return read_every_team(reader, event).await;
    }
    let (paths, stamps, counters) = (&event.paths, &event.head.stamps, event.head.counters);
    reader.want(&paths.tallies());
    let stored = reader.get(&paths.profiles()).await?.filter(|stored| stored.stamp == stamps.rosters);
    let profiles = stored.and_then(|stored| {
        let of = |id: &TeamId| stored.profiles.iter().find(|profile| profile.id == *id).cloned();
        ids.iter().map(of).collect::<Option<Vec<_>>>()
    });
    let earlier = reader.get(&paths.tallies()).await?.filter(|tallies| tallies.stamp == stamps.setup);
    let mut tallies = earlier.map(Arc::unwrap_or_clone).unwrap_or_default();
    let was_behind = (tallies.ledger, tallies.lines) != (counters.ledger, counters.lines);

    let had_profiles = profiles.is_some();
    let teams = match profiles {
        Some(profiles) if catch_up(reader, event, ids, &mut tallies).await? => {
            let tally_of = |id: &TeamId| tallies.teams.get(id).copied().unwrap_or_default();
            profiles.iter().map(|profile| (profile.clone(), tally_of(&profile.id))).collect()
        }
        _ => read_every_team(reader, event).await?,
    };
    if !had_profiles {
        let profiles = teams.iter().map(|(profile, _)| profile.clone()).collect();
        reader
            .leave_summary(&paths.profiles(), &TeamProfiles { profiles, stamp: stamps.rosters.clone() })
            .await;
    }
    if was_behind {
        let teams = teams.iter().map(|(profile, tally)| (profile.id.clone(), *tally)).collect();
        let tallies =
            Tallies { teams, ledger: counters.ledger, lines: counters.lines, stamp: stamps.setup.clone() };
        reader.leave_summary(&paths.tallies(), &tallies).await;
    }
    Ok(teams)
}

async fn read_every_team(
    reader: &mut Reader<'_>,
    event: &EventReader,
) -> Result<Vec<(TeamProfile, Tally)>, ServiceRefusal> {
    let teams = reader.query(&event.paths.teams()).await?;
    Ok(teams.iter().map(|found| (found.document.profile.clone(), Tally::from(&*found.document))).collect())
}

/// Returns false where reading every team would be cheaper, or a record does not say whose it is.
async fn catch_up(
    reader: &mut Reader<'_>,
    event: &EventReader,
    ids: &[TeamId],
    tallies: &mut Tallies,
) -> Result<bool, ServiceRefusal> {
    let (paths, counters) = (&event.paths, event.head.counters);
    let behind = counters.ledger.checked_sub(tallies.ledger).zip(counters.lines.checked_sub(tallies.lines));
    if behind.is_none_or(|(entries, lines)| entries + lines > ids.len() as u64 / 2) {
        return Ok(false);
    }
    let entries: Vec<_> = (tallies.ledger + 1..=counters.ledger).map(|at| paths.ledger_entry(at)).collect();
    let lines: Vec<_> = (tallies.lines + 1..=counters.lines).map(|at| paths.line_completion(at)).collect();
    entries.iter().for_each(|path| reader.want(path));
    lines.iter().for_each(|path| reader.want(path));
    reader.load().await?;
    let mut changed = BTreeSet::new();
    for path in &entries {
        let Ok(Some(entry)) = reader.peek(path) else { return Ok(false) };
        changed.insert(entry.team_id.clone());
    }
    for path in &lines {
        // A line that is gone was reverted, which the ledger shows.
        let Ok(line) = reader.peek(path) else { return Ok(false) };
        changed.extend(line.map(|line| line.team_id.clone()));
    }
    changed.retain(|id| ids.contains(id));
    changed.iter().for_each(|id| reader.want(&paths.team(id)));
    for id in changed {
        let tally = Tally::from(&*reader.take(&paths.team(&id)).await?);
        tallies.teams.insert(id, tally);
    }
    Ok(true)
}
