//! The inputs that a program is tried on. A seed fixes them.

use super::{Dice, Generate, Mistake, Sizes, Test};

/// A stage's sizes, and its cases for each family where a file holds many, and where it holds one.
const STAGES: [(Sizes, [usize; 2]); 7] = [
    (Sizes::UpTo(3), [60, 4]),
    (Sizes::UpTo(5), [200, 20]),
    (Sizes::UpTo(8), [100, 12]),
    (Sizes::UpTo(14), [30, 6]),
    (Sizes::Any, [5, 2]),
    (Sizes::Strip, [4, 2]),
    (Sizes::Largest, [4, 2]),
];
/// Large cases in one file, so that a right program in a slow language is not failed for it.
const LARGE_CASES_PER_FILE: usize = 2;
/// Cases in the suite on which each known mistake is sure to show.
const COUNTEREXAMPLES: usize = 3;
/// The search for counterexamples gives up after this many maps.
const SEARCH_LIMIT: usize = 20_000;

/// Small cases first, so that a failure is small before it is shrunk.
pub(crate) fn tests<P: Generate>(simplest: Test<P>, seed: u64) -> anyhow::Result<Vec<Test<P>>> {
    let mut dice = Dice::new(seed);
    let mut tests = vec![simplest];
    for (sizes, counts) in STAGES {
        let count = P::FAMILIES.len() * counts[usize::from(P::CONTEST.cases_per_file == 1)];
        let mut maps = samples::<P>(&mut dice, sizes).take(count).collect::<Result<Vec<_>, _>>()?;
        if matches!(sizes, Sizes::UpTo(5)) {
            maps.extend(counterexamples::<P>(&mut dice, COUNTEREXAMPLES)?.concat());
        }
        let is_large = matches!(sizes, Sizes::Any | Sizes::Largest);
        tests.extend(Test::pack(&maps, if is_large { LARGE_CASES_PER_FILE } else { usize::MAX })?);
    }
    Ok(tests)
}

/// Endless cases from each family in turn.
pub(crate) fn samples<P: Generate>(
    dice: &mut Dice,
    sizes: Sizes,
) -> impl Iterator<Item = anyhow::Result<P::Map>> {
    P::FAMILIES.iter().cycle().map(move |family| family.sample::<P>(dice, sizes))
}

/// For each known mistake, up to `count` different small cases that all its variants get wrong.
pub(crate) fn counterexamples<P: Generate>(
    dice: &mut Dice,
    count: usize,
) -> anyhow::Result<Vec<Vec<P::Map>>> {
    let mut found = vec![Vec::new(); P::MISTAKES.len()];
    let mut solver = P::Solver::default();
    for map in samples::<P>(dice, Sizes::UpTo(6)).take(SEARCH_LIMIT) {
        let map = map?;
        let answer = P::solve(&mut solver, &map)?.to_string();
        let exposes = |mistake: &Mistake<_>| !mistake.allows(&map, answer.as_bytes());
        for (mistake, maps) in P::MISTAKES.iter().zip(&mut found) {
            if maps.len() < count && exposes(mistake) && !maps.contains(&map) {
                maps.push(map.clone());
            }
        }
        if found.iter().all(|maps| maps.len() == count) {
            break;
        }
    }
    Ok(found)
}
