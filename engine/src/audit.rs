//! What comes of replaying a history and comparing the result with the stored state.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const MAX_DIFFERENCES: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditReport {
    /// Whether the stored state is what the history leads to. It is false while the audit is `unfinished`.
    pub consistent: bool,
    pub entries_replayed: u64,
    /// The first 200.
    pub differences: Vec<Difference>,
    /// Only an audit that was asked for `inSteps` can have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<AuditProgress>,
}

/// How far an audit has come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditProgress {
    /// Send it to take the next step, within 55 minutes of the first.
    pub resume_token: String,
    pub records_read: u64,
    /// About how many there are to read. It can grow from step to step.
    pub records_expected: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "AuditDifference")]
pub struct Difference {
    /// What differs, such as `game`, `player ann` or `history entry 12`.
    pub subject: String,
    pub field: String,
    /// What the history leads to.
    pub expected: Value,
    /// What is stored.
    pub found: Value,
}

impl Default for AuditReport {
    fn default() -> Self {
        Self { consistent: true, entries_replayed: 0, differences: Vec::new(), unfinished: None }
    }
}

impl AuditReport {
    pub(crate) fn unfinished(self, progress: AuditProgress) -> Self {
        Self { consistent: false, unfinished: Some(progress), ..self }
    }

    /// Takes the next entry of a `list` that is numbered without gaps.
    pub(crate) fn count_entry(&mut self, list: &str, latest: &mut u64, sequence: u64) {
        self.compare(list, "sequence", latest.saturating_add(1), sequence);
        *latest = sequence;
        self.entries_replayed += 1;
    }

    pub(crate) fn compare<T: PartialEq + Serialize>(
        &mut self,
        subject: impl Display,
        field: impl Display,
        expected: T,
        found: T,
    ) {
        if expected == found {
            return;
        }
        self.consistent = false;
        if self.differences.len() < MAX_DIFFERENCES {
            let (subject, field) = (subject.to_string(), field.to_string());
            self.differences.push(Difference {
                subject,
                field,
                expected: json!(expected),
                found: json!(found),
            });
        }
    }
}
