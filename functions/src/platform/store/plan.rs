//! Deciding the jobs of a round in order. Each sees the writes of those before it.

use std::collections::BTreeSet;

use powerups_firestore_schema::Key;

use super::{
    job::{Answer, Attempt, Job},
    snapshot::{QueryToRun, ReadMode, Snapshot},
    stored::{Content, LoadList},
    write_set::WriteSet,
};
use crate::platform::{
    Refusal,
    firestore::{Change, Fault, FaultKind, Write},
};

/// Jobs that would take a commit past this size wait for the next round.
const SPLIT_AT_BYTES: usize = 4 << 20;
/// Every load takes each decision at least one step further, so only a bug in one could need this many.
const MAX_LOADS: usize = 200;

/// What is to happen to one job.
pub(super) enum Verdict {
    Final(Answer),
    /// The reply, once the commit succeeds.
    Accepted(String),
    /// The refusal, once the commit succeeds.
    Refused(Refusal),
    NextRound(ReadMode),
}

#[derive(Default)]
pub(super) struct Plan {
    /// One for each job, in order.
    pub verdicts: Vec<Verdict>,
    pub writes: WriteSet,
    /// Documents that accepted commands read, but none writes. Each gets a guard: a write that changes nothing, but
    /// has a precondition.
    guards: BTreeSet<Key>,
}

/// What has to be loaded before the round can be decided.
struct Missing {
    to_load: LoadList,
    query: Option<Box<QueryToRun>>,
}

impl Plan {
    /// Decides, loads what the decisions lacked, and decides again, until nothing is lacking.
    pub async fn make(jobs: &mut [Job], snapshot: &mut Snapshot<'_>) -> Result<Self, Fault> {
        for _ in 0..MAX_LOADS {
            let Missing { to_load, query } = match Self::decide(jobs, snapshot) {
                Ok(plan) => return Ok(plan),
                Err(missing) => missing,
            };
            snapshot.load(to_load).await?;
            if let Some(query) = query {
                snapshot.run(&query).await?;
            }
        }
        Err(Fault::new(FaultKind::Rejected, "a decision keeps asking for more documents"))
    }

    fn decide(jobs: &mut [Job], snapshot: &mut Snapshot) -> Result<Self, Missing> {
        let now = snapshot.database.clock.now();
        let mut plan = Self::default();
        let mut missing: Option<Missing> = None;
        let mut refused_reads = Vec::new();
        let mut is_full = false;
        for job in jobs.iter_mut() {
            let attempt = if is_full {
                Attempt::NextRound(job.read_mode)
            } else {
                job.attempt(snapshot, &plan.writes, now)
            };
            plan.verdicts.push(match attempt {
                // The later jobs are still tried, so that what they lack is loaded in the same call.
                Attempt::NeedsLoad(query) => {
                    let missing =
                        missing.get_or_insert_with(|| Missing { to_load: LoadList::new(), query: None });
                    missing.to_load.extend(job.to_load.iter().map(|(key, loading)| (key.clone(), *loading)));
                    missing.query = missing.query.take().or(query.map(Box::new));
                    Verdict::NextRound(job.read_mode)
                }
                Attempt::NextRound(read_mode) => Verdict::NextRound(read_mode),
                Attempt::Final(answer) => Verdict::Final(answer),
                Attempt::Refused { refusal, reads } => {
                    refused_reads.push((plan.verdicts.len(), reads));
                    Verdict::Refused(refusal)
                }
                Attempt::Accepted { writes, .. }
                    if !plan.writes.is_empty() && plan.writes.bytes() + writes.bytes() > SPLIT_AT_BYTES =>
                {
                    is_full = true;
                    Verdict::NextRound(job.read_mode)
                }
                Attempt::Accepted { reply, writes, mut reads } => {
                    plan.writes.extend(writes);
                    plan.guards.append(&mut reads);
                    Verdict::Accepted(reply)
                }
            });
        }
        if let Some(missing) = missing {
            return Err(missing);
        }
        // Locks already keep what was read from changing.
        if snapshot.is_locked() {
            plan.guards.clear();
            return Ok(plan);
        }
        plan.guards.retain(|key| !plan.writes.contains(key));
        // A refusal that rests on a document which the commit does not test has to be decided again.
        for (at, reads) in refused_reads {
            if !reads.iter().all(|key| plan.writes.contains(key) || plan.guards.contains(key)) {
                plan.verdicts[at] = Verdict::NextRound(ReadMode::Fresh);
            }
        }
        Ok(plan)
    }

    /// What Firestore is known to hold once the commit has succeeded.
    pub fn documents<'a>(&'a self, snapshot: &'a Snapshot) -> impl Iterator<Item = (&'a Key, &'a Content)> {
        let written = self.writes.iter().filter_map(|(key, put)| Some((key, &put?.content)));
        let guarded = |key| Some((key, snapshot.loaded(key)?.version.as_ref()?.content.as_ref().ok()?));
        written.chain(self.guards.iter().filter_map(guarded))
    }

    /// The commit's writes, in the write set's order, and then its guards. A commit in a locking transaction has
    /// preconditions too, so that it does no harm however late it arrives.
    pub fn commit_writes<'a>(&'a self, snapshot: &'a Snapshot) -> Vec<Write<'a>> {
        let changes = self.writes.iter();
        let changes = changes
            .map(|(key, put)| (key, put.map_or(Change::Delete, |put| Change::Set(&put.encoded.fields))));
        let all = changes.chain(self.guards.iter().map(|key| (key, Change::Guard)));
        all.map(|(key, change)| Write { key, change, expects: snapshot.update_time(key) }).collect()
    }
}
