//! Faults that are not in the algorithm: in reading, printing, ending, and between cases.

use itertools::Itertools;

use crate::judge::cause::observation::Observation;
use crate::judge::cause::share::Share;
use crate::judge::grade::{Failure, Verdict};
use crate::judge::run::{End, Fault, Run};
use crate::translation::Sentence;

/// How the languages' runtimes report a full stack.
const STACK_MESSAGES: [&str; 4] = [
    "RecursionError: maximum recursion depth",
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
];
/// The failure rate that counts as nearly all. A broken program gets a few right by chance.
const NEARLY_ALL: f64 = 0.85;
/// A failure rate from fewer cases than this is not reliable.
const LEAST_CASES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    IgnoresInput,
    /// It gives one answer to every input.
    ConstantOutput,
    PrintsInfinity,
    ByteOrderMark,
    ExtraOutput,
    MissingOutput,
    AnswersRunTogether,
    OutOfOrder,
    /// The right answer, written differently.
    Misspelt,
    /// It prints the right answers, and then fails.
    BadExit,
    /// It prints the right answers, and then hangs.
    DoesNotEnd,
    StackOverflow,
    CarriesState,
    /// The failing input has also passed.
    Erratic,
    /// How many it fails, of the small cases whose answer is a positive number.
    FailsNearlyAll(Share),
}

impl Remark {
    /// Its id, its sentence, and whether it puts the fault in reading or printing and not in solving.
    fn row(self) -> (&'static str, Sentence, bool) {
        use crate::translation::catalogue::*;
        match self {
            Self::IgnoresInput => ("ignores-input", IGNORES_INPUT, true),
            Self::ConstantOutput => ("constant-output", CONSTANT_OUTPUT, false),
            Self::PrintsInfinity => ("prints-infinity", PRINTS_INFINITY, false),
            Self::ByteOrderMark => ("extra-output", BYTE_ORDER_MARK, true),
            Self::ExtraOutput => ("extra-output", EXTRA_OUTPUT, true),
            Self::MissingOutput => ("missing-output", MISSING_OUTPUT, false),
            Self::AnswersRunTogether => ("answers-run-together", ANSWERS_RUN_TOGETHER, true),
            Self::OutOfOrder => ("out-of-order", OUT_OF_ORDER, true),
            Self::Misspelt => ("misspelt-answer", MISSPELT, true),
            Self::BadExit => ("bad-exit", BAD_EXIT, true),
            Self::DoesNotEnd => ("does-not-end", DOES_NOT_END, true),
            Self::StackOverflow => ("stack-overflow", STACK_OVERFLOW, false),
            Self::CarriesState => ("carries-state", CARRIES_STATE, false),
            Self::Erratic => ("erratic", ERRATIC, false),
            Self::FailsNearlyAll(_) => ("fails-nearly-all", FAILS_NEARLY_ALL, false),
        }
    }

    pub fn id(self) -> &'static str {
        self.row().0
    }

    /// The remark's text. The one for [`Self::FailsNearlyAll`] still has placeholders to fill.
    pub fn sentence(self) -> Sentence {
        self.row().1
    }

    pub fn is_about_io(self) -> bool {
        self.row().2
    }
}

/// The program left its input `unread` on a pipe. Decides whether it also ignored the input file in
/// the `failed` run. `again` is a repeat of that run.
pub fn ignores_input(failed: &Run, unread: &Run, again: &Run) -> bool {
    // A program that maps its input into memory cannot read a pipe, and acts differently on one.
    // One that prints uninitialised values acts differently on every run.
    let is_alike = |other: &Run| other.end == failed.end && other.stdout == failed.stdout;
    is_alike(unread) || !is_alike(again)
}

/// Only cases with a positive answer count, since a broken program often prints 0, -1 or
/// `Impossible` for everything, and would pass the others.
pub fn fails_nearly_all(seen: &[Observation]) -> Option<Remark> {
    let is_positive = |answer: &str| answer.parse::<i64>().is_ok_and(i64::is_positive);
    let ordinary = seen.iter().filter(|seen| is_positive(&seen.test.answers[0]));
    let share: Share = ordinary.map(Observation::has_failed).collect();
    let is_enough = share.of >= LEAST_CASES || seen.iter().all(Observation::has_failed);
    (is_enough && share.rate() >= NEARLY_ALL).then_some(Remark::FailsNearlyAll(share))
}

