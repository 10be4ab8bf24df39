//! An event's history, added up.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BlockedBy, EffectAction, EffectHistoryEntry, EffectId, EffectType, TeamId};
use crate::Name;

type ByAction = BTreeMap<EffectAction, u64>;

/// An attack on `all` counts once for each team that it was aimed at, and a reflection is an attack too.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AttackTotals {
    pub landed: u64,
    pub blocked: u64,
    pub reflected: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EffectTotals {
    pub buff_debuff_id: EffectId,
    pub effect_name: Option<Name>,
    pub effect_type: Option<EffectType>,
    /// The entries about the effect itself. An attack that it stopped is an entry about that attack.
    pub by_action: ByAction,
    /// The attacks that it blocked or reflected.
    pub attacks_stopped: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TeamTotals {
    pub team_id: TeamId,
    pub team_name: Option<Name>,
    /// The entries of which the team is the source.
    pub by_action: ByAction,
    pub attacks_made: AttackTotals,
    pub attacks_received: AttackTotals,
}

/// Counts of an event's whole history, whatever the filters. An action that never happened is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct HistoryTotals {
    pub entries: u64,
    pub by_action: ByAction,
    pub by_effect: Vec<EffectTotals>,
    pub by_team: Vec<TeamTotals>,
    pub attacks: AttackTotals,
}

impl AttackTotals {
    fn add(&mut self, entry: &EffectHistoryEntry) {
        match entry.action {
            _ if !entry.attack => {}
            EffectAction::Blocked => self.blocked += 1,
            EffectAction::Reflected => self.reflected += 1,
            _ => self.landed += 1,
        }
    }
}

impl EffectTotals {
    fn are_those_of(&self, defense: &BlockedBy) -> bool {
        match &defense.buff_debuff_id {
            Some(id) => *id == self.buff_debuff_id,
            None => {
                self.effect_type == Some(defense.effect_type)
                    && self.effect_name.as_ref() == Some(&defense.effect_name)
            }
        }
    }
}

impl HistoryTotals {
    /// Counts the entry that follows those counted so far.
    pub fn add(&mut self, entry: &EffectHistoryEntry) {
        let count = |by_action: &mut ByAction| *by_action.entry(entry.action).or_default() += 1;
        self.entries = entry.sequence;
        count(&mut self.by_action);
        self.attacks.add(entry);
        if let Some(id) = &entry.buff_debuff_id {
            let blank = || EffectTotals {
                buff_debuff_id: id.clone(),
                effect_name: None,
                effect_type: None,
                by_action: ByAction::new(),
                attacks_stopped: 0,
            };
            let effect = find_or_add(&mut self.by_effect, |effect| effect.buff_debuff_id == *id, blank);
            effect.effect_name.clone_from(&entry.effect_name);
            effect.effect_type = entry.effect_type;
            count(&mut effect.by_action);
        }
        // A defense is listed already, since it was earned.
        if let Some(defense) = &entry.blocked_by
            && let Some(effect) = self.by_effect.iter_mut().find(|effect| effect.are_those_of(defense))
        {
            effect.attacks_stopped += 1;
        }
        if let Some(id) = &entry.source_team_id {
            let source = self.team(id, &entry.source_team_name);
            count(&mut source.by_action);
            source.attacks_made.add(entry);
        }
        if let Some(id) = &entry.target_team_id {
            self.team(id, &entry.target_team_name).attacks_received.add(entry);
        }
    }

    fn team(&mut self, id: &TeamId, name: &Option<Name>) -> &mut TeamTotals {
        let blank = || TeamTotals {
            team_id: id.clone(),
            team_name: None,
            by_action: ByAction::new(),
            attacks_made: AttackTotals::default(),
            attacks_received: AttackTotals::default(),
        };
        let team = find_or_add(&mut self.by_team, |team| team.team_id == *id, blank);
        team.team_name.clone_from(name);
        team
    }
}

fn find_or_add<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, blank: impl FnOnce() -> T) -> &mut T {
    let index = list.iter().position(is_it).unwrap_or(list.len());
    if index == list.len() {
        list.push(blank());
    }
    &mut list[index]
}
