//! Why a program fails, in sentences.

use gridio::printable;

use crate::judge::Rejection;
use crate::judge::cause::{Clue, Remark, Resemblance, Share};
use crate::judge::run::{Fault, Location};
use crate::words::{Lang, en, fill, ko, say, sentence};

/// The most characters that are shown of a line of the source, or of an error's message.
const SHOWN_CHARACTERS: usize = 160;

/// A line for each finding, the surest first. Unless it `is_full`, a clue is left out where a
/// mistake already accounts for it.
pub(super) fn lines(rejection: &Rejection, lang: Lang, is_full: bool) -> Vec<String> {
    let Rejection { remarks, mistakes, resembles, clues, location, .. } = rejection;
    let Location { fault: found, lacks_sanitizers, has_narrow_long, was_refused } = location;
    let names = mistakes.as_deref().unwrap_or_default();
    let (vague, exact): (Vec<_>, Vec<_>) =
        remarks.iter().copied().partition(|remark| matches!(remark, Remark::FailsNearlyAll(_)));
    let mut lines: Vec<_> = exact.into_iter().map(|found| remark(found, lang)).collect();
    for (index, name) in names.iter().enumerate() {
        let opening =
            if index == 0 { sentence!(BEHAVES_LIKE) } else { sentence!(ALSO_BEHAVES_LIKE) };
        lines.push(fill!(lang, opening, id = name.id, mistake = name.sentence.text(lang)));
    }
    if let Some(found) = found {
        lines.extend(fault(found, remarks.contains(&Remark::StackOverflow), lang));
    }
    lines.extend(was_refused.then(|| say!(lang, REFUSED)));
    lines.extend(resembles.iter().map(|&Resemblance { mistake, explained, failed, .. }| {
        say!(
            lang,
            RESEMBLES,
            explained,
            failed,
            id = mistake.id,
            mistake = mistake.sentence.text(lang)
        )
    }));
    lines.extend(rejection.threshold.iter().filter(|_| names.is_empty()).map(|found| {
        let (quantity, reached) = (found.quantity.name.text(lang), found.quantity.reached);
        say!(lang, ONLY_LARGE, quantity, reached, least = found.least, passed = found.passed_below)
    }));
    let new_clues = clues
        .iter()
        .enumerate()
        .filter(|(_, clue)| is_full || (names.is_empty() && !clue.is_explained));
    let count = lines.len();
    lines.extend(new_clues.map(|(index, found)| clue(found, index > 0, lang)));
    let has_pointer = lines.len() > count || !names.is_empty();
    lines.extend(
        vague.into_iter().filter(|_| is_full || !has_pointer).map(|found| remark(found, lang)),
    );

    if rejection.is_retry {
        lines.push(say!(lang, ONLY_RETRIED));
    } else if lines.is_empty() && mistakes.is_some() {
        lines.push(say!(lang, NO_CAUSE));
    }
    if !remarks.iter().any(|remark| remark.is_about_form()) {
        lines.extend(has_narrow_long.then(|| say!(lang, NARROW_LONG)));
        lines.extend(lacks_sanitizers.then(|| say!(lang, NO_SANITIZERS)));
    }
    lines.extend(rejection.ran_out.then(|| say!(lang, SHRINKING_RAN_OUT)));
    lines
}

/// The first cause, in words that hold for any program that has it.
pub(super) fn in_general(entry: &super::Entry<'_>, lang: Lang) -> Option<String> {
    let Rejection { mistakes, remarks, clues, .. } = entry.rejection()?;
    let name = mistakes.iter().flatten().map(|name| name.sentence.text(lang).to_owned());
    let remarks = remarks.iter().filter(|it| !matches!(it, Remark::FailsNearlyAll(_)));
    let clues = clues.iter().map(|clue| clue.case_trait.advice.text(lang).to_owned());
    name.chain(remarks.map(|&found| remark(found, lang))).chain(clues).next()
}

/// A clue that `is_further` counts only the maps that the earlier ones left.
fn clue(Clue { case_trait, with, without, .. }: &Clue, is_further: bool, lang: Lang) -> String {
    let sentence = if is_further { sentence!(FURTHER_CLUE) } else { sentence!(CLUE) };
    let (maps, advice) = (case_trait.maps.text(lang), case_trait.advice.text(lang));
    let (Share { failed, tried }, Share { failed: others_failed, tried: others }) = (with, without);
    fill!(lang, sentence, failed, tried, maps, others_failed, others, advice)
}

/// If it `is_told` by a remark, what happened is not said again.
fn fault(Fault { file, line, code, what }: &Fault, is_told: bool, lang: Lang) -> [String; 2] {
    let clipped = |text: &str| {
        printable(
            text.chars().take(SHOWN_CHARACTERS).collect::<String>().replace('\t', " ").as_bytes(),
        )
    };
    // AddressSanitizer reports only a signal's name or a keyword. Other checks use sentences.
    let what = match what.as_deref().filter(|_| !is_told) {
        None | Some("stack-overflow") => say!(lang, AROSE_HERE),
        Some("ABRT" | "ILL" | "TRAP") => say!(lang, ABORTED),
        Some("SEGV" | "BUS") => say!(lang, BAD_ACCESS),
        Some("FPE") => say!(lang, DIVIDED_BY_ZERO),
        Some("heap-use-after-free") => say!(lang, USED_AFTER_FREE),
        Some(what) if what.ends_with("-overflow") || what.ends_with("-underflow") => {
            say!(lang, OUT_OF_BOUNDS)
        }
        Some(what) => clipped(what),
    };
    let heading = match file {
        Some(file) => say!(lang, FAULT_IN_FILE, line, file = clipped(file), what),
        None => say!(lang, FAULT, line, what),
    };
    [heading, format!("    {line} | {}", clipped(code))]
}

fn remark(remark: Remark, lang: Lang) -> String {
    match remark {
        Remark::IgnoresInput => say!(lang, IGNORES_INPUT),
        Remark::ByteOrderMark => say!(lang, BYTE_ORDER_MARK),
        Remark::ExtraOutput => say!(lang, EXTRA_OUTPUT),
        Remark::MissingOutput => say!(lang, MISSING_OUTPUT),
        Remark::AnswersRunTogether => say!(lang, ANSWERS_RUN_TOGETHER),
        Remark::Misspelt => say!(lang, MISSPELT),
        Remark::BadExit => say!(lang, BAD_EXIT),
        Remark::DoesNotEnd => say!(lang, DOES_NOT_END),
        Remark::StackOverflow => say!(lang, STACK_OVERFLOW),
        Remark::CarriesState => say!(lang, CARRIES_STATE),
        Remark::Erratic => say!(lang, ERRATIC),
        Remark::FailsNearlyAll(Share { failed, tried }) => {
            say!(lang, FAILS_NEARLY_ALL, failed, tried)
        }
    }
}
