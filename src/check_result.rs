//! The result of one check that `daliz check` makes.

pub struct CheckResult {
    pub verdict: Verdict,
    /// What the check found and what to do about it, on one line.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// The bot can run, but the operator may want to act.
    Advice,
    Failed,
    /// An earlier failure kept the check from running.
    Skipped,
}

impl CheckResult {
    pub fn passed(text: impl Into<String>) -> Self {
        Self { verdict: Verdict::Passed, text: text.into() }
    }

    pub fn advice(text: impl Into<String>) -> Self {
        Self { verdict: Verdict::Advice, text: text.into() }
    }

    pub fn failed(text: impl Into<String>) -> Self {
        Self { verdict: Verdict::Failed, text: text.into() }
    }

    pub fn skipped(text: impl Into<String>) -> Self {
        Self { verdict: Verdict::Skipped, text: text.into() }
    }
}
