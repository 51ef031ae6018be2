//! A program's time and memory, in sentences.

use super::entry::Entry;
use crate::judge::{Findings, Growth};
use crate::words::{Lang, en, fill, ko, say, sentence};

pub(super) fn lines(entry: &Entry, findings: &Findings, lang: Lang) -> Vec<String> {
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
        let growth = if is_cut_short { sentence!(GROWTH_CUT_SHORT) } else { sentence!(GROWTH) };
        let is_steep = found.is_steep();
        let cells = (f64::from(large) / f64::from(small)).powi(2).round();
        lines.push(fill!(
            lang,
            growth,
            small,
            large,
            cells,
            times = times.round(),
            usual = usual_times.round()
        ));
        lines.push(if is_steep { say!(lang, CHECK_ALGORITHM) } else { say!(lang, CHECK_CONSTANT) });
    }
    lines.extend((findings.flukes > 0).then(|| say!(lang, FLUKES, runs = findings.flukes)));
    lines
}

fn usage(entry: &Entry, &Findings { peak, .. }: &Findings, lang: Lang) -> [String; 2] {
    let seconds = format!("{:.2}", peak.time.as_secs_f64());
    let mut used = match peak.memory_mb {
        Some(memory) => say!(lang, USAGE, seconds, memory = memory.round()),
        None => say!(lang, USAGE_BY_CLOCK, seconds),
    };
    used.extend(peak.is_cut_short.then(|| format!(" {}", say!(lang, STOPPED_UNFINISHED))));
    let limits = entry.limits;
    let conclusion = match (peak.is_too_slow(limits), peak.is_too_large(limits)) {
        (false, false) => sentence!(WITHIN_LIMITS),
        (true, false) => sentence!(TOO_SLOW),
        (false, true) => sentence!(TOO_LARGE),
        (true, true) => sentence!(TOO_SLOW_AND_LARGE),
    };
    let language = entry.language.map_or("C++", |language| language.name);
    [
        used,
        fill!(
            lang,
            conclusion,
            seconds = limits.time.as_secs(),
            memory = limits.memory_mb,
            language
        ),
    ]
}
