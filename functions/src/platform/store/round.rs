//! One try at committing a group of commands.

use std::{mem, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    Store,
    job::{Doubt, Job},
    plan::{Plan, Verdict},
    snapshot::{Care, Snapshot},
    stored::Stored,
};
use crate::platform::{
    ServiceRefusal,
    firestore::{Fault, FaultKind, Write},
};

/// With the pauses between them, about a second and a half of trying.
pub(super) const MAX_FAULTS: u32 = 8;
const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(2);

/// How a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Nothing was in the way, whether or not there was anything to commit.
    Clear,
    Conflict,
    Fault,
}

pub(super) struct Round<'a> {
    snapshot: Snapshot<'a>,
    /// How long a locked commit may wait for others' locks before it gives its own up.
    patience: Duration,
    transaction_has_ended: bool,
    pub unfinished: Vec<Job>,
}

impl<'a> Round<'a> {
    pub fn new(
        store: &'a Store,
        care: Care,
        earlier_transaction: Option<String>,
        patience: Duration,
    ) -> Self {
        let snapshot = Snapshot::new(store, care, earlier_transaction);
        Self { snapshot, patience, transaction_has_ended: false, unfinished: Vec::new() }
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
        // Once the last answer is out, Cloud Run and Lambda may give the instance no time for a rollback.
        if plan.overlay.is_empty() {
            self.roll_back().await;
            self.transaction_has_ended = true;
        }
        let mut waiting = Vec::new();
        for (job, verdict) in jobs.into_iter().zip(mem::take(&mut plan.verdicts)) {
            match verdict {
                Verdict::Settled(answer) => job.answer(answer),
                verdict => waiting.push((job, verdict)),
            }
        }
        let outcome = if plan.overlay.is_empty() { Ok(()) } else { self.commit(&plan).await };
        let Err(fault) = outcome else {
            for (job, verdict) in waiting {
                match verdict {
                    Verdict::Accepted(reply) => job.answer(Ok(reply)),
                    Verdict::Refused(refusal) => job.answer(Err(refusal)),
                    Verdict::Settled(answer) => job.answer(answer),
                    Verdict::Later(care) => self.postpone(job, care),
                }
            }
            return Ending::Clear;
        };
        self.after_failed_commit(&fault, &plan, waiting)
    }

    async fn commit(&mut self, plan: &Plan) -> Result<(), Fault> {
        let store = self.snapshot.store;
        let writes = plan.writes(&self.snapshot);
        let began = Instant::now();
        let update_times = match self.transaction() {
            None => store.firestore.commit(&writes, None).await?,
            Some(transaction) => {
                // A large commit is slow without anyone being in its way: allow a millisecond for 4 KiB.
                let allowance = Duration::from_millis(plan.overlay.bytes() as u64 >> 12);
                let commit = store.firestore.commit(&writes, Some(transaction));
                let give_way = async {
                    sleep(store.usual_commit_time() + allowance + self.patience).await;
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
        store.note_commit_time(began.elapsed());
        for ((key, put), update_time) in plan.overlay.iter().zip(update_times) {
            match (put, update_time) {
                (None, _) => store.memory.remember(key.clone(), None),
                (Some(put), Some(update_time)) if put.is_worth_remembering => {
                    let (content, bytes) = (Ok(put.content.clone()), put.encoded.fields.len());
                    let stored = Stored { update_time, expire_at: put.expire_at, content, bytes };
                    store.memory.remember(key.clone(), Some(Arc::new(stored)));
                }
                (Some(_), _) => store.memory.forget(key),
            }
        }
        store.show(plan.documents(&self.snapshot));
        Ok(())
    }

    fn after_failed_read(&mut self, fault: &Fault, jobs: Vec<Job>) -> Ending {
        log(fault);
        for job in jobs {
            match fault.kind {
                FaultKind::Precondition | FaultKind::Rejected => job.fail(ServiceRefusal::StoreRejected),
                FaultKind::Contention => self.postpone(job, Care::Fresh),
                _ => self.retry_after_fault(job),
            }
        }
        if fault.kind == FaultKind::Contention { Ending::Conflict } else { Ending::Fault }
    }

    fn after_failed_commit(&mut self, fault: &Fault, plan: &Plan, waiting: Vec<(Job, Verdict)>) -> Ending {
        let doubt: Option<Doubt> =
            matches!(fault.kind, FaultKind::Transient | FaultKind::Abandoned).then(|| {
                let expectation = |write: Write| (write.key.into(), write.expects.map(str::to_owned));
                plan.writes(&self.snapshot).into_iter().map(expectation).collect()
            });
        let is_conflict =
            matches!(fault.kind, FaultKind::Precondition | FaultKind::Contention | FaultKind::Abandoned);
        if !is_conflict {
            log(fault);
        }
        // Under locks, all that can be unexpected is a document that the commit meant to create.
        let was_obstructed = fault.kind == FaultKind::Precondition && self.snapshot.is_locked();
        let senders = waiting.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Accepted(_))).count();
        for (mut job, verdict) in waiting {
            if !matches!(verdict, Verdict::Accepted(_)) {
                let care = if let Verdict::Later(care) = verdict { care } else { Care::Fresh };
                self.postpone(job, care);
                continue;
            }
            job.was_sent = true;
            job.doubts.extend(doubt.clone());
            match fault.kind {
                FaultKind::Rejected if senders == 1 => job.fail(ServiceRefusal::StoreRejected),
                FaultKind::Rejected => {
                    job.goes_alone = true;
                    self.postpone(job, Care::Fresh);
                }
                _ if is_conflict => {
                    self.postpone(job, if was_obstructed { Care::Thorough } else { Care::Fresh })
                }
                _ => self.retry_after_fault(job),
            }
        }
        if is_conflict { Ending::Conflict } else { Ending::Fault }
    }

    fn retry_after_fault(&mut self, mut job: Job) {
        job.faults += 1;
        if job.faults < MAX_FAULTS {
            self.postpone(job, Care::Fresh);
        } else {
            job.fail(ServiceRefusal::StoreUnavailable);
        }
    }

    fn postpone(&mut self, mut job: Job, care: Care) {
        job.care = job.care.max(care);
        self.unfinished.push(job);
    }

    /// Firestore would hold the locks of an abandoned transaction for up to a minute.
    async fn roll_back(&self) {
        let Some(transaction) = self.transaction() else { return };
        for _ in 0..3 {
            match timeout(ROLLBACK_TIMEOUT, self.snapshot.store.firestore.rollback(transaction)).await {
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
