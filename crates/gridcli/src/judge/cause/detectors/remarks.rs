//! Faults that are not in the algorithm: in reading, printing, ending, and between cases.

use itertools::Itertools;

use crate::judge::cause::{Observation, Share};
use crate::judge::grade::{Failure, Verdict};
use crate::judge::run::{End, Fault, Run, Symptom};
use crate::translation::{Sentence, catalogue::*};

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
pub struct Remark {
    pub id: &'static str,
    pub sentence: Sentence,
    /// Whether it puts the fault in reading or printing, and not in solving.
    pub is_about_io: bool,
}

impl Remark {
    pub const IGNORES_INPUT: Self = Self::about_io("ignores-input", IGNORES_INPUT);
    pub const BYTE_ORDER_MARK: Self = Self::about_io("extra-output", BYTE_ORDER_MARK);
    pub const EXTRA_OUTPUT: Self = Self::about_io("extra-output", EXTRA_OUTPUT);
    pub const RUN_TOGETHER: Self = Self::about_io("answers-run-together", ANSWERS_RUN_TOGETHER);
    pub const OUT_OF_ORDER: Self = Self::about_io("out-of-order", OUT_OF_ORDER);
    pub const MISSPELT: Self = Self::about_io("misspelt-answer", MISSPELT);
    pub const BAD_EXIT: Self = Self::about_io("bad-exit", BAD_EXIT);
    pub const DOES_NOT_END: Self = Self::about_io("does-not-end", DOES_NOT_END);
    pub const CONSTANT_OUTPUT: Self = Self::new("constant-output", CONSTANT_OUTPUT);
    pub const PRINTS_INFINITY: Self = Self::new("prints-infinity", PRINTS_INFINITY);
    pub const MISSING_OUTPUT: Self = Self::new("missing-output", MISSING_OUTPUT);
    pub const STACK_OVERFLOW: Self = Self::new("stack-overflow", STACK_OVERFLOW);
    pub const CARRIES_STATE: Self = Self::new("carries-state", CARRIES_STATE);
    pub const ERRATIC: Self = Self::new("erratic", ERRATIC);

    const fn new(id: &'static str, sentence: Sentence) -> Self {
        Self { id, sentence, is_about_io: false }
    }

    const fn about_io(id: &'static str, sentence: Sentence) -> Self {
        Self { id, sentence, is_about_io: true }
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
pub fn fails_nearly_all(seen: &[Observation]) -> Option<Share> {
    let is_positive = |answer: &str| answer.parse::<i64>().is_ok_and(i64::is_positive);
    let ordinary = seen.iter().filter(|seen| is_positive(&seen.test.answers[0]));
    let share: Share = ordinary.map(Observation::has_failed).collect();
    let is_enough = share.of >= LEAST_CASES || seen.iter().all(Observation::has_failed);
    (is_enough && share.rate() >= NEARLY_ALL).then_some(share)
}

pub fn is_constant(seen: &[Observation]) -> bool {
    matches!(seen.iter().map(|seen| &seen.answer).all_equal_value(), Ok(Some(_)))
}

pub fn on_cases_that_pass_alone(Failure { test, run, verdict }: &Failure) -> Option<Remark> {
    let answers = test.answers.iter().map(String::as_bytes);
    if *verdict != Verdict::WrongAnswer {
        Some(Remark::CARRIES_STATE)
    } else if run.tokens().flatten().eq(answers.clone().flatten()) {
        Some(Remark::RUN_TOGETHER)
    } else if run.tokens().sorted().eq(answers.sorted()) {
        Some(Remark::OUT_OF_ORDER)
    } else {
        (run.tokens().count() >= test.answers.len()).then_some(Remark::CARRIES_STATE)
    }
}

/// What the failing run shows by itself.
pub fn on_run(Failure { test, run, verdict }: &Failure, symptoms: &[Symptom]) -> Option<Remark> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    // Trust a sanitizer's report over our own guess from the peak memory.
    let has_filled_stack = match (&run.end, symptoms) {
        (End::Crashed { .. }, [Symptom::Line(Fault { what: Some(what), .. }), ..]) => {
            what == "stack-overflow"
        }
        (End::Crashed { has_filled_stack, .. }, _) => *has_filled_stack,
        _ => false,
    };
    // In Java and Python, a thread other than the first may die and leave the exit code 0.
    let has_died = matches!(run.end, End::Crashed { .. }) || stderr.contains("Exception in thread");
    if has_filled_stack || (has_died && STACK_MESSAGES.iter().any(|text| stderr.contains(text))) {
        return Some(Remark::STACK_OVERFLOW);
    }
    match verdict {
        Verdict::WrongAnswer => on_output(run, &test.answers),
        Verdict::RuntimeError if run.has_printed(&test.answers) => Some(Remark::BAD_EXIT),
        Verdict::TimeLimit if run.has_printed(&test.answers) => Some(Remark::DOES_NOT_END),
        Verdict::OutputLimit => Some(Remark::EXTRA_OUTPUT),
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
        Some(Remark::BYTE_ORDER_MARK)
    } else if tokens.len() > answers.len() {
        Some(Remark::EXTRA_OUTPUT)
    } else if tokens.len() < answers.len() {
        (tokens.concat() != answers.concat()).then_some(Remark::MISSING_OUTPUT)
    } else if wrong.clone().all(|(token, answer)| is_spelling(token, answer)) {
        Some(Remark::MISSPELT)
    } else {
        wrong.all(|(token, answer)| is_labelled(token, answer)).then_some(Remark::EXTRA_OUTPUT)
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
        assert_eq!(remark("5.0 NEVER"), Some(Remark::MISSPELT));
        assert_eq!(remark("#1:5 #2:Never"), Some(Remark::EXTRA_OUTPUT));
        assert_eq!(remark("dist 5 Never"), Some(Remark::EXTRA_OUTPUT));
        assert_eq!(remark("\u{feff}5 Never"), Some(Remark::BYTE_ORDER_MARK));
        assert_eq!(remark("5"), Some(Remark::MISSING_OUTPUT));
    }
}