pub fn is_constant(seen: &[Observation]) -> bool {
    matches!(seen.iter().map(|seen| &seen.answer).all_equal_value(), Ok(Some(_)))
}

pub fn on_cases_that_pass_alone(Failure { test, run, verdict }: &Failure) -> Option<Remark> {
    let answers = test.answers.iter().map(String::as_bytes);
    if *verdict != Verdict::WrongAnswer {
        Some(Remark::CarriesState)
    } else if run.tokens().flatten().eq(answers.clone().flatten()) {
        Some(Remark::AnswersRunTogether)
    } else if run.tokens().sorted().eq(answers.sorted()) {
        Some(Remark::OutOfOrder)
    } else {
        (run.tokens().count() >= test.answers.len()).then_some(Remark::CarriesState)
    }
}

/// What the failing run shows by itself.
pub fn on_run(failure: &Failure, fault: Option<&Fault>) -> Option<Remark> {
    let Failure { test, run, verdict } = failure;
    let stderr = String::from_utf8_lossy(&run.stderr);
    // Trust a sanitizer's report over our own guess from the peak memory.
    let has_filled_stack = match (&run.end, fault.and_then(|fault| fault.what.as_deref())) {
        (End::Crashed { .. }, Some(what)) => what == "stack-overflow",
        (End::Crashed { has_filled_stack, .. }, None) => *has_filled_stack,
        _ => false,
    };
    // In Java and Python, a thread other than the first may die and leave the exit code 0.
    let has_died = matches!(run.end, End::Crashed { .. }) || stderr.contains("Exception in thread");
    if has_filled_stack || (has_died && STACK_MESSAGES.iter().any(|text| stderr.contains(text))) {
        return Some(Remark::StackOverflow);
    }
    match verdict {
        Verdict::WrongAnswer => on_output(run, &test.answers),
        Verdict::RuntimeError if run.has_printed(&test.answers) => Some(Remark::BadExit),
        Verdict::TimeLimit if run.has_printed(&test.answers) => Some(Remark::DoesNotEnd),
        Verdict::OutputLimit => Some(Remark::ExtraOutput),
        _ => None,
    }
}

fn on_output(run: &Run, answers: &[String]) -> Option<Remark> {
    let tokens: Vec<_> = run.tokens().map(String::from_utf8_lossy).collect();
    let mut wrong = tokens.iter().zip(answers).filter(|(token, answer)| token != answer);
    let is_spelling = |token: &str, answer: &str| match answer.parse::<f64>() {
        Ok(number) => token.parse() == Ok(number),
        Err(_) => strsim::levenshtein(&token.to_lowercase(), &answer.to_lowercase()) <= 2,
    };
    // Such as `#1:5` for 5. A number such as 15 also ends in 5, so numbers do not count.
    let is_labelled =
        |token: &str, answer: &str| token.ends_with(answer) && token.parse::<f64>().is_err();
    if run.stdout.starts_with("\u{feff}".as_bytes()) || run.stdout.starts_with(b"\xff\xfe") {
        Some(Remark::ByteOrderMark)
    } else if tokens.len() > answers.len() {
        Some(Remark::ExtraOutput)
    } else if tokens.len() < answers.len() {
        (tokens.concat() != answers.concat()).then_some(Remark::MissingOutput)
    } else if wrong.clone().all(|(token, answer)| is_spelling(token, answer)) {
        Some(Remark::Misspelt)
    } else {
        wrong.all(|(token, answer)| is_labelled(token, answer)).then_some(Remark::ExtraOutput)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_number_is_not_taken_for_a_fault_in_printing() {
        let remark = |stdout: &str| {
            let run = Run { stdout: stdout.into(), ..Run::default() };
            on_output(&run, &["5".into(), "Never".into()])
        };
        for wrong in ["15 Never", "-5 Never", "5 Impossible", "5 7", "5Never"] {
            assert_eq!(remark(wrong), None, "{wrong}");
        }
        assert_eq!(remark("5.0 NEVER"), Some(Remark::Misspelt));
        assert_eq!(remark("#1:5 #2:Never"), Some(Remark::ExtraOutput));
        assert_eq!(remark("dist 5 Never"), Some(Remark::ExtraOutput));
        assert_eq!(remark("\u{feff}5 Never"), Some(Remark::ByteOrderMark));
        assert_eq!(remark("5"), Some(Remark::MissingOutput));
    }
}
