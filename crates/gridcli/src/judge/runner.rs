//! Running a program on a test, and comparing its answers.

use std::time::Duration;

use super::platform::Usage;
use super::{Fault, Progress, Settings, parallel};
use crate::suite::{AnyProblem, Test};

/// Something that answers inputs.
pub trait Submission: Sync {
    /// An error means that it could not be run at all.
    fn run(&self, input: &str, time_limit: Duration) -> anyhow::Result<Run>;

    /// Runs on as many of `inputs`, from the first, as can be done much more quickly than one by
    /// one. They have no standard error and only an average time, so they never stand as a failure.
    fn run_many(&self, _inputs: &[&str], _time_limit: Duration) -> anyhow::Result<Vec<Run>> {
        Ok(Vec::new())
    }

    /// A run on a short `input`, if that left all of it unread.
    fn run_unread(&self, _input: &str, _time_limit: Duration) -> anyhow::Result<Option<Run>> {
        Ok(None)
    }

    /// Where in the source `run` went wrong. Given its input and some that the program gets right,
    /// it may build and run the program again to find out.
    fn locate(&self, _run: &Run, _inputs: Option<(&str, &[&str])>) -> anyhow::Result<Location> {
        Ok(Location::default())
    }
}

/// What a program's source and its compiler tell about a failure.
#[derive(Debug, Default)]
pub struct Location {
    pub fault: Option<Fault>,
    /// The compiler cannot make the checked build that would find the line.
    pub lacks_sanitizers: bool,
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    pub has_narrow_long: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Wall-clock time.
    pub elapsed: Duration,
    pub usage: Option<Usage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Normal,
    /// With a non-zero exit or a signal.
    Crashed {
        status: String,
        has_filled_stack: bool,
    },
    TimedOut,
    TooMuchOutput,
}

impl Run {
    pub fn tokens(&self) -> impl Iterator<Item = &[u8]> {
        self.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
    }

    /// CPU time, or time on the clock where the system cannot tell.
    pub fn time(&self) -> Duration {
        self.usage.map_or(self.elapsed, |usage| usage.cpu)
    }

    /// Whether it was stopped while it waited for something, and not while it worked.
    pub fn is_asleep(&self) -> bool {
        self.end == End::TimedOut && self.usage.is_some_and(|usage| usage.cpu < self.elapsed / 20)
    }

    pub fn has_answered(&self, test: &Test) -> bool {
        self.tokens().eq(test.answers.iter().map(String::as_bytes))
    }

    /// `None` if it passed.
    pub fn verdict(&self, test: &Test) -> Option<Verdict> {
        match self.end {
            End::Normal => (!self.has_answered(test)).then_some(Verdict::WrongAnswer),
            End::Crashed { .. } => Some(Verdict::RuntimeError),
            End::TimedOut => Some(Verdict::TimeLimit),
            End::TooMuchOutput => Some(Verdict::OutputLimit),
        }
    }
}

/// The ways to fail a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
        }
    }
}

pub struct Failure {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl Failure {
    /// `None` if `run` passed.
    pub fn of(test: &Test, run: &Run) -> Option<Self> {
        run.verdict(test).map(|verdict| Self { test: test.clone(), run: run.clone(), verdict })
    }

    /// The index of the first case whose answer is wrong or missing, or else of the last case.
    pub fn first_wrong_case(&self) -> usize {
        let pairs = self.run.tokens().zip(&self.test.answers);
        let right = pairs.take_while(|(got, answer)| *got == answer.as_bytes());
        right.count().min(self.test.maps.len() - 1)
    }
}

/// Runs one submission on tests, within the time limits.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub problem: &'static AnyProblem,
    pub submission: &'a dyn Submission,
    pub settings: Settings,
    pub progress: &'a dyn Progress,
    /// A run that was stopped with little CPU time, as on a busy machine, is repeated with longer
    /// limits up to this.
    pub patience: Duration,
    /// Whether [`Submission::run_many`] may be used.
    pub may_run_many: bool,
}

impl Runner<'_> {
    pub fn run(&self, test: &Test) -> anyhow::Result<Run> {
        let wanted = self.settings.time_limit_for(test);
        let mut limit = wanted;
        loop {
            let run = self.submission.run(&test.input, limit)?;
            let was_starved =
                run.end == End::TimedOut && run.usage.is_some_and(|usage| usage.cpu < wanted / 2);
            if !was_starved || limit >= self.patience {
                self.progress.advance();
                return Ok(run);
            }
            limit = (3 * limit).min(self.patience);
        }
    }

    /// See [`Submission::run_many`].
    pub fn run_many(&self, tests: &[Test]) -> anyhow::Result<Vec<Run>> {
        if !self.may_run_many {
            return Ok(Vec::new());
        }
        let inputs: Vec<_> = tests.iter().map(|test| test.input.as_str()).collect();
        let runs =
            self.submission.run_many(&inputs, self.settings.time_limit.max(self.patience))?;
        runs.iter().for_each(|_| self.progress.advance());
        Ok(runs)
    }

    pub fn failure(&self, test: &Test) -> anyhow::Result<Option<Failure>> {
        Ok(Failure::of(test, &self.run(test)?))
    }

    /// The failure on `test`, if it has this `verdict` and no other.
    pub fn failure_with(&self, test: &Test, verdict: Verdict) -> anyhow::Result<Option<Failure>> {
        Ok(self.failure(test)?.filter(|failure| failure.verdict == verdict))
    }

    /// A run on each of `tests`, several at once.
    pub fn run_all(&self, tests: &[Test]) -> anyhow::Result<Vec<Run>> {
        let mut runs = self.run_many(tests)?;
        let rest = &tests[runs.len()..];
        runs.extend(parallel::map_until(
            self.settings.jobs,
            rest,
            |test| self.run(test),
            |_| false,
        )?);
        Ok(runs)
    }

    /// A copy that gives every run `limit`.
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.settings.time_limit = limit;
        self.settings.large_time_limit = limit;
        self
    }

    /// The same, but a busy machine cannot take that time from the program.
    pub fn with_cpu_limit(self, limit: Duration) -> Self {
        Self { patience: self.settings.time_limit, ..self.with_time_limit(limit) }
    }
}
