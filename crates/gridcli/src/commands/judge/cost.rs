//! A program's time and memory, in sentences.

use super::entry::Entry;
use crate::judge::cause::Growth;
use crate::judge::grade::{Grade, Verdict};
use crate::suite::Family;
use crate::translation::{Lang, catalogue, say};

pub(super) fn lines(entry: &Entry<'_>, grade: &Grade, lang: Lang) -> Vec<String> {
    let growth = entry.diagnosis.as_ref().and_then(|diagnosis| diagnosis.growth.as_ref());
    let family = entry.failure().and_then(|failure| failure.test.family);
    let mut lines = Vec::new();
    let is_right = entry.is_within_limits().is_some();
    if is_right {
        lines.extend(usage(entry, grade, lang));
    }
    // Name the family only if the program is slow on it. One that hangs would hang on any family.
    let is_about_cost = is_right && (!entry.has_counterexample() || growth.is_some());
    if let Some(Family { name, about, .. }) = family.filter(|_| is_about_cost) {
        lines.push(say!(lang, COSTLY_FAMILY, family = name, about = about.text(lang)));
    }
    if let Some(it @ &Growth { sides: [small, large], times, usual_times, is_cut_short }) = growth {
        let cells = (f64::from(large) / f64::from(small)).powi(2).round();
        let (times, usual) = (times.round(), usual_times.round());
        lines.push(match is_cut_short {
            true => say!(lang, GROWTH_CUT_SHORT, small, large, cells, times, usual),
            false => say!(lang, GROWTH, small, large, cells, times, usual),
        });
        let is_steep = it.is_steep();
        lines.push(if is_steep { say!(lang, CHECK_ALGORITHM) } else { say!(lang, CHECK_CONSTANT) });
    }
    lines.extend((grade.flukes > 0).then(|| say!(lang, FLUKES, runs = grade.flukes)));
    lines
}

fn usage(entry: &Entry<'_>, grade: &Grade, lang: Lang) -> Vec<String> {
    let seconds = format!("{:.2}", grade.time.as_secs_f64());
    let mut used = match grade.memory_mb {
        Some(memory) => say!(lang, USAGE, seconds, memory = memory.round()),
        None => say!(lang, USAGE_BY_CLOCK, seconds),
    };
    if grade.failure.as_ref().is_some_and(|failure| failure.run.was_stopped()) {
        used = format!("{used} {}", say!(lang, STOPPED_UNFINISHED));
    }
    let limits = entry.rule().contest_limit;
    let (seconds, memory) = (limits.time.as_secs(), limits.memory_mb);
    let allowed = match entry.language() {
        Some(language) => say!(lang, ALLOWED, seconds, memory, language = language.name),
        None => say!(lang, ALLOWED_TO_ANY, seconds, memory),
    };
    let limit = entry.rule().fail_above.time.as_secs_f64();
    let standing = match grade.verdict() {
        Some(Verdict::TimeLimit) => Some(say!(lang, FAILS_ABOVE, limit)),
        _ => entry.is_over_contest_time().then(|| say!(lang, OVER_CONTEST_TIME, limit)),
    };
    [used, allowed].into_iter().chain(standing).collect()
}
