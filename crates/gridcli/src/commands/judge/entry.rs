//! How one program fared, for every format to draw on.

use std::path::{Path, PathBuf};

use super::contents::Obstacle;
use super::hand_ins::HandIn;
use super::{Request, repeat};
use crate::commands::report::{self, Status};
use crate::judge::Findings;
use crate::judge::cause::{Cause, Rejection, Remark};
use crate::judge::grade::Rule;
use crate::judge::run::{CompileError, Language, Program};
use crate::words::{Lang, Sentence, harmless};

const SHOWN_OBSTACLES: usize = 3;

pub(super) struct Entry<'a> {
    /// The source's path as given, or the command. It is not yet safe to print.
    pub program: String,
    pub path: PathBuf,
    /// `None` for a command.
    pub hand_in: Option<&'a HandIn>,
    /// The hand-in's other programs, which are not marked.
    pub rivals: Vec<PathBuf>,
    pub language: Option<&'static Language>,
    pub rule: Rule,
    pub is_sandboxed: bool,
    /// Why BOJ would refuse the source as it is.
    pub refusal: Option<Sentence>,
    pub outcome: Outcome,
    /// Where its failing input was written.
    pub saved: Option<PathBuf>,
    pub is_scored: bool,
}

pub(super) enum Outcome {
    Judged(Box<Findings>),
    NotCompiled(CompileError),
    /// Only in a class, where the others are still judged.
    NotJudged(anyhow::Error),
    /// A hand-in with nothing to build, which is no trouble of the judge's.
    NoSource(Obstacle),
}

/// A path that is not Unicode gets escapes, so that no two are alike.
pub(super) fn as_text(path: &Path) -> String {
    path.to_str().map_or_else(|| report::path(path), String::from)
}

impl<'a> Entry<'a> {
    pub fn new(
        request: &Request<'_>,
        hand_in: Option<&'a HandIn>,
        path: PathBuf,
        outcome: Outcome,
    ) -> Self {
        let language = Language::of_source(&path).filter(|_| hand_in.is_some());
        Self {
            program: hand_in
                .map_or_else(|| repeat::join(&request.options.program), |_| as_text(&path)),
            path,
            hand_in,
            rivals: Vec::new(),
            language,
            rule: request.rule(language),
            is_sandboxed: request.sandbox.is_some(),
            refusal: None,
            outcome,
            saved: None,
            is_scored: request.options.score,
        }
    }

    /// With what only the built program can tell.
    pub fn of_program(self, request: &Request<'_>, program: &Program<'_>) -> Self {
        let language = program.language;
        Self { language, rule: request.rule(language), refusal: program.refusal(), ..self }
    }

    /// What was passed over in a hand-in that has a program all the same. Each is safe to print.
    pub fn passed_over(&self, lang: Lang) -> Vec<String> {
        let contents = self.hand_in.map(|it| &it.contents).filter(|it| !it.files.is_empty());
        let obstacles = contents.into_iter().flat_map(|contents| &contents.obstacles);
        obstacles.take(SHOWN_OBSTACLES).map(|obstacle| obstacle.reason(lang)).collect()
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

    pub fn is_accepted(&self) -> bool {
        self.findings().is_some_and(|findings| findings.rejection.is_none())
    }

    /// Why it was not judged, safe to print.
    pub fn reason(&self, lang: Lang) -> Option<String> {
        match &self.outcome {
            Outcome::NotJudged(error) => Some(
                error
                    .root_cause()
                    .to_string()
                    .lines()
                    .map(|line| harmless(line.as_bytes()))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ),
            Outcome::NoSource(reason) => Some(reason.reason(lang)),
            _ => None,
        }
    }

    pub fn score(&self) -> Option<usize> {
        match &self.outcome {
            _ if !self.is_scored => None,
            Outcome::NotCompiled(_) => Some(0),
            _ => self.findings()?.grade.score(),
        }
    }

    pub fn verdict(&self) -> Option<&'static str> {
        match (&self.outcome, self.rejection()) {
            (Outcome::NotJudged(_) | Outcome::NoSource(_), _) => None,
            (Outcome::NotCompiled(_), _) => Some("compile-error"),
            (_, Some(rejection)) => Some(rejection.failure.verdict.id()),
            (_, None) => Some("accepted"),
        }
    }

    /// Whether it is accepted, but over the contest's own time.
    pub fn is_close(&self) -> bool {
        self.is_accepted() && self.is_within_limits() == Some(false)
    }

    /// Those of the contest. `None` unless the answers were all right.
    pub fn is_within_limits(&self) -> Option<bool> {
        match self.rejection() {
            Some(rejection) => rejection.failure.verdict.is_limit().then_some(false),
            None => Some(!self.findings()?.grade.peak.is_over_time(self.rule.allowed)),
        }
    }

    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.rejection().into_iter().flat_map(Rejection::causes)
    }

    /// Whether some runs failed and were let go, with no cause to say so.
    pub fn had_flukes(&self) -> bool {
        self.findings().is_some_and(|findings| findings.grade.flukes > 0)
            && !self.causes().any(|cause| matches!(cause, Cause::Remark(Remark::Erratic)))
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
