//! How one program fared, for every format to draw on.

use std::path::{Path, PathBuf};

use super::{Options, repeat};
use crate::Contest;
use crate::commands::report::Status;
use crate::judge::{Findings, Language, Limits, Peak, Rejection, Remark};

pub(super) struct Entry {
    /// The source's path as given, or the command. It is not yet safe to print.
    pub program: String,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub outcome: Outcome,
    /// Where its failing input was written.
    pub saved: Option<PathBuf>,
}

pub(super) enum Outcome {
    Judged(Box<Findings>),
    /// With the compiler's message.
    NotCompiled(String),
    /// Only in a class, where the others are still judged.
    NotJudged(anyhow::Error),
}

impl Entry {
    pub fn new(
        contest: &Contest,
        options: &Options,
        source: Option<&Path>,
        language: Option<&'static Language>,
        outcome: Outcome,
    ) -> Self {
        let program = match source {
            Some(path) => path.to_string_lossy().into(),
            None => repeat::join(&options.program),
        };
        Self { program, language, limits: Limits::new(contest, language), outcome, saved: None }
    }

    pub fn findings(&self) -> Option<&Findings> {
        match &self.outcome {
            Outcome::Judged(findings) => Some(findings),
            _ => None,
        }
    }

    pub fn rejection(&self) -> Option<&Rejection> {
        self.findings()?.rejection.as_ref()
    }

    pub fn peak(&self) -> Option<Peak> {
        self.findings().map(|findings| findings.peak)
    }

    pub fn verdict(&self) -> Option<&'static str> {
        match (&self.outcome, self.rejection()) {
            (Outcome::NotJudged(_), _) => None,
            (Outcome::NotCompiled(_), _) => Some("compile-error"),
            (_, Some(rejection)) => Some(rejection.failure.verdict.id()),
            (_, None) => Some("accepted"),
        }
    }

    /// `None` unless the answers were all right.
    pub fn is_within_limits(&self) -> Option<bool> {
        let peak = self.peak().filter(|_| self.rejection().is_none_or(|found| found.is_breach))?;
        Some(peak.breach(self.limits).is_none())
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        let mistakes = self.rejection().and_then(|rejection| rejection.mistakes.as_ref());
        mistakes.into_iter().flatten().map(|mistake| mistake.id).collect()
    }

    pub fn remark_ids(&self) -> Vec<&'static str> {
        let mut remarks = self.rejection().map(|found| found.remarks.clone()).unwrap_or_default();
        let had_flukes = self.findings().is_some_and(|findings| findings.flukes > 0);
        if had_flukes && !remarks.contains(&Remark::Erratic) {
            remarks.push(Remark::Erratic);
        }
        remarks.into_iter().map(Remark::id).collect()
    }

    pub fn line(&self) -> Option<usize> {
        Some(self.rejection()?.location.fault.as_ref()?.line)
    }

    pub fn status(&self) -> Status {
        match (&self.outcome, self.rejection()) {
            (Outcome::NotJudged(_), _) => Status::Trouble,
            (_, Some(rejection)) if rejection.is_interrupted => Status::Interrupted,
            (Outcome::NotCompiled(_), _) | (_, Some(_)) => Status::Rejected,
            (_, None) => Status::Success,
        }
    }
}
