//! Deciding the jobs of a round in order. Each sees the writes of those before it.

use std::{collections::BTreeSet, mem};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_engine::Timestamp;
use powerups_firestore_schema::Key;

use super::{
    job::{Answer, Attempt, Job},
    sent::Witness,
    snapshot::{QueryToRun, ReadMode, Snapshot},
    stored::{Content, LoadList},
    write_set::{Put, WriteSet},
};
use crate::platform::firestore::{Change, Fault, FaultKind, Write};

/// Jobs that would take a commit past this size wait for the next round. Google's emulator takes at most 4 MiB.
const SPLIT_AT_BYTES: usize = 3 << 20;
/// Every load takes each decision at least one step further, so only a bug in one could need this many.
const MAX_LOADS: usize = 200;

/// What is to happen to one job.
pub(super) enum Verdict {
    Final(Answer),
    /// The reply, once the commit succeeds.
    Accepted(String, Option<Witness>),
    /// The answer of a job that writes nothing, once the commit succeeds.
    Provisional(Answer),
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
    /// What the witnesses bear. It is empty if there are none.
    pub commit_id: String,
    /// What each provisional answer rests on, by its place among the verdicts.
    provisional_reads: Vec<(usize, BTreeSet<Key>)>,
    is_full: bool,
    /// Whether a decision lacked a document or a query's result.
    is_lacking: bool,
    query: Option<Box<QueryToRun>>,
}

impl Plan {
    /// Decides, loads what the decisions lacked, and decides again, until nothing is lacking. `also` is loaded along
    /// with the first documents. The plan still has to be [finished](Plan::finish).
    pub async fn make(jobs: &mut [Job], snapshot: &mut Snapshot<'_>, also: LoadList) -> Result<Self, Fault> {
        if !snapshot.uses_the_cache() && snapshot.consistency.is_unread() {
            // Only the cache can tell which documents a decision will get to, where one names the next.
            let mut cached = Snapshot::new(snapshot.database, ReadMode::Cached, None);
            let now = snapshot.database.clock.now();
            for job in jobs.iter_mut().filter(|job| job.is_untried()) {
                job.attempt(&mut cached, &WriteSet::default(), now);
            }
            snapshot.load(loads_of(&*jobs, also)).await?;
        }
        for _ in 0..MAX_LOADS {
            let mut plan = Self::default();
            plan.add(jobs, snapshot);
            if !plan.is_lacking {
                return Ok(plan);
            }
            // Since it takes a round trip anyway, that may as well bring the cached documents up to date.
            if snapshot.read_mode == ReadMode::Hedged {
                snapshot.turn_fresh();
            }
            let lacking = jobs.iter().zip(&plan.verdicts).filter(|(_, verdict)| {
                !snapshot.uses_the_cache() || matches!(verdict, Verdict::NextRound(_))
            });
            let to_load = loads_of(lacking.map(|(job, _)| job), LoadList::new());
            snapshot.load(to_load).await?;
            if let Some(query) = plan.query {
                snapshot.run(&query).await?;
            }
        }
        Err(Fault::new(FaultKind::Rejected, "a decision keeps asking for more documents"))
    }

    /// Decides `jobs` after those that it has. One that lacks a document is left for the next round.
    pub fn add(&mut self, jobs: &mut [Job], snapshot: &mut Snapshot) {
        let now = snapshot.database.clock.now();
        for job in jobs {
            let verdict = self.verdict_on(job, snapshot, now);
            self.verdicts.push(verdict);
        }
    }

    fn verdict_on(&mut self, job: &mut Job, snapshot: &mut Snapshot, now: Timestamp) -> Verdict {
        if self.is_full {
            return Verdict::NextRound(job.read_mode);
        }
        match job.attempt(snapshot, &self.writes, now) {
            // The later jobs are still tried, so that what they lack is loaded in the same call.
            Attempt::NeedsLoad(query) => {
                self.is_lacking = true;
                self.query = self.query.take().or(query.map(Box::new));
                Verdict::NextRound(job.read_mode)
            }
            Attempt::NextRound(read_mode) => Verdict::NextRound(read_mode),
            Attempt::Final(answer) => Verdict::Final(answer),
            Attempt::Provisional { answer, reads } => {
                self.provisional_reads.push((self.verdicts.len(), reads));
                Verdict::Provisional(answer)
            }
            Attempt::Accepted { writes, .. }
                if !self.writes.is_empty() && self.writes.bytes() + writes.bytes() > SPLIT_AT_BYTES =>
            {
                self.is_full = true;
                Verdict::NextRound(job.read_mode)
            }
            Attempt::Accepted { reply, witness, writes, mut reads } => {
                self.writes.extend(writes);
                self.guards.append(&mut reads);
                Verdict::Accepted(reply, witness)
            }
        }
    }

    /// Settles the guards and marks the witnesses, once every job has been added.
    pub fn finish(&mut self, snapshot: &Snapshot) {
        for key in self.guards.iter().chain(self.provisional_reads.iter().flat_map(|(_, reads)| reads)) {
            self.writes.make_conditional(key);
        }
        // Locks already keep what was read from changing.
        self.guards.retain(|key| !snapshot.is_locked() && !self.writes.contains(key));
        // An answer that rests on a document which the commit does not test has to be decided again.
        for (at, reads) in mem::take(&mut self.provisional_reads) {
            if !reads.iter().all(|key| self.writes.contains(key) || self.guards.contains(key)) {
                self.verdicts[at] = Verdict::NextRound(ReadMode::Fresh);
            }
        }
        let witnesses = self.verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Accepted(_, Some(witness)) => Some(&witness.key),
            _ => None,
        });
        for key in witnesses.collect::<BTreeSet<_>>() {
            if self.commit_id.is_empty() {
                self.commit_id = BASE64.encode(rand::random::<[u8; 12]>());
            }
            self.writes.mark(key, &self.commit_id);
        }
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
        let change = |put: &'a Put| put.only_removes.map_or(Change::Set(&put.encoded.fields), Change::Remove);
        let changes = self.writes.iter().map(|(key, put)| (key, put.map_or(Change::Delete, change)));
        let all = changes.chain(self.guards.iter().map(|key| (key, Change::Guard)));
        all.map(|(key, change)| Write { key, change, expects: snapshot.update_time(key) }).collect()
    }
}

pub(super) fn loads_of<'a>(jobs: impl IntoIterator<Item = &'a Job>, mut to_load: LoadList) -> LoadList {
    jobs.into_iter().for_each(|job| job.add_loads_to(&mut to_load));
    to_load
}
