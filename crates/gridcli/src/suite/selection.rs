//! The inputs that a program is tried on. A seed fixes them.

use std::collections::HashSet;
use std::sync::OnceLock;

use itertools::Itertools;

use super::{AnyMap, Family, ProblemSpec, Rng, Sizes, Subtask, Test};

/// Some cases from each family.
struct SizeGroup {
    sizes: Sizes,
    /// The number of cases from each family, if one file can hold many cases.
    many: usize,
    /// The number of cases from each family, if each case needs its own run.
    few: usize,
}

/// Small cases. One file holds cases of several families.
const SMALL_GROUPS: [SizeGroup; 5] = [
    SizeGroup { sizes: Sizes::UpTo(3), many: 40, few: 2 },
    SizeGroup { sizes: Sizes::UpTo(5), many: 100, few: 6 },
    SizeGroup { sizes: Sizes::UpTo(8), many: 20, few: 6 },
    SizeGroup { sizes: Sizes::UpTo(14), many: 30, few: 4 },
    SizeGroup { sizes: Sizes::Strip, many: 4, few: 2 },
];
/// Large cases. Each file has one family, so that a slow program can be told which is slow.
const LARGE_GROUPS: [SizeGroup; 2] = [
    SizeGroup { sizes: Sizes::Any, many: 6, few: 2 },
    SizeGroup { sizes: Sizes::Largest, many: 4, few: 2 },
];
/// Kept low, so that a slow program still finishes the file and its answers can be checked.
const LARGE_CASES_PER_FILE: usize = 2;
/// A round of small cases has one for each mistake and property, and some of any kind.
const ROUNDS: usize = 24;
const ORDINARY_PER_ROUND: usize = 12;
/// Ordinary cases after the rounds, to catch a rare fault. Only added if cases can share a run.
const FURTHER_PER_FAMILY: usize = 120;
/// A round of large cases has one from each family.
const LARGE_ROUNDS: usize = 6;
/// How many of the small cases are also used for grading, if each needs its own run.
const AIMED_TESTS: usize = 90;
/// The search for cases that show a mistake or a property gives up after this many maps.
const SEARCH_LIMIT: usize = 3000;

/// A long thin map is inserted among the small cases at this interval.
const STRIP_SPACING: usize = 25;
/// How many maps a subtask's cases are chosen from.
const SUBTASK_CANDIDATES: usize = 300;
/// The most cases in a subtask, if each needs its own run.
const SUBTASK_RUNS: usize = 60;
/// This many subtasks, from the first, have one square map in each file. A program that swaps width and
/// height, or forgets to reset its state between cases, can still pass those.
const FORGIVING_SUBTASKS: usize = 2;
/// How many of a subtask's cases depend on the seed. That defeats a table of hard-coded answers, but is
/// too few to change a mark.
const SEEDED_PER_SUBTASK: usize = 2;

/// A part of the suite, made on first use. An error is kept as text, so that it can be copied.
type Made<T> = OnceLock<Result<Vec<T>, String>>;

/// Each part is made when it is first needed, and then serves a whole class.
pub struct Suite {
    pub problem: &'static ProblemSpec,
    seed: u64,
    pub first: Test,
    parts: Parts,
}

#[derive(Default)]
struct Parts {
    tests: Made<Test>,
    small_cases: Made<Test>,
    large_cases: Made<Test>,
    worst_cases: Made<Test>,
    subtask_tests: Made<Vec<Test>>,
}

impl Suite {
    pub fn new(problem: &'static ProblemSpec, seed: u64) -> anyhow::Result<Self> {
        let first = Test::new(problem, vec![problem.first_case.clone()])?;
        Ok(Self { problem, seed, first, parts: Parts::default() })
    }

    /// Whether one file can hold many cases.
    fn holds_many(&self) -> bool {
        self.problem.shape.cases_per_file > 1
    }

    /// Each part has its own generator, so that the order in which they are made does not matter.
    fn rng(&self, part: u64) -> Rng {
        Rng::new(self.seed ^ part << 56)
    }

    fn count(&self, group: &SizeGroup) -> usize {
        if self.holds_many() { group.many } else { group.few }
    }

