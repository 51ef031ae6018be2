//! What judging found, in sentences.

use gridio::printable;

use super::entry::Entry;
use crate::commands::report;
use crate::judge::{Clue, Fault, Location, Rejection, Remark, Share, shrink};
use crate::view::counted;

/// The most characters that are shown of a line of the source.
const SHOWN_CODE: usize = 160;

const NARROW_LONG: &str = "It uses `long`, which has 32 bits here but 64 on BOJ. If it needs \
    64, write `long long` and judge it again.";
const NO_SANITIZERS: &str = "No line can be given, because this compiler has no sanitizers.";

/// All but the verdict and the failing input.
pub(super) fn sentences(entry: &Entry) -> Vec<String> {
    let mut sentences = Vec::from_iter(usage(entry));
    sentences.extend(entry.rejection().map(causes).unwrap_or_default());
    if let Some(flukes @ 1..) = entry.findings().map(|findings| findings.flukes) {
        sentences.push(format!(
            "{} failed but passed when repeated alone, and did not count. A busy machine can do \
             that, as can a file that runs share, or uninitialised memory.",
            counted(flukes, "run")
        ));
    }
    let saved = entry.saved.as_deref().map(report::path);
    sentences.extend(saved.map(|path| format!("Saved as {path}, with its .ans.")));
    sentences
}

/// Only for a program whose answers were all right.
fn usage(entry: &Entry) -> Option<String> {
    entry.is_within_limits()?;
    let peak = entry.peak()?;
    let seconds = peak.time.as_secs_f64();
    let used = match peak.memory_mb {
        Some(memory) => format!("{seconds:.2} s of CPU time and {memory:.0} MB"),
        None => format!("{seconds:.2} s on the clock; memory is not measured here"),
    };
    let stopped = if peak.is_cut_short { " A worst-case file was stopped unfinished." } else { "" };
    let language = entry.language.map_or("C++", |language| language.name);
    let limits = entry.limits;
    let conclusion = match (peak.is_too_slow(limits), peak.is_too_large(limits)) {
        (false, false) => "",
        (true, false) => ", so on this machine it is too slow",
        (false, true) => ", so it uses too much memory",
        (true, true) => ", so on this machine it is too slow and uses too much memory",
    };
    Some(format!(
        "The most that a run took was {used}.{stopped}\n\
         The contest allows {} s and {} MB for {language}{conclusion}.",
        limits.time.as_secs_f64(),
        limits.memory_mb
    ))
}

fn causes(rejection: &Rejection) -> Vec<String> {
    let mut sentences: Vec<_> = rejection.remarks.iter().map(|&found| remark(found)).collect();
    let Location { fault: found, lacks_sanitizers, has_narrow_long } = &rejection.location;
    sentences.extend(found.as_ref().map(fault));
    sentences.extend(rejection.clues.iter().enumerate().map(|(index, found)| clue(found, index)));
    for (index, mistake) in rejection.mistakes.iter().flatten().enumerate() {
        let also = if index > 0 { "also " } else { "" };
        sentences.push(format!("It {also}behaves like `{}`: {}", mistake.id, mistake.sentence));
    }
    if sentences.is_empty() && rejection.mistakes.is_some() {
        sentences.push("Its answers match no known mistake, and no kind of map stands out.".into());
    }
    if !rejection.remarks.iter().any(|remark| remark.is_about_form()) {
        sentences.extend(has_narrow_long.then(|| NARROW_LONG.into()));
        sentences.extend(lacks_sanitizers.then(|| NO_SANITIZERS.into()));
    }
    if rejection.ran_out {
        sentences.push(format!(
            "Shrinking stopped at its budget of {} runs or {} s: --save and then --input go on \
             from here.",
            shrink::MAX_RUNS,
            shrink::MAX_TIME.as_secs()
        ));
    }
    sentences
}

fn clue(Clue { case_trait, with, without }: &Clue, index: usize) -> String {
    let opening = if index == 0 { "It" } else { "Of those others, it" };
    format!(
        "{opening} fails {} of {} maps {}, and {} of {} others.",
        with.failed, with.tried, case_trait.phrase, without.failed, without.tried
    )
}

fn fault(Fault { line, code, what }: &Fault) -> String {
    let code = code.chars().take(SHOWN_CODE).collect::<String>().replace('\t', " ");
    let heading = match what {
        Some(what) => format!("At line {line}: {}", printable(in_words(what).as_bytes())),
        None => format!("The error arises at line {line}:"),
    };
    format!("{heading}\n    {line} | {}", printable(code.as_bytes()))
}

/// AddressSanitizer reports only a signal's name or a keyword. Other checks use sentences.
fn in_words(what: &str) -> &str {
    match what {
        "ABRT" | "ILL" | "TRAP" => {
            "the program aborted, as on a failed assertion, an index out of range or an uncaught \
             exception"
        }
        "SEGV" | "BUS" => "it used memory that is not its own, through a bad index or pointer",
        "FPE" => "it divided by zero",
        "stack-overflow" => "the stack overflowed",
        "heap-use-after-free" => "it used memory that had been freed or moved",
        _ if what.ends_with("-overflow") || what.ends_with("-underflow") => {
            "an index is outside its array"
        }
        _ => what,
    }
}

fn remark(remark: Remark) -> String {
    let sentence = match remark {
        Remark::IgnoresInput => {
            "It never read standard input. Look for a leftover `freopen`, a file that it opens, or \
             a crash before it reads."
        }
        Remark::ByteOrderMark => "Its output starts with a byte-order mark, which a judge rejects.",
        Remark::ExtraOutput => {
            "It prints more than one answer for each case: look for debugging text, a label, or \
             two branches that both print."
        }
        Remark::MissingOutput => "It prints fewer answers than there are cases.",
        Remark::AnswersRunTogether => "Its answers are right, but run together: end each line.",
        Remark::Misspelt => "Its answer is right, but must be written exactly as expected.",
        Remark::BadExit => "Its answers are right, but it must then exit with 0, and does not.",
        Remark::DoesNotEnd => "Its answers are right, but it then goes on running.",
        Remark::StackOverflow => {
            "Its stack overflowed: a recursion goes too deep or never ends, or a local array is huge."
        }
        Remark::CarriesState => {
            "Each of these cases passes alone, so something carries over from one to the next."
        }
        Remark::Erratic => {
            "It does not fail in the same way on every run: look for uninitialised memory or \
             randomness."
        }
        Remark::FailsNearlyAll(Share { failed, tried }) => {
            return format!(
                "It fails nearly everything: {failed} of {tried} small maps whose answer is a \
                 positive number. Look for a basic fault, not a corner case."
            );
        }
    };
    sentence.into()
}
