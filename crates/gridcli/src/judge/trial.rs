//! Running a program on tests, and comparing its answers.

use std::time::Duration;

use super::{Progress, parallel};
use crate::suite::{Generate, Test};

/// Something that answers inputs.
pub(crate) trait Submission: Sync {
    /// An error means that it could not be run at all.
    fn run(&self, input: &str, time_limit: Duration) -> anyhow::Result<Run>;
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub elapsed: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Normal,
    /// With a non-zero exit or a signal, as described.
    Crashed(String),
    TimedOut,
    TooMuchOutput,
}

impl Run {
    pub fn tokens(&self) -> impl Iterator<Item = &[u8]> {
        self.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
    }
}

/// The ways to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    TimeLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
        }
    }
}

pub(crate) struct Failure<P: Generate> {
    pub test: Test<P>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<P: Generate> Failure<P> {
    /// Whether the program ended normally, with one possible answer for each case.
    pub fn is_well_formed(&self) -> bool {
        let is_answer = |token| {
            str::from_utf8(token)
                .is_ok_and(|token| P::CONTEST.words.contains(&token) || is_number(token))
        };
        self.run.end == End::Normal
            && self.run.tokens().count() == self.test.maps.len()
            && self.run.tokens().all(is_answer)
    }

    /// The index of the first case whose answer is wrong or missing, or else of the last case.
    pub fn first_wrong_case(&self) -> usize {
        let right = self
            .run
            .tokens()
            .zip(&self.test.answers)
            .take_while(|(got, answer)| *got == answer.as_bytes());
        right.count().min(self.test.maps.len() - 1)
    }
}

/// Python prints its infinity as `inf`, which is a wrong number and not a broken program.
fn is_number(token: &str) -> bool {
    token.parse::<f64>().is_ok()
}

#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub submission: &'a dyn Submission,
    pub time_limit: Duration,
    pub progress: &'a dyn Progress,
}

impl Examiner<'_> {
    pub fn run<P: Generate>(&self, test: &Test<P>) -> anyhow::Result<Run> {
        self.submission.run(&test.input, self.time_limit).inspect(|_| self.progress.advance())
    }

    pub fn examine<P: Generate>(&self, test: &Test<P>) -> anyhow::Result<TestResult<P>> {
        let run = self.run(test)?;
        let verdict = match run.end {
            End::Normal if run.tokens().eq(test.answers.iter().map(String::as_bytes)) => {
                return Ok(TestResult { elapsed: run.elapsed, failure: None });
            }
            End::Normal => Verdict::WrongAnswer,
            End::Crashed(_) => Verdict::RuntimeError,
            End::TimedOut => Verdict::TimeLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(TestResult {
            elapsed: run.elapsed,
            failure: Some(Failure { test: test.clone(), run, verdict }),
        })
    }

    /// Runs `tests` up to the first that fails.
    pub fn run_to_first_failure<P: Generate>(&self, tests: &[Test<P>]) -> anyhow::Result<Tally<P>> {
        let examine = |test: &_| self.examine(test);
        let results = parallel::map_until(tests, examine, |result| result.failure.is_some())?;
        let passed = results.iter().filter(|result| result.failure.is_none());
        Ok(Tally {
            tried: results.len(),
            slowest_pass: passed.map(|result| result.elapsed).max().unwrap_or_default(),
            failure: results.into_iter().find_map(|result| result.failure),
        })
    }
}

/// How one test went.
pub(super) struct TestResult<P: Generate> {
    pub elapsed: Duration,
    pub failure: Option<Failure<P>>,
}

/// How a series of tests went.
pub(super) struct Tally<P: Generate> {
    /// With the one that failed.
    pub tried: usize,
    pub slowest_pass: Duration,
    pub failure: Option<Failure<P>>,
}
