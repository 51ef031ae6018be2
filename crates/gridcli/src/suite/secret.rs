//! The few dozen files that a host keeps secret.
//!
//! A host cannot afford the thousands of runs that `judge` makes. So small cases are chosen to
//! cover each property, which also catches unlisted mistakes. Large cases come from every family.

use std::collections::HashSet;

use gridio::Size;
use itertools::Itertools;

use super::{AnyMap, Mistake, ProblemSpec, PropertyKind, Rng, Sizes, Suite, Test};

/// A test, and what it is for.
pub struct NamedTest {
    pub name: String,
    pub description: String,
    pub test: Test,
}

/// Generates the secret tests, small ones first. All are distinct, and none is among `inputs`.
pub fn secret_tests(
    problem: &'static ProblemSpec,
    seed: u64,
    inputs: HashSet<String>,
) -> anyhow::Result<Vec<NamedTest>> {
    let mut set = Set { problem, tests: Vec::new(), inputs };
    let rng = &mut Rng::new(!seed);
    let [least, most] = problem.shape.sides;
    set.add_of_size(rng, "smallest", Size::new(least, least)?)?;
    set.add_small(Suite::new(problem, seed)?.small_cases()?)?;
    set.add_of_size(rng, "wide", Size::new(most, least + 1)?)?;
    set.add_of_size(rng, "tall", Size::new(least + 1, most)?)?;
    for family in &problem.families {
        let mut full_file = |sizes| {
            (0..problem.shape.cases_per_file)
                .map(|_| problem.sample(family, rng, sizes))
                .try_collect()
        };
        let (middling, largest) = (full_file(Sizes::UpTo(14))?, full_file(Sizes::Largest)?);
        set.add(family.name.into(), format!("{}. Sides of up to 14.", family.about.en), middling)?;
        let largest = Test { family: Some(family), ..Test::new(problem, largest)? };
        let description = format!("{}. As large as a file may be.", family.about.en);
        set.add_test(format!("{}-largest", family.name), description, largest);
    }
    for maps in problem.largest_corner_cases().chunks(problem.shape.cases_per_file) {
        set.add("corner-largest".into(), "The answer is decided in a corner.".into(), maps.into())?;
    }
    set.tests.sort_by_key(|named| named.name.ends_with("-largest"));
    Ok(set.tests)
}

struct Set {
    problem: &'static ProblemSpec,
    tests: Vec<NamedTest>,
    inputs: HashSet<String>,
}

impl Set {
    fn add(&mut self, name: String, description: String, maps: Vec<AnyMap>) -> anyhow::Result<()> {
        self.add_test(name, description, Test::new(self.problem, maps)?);
        Ok(())
    }

    fn add_test(&mut self, name: String, description: String, test: Test) {
        if !test.maps.is_empty() && self.inputs.insert(test.input.clone()) {
            self.tests.push(NamedTest { name, description, test });
        }
    }

    fn add_of_size(&mut self, rng: &mut Rng, name: &str, size: Size) -> anyhow::Result<()> {
        let problem = self.problem;
        let families = problem.families.iter().cycle().skip(1).take(problem.shape.cases_per_file);
        let maps: Vec<_> = families.map(|family| problem.make(family, rng, size)).try_collect()?;
        let different = maps.into_iter().unique_by(ToString::to_string).collect();
        let about = format!("Maps of {} columns and {} rows.", size.width(), size.height());
        self.add(name.into(), about, different)
    }

    /// Adds a file for each property, and one for each known mistake that those files do not catch.
    fn add_small(&mut self, cases: &[Test]) -> anyhow::Result<()> {
        let problem = self.problem;
        // Prefer cases with many properties, since each tests several things at once.
        let all = &problem.properties;
        let lacked =
            |case: &&Test| all.iter().filter(|found| !(found.holds)(&case.maps[0])).count();
        let mut unused = cases.iter().sorted_by_cached_key(lacked).collect_vec();
        let mut take = |is_wanted: &dyn Fn(&Test) -> bool| {
            let found =
                unused.extract_if(.., |case| is_wanted(case)).take(problem.shape.cases_per_file);
            found.map(|case| case.maps[0].clone()).collect_vec()
        };
        for property in all.iter().filter(|it| it.kind == PropertyKind::Own) {
            let (name, about) = (format!("small-{}", property.id), property.maps.en);
            self.add(
                name,
                format!("Small {about}."),
                take(&|case| (property.holds)(&case.maps[0])),
            )?;
        }
        for mistake in &problem.mistakes {
            if !self.tests.iter().any(|named| is_sure_to_fail(mistake, &named.test)) {
                let about =
                    format!("Fails a program of which this is true: {}", mistake.sentence.en);
                let maps = take(&|case| is_sure_to_fail(mistake, case));
                self.add(format!("small-{}", mistake.id), about, maps)?;
            }
        }
        Ok(())
    }
}

/// Whether every variant of `mistake` gets one of the cases wrong.
pub fn is_sure_to_fail(mistake: &Mistake, test: &Test) -> bool {
    let mut cases = test.maps.iter().zip(&test.answers);
    cases.any(|(map, answer)| mistake.always_errs(map, answer))
}
