//! A round: one attempt to decide and commit a group of jobs.

use std::{mem, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    Database,
    job::{Job, UnconfirmedCommit},
    plan::{Plan, Verdict},
    snapshot::{ReadMode, Snapshot},
    stored::Stored,
};
use crate::platform::{
    ServiceRefusal,
    firestore::{Fault, FaultKind, Write},
};

/// How often a failing call is tried. With the pauses between, that takes about a second and a half.
pub(super) const MAX_FAULTS: u32 = 8;
const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(2);

/// How a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// It committed, or had nothing to commit.
    Clear,
    /// Another writer got there first.
    Conflict,
    /// A call to Firestore failed.
    Fault,
}

pub(super) struct Round<'a> {
    snapshot: Snapshot<'a>,
    /// How much longer than usual a locked commit may wait for others' locks before it is rolled back.
    lock_wait: Duration,
    transaction_has_ended: bool,
    /// The jobs that need another round.
    pub unfinished: Vec<Job>,
}

impl<'a> Round<'a> {
    pub fn new(
        database: &'a Database,
        read_mode: ReadMode,
        earlier_transaction: Option<String>,
        lock_wait: Duration,
    ) -> Self {
        let snapshot = Snapshot::new(database, read_mode, earlier_transaction);
        Self { snapshot, lock_wait, transaction_has_ended: false, unfinished: Vec::new() }
    }

    pub fn transaction(&self) -> Option<&str> {
        self.snapshot.consistency.transaction()
    }

    pub async fn run(&mut self, mut jobs: Vec<Job>) -> Ending {
        let ending = match Plan::make(&mut jobs, &mut self.snapshot).await {
            Ok(plan) => self.carry_out(plan, jobs).await,
            Err(fault) => self.after_failed_read(&fault, jobs),
        };
        if !self.transaction_has_ended {
            self.roll_back().await;
        }
        ending
    }

    async fn carry_out(&mut self, mut plan: Plan, jobs: Vec<Job>) -> Ending {
        // Roll back before answering. After the last answer, Cloud Run and Lambda may give the instance no more
        // CPU.
        if plan.writes.is_empty() {
            self.roll_back().await;
            self.transaction_has_ended = true;
        }
        let mut waiting = Vec::new();
        for (job, verdict) in jobs.into_iter().zip(mem::take(&mut plan.verdicts)) {
            match verdict {
                Verdict::Final(answer) => job.answer(answer),
                verdict => waiting.push((job, verdict)),
            }
        }
        let outcome = if plan.writes.is_empty() { Ok(()) } else { self.commit(&plan).await };
        let Err(fault) = outcome else {
            for (job, verdict) in waiting {
                match verdict {
                    Verdict::Accepted(reply) => job.answer(Ok(reply)),
                    Verdict::Refused(refusal) => job.answer(Err(refusal)),
                    Verdict::Final(answer) => job.answer(answer),
                    Verdict::NextRound(read_mode) => self.postpone(job, read_mode),
                }
            }
            return Ending::Clear;
        };
        self.after_failed_commit(&fault, &plan, waiting)
    }

    async fn commit(&mut self, plan: &Plan) -> Result<(), Fault> {
        let database = self.snapshot.database;
        let writes = plan.commit_writes(&self.snapshot);
        let began = Instant::now();
        let update_times = match self.transaction() {
            None => database.firestore.commit(&writes, None).await?,
            Some(transaction) => {
                // A large commit is slow without anyone being in its way: allow a millisecond for 4 KiB.
                let allowance = Duration::from_millis(plan.writes.bytes() as u64 >> 12);
                let commit = database.firestore.commit(&writes, Some(transaction));
                let give_way = async {
                    sleep(database.usual_commit_time() + allowance + self.lock_wait).await;
                    self.roll_back().await;
                };
                tokio::select! {
                    biased;
                    committed = commit => committed?,
                    () = give_way => {
                        self.transaction_has_ended = true;
                        return Err(Fault::new(FaultKind::Abandoned, "the commit waited too long for locks"));
                    }
                }
            }
        };
        self.transaction_has_ended = true;
        database.note_commit_time(began.elapsed());
        for ((key, put), update_time) in plan.writes.iter().zip(update_times) {
            match (put, update_time) {
                (None, _) => database.cache.insert(key.clone(), None),
                (Some(put), Some(update_time)) if put.is_worth_caching => {
                    let (content, bytes) = (Ok(put.content.clone()), put.encoded.fields.len());
                    let stored = Stored { update_time, expire_at: put.expire_at, content, bytes };
                    database.cache.insert(key.clone(), Some(Arc::new(stored)));
                }
                (Some(_), _) => database.cache.remove(key),
            }
        }
        database.notify_observers(plan.documents(&self.snapshot));
        Ok(())
    }

