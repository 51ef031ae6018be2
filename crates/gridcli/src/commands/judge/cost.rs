//! A program's time and memory, in sentences.

use super::entry::Entry;
use crate::judge::Findings;
use crate::judge::cause::Growth;
use crate::judge::grade::Verdict;
use crate::words::{Lang, en, ko, say};

pub(super) fn lines(entry: &Entry<'_>, findings: &Findings, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    let is_right = entry.is_within_limits().is_some();
    if is_right {
        lines.extend(usage(entry, findings, lang));
    }
    // A program that hangs has a family too, but only by chance.
    if let Some(family) = findings.costly_family.filter(|_| is_right || findings.growth.is_some()) {
        lines.push(say!(
            lang,
            COSTLY_FAMILY,
            family = family.name,
            about = family.about.text(lang)
        ));
    }
    if let Some(found) = &findings.growth {
        let Growth { sides: [small, large], times, usual_times, is_cut_short } = *found;
        let is_steep = found.is_steep();
        let cells = (f64::from(large) / f64::from(small)).powi(2).round();
        let (times, usual) = (times.round(), usual_times.round());
        lines.push(match is_cut_short {
            true => say!(lang, GROWTH_CUT_SHORT, small, large, cells, times, usual),
            false => say!(lang, GROWTH, small, large, cells, times, usual),
        });
        lines.push(if is_steep { say!(lang, CHECK_ALGORITHM) } else { say!(lang, CHECK_CONSTANT) });
    }
    lines.extend(
        (findings.grade.flukes > 0).then(|| say!(lang, FLUKES, runs = findings.grade.flukes)),
    );
    lines
}

fn usage(entry: &Entry<'_>, Findings { grade, .. }: &Findings, lang: Lang) -> Vec<String> {
    let seconds = format!("{:.2}", grade.peak.time.as_secs_f64());
    let mut used = match grade.peak.memory_mb {
        Some(memory) => say!(lang, USAGE, seconds, memory = memory.round()),
        None => say!(lang, USAGE_BY_CLOCK, seconds),
    };
    if grade.failure.as_ref().is_some_and(|failure| failure.run.was_stopped()) {
        used = format!("{used} {}", say!(lang, STOPPED_UNFINISHED));
    }
    let (seconds, memory) = (entry.rule.allowed.time.as_secs(), entry.rule.allowed.memory_mb);
    let allowed = match entry.language {
        Some(language) => say!(lang, ALLOWED, seconds, memory, language = language.name),
        None => say!(lang, ALLOWED_TO_ANY, seconds, memory),
    };
    let line = entry.rule.line.time.as_secs_f64();
    let standing = match grade.failure.as_ref().map(|failure| failure.verdict) {
        Some(Verdict::TimeLimit) => Some(say!(lang, OVER_THE_LINE, line)),
        _ => entry.is_close().then(|| say!(lang, CLOSE, line)),
    };
    [used, allowed].into_iter().chain(standing).collect()
}
