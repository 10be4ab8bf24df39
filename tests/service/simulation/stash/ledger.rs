//! One stash's ledger as it is stored, which says what the stash held when. `check` holds it to the rules.

use std::ops::RangeInclusive;

use super::COLLECTION;
use crate::{
    evidence::{Amounts, Case, Document, amounts},
    journal::Commit,
    user::Attempt,
};

/// A state of the stash is named by how many of these it has.
pub struct Ledger<'a>(Vec<(&'a Document, &'a Commit)>);

impl<'a> Ledger<'a> {
    pub fn of(case: &Case<'a>, player: &str) -> Self {
        let entries = case.under(format!("{COLLECTION}/{player}/powerupStashHistory/"));
        Self(entries.into_iter().map(|entry| (entry, case.commit(entry.committed))).collect())
    }

    /// The entry that led to `state`.
    pub fn entry(&self, state: usize) -> Option<&'a Document> {
        Some(self.0.get(state.checked_sub(1)?)?.0)
    }

    pub fn held(&self, state: usize) -> Amounts {
        self.entry(state).map(|entry| amounts(&entry.fields["stash"])).unwrap_or_default()
    }

    /// The states that it can have had between the sending of `first` and the end of `last`.
    pub fn between(&self, first: &Attempt, last: &Attempt) -> RangeInclusive<usize> {
        let known = self.0.iter().rposition(|(_, commit)| commit.came_before(first)).map_or(0, |at| at + 1);
        known..=known + self.0[known..].iter().take_while(|(_, commit)| !commit.came_after(last)).count()
    }

    /// Whether it had `state` at some point from the commit of one document to that of another. `None` sets no bound.
    pub fn had_during(&self, state: usize, (from, to): (Option<&Document>, Option<&Document>)) -> bool {
        let in_order = |one: Option<&Document>, next: Option<&Document>| {
            one.zip(next).is_none_or(|(one, next)| one.committed <= next.committed)
        };
        in_order(self.entry(state), to) && in_order(from, self.entry(state + 1))
    }
}
