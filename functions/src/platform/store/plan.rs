//! Deciding a group of commands in order, each on top of those before it.

use std::collections::BTreeSet;

use powerups_firestore_schema::Key;

use super::{
    job::{Answer, Attempt, Job},
    overlay::Overlay,
    snapshot::{Care, Snapshot, WantedQuery},
    stored::{Content, Wants},
};
use crate::platform::{
    Refusal,
    firestore::{Change, Fault, FaultKind, Write},
};

const SPLIT_AT_BYTES: usize = 4 << 20;
/// Each load makes every decision of the group go further, so only a fault in one could need this many.
const MAX_LOADS: usize = 200;

pub(super) enum Verdict {
    Settled(Answer),
    /// The reply, once the commit succeeds.
    Accepted(String),
    /// The refusal, once the commit succeeds.
    Refused(Refusal),
    Later(Care),
}

#[derive(Default)]
pub(super) struct Plan {
    /// One for each job, in order.
    pub verdicts: Vec<Verdict>,
    pub overlay: Overlay,
    /// Documents that accepted commands read and nobody writes.
    guards: BTreeSet<Key>,
}

struct Lack {
    wants: Wants,
    query: Option<Box<WantedQuery>>,
}

impl Plan {
    /// Decides and loads by turns, until nothing is missing.
    pub async fn make(jobs: &mut [Job], snapshot: &mut Snapshot<'_>) -> Result<Self, Fault> {
        for _ in 0..MAX_LOADS {
            let Lack { wants, query } = match Self::decide(jobs, snapshot) {
                Ok(plan) => return Ok(plan),
                Err(lack) => lack,
            };
            snapshot.load(wants).await?;
            if let Some(query) = query {
                snapshot.run(&query).await?;
            }
        }
        Err(Fault::new(FaultKind::Rejected, "a decision keeps asking for more documents"))
    }

    fn decide(jobs: &mut [Job], snapshot: &mut Snapshot) -> Result<Self, Lack> {
        let now = snapshot.store.clock.now();
        let mut plan = Self::default();
        let mut lack: Option<Lack> = None;
        let mut refused_reads = Vec::new();
        let mut is_full = false;
        for job in jobs.iter_mut() {
            let attempt =
                if is_full { Attempt::Later(job.care) } else { job.attempt(snapshot, &plan.overlay, now) };
            plan.verdicts.push(match attempt {
                // The rest are still tried, to load what they lack in the same call.
                Attempt::Lacking(query) => {
                    let lack = lack.get_or_insert_with(|| Lack { wants: Wants::new(), query: None });
                    lack.wants.extend(job.wants.iter().map(|(key, want)| (key.clone(), *want)));
                    lack.query = lack.query.take().or(query.map(Box::new));
                    Verdict::Later(job.care)
                }
                Attempt::Later(care) => Verdict::Later(care),
                Attempt::Settled(answer) => Verdict::Settled(answer),
                Attempt::Refused { refusal, reads } => {
                    refused_reads.push((plan.verdicts.len(), reads));
                    Verdict::Refused(refusal)
                }
                Attempt::Accepted { writes, .. }
                    if !plan.overlay.is_empty() && plan.overlay.bytes() + writes.bytes() > SPLIT_AT_BYTES =>
                {
                    is_full = true;
                    Verdict::Later(job.care)
                }
                Attempt::Accepted { reply, writes, mut reads } => {
                    plan.overlay.absorb(writes);
                    plan.guards.append(&mut reads);
                    Verdict::Accepted(reply)
                }
            });
        }
        if let Some(lack) = lack {
            return Err(lack);
        }
        if snapshot.is_locked() {
            plan.guards.clear();
            return Ok(plan);
        }
        plan.guards.retain(|key| !plan.overlay.contains(key));
        for (at, reads) in refused_reads {
            if !reads.iter().all(|key| plan.overlay.contains(key) || plan.guards.contains(key)) {
                plan.verdicts[at] = Verdict::Later(Care::Fresh);
            }
        }
        Ok(plan)
    }

    /// What Firestore is known to hold once the commit has succeeded.
    pub fn documents<'a>(&'a self, snapshot: &'a Snapshot) -> impl Iterator<Item = (&'a Key, &'a Content)> {
        let written = self.overlay.iter().filter_map(|(key, put)| Some((key, &put?.content)));
        let guarded = |key| Some((key, snapshot.seen(key)?.version.as_ref()?.content.as_ref().ok()?));
        written.chain(self.guards.iter().filter_map(guarded))
    }

    /// The overlay's writes in its order, then the guards. A locked commit has preconditions too, so that it
    /// is harmless however late it arrives.
    pub fn writes<'a>(&'a self, snapshot: &'a Snapshot) -> Vec<Write<'a>> {
        let changes = self.overlay.iter();
        let changes = changes
            .map(|(key, put)| (key, put.map_or(Change::Delete, |put| Change::Set(&put.encoded.fields))));
        let all = changes.chain(self.guards.iter().map(|key| (key, Change::Guard)));
        all.map(|(key, change)| Write { key, change, expects: snapshot.update_time(key) }).collect()
    }
}
