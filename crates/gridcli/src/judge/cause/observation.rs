//! A program's result on one input, as the detectors see it.

use crate::judge::grade::{Failure, Verdict};
use crate::judge::run::{End, Run};
use crate::suite::{AnyMap, Guess, ProblemSpec, Test};

/// The solvers that imitate known mistakes are too slow on maps with more cells.
const MOST_MUTANT_CELLS: usize = 1000;

#[derive(Clone)]
pub struct Observation {
    /// It has one case, except while a failure of several is being shrunk.
    pub test: Test,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
    /// The program's output, if it exited normally and printed exactly one token.
    pub answer: Option<Vec<u8>>,
}

impl From<&Failure> for Observation {
    fn from(Failure { test, run, verdict }: &Failure) -> Self {
        Self::new(test, run, Some(*verdict))
    }
}

impl Observation {
    pub fn new(test: &Test, run: &Run, verdict: Option<Verdict>) -> Self {
        let answer = answers(run, 1).and_then(|mut answers| answers.pop());
        Self { test: test.clone(), verdict, answer }
    }

    pub fn map(&self) -> &AnyMap {
        &self.test.maps[0]
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_some()
    }

    /// Whether it was killed for its time or its memory, so that its answer is unknown.
    pub fn was_stopped(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_time_or_memory)
    }

    pub fn can_be_guessed(&self) -> bool {
        self.map().size().area() <= MOST_MUTANT_CELLS
    }

    /// Whether the answer is too large to be real, even as the sum of three distances.
    pub fn prints_infinity(&self, problem: &ProblemSpec) -> bool {
        let most = (3 * problem.most_per_cell * self.map().size().area()).max(99);
        let number =
            self.answer.as_ref().and_then(|answer| str::from_utf8(answer).ok()?.parse().ok());
        number.is_some_and(|number: f64| number >= most as f64)
    }

    /// Whether the program did as `guess` says.
    pub fn matches(&self, guess: &Guess) -> bool {
        match (&self.answer, self.verdict) {
            (Some(answer), _) => guess.allows(answer),
            (None, Some(Verdict::WrongAnswer)) => false,
            (None, _) => *guess == Guess::NoAnswer,
        }
    }

    /// Whether `guess` could be the right answer.
    pub fn is_right(&self, guess: &Guess) -> bool {
        guess.allows(self.test.answers[0].as_bytes())
    }
}

/// The run's output tokens, if it exited normally and printed exactly `count` of them.
pub(super) fn answers(run: &Run, count: usize) -> Option<Vec<Vec<u8>>> {
    let is_whole = run.end == End::Normal && run.tokens().count() == count;
    is_whole.then(|| run.tokens().map(Vec::from).collect())
}
