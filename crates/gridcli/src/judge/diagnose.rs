//! Naming a mistake. A wrong diagnosis is worse than none, so a name needs all of these:
//!
//! - the wrong solver gives the program's answer on the failing input;
//! - the two agree on every probe: cases that show this mistake, cases that show each of the
//!   others, and ordinary ones;
//! - no other wrong solver does as well.

use itertools::Itertools;

use super::trial::{End, Examiner, Failure, Run};
use super::{Diagnosis, Stage, parallel};
use crate::suite::selection::{counterexamples, samples};
use crate::suite::{Dice, Generate, Mistake, Sizes, Test};

/// Probes that show each mistake, and ordinary ones, where a file holds many cases and one.
const PROBES: [(usize, usize); 2] = [(30, 300), (12, 60)];
/// The wrong solvers are plain ones, and too slow for more cells than this.
const MAX_CELLS: usize = 1000;

pub(super) fn name<P: Generate>(
    examiner: &Examiner<'_>,
    failure: &Failure<P>,
) -> anyhow::Result<Option<&'static Mistake<P::Map>>> {
    if failure.test.maps.iter().map(|map| P::size(map).area()).sum::<usize>() > MAX_CELLS {
        return Ok(None);
    }
    let suspects: Vec<_> = P::MISTAKES
        .iter()
        .filter(|mistake| explains(mistake, &failure.test, &failure.run))
        .collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let (each, ordinary) = PROBES[usize::from(P::CONTEST.cases_per_file == 1)];
    let mut dice = Dice::new(0);
    let mut maps = counterexamples::<P>(&mut dice, each)?.concat();
    for map in samples::<P>(&mut dice, Sizes::UpTo(8)).take(ordinary) {
        maps.push(map?);
    }
    maps.retain(|map| !suspects.iter().any(|suspect| suspect.may_break_down(map)));
    let probes = Test::<P>::pack(&maps, usize::MAX)?;

    examiner.progress.begin(Stage::Naming, probes.len());
    let clears_all = |explained: &Vec<bool>| !explained.contains(&true);
    let explained_by = |probe: &Test<P>| {
        let run = examiner.run(probe)?;
        Ok(suspects.iter().map(|suspect| explains(suspect, probe, &run)).collect())
    };
    let results = parallel::map_until(&probes, explained_by, clears_all)?;
    let explains_all = |index: usize| results.iter().all(|explained| explained[index]);
    let remaining = (0..suspects.len()).filter(|&index| explains_all(index));
    Ok(remaining.exactly_one().ok().map(|index| suspects[index]))
}

fn explains<P: Generate>(mistake: &Mistake<P::Map>, test: &Test<P>, run: &Run) -> bool {
    if run.end != End::Normal {
        return test.maps.iter().any(|map| mistake.may_break_down(map));
    }
    run.tokens().count() == test.maps.len()
        && test.maps.iter().zip(run.tokens()).all(|(map, token)| mistake.allows(map, token))
}

/// For a failure that could not be shrunk to one case.
pub(super) fn several_cases<P: Generate>(
    examiner: &Examiner<'_>,
    failure: &Failure<P>,
) -> anyhow::Result<Diagnosis<P>> {
    let alone = examiner.run_to_first_failure(&Test::<P>::pack(&failure.test.maps, 1)?)?;
    Ok(if alone.failure.is_none() { Diagnosis::NeedsSeveralCases } else { Diagnosis::Unknown })
}
