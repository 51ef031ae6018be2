//! The one rule by which runs become a verdict. The suite, the score and the diagnosis all use it.

use std::time::Duration;

use crate::Limits;
use crate::judge::run::{End, Run};
use crate::translation::{Sentence, catalogue, sentence};

/// By default the time limit is the contest's times this, to allow for a slower machine.
const TIME_FACTOR: u32 = 2;
/// A run is killed this far over its memory limit. Java needs that much to report a stack overflow.
const MEMORY_MARGIN_MB: u32 = 512;
/// How often a failed test is repeated. That confirms a 1-in-2 bug seven times in eight.
const REPEATS: usize = 3;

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
    /// The verdict's name. The English text is also its id in JSON and CSV.
    pub fn name(self) -> Sentence {
        match self {
            Self::WrongAnswer => sentence!(WRONG_ANSWER),
            Self::TimeLimit => sentence!(TIME_LIMIT),
            Self::MemoryLimit => sentence!(MEMORY_LIMIT),
            Self::OutputLimit => sentence!(OUTPUT_LIMIT),
            Self::RuntimeError => sentence!(RUNTIME_ERROR),
        }
    }

    pub fn is_time_or_memory(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// A program that is both wrong and slow is reported as wrong.
    pub(super) fn outranks(self, other: Self) -> bool {
        other.is_time_or_memory() && !self.is_time_or_memory()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// What the contest allows in the program's language.
    pub contest_limit: Limits,
    /// A run that takes more fails.
    pub fail_above: Limits,
    /// A run is stopped here.
    pub kill_at: Limits,
}

/// What a program's earlier tests have shown.
#[derive(Debug, Default)]
pub struct History {
    /// The verdicts of its confirmed failures.
    pub verdicts: Vec<Verdict>,
    /// How many failed runs were ignored, because the same input passed when it was repeated.
    pub flukes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Passed,
    /// The test failed, but passed when repeated alone. The machine may have been busy.
    Fluke,
    /// The test must be run once more, with no other run beside it.
    Repeat,
    /// The test failed, in the run with this index. `is_erratic` means that it passed in another.
    Failed {
        verdict: Verdict,
        run: usize,
        is_erratic: bool,
    },
}

impl Rule {
    /// `time_limit` replaces the default time limit. `is_strict` caps the limit at the contest's.
    pub fn new(contest_limit: Limits, time_limit: Option<Duration>, is_strict: bool) -> Self {
        let Limits { time, memory_mb } = contest_limit;
        let kill_at = Limits {
            time: time_limit.unwrap_or(TIME_FACTOR * time),
            memory_mb: memory_mb + MEMORY_MARGIN_MB,
        };
        let time = if is_strict { time.min(kill_at.time) } else { kill_at.time };
        Self { contest_limit, fail_above: Limits { time, memory_mb }, kill_at }
    }

    /// This rule, but runs are stopped after `time`.
    pub fn stopping_after(self, time: Duration) -> Self {
        Self { kill_at: Limits { time, ..self.kill_at }, ..self }
    }

    /// The verdict of one run, which should print `answers`. `None` if it passed.
    pub fn verdict(&self, answers: &[String], run: &Run) -> Option<Verdict> {
        let memory_mb = run.usage.map_or(0.0, |usage| usage.memory_mb);
        match run.end {
            End::TooMuchOutput | End::FilledFolder => Some(Verdict::OutputLimit),
            End::Crashed { .. } => Some(Verdict::RuntimeError),
            End::Normal if !run.has_printed(answers) => Some(Verdict::WrongAnswer),
            End::TimedOut | End::OutOfMemory if !is_right_so_far(answers, run) => {
                Some(Verdict::WrongAnswer)
            }
            End::TimedOut => Some(Verdict::TimeLimit),
            End::OutOfMemory => Some(Verdict::MemoryLimit),
            End::Normal if run.time > self.fail_above.time => Some(Verdict::TimeLimit),
            End::Normal => {
                (memory_mb > self.fail_above.memory_mb.into()).then_some(Verdict::MemoryLimit)
            }
        }
    }

    /// Decides a test from its `runs` so far. A failed run is repeated, in case the machine was to blame,
    /// unless the program already has that verdict or used its whole time on a test that is not large.
    pub fn decide(
        &self,
        answers: &[String],
        is_large: bool,
        runs: &[Run],
        history: &History,
    ) -> Decision {
        let mut verdicts = runs.iter().map(|run| self.verdict(answers, run));
        let Some(first) = verdicts.next().flatten() else { return Decision::Passed };
        let again = verdicts.zip(1..).find_map(|(verdict, run)| Some((verdict?, run)));
        let failed = |verdict, run, is_erratic| Decision::Failed { verdict, run, is_erratic };
        let whole_time = self.kill_at.time.max(self.contest_limit.time);
        let has_worked_throughout = runs[0].usage.is_some_and(|usage| usage.cpu >= whole_time);
        match again {
            Some((verdict, run)) if first.outranks(verdict) => failed(first, 0, run > 1),
            Some((verdict, run)) => failed(verdict, run, run > 1),
            None if history.verdicts.contains(&first) => failed(first, 0, false),
            None if !is_large && has_worked_throughout => failed(first, 0, false),
            // A busy machine can slow any number of runs, so one pass always clears a time-out.
            None if first.is_time_or_memory() && runs.len() > 1 => Decision::Fluke,
            None if runs.len() <= REPEATS => Decision::Repeat,
            // After a fluke runs go one at a time, so only the program is left to blame.
            None if history.flukes > 0 => failed(first, 0, true),
            None => Decision::Fluke,
        }
    }
}

/// Whether a killed run's output is a prefix of `answers`. Its last token may be cut short.
fn is_right_so_far(answers: &[String], run: &Run) -> bool {
    let is_cut = !run.stdout.last().is_some_and(u8::is_ascii_whitespace);
    let count = run.tokens().count();
    count <= answers.len()
        && run.tokens().zip(answers).zip(1..).all(|((token, answer), number)| {
            let answer = answer.as_bytes();
            token == answer || (is_cut && number == count && answer.starts_with(token))
        })
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::judge::run::Usage;

    const ALLOWED: Limits = Limits { time: Duration::from_secs(1), memory_mb: 256 };
    const RIGHT: &str = "1\n25\n";

    fn run(end: End, stdout: &str, seconds: f64, memory_mb: f64) -> Run {
        let time = Duration::from_secs_f64(seconds);
        let usage = Some(Usage { cpu: time, memory_mb });
        Run { end, stdout: stdout.into(), time, usage, ..Run::default() }
    }

    fn answers() -> [String; 2] {
        ["1".into(), "25".into()]
    }

    #[test]
    fn each_run_has_its_verdict_by_default_when_strict_and_with_a_time_limit() {
        let crash = End::Crashed { status: String::new(), has_filled_stack: false };
        let (slow, wrong, sleep) =
            (Some(TimeLimit), Some(WrongAnswer), Duration::from_millis(1800));
        let table = [
            (run(End::Normal, " 1 25", 1.0, 256.0), [None; 3]),
            (run(End::Normal, RIGHT, 1.2, 9.0), [None, slow, None]),
            (run(End::Normal, RIGHT, 2.1, 9.0), [slow, slow, None]),
            (run(End::Normal, RIGHT, 5.1, 9.0), [slow; 3]),
            (run(End::Normal, RIGHT, 0.1, 257.0), [Some(MemoryLimit); 3]),
            (run(End::Normal, "1 26", 1.2, 300.0), [wrong; 3]),
            (run(End::Normal, "1", 0.1, 9.0), [wrong; 3]),
            (run(End::TimedOut, "", 0.0, 9.0), [slow; 3]),
            (run(End::TimedOut, "1\n2", 2.0, 9.0), [slow; 3]),
            (run(End::TimedOut, RIGHT, 2.0, 9.0), [slow; 3]),
            (run(End::TimedOut, "1\n2\n", 2.0, 9.0), [wrong; 3]),
            (run(End::OutOfMemory, "1\n", 0.5, 800.0), [Some(MemoryLimit); 3]),
            (run(End::OutOfMemory, "1 25 3", 0.5, 800.0), [wrong; 3]),
            (run(crash, RIGHT, 9.0, 300.0), [Some(RuntimeError); 3]),
            (run(End::TooMuchOutput, RIGHT, 0.1, 9.0), [Some(OutputLimit); 3]),
            (Run { time: sleep, ..run(End::Normal, RIGHT, 0.0, 9.0) }, [None, slow, None]),
        ];
        let rules = [(None, false), (None, true), (Some(Duration::from_secs(5)), false)]
            .map(|(time_limit, is_strict)| Rule::new(ALLOWED, time_limit, is_strict));
        for (run, expected) in table {
            assert_eq!(rules.map(|rule| rule.verdict(&answers(), &run)), expected, "{run:?}");
        }
    }

    #[test]
    fn a_failure_counts_when_it_comes_again() {
        let failed = |verdict, run, is_erratic| Decision::Failed { verdict, run, is_erratic };
        // A letter for each run: it Passes, is Wrong, or is too Slow.
        let table = [
            ("P", &[][..], 0, Decision::Passed),
            ("W", &[], 0, Decision::Repeat),
            ("WW", &[], 0, failed(WrongAnswer, 1, false)),
            ("WPP", &[], 0, Decision::Repeat),
            ("WPW", &[], 0, failed(WrongAnswer, 2, true)),
            ("WPPP", &[], 0, Decision::Fluke),
            ("WPPP", &[], 1, failed(WrongAnswer, 0, true)),
            ("W", &[WrongAnswer], 0, failed(WrongAnswer, 0, false)),
            ("W", &[TimeLimit], 0, Decision::Repeat),
            ("S", &[WrongAnswer], 0, Decision::Repeat),
            ("S", &[TimeLimit], 0, failed(TimeLimit, 0, false)),
            ("SS", &[], 0, failed(TimeLimit, 1, false)),
            ("SW", &[], 0, failed(WrongAnswer, 1, false)),
            ("WS", &[], 0, failed(WrongAnswer, 0, false)),
            ("SP", &[], 9, Decision::Fluke),
        ];
        for (letters, verdicts, flukes, expected) in table {
            let run = |letter| match letter {
                'P' => run(End::Normal, RIGHT, 0.1, 9.0),
                'W' => run(End::Normal, "0", 0.1, 9.0),
                _ => run(End::TimedOut, "", 2.0, 9.0),
            };
            let runs: Vec<_> = letters.chars().map(run).collect();
            let history = History { verdicts: verdicts.into(), flukes };
            let decision =
                Rule::new(ALLOWED, None, false).decide(&answers(), true, &runs, &history);
            assert_eq!(decision, expected, "{letters} after {history:?}");
        }
        let on_small_test = |seconds| {
            let runs = [run(End::TimedOut, "", seconds, 9.0)];
            Rule::new(ALLOWED, None, false).decide(&answers(), false, &runs, &History::default())
        };
        assert_eq!([2.0, 0.1].map(on_small_test), [failed(TimeLimit, 0, false), Decision::Repeat]);
    }
}
