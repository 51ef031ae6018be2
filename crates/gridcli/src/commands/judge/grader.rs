//! Finding the programs of one hand-in and judging them, as the options say.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use itertools::Itertools;

use super::class::HandIn;
use super::entry::{Entry, NoGrade};
use super::progress::Bar;
use super::request::{Format, Request};
use super::text;
use crate::commands::destination::Destination;
use crate::commands::report;
use crate::judge::cause::{self, TestSource};
use crate::judge::grade::{self, Grade, Plan, Runner};
use crate::judge::run::{
    self, BuildError, Candidate, Halt, Language, Pace, Probe, Program, Result, Setting,
};
use crate::suite::Test;
use crate::translation::{catalogue, escape_control, localized_error, translated};

pub(super) struct Grader<'a> {
    pub request: &'a Request<'a>,
    pub plan: &'a Plan<'a>,
    pub hand_in: &'a HandIn,
    pub bar: &'a Bar,
}

impl<'a> Grader<'a> {
    /// Gives `show` an entry for each program, or with `--score` only for the best.
    pub fn judge(&self, show: &mut dyn FnMut(Entry<'a>) -> Result<()>) -> Result<()> {
        let candidates = self.candidates()?;
        if candidates.is_empty() {
            self.bar.clear();
            let reason = NoGrade::NoSource(self.hand_in.contents.obstacles[0].clone());
            return show(self.entry(self.hand_in.path.clone(), Err(reason)));
        } else if !self.request.options.score {
            return candidates.into_iter().try_for_each(|it| show(self.diagnose(self.grade(it)?)?));
        }
        let mut entries = Vec::new();
        let paths = candidates.iter().map(|candidate| candidate.path.clone()).collect_vec();
        for candidate in candidates {
            if !entries.iter().any(Entry::is_accepted) {
                entries.push(self.grade(candidate)?);
            }
        }
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.is_accepted(), entry.score())));
        let mut best = entries.remove(0);
        let name = |path: &PathBuf| {
            let file = self.hand_in.contents.files.iter().find(|file| file.path == *path);
            file.map_or(String::new(), |file| escape_control(&file.place))
        };
        let files = paths.iter().filter(|&path| *path != best.path).map(name).join(", ");
        best.rival_notes.extend((!files.is_empty()).then(|| translated!(RIVALS, files)));
        for (file, why) in entries.iter().filter_map(|it| Some((name(&it.path), it.trouble()?))) {
            best.rival_notes.push(translated!(RIVAL_NOT_JUDGED, file, why));
        }
        show(self.diagnose(best)?)
    }

    fn candidates(&self) -> Result<Vec<Candidate<'a>>> {
        let Request { app, options, sandbox, .. } = self.request;
        let stack_mb = app.problem().limits.memory_mb;
        let setting = Setting { stack_mb, sandbox: sandbox.as_ref(), flags: "" };
        let HandIn { path, contents, .. } = self.hand_in;
        let only = |program| Ok(vec![Candidate { path: path.clone(), program }]);
        if !options.program.is_empty() {
            return only(Ok(Program::from_command(&options.program, stack_mb)));
        } else if let Some(error) = &contents.read_error {
            return only(Err(error.clone().into_error().into()));
        } else if contents.executable.is_some() {
            return only(Program::from_executable(path, setting).map_err(BuildError::from));
        }
        let Test { input, answers, .. } = &self.plan.suite.first;
        let kill_at = &|language| self.request.rule(language).kill_at;
        run::programs(&contents.files, setting, &Probe { input, answers, kill_at })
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

    fn grade(&self, Candidate { path, program }: Candidate<'a>) -> Result<Entry<'a>> {
        let (program, graded) = match program {
            Ok(program) => {
                let graded = grade::grade(self.runner(&program), self.plan).map(Ok);
                (Some(program), graded)
            }
            Err(BuildError::Compile(error)) => (None, Ok(Err(NoGrade::Compile(error)))),
            Err(BuildError::Halt(halt)) => (None, Err(halt)),
        };
        let grade = graded.or_else(|halt| self.trouble(&path, halt).map(Err))?;
        Ok(Entry { program, ..self.entry(path, grade) })
    }

    fn entry(&self, path: PathBuf, grade: Result<Grade, NoGrade>) -> Entry<'a> {
        let &Self { request, hand_in, .. } = self;
        let (program, diagnosis, saved) = (None, None, None);
        Entry { request, hand_in, path, program, grade, diagnosis, rival_notes: Vec::new(), saved }
    }

    /// In a class, an error with one program goes in its row, and judging goes on. Ctrl-C stops it.
    fn trouble(&self, path: &Path, halt: Halt) -> Result<NoGrade> {
        let (name, cases) = (report::path(path), self.bar.clear());
        let error = match halt {
            Halt::Interrupted => {
                report::note(localized_error!(INTERRUPTED_JUDGING, name, cases));
                return Err(halt);
            }
            Halt::CannotStart(cause) => cannot_start(path, cause, self.request),
            Halt::Error(error) => error.context(localized_error!(CANNOT_JUDGE, name)),
        };
        if !self.request.is_class {
            return Err(error.into());
        }
        report::error(&error);
        Ok(NoGrade::Trouble(error))
    }

    /// Finds the cause. For a single program the verdict is printed first, since this takes a while.
    fn diagnose(&self, entry: Entry<'a>) -> Result<Entry<'a>> {
        let is_report = self.request.options.format == Format::Text && !self.request.is_class;
        self.bar.clear();
        if is_report {
            let mut out = Destination::stdout();
            let written =
                writeln!(out, "{}", text::headline(&entry, out.screen)).and_then(|()| out.flush());
            report::unless_pipe_closed(written.map_err(Into::into))?;
        }
        let (Some(program), Ok(grade), Some(failure)) =
            (&entry.program, &entry.grade, entry.failure())
        else {
            return Ok(entry);
        };
        let source = self.request.source_of(&failure.test);
        if is_report && source != TestSource::SavedFailure && entry.has_counterexample() {
            report::note(localized_error!(DIAGNOSING));
        }
        let diagnosis =
            cause::diagnose(self.runner(program), self.plan.suite, (grade, failure), source);
        self.bar.clear();
        // An error during the diagnosis does not change the verdict or the mark.
        let diagnosis =
            diagnosis.map(Some).or_else(|halt| self.trouble(&entry.path, halt).map(|_| None))?;
        Ok(Entry { diagnosis, ..entry })
    }
}

fn cannot_start(path: &Path, error: io::Error, request: &Request<'_>) -> anyhow::Error {
    let (name, is_here) = (report::path(path), path.is_file());
    let hint = if request.options.program.is_empty() {
        return anyhow::Error::from(error).context(localized_error!(CANNOT_JUDGE, name));
    } else if Language::of_source(path).is_some() {
        localized_error!(SOURCE_AS_COMMAND)
    } else if is_here && path.components().count() == 1 {
        localized_error!(NEEDS_DOT_SLASH, name)
    } else if !is_here && name.contains(' ') {
        localized_error!(NO_SHELL)
    } else {
        return localized_error!(CANNOT_START, name, error);
    };
    localized_error!(CANNOT_START, name, error = format!("{error}\nhint: {hint}"))
}
