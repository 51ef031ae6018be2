//! Finding the programs of one hand-in and judging them, as the options say.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{io, thread};

use super::Request;
use super::entry::{Entry, Outcome};
use super::hand_ins::HandIn;
use super::progress::Bar;
use crate::commands::report;
use crate::judge;
use crate::judge::grade::{self, Grade, Plan, Runner};
use crate::judge::run::process::{CannotStart, Interrupted};
use crate::judge::run::{self, Candidate, CompileError, Language, Pace, Program, Setting, Trial};
use crate::words::{en, ko, trouble};

pub(super) struct Grader<'a> {
    pub request: &'a Request<'a>,
    pub plan: &'a Plan<'a>,
    pub setting: Setting<'a>,
    pub bar: &'a Bar,
}

/// A candidate after its runs.
struct Graded<'a> {
    path: PathBuf,
    result: anyhow::Result<(Program<'a>, Grade)>,
}

impl Graded<'_> {
    fn is_accepted(&self) -> bool {
        self.result.as_ref().is_ok_and(|(_, grade)| grade.failure.is_none())
    }

    /// One that could not be judged may be right, so only an accepted one is better.
    fn rank(&self) -> (bool, bool, usize) {
        let is_unknown = self.result.as_ref().is_err_and(|error| !error.is::<CompileError>());
        let score = self.result.as_ref().ok().and_then(|(_, grade)| grade.score());
        (self.is_accepted(), is_unknown, score.unwrap_or(0))
    }
}

impl<'a> Grader<'a> {
    /// Gives `show` each row of `hand_in`, or else that of the command in the options.
    pub fn assess(
        &self,
        hand_in: Option<&'a HandIn>,
        show: &mut dyn FnMut(Entry<'a>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let candidates = self.candidates(hand_in)?;
        if let (Some(hand_in), []) = (hand_in, &candidates[..]) {
            let outcome = Outcome::NoSource(hand_in.contents.obstacles[0].clone());
            return show(Entry::new(self.request, Some(hand_in), hand_in.path.clone(), outcome));
        }
        if !self.request.options.score {
            let mut graded = candidates.into_iter().map(|candidate| self.grade(candidate));
            return graded.try_for_each(|graded| show(self.entry(hand_in, graded?)?));
        }
        let paths: Vec<_> = candidates.iter().map(|candidate| candidate.path.clone()).collect();
        let mut best: Option<Graded<'_>> = None;
        for candidate in candidates {
            if !best.as_ref().is_some_and(Graded::is_accepted) {
                let graded = self.grade(candidate)?;
                best = best.filter(|best| best.rank() >= graded.rank()).or(Some(graded));
            }
        }
        best.into_iter().try_for_each(|best| {
            let rivals = paths.iter().filter(|&path| *path != best.path).cloned().collect();
            show(Entry { rivals, ..self.entry(hand_in, best)? })
        })
    }

    fn candidates(&self, hand_in: Option<&HandIn>) -> Result<Vec<Candidate<'a>>, Interrupted> {
        let Some(HandIn { contents, .. }) = hand_in else {
            let words = &self.request.options.program;
            let program = Ok(Program::from_command(words, self.setting.stack_mb));
            return Ok(vec![Candidate { path: words[0].clone().into(), program }]);
        };
        if let Some(path) = contents.executable.clone() {
            return Ok(vec![Candidate {
                program: Program::from_executable(&path, self.setting),
                path,
            }]);
        }
        let (plain, stop) = (&self.plan.suite.plain, |language| self.request.rule(language).stop);
        let trial = Trial { input: &plain.input, answers: &plain.answers, stop: &stop };
        run::programs(&contents.files, self.setting, &trial)
    }

    fn runner<'p>(&'p self, program: &'p Program<'_>) -> Runner<'p> {
        let jobs = self.request.options.jobs.or(thread::available_parallelism().ok());
        Runner {
            problem: self.request.app.problem(),
            submission: program,
            rule: self.request.rule(program.language),
            pace: program.language.map_or(Pace::NATIVE, |language| language.pace),
            jobs: jobs.map_or(1, NonZero::get),
            progress: self.bar,
        }
    }

    fn grade(&self, Candidate { path, program }: Candidate<'a>) -> anyhow::Result<Graded<'a>> {
        let result = program.and_then(|program| {
            grade::grade(self.runner(&program), self.plan).map(|grade| (program, grade))
        });
        if result.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
            let (name, cases) = (report::path(&path), self.bar.finish());
            report::note(trouble!(INTERRUPTED_JUDGING, name, cases));
            return Err(Interrupted.into());
        }
        Ok(Graded { path, result })
    }

    /// In a class, trouble with one program is only its row.
    fn entry(&self, hand_in: Option<&'a HandIn>, graded: Graded<'_>) -> anyhow::Result<Entry<'a>> {
        let Graded { path, result } = graded;
        let entry = |outcome| Entry::new(self.request, hand_in, path.clone(), outcome);
        let judged = result.and_then(|(program, grade)| {
            let findings =
                judge::explain(self.runner(&program), self.plan.suite, grade, &|test| {
                    self.request.origin_of(test)
                })?;
            Ok(entry(Outcome::Judged(Box::new(findings))).of_program(self.request, &program))
        });
        let error = match judged.map_err(anyhow::Error::downcast) {
            Ok(entry) => return Ok(entry),
            Err(Ok(error)) => return Ok(entry(Outcome::NotCompiled(error))),
            Err(Err(error)) => error,
        };
        let error = match error.downcast_ref() {
            Some(CannotStart(cause)) if hand_in.is_none() => cannot_start(&path, cause),
            _ => error.context(trouble!(CANNOT_JUDGE, name = report::path(&path))),
        };
        if !self.request.is_class || error.is::<Interrupted>() {
            return Err(error);
        }
        self.bar.finish();
        report::error(&error);
        Ok(entry(Outcome::NotJudged(error)))
    }
}

fn cannot_start(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = report::path(path);
    let is_here = path.is_file();
    let hint = if Language::of_source(path).is_some() {
        trouble!(SOURCE_AS_COMMAND)
    } else if is_here && path.components().count() == 1 {
        trouble!(NEEDS_DOT_SLASH, name)
    } else if !is_here && name.contains(' ') {
        trouble!(NO_SHELL)
    } else {
        return trouble!(CANNOT_START, name, error);
    };
    trouble!(CANNOT_START, name, error = format!("{error}\nhint: {hint}"))
}
