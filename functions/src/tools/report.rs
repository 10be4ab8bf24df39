//! How a command ends.

/// What a command that ran to its end has to say.
#[derive(Debug)]
pub struct Report {
    pub text: String,
    pub passed: bool,
}

impl Report {
    pub(super) fn success(text: impl Into<String>) -> Self {
        Self { text: text.into(), passed: true }
    }
}

/// Why a command stopped, worded for the person who ran it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ToolError(pub(super) String);