    fn after_failed_read(&mut self, fault: &Fault, jobs: Vec<Job>) -> Ending {
        log(fault);
        for job in jobs {
            match fault.kind {
                FaultKind::Precondition | FaultKind::Rejected => job.fail(ServiceRefusal::StoreRejected),
                FaultKind::Contention => self.postpone(job, ReadMode::Fresh),
                _ => self.retry_after_fault(job),
            }
        }
        if fault.kind == FaultKind::Contention { Ending::Conflict } else { Ending::Fault }
    }

    /// Decides, for each job, whether it fails or goes into the next round, and with which read mode.
    fn after_failed_commit(&mut self, fault: &Fault, plan: &Plan, waiting: Vec<(Job, Verdict)>) -> Ending {
        let unconfirmed: Option<UnconfirmedCommit> =
            matches!(fault.kind, FaultKind::Transient | FaultKind::Abandoned).then(|| {
                let expectation = |write: Write| (write.key.into(), write.expects.map(str::to_owned));
                plan.commit_writes(&self.snapshot).into_iter().map(expectation).collect()
            });
        let is_conflict =
            matches!(fault.kind, FaultKind::Precondition | FaultKind::Contention | FaultKind::Abandoned);
        if !is_conflict {
            log(fault);
        }
        // Locked documents cannot have changed. So the failed precondition was that of a new document, which
        // exists.
        let found_new_document_taken = fault.kind == FaultKind::Precondition && self.snapshot.is_locked();
        let senders = waiting.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Accepted(_))).count();
        for (mut job, verdict) in waiting {
            if !matches!(verdict, Verdict::Accepted(_)) {
                let read_mode =
                    if let Verdict::NextRound(read_mode) = verdict { read_mode } else { ReadMode::Fresh };
                self.postpone(job, read_mode);
                continue;
            }
            job.was_sent = true;
            job.unconfirmed_commits.extend(unconfirmed.clone());
            match fault.kind {
                FaultKind::Rejected if senders == 1 => job.fail(ServiceRefusal::StoreRejected),
                FaultKind::Rejected => {
                    job.must_commit_alone = true;
                    self.postpone(job, ReadMode::Fresh);
                }
                _ if is_conflict => self.postpone(
                    job,
                    if found_new_document_taken { ReadMode::LockedCheckingCreates } else { ReadMode::Fresh },
                ),
                _ => self.retry_after_fault(job),
            }
        }
        if is_conflict { Ending::Conflict } else { Ending::Fault }
    }

    fn retry_after_fault(&mut self, mut job: Job) {
        job.faults += 1;
        if job.faults < MAX_FAULTS {
            self.postpone(job, ReadMode::Fresh);
        } else {
            job.fail(ServiceRefusal::StoreUnavailable);
        }
    }

    fn postpone(&mut self, mut job: Job, read_mode: ReadMode) {
        job.read_mode = job.read_mode.max(read_mode);
        self.unfinished.push(job);
    }

    /// Releases the locks, which Firestore would otherwise hold for up to a minute.
    async fn roll_back(&self) {
        let Some(transaction) = self.transaction() else { return };
        for _ in 0..3 {
            match timeout(ROLLBACK_TIMEOUT, self.snapshot.database.firestore.rollback(transaction)).await {
                Ok(Err(Fault { kind: FaultKind::Transient | FaultKind::Unsent, .. })) | Err(_) => {}
                Ok(_) => return,
            }
        }
    }
}

pub(super) fn log(fault: &Fault) {
    match fault.kind {
        FaultKind::Contention | FaultKind::Abandoned | FaultKind::NoRoom => {}
        FaultKind::Precondition | FaultKind::Rejected => tracing::error!(%fault, "Firestore refused a call"),
        FaultKind::Transient | FaultKind::Unsent => tracing::warn!(%fault, "a call to Firestore failed"),
    }
}