    /// The tests for the verdict: the first case, and then cases from small to large.
    pub fn tests(&self) -> anyhow::Result<&[Test]> {
        made_once(&self.parts.tests, || {
            let (problem, rng) = (self.problem, &mut self.rng(0));
            let mut tests = vec![self.first.clone()];
            for group in &SMALL_GROUPS {
                let mut maps = from_each_family(problem, rng, group.sizes, self.count(group))?;
                if matches!(group.sizes, Sizes::UpTo(8)) {
                    let count = if self.holds_many() { usize::MAX } else { AIMED_TESTS };
                    maps.extend(
                        self.small_cases()?.iter().take(count).map(|case| case.maps[0].clone()),
                    );
                }
                tests.extend(Test::pack(problem, &maps, usize::MAX)?);
            }
            let cases = LARGE_CASES_PER_FILE.min(problem.shape.cases_per_file);
            for group in &LARGE_GROUPS {
                // Make a family's maps one after another, so that it cycles through all its variants.
                for family in &problem.families {
                    for _ in 0..self.count(group) / cases {
                        tests.push(self.file_of(family, rng, group.sizes, cases)?);
                    }
                }
            }
            tests.extend(Test::pack(problem, &problem.largest_corner_cases(), cases)?);
            // Some families have only one map of a size.
            Ok(tests.into_iter().unique_by(|test| test.input.clone()).collect())
        })
    }

    fn file_of(
        &self,
        family: &'static Family,
        rng: &mut Rng,
        sizes: Sizes,
        cases: usize,
    ) -> anyhow::Result<Test> {
        let maps = (0..cases).map(|_| self.problem.sample(family, rng, sizes)).try_collect()?;
        Ok(Test { family: Some(family), ..Test::new(self.problem, maps)? })
    }

    /// Tests of one small case each, for finding the cause of a failure.
    pub fn small_cases(&self) -> anyhow::Result<&[Test]> {
        made_once(&self.parts.small_cases, || {
            let (problem, rng) = (self.problem, &mut self.rng(1));
            // Add a few long thin maps, so that some cases have the property `largest-side`.
            let strips = from_each_family(problem, rng, Sizes::Strip, 1)?;
            let mut maps = aimed(problem, small_maps(problem, rng).take(SEARCH_LIMIT))?;
            for (round, strip) in (1..).zip(strips) {
                maps.insert(maps.len().min(round * STRIP_SPACING), strip);
            }
            if self.holds_many() {
                maps.extend(from_each_family(problem, rng, Sizes::UpTo(10), FURTHER_PER_FAMILY)?);
            }
            // A case that came twice would count as two pieces of evidence.
            let cases = Test::pack(problem, &maps, 1)?;
            Ok(cases.into_iter().unique_by(|case| case.input.clone()).collect())
        })
    }

    /// The tests of each subtask except the last, which uses all the other tests.
    pub fn subtask_tests(&self) -> anyhow::Result<&[Vec<Test>]> {
        let problem = self.problem;
        let tests_of = |(index, subtask): (usize, &Subtask)| {
            let is_forgiving = index < FORGIVING_SUBTASKS;
            let fits = |map: &AnyMap| !is_forgiving || map.size().width() == map.size().height();
            let candidates = |rng| {
                small_maps(problem, rng)
                    .filter_ok(fits)
                    .filter_map_ok(|map| map.restricted(subtask.id))
            };
            let (fixed, seeded) = (&mut Rng::new(u64::MAX), &mut self.rng(4));
            let mut maps = aimed(problem, candidates(fixed).take(SUBTASK_CANDIDATES))?;
            let shares_files = self.holds_many() && !is_forgiving;
            maps.truncate(if shares_files { usize::MAX } else { SUBTASK_RUNS });
            for map in candidates(seeded).take(SEEDED_PER_SUBTASK) {
                maps.push(map?);
            }
            Ok(Test::pack(problem, &maps, if shares_files { usize::MAX } else { 1 })?)
        };
        made_once(&self.parts.subtask_tests, || {
            problem.subtasks.iter().dropping_back(1).enumerate().map(tests_of).collect()
        })
    }

