//! Why a program fails, in sentences.

use gridio::printable;

use crate::judge::cause::{
    Cause, Clue, Diagnosis, Direction, Kind, Named, Remark, Resemblance, Scope, Share, TestSource,
    Twin,
};
use crate::judge::run::{Fault, Refusal};
use crate::translation::{Lang, catalogue, escape_control, say};

/// The most characters that are shown of a line of the source, or of an error's message.
const SHOWN_CHARACTERS: usize = 160;

/// One or two lines for each cause. Minor causes are included only in a full report.
pub(super) fn lines(diagnosis: &Diagnosis, lang: Lang, is_full: bool) -> Vec<String> {
    let mut lines = Vec::new();
    let is_pointer =
        |it: &Cause| !matches!(it, Cause::Twin(_) | Cause::NarrowLong | Cause::NoSanitizers);
    if diagnosis.surveyed > 0 && !diagnosis.is_interrupted && !diagnosis.causes().any(is_pointer) {
        lines.push(say!(lang, NO_CAUSE));
    }
    let first_name = diagnosis.ids(Kind::Name).first().copied();
    let has_filled_stack = diagnosis.ids(Kind::Remark).contains(&Remark::StackOverflow.id());
    for ranked in diagnosis.causes.iter().filter(|ranked| is_full || !ranked.is_minor) {
        lines.push(match &ranked.cause {
            Cause::Remark(Remark::FailsNearlyAll(share)) => {
                say!(lang, FAILS_NEARLY_ALL, failed = share.count, tried = share.of)
            }
            Cause::Remark(remark) => remark.sentence().text(lang).into(),
            Cause::Name(named) => {
                let (id, mistake) = (named.mistake.id, named.mistake.sentence.text(lang));
                match first_name == Some(id) {
                    true => say!(lang, BEHAVES_LIKE, id, mistake),
                    false => say!(lang, ALSO_BEHAVES_LIKE, id, mistake),
                }
            }
            Cause::Line(found) => {
                lines.extend(fault(found, has_filled_stack, lang));
                continue;
            }
            Cause::Refused(Refusal::NewProcess) => say!(lang, REFUSED_PROCESS),
            Cause::Refused(Refusal::Other(said)) => say!(lang, REFUSED, said = clipped(said)),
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
            Cause::Twin(found) => twin(found, lang),
            Cause::NarrowLong => say!(lang, NARROW_LONG),
            Cause::NoSanitizers => say!(lang, NO_SANITIZERS),
        });
    }
    lines.extend((diagnosis.source == TestSource::SavedFailure).then(|| say!(lang, ONLY_RETRIED)));
    lines.extend(diagnosis.ran_out.then(|| say!(lang, SHRINKING_RAN_OUT)));
    lines
}

/// A few words for a table's row.
pub(super) fn label(cause: &Cause, lang: Lang) -> Option<String> {
    Some(match (cause, cause.id()) {
        (Cause::Line(Fault { line, file: Some(file), .. }), _) => {
            say!(lang, ROW_LINE_IN_FILE, line, file = escape_control(file.as_bytes()))
        }
        (Cause::Line(Fault { line, .. }), _) => say!(lang, ROW_LINE, line),
        (Cause::AlsoGets(verdict), _) => say!(lang, ROW_ALSO, verdict = verdict.name().en),
        (Cause::Refused(_), _) => say!(lang, ROW_REFUSED),
        (_, Some((Kind::Resemblance, id))) => say!(lang, ROW_RESEMBLES, id),
        (_, Some((Kind::Clue, id))) => say!(lang, ROW_CLUE, id),
        (_, found) => found?.1.into(),
    })
}

/// The cause without one program's own figures, for the class summary.
pub(super) fn in_general(cause: &Cause, lang: Lang) -> Option<String> {
    Some(match cause {
        Cause::Remark(Remark::FailsNearlyAll(_)) => return None,
        Cause::Remark(remark) => remark.sentence().text(lang).into(),
        Cause::Name(Named { mistake, .. }) | Cause::Resemblance(Resemblance { mistake, .. }) => {
            say!(lang, BEHAVES_LIKE, id = mistake.id, mistake = mistake.sentence.text(lang))
        }
        Cause::Clue(clue) => say!(lang, FAILS_ON, maps = clue.property.maps.text(lang)),
        _ => return None,
    })
}

fn clue(found @ Clue { property, with, without, scope }: &Clue, lang: Lang) -> String {
    let (maps, Share { count: failed, of: tried }) = (property.maps.text(lang), with);
    let others = match *without {
        Share { count: 0, of: others } => say!(lang, NO_OTHERS_FAIL, others),
        Share { count: failed, of: others } => say!(lang, OTHERS_FAIL, failed, others),
    };
    let counted = match failed == tried {
        true => say!(lang, ALL_FAIL, tried, maps),
        false => say!(lang, SOME_FAIL, failed, tried, maps),
    };
    let counts = match scope {
        Scope::All => say!(lang, CLUE, counted, others),
        Scope::Rest => say!(lang, FURTHER_CLUE, counted, others),
        Scope::Near => say!(lang, NEAR_CLUE, counted, others),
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

fn twin(Twin { change, test, .. }: &Twin, lang: Lang) -> String {
    say!(lang, TWIN, change = change.text(lang), answer = test.answers[0])
}

fn clipped(text: &str) -> String {
    printable(text.chars().take(SHOWN_CHARACTERS).collect::<String>().replace('\t', " ").as_bytes())
}

/// A heading and the line of code. If `is_told`, a remark has already said what happened.
fn fault(Fault { file, line, code, what }: &Fault, is_told: bool, lang: Lang) -> [String; 2] {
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
