//! Whom a use is aimed at.

use super::{Play, PowerupRefusal, Seat, Table, Target, TeamId, definition::Relation};
use crate::PlayerId;

pub(super) type Aimed = Vec<(PlayerId, Relation)>;

/// A chosen target is looked up by their seat, so the work does not grow with the number of players.
pub(super) fn aim<T: Table>(
    target: Target,
    play: &Play,
    (team, is_extended): (Option<&TeamId>, bool),
    table: &mut T,
) -> Result<Aimed, T::Halt> {
    let refuse = |advice| Err(PowerupRefusal::InvalidTarget { field: "targetId", advice }.into());
    match (target, play.target) {
        (Target::User, chosen) if chosen.is_none_or(|chosen| chosen == play.player) => {
            Ok(vec![(play.player.clone(), Relation::User)])
        }
        (_, Some(_)) if !target.is_chosen() => refuse("This powerup has no target to choose. Leave it out."),
        (_, Some(chosen)) => {
            let Ok(seat) = Seat::occupied(table.seats(&[chosen])?.pop().flatten()) else {
                return refuse("The target is not a player in this game.");
            };
            match Relation::between((play.player, team), (chosen, seat.team_id.as_ref())) {
                relation if target.includes(relation) => Ok(vec![(chosen.clone(), relation)]),
                _ if target == Target::Ally => refuse("This powerup is for a teammate."),
                _ => refuse("This powerup is for an opponent."),
            }
        }
        // Nobody in a plain game can defend, and no reply lists them, so it need not know who they are.
        (_, None) if !is_extended => Ok(Vec::new()),
        (_, None) => {
            let roster = table.roster()?;
            let relation = |(other, their_team)| Relation::between((play.player, team), (other, their_team));
            let everyone = roster.members().map(|member| (member.0.clone(), relation(member)));
            let aimed: Aimed = everyone.filter(|(_, relation)| target.includes(*relation)).collect();
            match aimed.len() {
                0 if target.is_chosen() => refuse("There is nobody to use this powerup on."),
                2.. if target.is_chosen() => refuse("Choose whom to use this powerup on."),
                _ => Ok(aimed),
            }
        }
    }
}
