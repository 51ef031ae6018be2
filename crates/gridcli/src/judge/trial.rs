//! Running a program on tests, and comparing its answers.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::progress::Progress;
use crate::{Problem, generate};

/// Something that answers inputs.
pub(crate) trait Subject: Sync {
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

/// One input file with its answers.
pub(crate) struct Test<P: Problem> {
    pub maps: Vec<P::Map>,
    pub input: String,
    pub answers: Vec<String>,
}

impl<P: Problem> Test<P> {
    /// Fails if a case has no answer.
    pub fn new(maps: Vec<P::Map>) -> Result<Self, gridio::Error> {
        let mut solver = P::Solver::default();
        let answers = maps
            .iter()
            .map(|map| P::solve(&mut solver, map).map(|answer| answer.to_string()))
            .try_collect()?;
        Ok(Self { input: generate::file::<P>(&maps), maps, answers })
    }

    /// As few files as hold `maps`, with at most `cases` in each.
    pub fn pack(maps: &[P::Map], cases: usize) -> Result<Vec<Self>, gridio::Error> {
        maps.chunks(cases.min(P::CONTEST.cases_per_file))
            .map(|maps| Self::new(maps.to_vec()))
            .collect()
    }

    /// The right output.
    pub fn expected(&self) -> String {
        self.answers.iter().flat_map(|answer| [answer, "\n"]).collect()
    }
}

impl<P: Problem> Clone for Test<P> {
    fn clone(&self) -> Self {
        Self { maps: self.maps.clone(), input: self.input.clone(), answers: self.answers.clone() }
    }
}

pub(crate) struct Failure<P: Problem> {
    pub test: Test<P>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<P: Problem> Failure<P> {
    /// Whether the program ended normally, with one possible answer for each case.
    pub fn is_well_formed(&self) -> bool {
        let is_answer = |token| {
            str::from_utf8(token).is_ok_and(|token| P::WORDS.contains(&token) || is_number(token))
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
    pub subject: &'a dyn Subject,
    pub time_limit: Duration,
    pub progress: &'a Progress,
}

impl Examiner<'_> {
    pub fn run<P: Problem>(&self, test: &Test<P>) -> anyhow::Result<Run> {
        self.subject.run(&test.input, self.time_limit).inspect(|_| self.progress.advance())
    }

    /// How long the run took, and how it failed.
    pub fn examine<P: Problem>(
        &self,
        test: &Test<P>,
    ) -> anyhow::Result<(Duration, Option<Failure<P>>)> {
        let run = self.run(test)?;
        let verdict = match run.end {
            End::Normal if run.tokens().eq(test.answers.iter().map(String::as_bytes)) => {
                return Ok((run.elapsed, None));
            }
            End::Normal => Verdict::WrongAnswer,
            End::Crashed(_) => Verdict::RuntimeError,
            End::TimedOut => Verdict::TimeLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok((run.elapsed, Some(Failure { test: test.clone(), run, verdict })))
    }

    /// How many tests it takes to reach the first that fails, the slowest run before that one, and
    /// the failure.
    pub fn first_failure<P: Problem>(
        &self,
        tests: &[Test<P>],
    ) -> anyhow::Result<(usize, Duration, Option<Failure<P>>)> {
        let results = until(tests, |test| self.examine(test), |(_, failure)| failure.is_some())?;
        let passed = results.iter().filter(|(_, failure)| failure.is_none());
        let slowest = passed.map(|&(elapsed, _)| elapsed).max().unwrap_or_default();
        Ok((results.len(), slowest, results.into_iter().find_map(|(_, failure)| failure)))
    }
}

/// The results of `work` on `items`, on all cores, up to and with the first that `is_last`. They
/// are the same as if it had run on one.
pub(super) fn until<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> anyhow::Result<R> + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> anyhow::Result<Vec<R>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let worker = || {
        let mut results = Vec::new();
        while let index = next.fetch_add(1, Ordering::SeqCst)
            && index < end.load(Ordering::SeqCst)
        {
            let result = work(&items[index]);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Ordering::SeqCst);
            }
            results.push((index, result));
        }
        results
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    let results = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect_vec()
    });
    results
        .into_iter()
        .sorted_by_key(|&(index, _)| index)
        .take(end.into_inner())
        .map(|(_, result)| result)
        .collect()
}
