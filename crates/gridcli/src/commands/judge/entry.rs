//! All the results for one program. The text, JSON and CSV reports are written from this.

use std::path::PathBuf;

use super::class::HandIn;
use super::repeat;
use super::request::Request;
use crate::commands::report::{self, Status};
use crate::judge::cause::detectors::remarks::Remark;
use crate::judge::cause::{Cause, Diagnosis};
use crate::judge::grade::{Failure, Grade, Rule, Tally};
use crate::judge::run::{CompileError, Language, Program};
use crate::suite::Subtask;
use crate::translation::{Lang, Sentence, Translated, catalogue, escape_control, say, sentence};

const SHOWN_OBSTACLES: usize = 3;

pub(super) struct Entry<'a> {
    pub request: &'a Request<'a>,
    pub hand_in: &'a HandIn,
    pub path: PathBuf,
    /// `None` if it was not built.
    pub program: Option<Program<'a>>,
    pub grade: Result<Grade, NoGrade>,
    /// `None` unless the program failed.
    pub diagnosis: Option<Diagnosis>,
    /// Notes about the other programs in the hand-in, which do not count for the mark.
    pub rival_notes: Vec<Translated>,
    /// Where its failing input was written.
    pub saved: Option<PathBuf>,
}

pub(super) enum NoGrade {
    Compile(CompileError),
    /// The judge itself had an error. In a class this is one row, and the others are still judged.
    Trouble(anyhow::Error),
    /// The hand-in has nothing to build. That does not change the exit code.
    NoSource(Translated),
}

impl Entry<'_> {
    /// The source's path as given, or the command. It is not yet safe to print.
    pub fn name(&self) -> String {
        let command = &self.request.options.program;
        if command.is_empty() { report::path_as_text(&self.path) } else { repeat::join(command) }
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.program.as_ref().map_or_else(|| Language::of_source(&self.path), |it| it.language)
    }

    pub fn rule(&self) -> Rule {
        self.request.rule(self.language())
    }

    /// Why some files were skipped. Empty if the hand-in has no program at all.
    pub fn passed_over(&self, lang: Lang) -> Vec<String> {
        let contents = &self.hand_in.contents;
        let shown =
            contents.obstacles.iter().take(SHOWN_OBSTACLES).filter(|_| !contents.files.is_empty());
        shown.map(|why| say!(lang, PASSED_OVER, why = why.text(lang))).collect()
    }

    /// What a teacher must know before trusting the mark. Each is safe to print.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let notes = self.hand_in.notes.iter().chain(&self.rival_notes);
        notes.map(|note| note.text(lang).into()).chain(self.passed_over(lang)).collect()
    }

    /// The failure that gave the verdict.
    pub fn failure(&self) -> Option<&Failure> {
        self.grade.as_ref().ok()?.failure.as_ref()
    }

    /// The counterexample to show: the shrunk one, or else the first failure.
    pub fn example(&self) -> Option<&Failure> {
        self.diagnosis.as_ref().map(|diagnosis| &diagnosis.example).or(self.failure())
    }

    /// Whether there is a failing input that is worth reading.
    pub fn has_counterexample(&self) -> bool {
        self.failure().is_some_and(|it| !it.is_only_costly(self.request.app.problem()))
    }

    pub fn is_accepted(&self) -> bool {
        self.grade.is_ok() && self.failure().is_none()
    }

    /// The first line of the error that stopped the judging, safe to print.
    pub fn trouble(&self) -> Option<String> {
        let Err(NoGrade::Trouble(error)) = &self.grade else { return None };
        error.root_cause().to_string().lines().next().map(escape_control)
    }

    pub fn score(&self) -> Option<usize> {
        match &self.grade {
            Err(NoGrade::Compile(_)) => self.request.options.score.then_some(0),
            grade => grade.as_ref().ok()?.score(),
        }
    }

    /// Each subtask, and whether the program passed it. Empty without `--score`, or with `--input`.
    pub fn subtasks(&self) -> Vec<(Subtask, bool)> {
        match &self.grade {
            Ok(Grade { tally: Some(Tally::Subtasks(subtasks)), .. }) => subtasks.clone(),
            Err(_) if self.score().is_some() && self.request.options.input.is_empty() => {
                self.request.app.problem().subtasks.iter().map(|&it| (it, false)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The verdict's name. The English text is also its id in JSON and CSV.
    pub fn verdict(&self) -> Sentence {
        match &self.grade {
            Ok(grade) => grade.verdict().map_or(sentence!(ACCEPTED), |verdict| verdict.name()),
            Err(NoGrade::Compile(_)) => sentence!(COMPILE_ERROR),
            Err(_) => sentence!(NOT_JUDGED),
        }
    }

    /// Whether it is accepted, but over the contest's own time.
    pub fn is_over_contest_time(&self) -> bool {
        self.is_accepted() && self.is_within_limits() == Some(false)
    }

    /// Whether it kept to the contest's time and memory. `None` if it was wrong or crashed.
    pub fn is_within_limits(&self) -> Option<bool> {
        match self.failure() {
            Some(failure) => failure.verdict.is_time_or_memory().then_some(false),
            None => Some(self.grade.as_ref().ok()?.time <= self.rule().contest_limit.time),
        }
    }

    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes)
    }

    /// Whether a run failed but passed when repeated, and the diagnosis has not said so.
    pub fn had_flukes(&self) -> bool {
        self.grade.as_ref().is_ok_and(|grade| grade.flukes > 0)
            && !self.causes().any(|cause| matches!(cause, Cause::Remark(Remark::ERRATIC)))
    }

    pub fn status(&self) -> Status {
        match &self.grade {
            _ if self.diagnosis.as_ref().is_some_and(|it| it.is_interrupted) => Status::Interrupted,
            Err(NoGrade::Trouble(_)) => Status::Trouble,
            Err(NoGrade::NoSource(_)) | Ok(Grade { failure: None, .. }) => Status::Success,
            _ => Status::Rejected,
        }
    }
}