    /// Tests of one large case each, for a failure that small cases do not show.
    pub fn large_cases(&self) -> anyhow::Result<&[Test]> {
        made_once(&self.parts.large_cases, || {
            let (problem, rng) = (self.problem, &mut self.rng(2));
            let families =
                problem.families.iter().cycle().take(LARGE_ROUNDS * problem.families.len());
            let cases = families.map(|family| {
                let is_largest = matches!(family.sizes, Sizes::Largest) || rng.chance(0.3);
                let sizes = if is_largest { Sizes::Largest } else { Sizes::Any };
                Ok(Test::new(problem, vec![problem.sample(family, rng, sizes)?])?)
            });
            let mut cases: Vec<_> = cases.collect::<anyhow::Result<_>>()?;
            let corners = Test::pack(problem, &problem.largest_corner_cases(), 1)?;
            let second_round = problem.families.len();
            cases.splice(second_round..second_round, corners);
            Ok(cases)
        })
    }

    /// For each family, a file filled with maximum-size cases. Empty if a file holds only one case,
    /// since `tests` then has those files already.
    pub fn worst_cases(&self) -> anyhow::Result<&[Test]> {
        made_once(&self.parts.worst_cases, || {
            let (problem, rng) = (self.problem, &mut self.rng(3));
            let families = problem.families.iter().filter(|_| self.holds_many());
            // Those that are meant for the largest size tend to be the hardest.
            let hardest_first =
                families.sorted_by_key(|family| !matches!(family.sizes, Sizes::Largest));
            let cases = problem.shape.cases_per_file;
            hardest_first.map(|family| self.file_of(family, rng, Sizes::Largest, cases)).collect()
        })
    }
}

fn made_once<T>(
    cell: &Made<T>,
    make: impl FnOnce() -> anyhow::Result<Vec<T>>,
) -> anyhow::Result<&[T]> {
    let made = cell.get_or_init(|| make().map_err(|error| format!("{error:#}")));
    made.as_deref().map_err(|message| anyhow::anyhow!("{message}"))
}

fn from_each_family(
    problem: &ProblemSpec,
    rng: &mut Rng,
    sizes: Sizes,
    count: usize,
) -> anyhow::Result<Vec<AnyMap>> {
    let families = problem.families.iter().cycle().take(count * problem.families.len());
    families.map(|family| problem.sample(family, rng, sizes)).collect()
}

/// Endless maps with sides of up to 8, from each family in turn.
fn small_maps(
    problem: &ProblemSpec,
    rng: &mut Rng,
) -> impl Iterator<Item = anyhow::Result<AnyMap>> {
    problem.families.iter().cycle().map(|family| {
        let sizes = Sizes::UpTo(rng.pick(&[4, 6, 6, 8]));
        problem.sample(family, rng, sizes)
    })
}

/// Chooses distinct `maps` to expose each mistake and each property. They come in rounds, with one
/// map for each in every round, so that any prefix of the result is varied.
fn aimed(
    problem: &ProblemSpec,
    maps: impl Iterator<Item = anyhow::Result<AnyMap>>,
) -> anyhow::Result<Vec<AnyMap>> {
    let properties = &problem.properties;
    let aims = problem.mistakes.len() + properties.len();
    // Each map goes to the first list that wants it. There is a list for each mistake and property,
    // and the lists after those take any map.
    let mut lists = vec![Vec::new(); aims + ORDINARY_PER_ROUND];
    let mut taken = HashSet::new();
    for map in maps {
        let map = map?;
        let answer = map.answer()?;
        let is_wanted = |aim: usize| match aim.checked_sub(problem.mistakes.len()) {
            None => problem.mistakes[aim].always_errs(&map, &answer),
            Some(index) => properties.get(index).is_none_or(|property| (property.holds)(&map)),
        };
        let aim = (0..lists.len()).find(|&aim| lists[aim].len() < ROUNDS && is_wanted(aim));
        if let Some(aim) = aim.filter(|_| taken.insert(map.to_string())) {
            lists[aim].push(map);
        }
    }
    let round = |round: usize| lists.iter().filter_map(move |list| list.get(round).cloned());
    Ok((0..ROUNDS).flat_map(round).collect())
}
