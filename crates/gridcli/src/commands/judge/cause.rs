//! Why a program fails, in sentences.

use gridio::printable;

use crate::judge::cause::detectors::{clues::Clue, direction::Direction, remarks::Remark};
use crate::judge::cause::{Cause, Diagnosis, Kind, Share, major};
use crate::judge::run::{Fault, Symptom};
use crate::suite::Mistake;
use crate::translation::{Lang, catalogue, escape_control, say};

/// The most characters that are shown of a line of the source, or of an error's message.
const SHOWN_CHARACTERS: usize = 160;

/// One or two lines for each cause. Minor causes are included only in a full report.
pub(super) fn lines(diagnosis: &Diagnosis, lang: Lang, is_full: bool) -> Vec<String> {
    let is_in_vain = diagnosis.has_surveyed && diagnosis.causes.iter().all(Cause::is_aside);
    let no_cause = (is_in_vain && !diagnosis.is_interrupted).then(|| say!(lang, NO_CAUSE));
    let first_name = diagnosis.ids(Kind::Name).first().copied();
    let has_filled_stack = diagnosis.ids(Kind::Remark).contains(&Remark::STACK_OVERFLOW.id);
    let describe = |cause: &Cause| match cause {
        Cause::FailsNearlyAll(share) => {
            say!(lang, FAILS_NEARLY_ALL, failed = share.count, tried = share.of)
        }
        Cause::Remark(remark) => remark.sentence.text(lang).into(),
        Cause::Name(named) => {
            let (id, mistake) = (named.mistake.id, named.mistake.sentence.text(lang));
            match first_name == Some(id) {
                true => say!(lang, BEHAVES_LIKE, id, mistake),
                false => say!(lang, ALSO_BEHAVES_LIKE, id, mistake),
            }
        }
        Cause::Symptom(Symptom::Line(found)) => fault(found, has_filled_stack, lang),
        Cause::Symptom(Symptom::RefusedProcess) => say!(lang, REFUSED_PROCESS),
        Cause::Symptom(Symptom::Refused(said)) => say!(lang, REFUSED, said = clipped(said)),
        Cause::Symptom(Symptom::NarrowLong) => say!(lang, NARROW_LONG),
        Cause::Symptom(Symptom::NoSanitizers) => say!(lang, NO_SANITIZERS),
        Cause::AlsoGets(verdict) => say!(lang, ALSO_GETS, verdict = verdict.name().text(lang)),
        Cause::Resemblance(found) => {
            let (id, mistake) = (found.mistake.id, found.mistake.sentence.text(lang));
            let Share { count: explained, of: failed } = found.explained;
            say!(lang, RESEMBLES, explained, failed, id, mistake)
        }
        Cause::Threshold(found) => {
            let (quantity, reached) = (found.quantity.name.text(lang), found.quantity.reached);
            let (least, passed) = (found.least, found.passed_below);
            say!(lang, ONLY_LARGE, quantity, reached, least, passed)
        }
        Cause::Clue(found) => clue(found, lang),
        Cause::Direction(found) => direction(found, lang),
        Cause::Twin(twin) => {
            say!(lang, TWIN, change = twin.change.text(lang), answer = twin.test.answers[0])
        }
    };
    let causes = if is_full { diagnosis.causes.iter().collect() } else { major(&diagnosis.causes) };
    let ran_out = diagnosis.ran_out.then(|| say!(lang, SHRINKING_RAN_OUT));
    let texts = no_cause.into_iter().chain(causes.into_iter().map(describe)).chain(ran_out);
    texts.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect()
}

/// A few words for a table's row.
pub(super) fn label(cause: &Cause, lang: Lang) -> Option<String> {
    Some(match (cause, cause.id()) {
        (Cause::Symptom(Symptom::Line(Fault { line, file: Some(file), .. })), _) => {
            say!(lang, ROW_LINE_IN_FILE, line, file = escape_control(file))
        }
        (Cause::Symptom(Symptom::Line(Fault { line, .. })), _) => say!(lang, ROW_LINE, line),
        (Cause::AlsoGets(verdict), _) => say!(lang, ROW_ALSO, verdict = verdict.name().en),
        (Cause::Symptom(_), _) if !cause.is_aside() => say!(lang, ROW_REFUSED),
        (_, Some((Kind::Resemblance, id))) => say!(lang, ROW_RESEMBLES, id),
        (_, Some((Kind::Clue, id))) => say!(lang, ROW_CLUE, id),
        (_, found) => found?.1.into(),
    })
}

/// The cause without one program's own figures, for the class summary.
pub(super) fn in_general(cause: &Cause, lang: Lang) -> Option<String> {
    let behaves_like =
        |it: &Mistake| say!(lang, BEHAVES_LIKE, id = it.id, mistake = it.sentence.text(lang));
    Some(match cause {
        Cause::Remark(remark) => remark.sentence.text(lang).into(),
        Cause::Name(named) => behaves_like(named.mistake),
        Cause::Resemblance(found) => behaves_like(found.mistake),
        Cause::Clue(clue) => say!(lang, FAILS_ON, maps = clue.property.maps.text(lang)),
        _ => return None,
    })
}

fn clue(found @ Clue { property, with, without, is_further }: &Clue, lang: Lang) -> String {
    let (maps, Share { count: failed, of: tried }) = (property.maps.text(lang), with);
    let others = match *without {
        Share { count: 0, of: others } => say!(lang, NO_OTHERS_FAIL, others),
        Share { count: failed, of: others } => say!(lang, OTHERS_FAIL, failed, others),
    };
    let counted = match failed == tried {
        true => say!(lang, ALL_FAIL, tried, maps),
        false => say!(lang, SOME_FAIL, failed, tried, maps),
    };
    let counts = match is_further {
        false => say!(lang, CLUE, counted, others),
        true => say!(lang, FURTHER_CLUE, counted, others),
    };
    if found.has_advice() { format!("{counts} {}", property.advice.text(lang)) } else { counts }
}

fn direction(Direction { hint, share, amount, .. }: &Direction, lang: Lang) -> String {
    let Share { count, of: wrong } = share;
    let mut parts = vec![match hint.is_high {
        true => say!(lang, TOO_HIGH, count, wrong),
        false => say!(lang, TOO_LOW, count, wrong),
    }];
    parts.extend(amount.map(|amount| say!(lang, OFF_BY, amount)));
    parts.push(hint.meaning.text(lang).into());
    parts.join(" ")
}

pub(super) fn clipped(text: &str) -> String {
    printable(text.chars().take(SHOWN_CHARACTERS).collect::<String>().replace('\t', " ").as_bytes())
}

/// A heading and the line of code. If `is_told`, a remark has already said what happened.
fn fault(Fault { file, line, code, what }: &Fault, is_told: bool, lang: Lang) -> String {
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
    format!("{heading}\n    {line} | {}", clipped(code))
}
