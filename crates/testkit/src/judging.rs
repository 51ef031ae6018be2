//! Checks of a problem's families and known mistakes, with the judge run on functions.

use std::collections::HashSet;

use gridcli::commands::Strictness;
use gridcli::judge::cause::{self, Cause, Diagnosis, Kind, TestSource};
use gridcli::judge::grade::{self, Plan, Rule, Runner};
use gridcli::judge::run::{self, Pace, Run, Submission};
use gridcli::suite::secret::secret_tests;
use gridcli::suite::{AnyMap, Guess, PropertyKind, Rng, Sizes, Suite, Typo};
use gridcli::translation::Lang;
use gridcli::view::text::{self, Screen};
use gridcli::view::{Depth, svg};
use gridcli::{App, Limits};
use gridio::{Cell, Size};
use itertools::Itertools;

/// A program made of a function of its input.
struct Function<'a>(&'a (dyn Fn(&str) -> String + Sync));

impl Submission for Function<'_> {
    fn run(&self, input: &str, _: Limits) -> run::Result<Run> {
        Ok(Run { stdout: self.0(input).into(), ..Run::default() })
    }
}

/// What the judge makes of a `program` that turns an input into its output. `None` if it is accepted.
pub fn judge_function(
    suite: &Suite,
    program: &(dyn Fn(&str) -> String + Sync),
) -> Option<Diagnosis> {
    let program = Function(program);
    let grade =
        grade::grade(runner(suite, &program), &Plan { suite, own_tests: &[], is_scored: false })
            .unwrap();
    let failure = grade.failure.as_ref()?;
    Some(
        cause::diagnose(runner(suite, &program), suite, (&grade, failure), TestSource::Suite)
            .unwrap(),
    )
}

fn runner<'a>(suite: &Suite, submission: &'a Function<'_>) -> Runner<'a> {
    let (problem, rule) = (suite.problem, Rule::new(suite.problem.limits, None, false));
    Runner { problem, submission, rule, pace: Pace::NATIVE, jobs: 2, progress: &() }
}

/// Panics unless `input` would pass `validate`, so all that the judge hands out is checked.
fn read_strictly(app: &App, input: &str) -> Vec<AnyMap> {
    let mut cases = (app.read)(Box::new(input.as_bytes()), Strictness::Strict);
    let maps: Vec<_> = app.maps(&mut *cases).unwrap();
    assert!(cases.breaches().is_empty(), "{}\n{input}", cases.breaches()[0]);
    assert!((1..=app.problem().shape.cases_per_file).contains(&maps.len()));
    maps.iter().for_each(|map| drop(right(map)));
    maps
}

fn right(map: &AnyMap) -> Guess {
    Guess::exactly(map.answer().unwrap())
}

fn diagnosis_of(
    app: &App,
    suite: &Suite,
    program: &(dyn Fn(&[AnyMap]) -> Vec<Guess> + Sync),
) -> Option<Diagnosis> {
    judge_function(suite, &|input| {
        program(&read_strictly(app, input)).into_iter().map(printed).collect()
    })
}

fn printed(guess: Guess) -> String {
    match guess {
        Guess::Exactly(answer) => answer + "\n",
        Guess::Infinity => "999999998\n".into(),
        _ => "-7\n".into(),
    }
}

fn names(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.ids(Kind::Name)
}

fn clues(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.ids(Kind::Clue)
}

fn assert_is_drawn(map: &AnyMap) {
    let lang = if map.size().area().is_multiple_of(2) { Lang::En } else { Lang::Ko };
    for depth in [Depth::Question, Depth::Answer, Depth::Distances] {
        let explained = gridcli::view::Explained::new(&**map, depth, lang).unwrap();
        let mut picture = Vec::new();
        svg::write(&mut picture, "", &explained).unwrap();
        let picture = String::from_utf8(picture).unwrap();
        assert!(!picture.contains("NaN") && !picture.contains("inf"), "{picture}");
        text::write(&mut std::io::sink(), Screen::FILE, &explained, "").unwrap();
    }
}

/// Every family is legal at the contest's sizes, can be drawn and told at any, and follows its seed.
pub fn families_are_valid(app: &App) {
    for family in &app.problem().families {
        for sizes in [
            Sizes::UpTo(2),
            Sizes::UpTo(4),
            Sizes::UpTo(9),
            Sizes::Strip,
            family.sizes,
            Sizes::Largest,
        ] {
            let make = |seed| app.problem().sample(family, &mut Rng::new(seed), sizes).unwrap();
            for seed in 0..12 {
                let maps = vec![make(seed)];
                assert!(
                    read_strictly(app, &app.problem().input_file(&maps)) == maps,
                    "{}",
                    family.name
                );
            }
            assert_is_drawn(&make(0));
            assert!(make(0) == make(0), "{} does not follow its seed", family.name);
        }
        for (width, height) in [(1, 2), (2, 1), (1, 300), (300, 1), (130, 110)] {
            let size = Size::new(width, height).unwrap();
            let map = app.problem().make(family, &mut Rng::new(1), size).unwrap();
            assert_eq!(map.size(), size, "{}", family.name);
            assert_is_drawn(&map);
        }
    }
}

/// Wherever a family fits, each of its maps `is_as_promised`. That is given the family's name, and
/// the map as an input.
///
/// Every family fits the contest's largest size, and no two write the same map there.
pub fn families_keep_their_word(app: &App, is_as_promised: fn(&str, &str) -> bool) {
    let [least, most] = app.problem().shape.sides;
    let largest = Size::new(most, most).unwrap();
    let small = (1..=6)
        .cartesian_product(1..=6)
        .filter(|(width, height)| width * height >= app.problem().shape.least_cells as u32);
    let sides = small.chain([(13, 10), (least, most), (most, 3), (most, most)]);
    for (family, (width, height)) in app.problem().families.iter().cartesian_product(sides) {
        let size = Size::new(width, height).unwrap();
        for seed in (0..20).filter(|_| (family.fits)(size)) {
            let map = app.problem().make(family, &mut Rng::new(seed), size).unwrap();
            assert!(
                is_as_promised(family.name, &map.to_string()),
                "{}, seed {seed}:\n{map}",
                family.name
            );
        }
    }
    assert!(app.problem().families.iter().all(|family| (family.fits)(largest)));
    let texts =
        app.problem().families.iter().map(|family| {
            app.problem().make(family, &mut Rng::new(1), largest).unwrap().to_string()
        });
    assert!(texts.into_iter().all_unique());
}

/// The suite has no case that breaks the contest's limits, and the plain solver is right on it.
pub fn right_answers_are_accepted(app: &App) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    let problem = app.problem();
    let sentences = (problem.mistakes.iter().map(|mistake| mistake.sentence))
        .chain(problem.properties.iter().flat_map(|property| [property.maps, property.advice]))
        .chain(problem.hints.iter().map(|hint| hint.meaning))
        .chain(problem.families.iter().map(|family| family.about))
        .chain(problem.subtasks.iter().map(|subtask| subtask.about));
    // These are printed as they are, so a slot would stay unfilled.
    assert_eq!(sentences.flat_map(|it| [it.en, it.ko]).find(|text| text.contains('{')), None);
    assert!(diagnosis_of(app, &suite, &|maps| maps.iter().map(right).collect()).is_none());
    for map in suite.small_cases().unwrap().iter().map(|case| &case.maps[0]) {
        assert_eq!(map.guess(&[], Typo::None), right(map));
    }
}

/// A program that fails on just the cases with one of these properties gets it as its clue, and no name.
pub fn properties_are_found(app: &App, ids: &[&str]) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    for &id in ids {
        let wanted = app.problem().properties.iter().find(|found| found.id == id).expect(id);
        let diagnosis = failing_where(app, &suite, &|_, map| (wanted.holds)(map));
        assert_eq!(clues(&diagnosis), [id]);
        assert!(diagnosis.example.test.maps.iter().all(|map| (wanted.holds)(map)), "{id}");
    }
}

/// A program with a typo in its directions or bounds is told to look there, and gets no name.
pub fn typos_are_pointed_at(app: &App) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    let typos = app.problem().typos.iter().filter(|found| found.id.starts_with("needs-"));
    assert_eq!(typos.clone().unique_by(|found| found.id).count(), 8);
    for wanted in typos {
        let PropertyKind::Typo(typo) = wanted.kind else { panic!("{} is no typo", wanted.id) };
        let program = |maps: &[AnyMap]| maps.iter().map(|map| map.guess(&[], typo)).collect();
        let diagnosis = diagnosis_of(app, &suite, &program).expect(wanted.id);
        let found = [names(&diagnosis), clues(&diagnosis)];
        assert_eq!(found, [vec![], vec![wanted.id]], "{typo:?}");
        assert_eq!(diagnosis.ids(Kind::Resemblance), [""; 0], "{typo:?}");
    }
}

/// A program with the known mistake `id` and a rarer second bug only resembles `id`.
pub fn near_matches_are_no_names(app: &App, id: &str) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    let mistake = app.problem().mistakes.iter().find(|mistake| mistake.id == id).unwrap();
    let answer = |map: &AnyMap| {
        let guess = map.guess(&[(mistake, 0)], Typo::None);
        let checksum: usize = map.to_string().bytes().map(usize::from).sum();
        let is_second_bug = guess == right(map) && checksum.is_multiple_of(41);
        if is_second_bug { Guess::exactly("12.5") } else { guess }
    };
    let diagnosis = diagnosis_of(app, &suite, &|maps| maps.iter().map(answer).collect()).unwrap();
    assert_eq!(names(&diagnosis), [""; 0]);
    assert_eq!(diagnosis.ids(Kind::Resemblance), [id]);
    // The input to show is one of that mistake, and not of the second fault.
    assert_ne!(diagnosis.example.run.stdout, b"12.5\n");
}

/// `is_wrong` is given a case's index in its file. No such program may get a name.
fn failing_where(
    app: &App,
    suite: &Suite,
    is_wrong: &(dyn Fn(usize, &AnyMap) -> bool + Sync),
) -> Diagnosis {
    let answer = |(index, map): (usize, &AnyMap)| {
        if is_wrong(index, map) { Guess::exactly("12.5") } else { right(map) }
    };
    let diagnosis = diagnosis_of(app, suite, &|maps| maps.iter().enumerate().map(answer).collect());
    let diagnosis = diagnosis.expect("it is caught");
    assert_eq!(names(&diagnosis), [""; 0]);
    diagnosis
}

/// Faults that no wrong solver has are caught and shrunk, and get no name.
pub fn unlisted_mistakes_are_caught(app: &App, need_large_maps: &[&str]) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    let [least, most] = app.problem().shape.sides;
    let too_narrow = failing_where(app, &suite, &|_, map| map.size().width() == most).example.test;
    let sizes = too_narrow.maps.iter().map(|map| map.size()).collect_vec();
    assert_eq!(sizes, [Size::new(most, least).unwrap()]);

    let broken = failing_where(app, &suite, &|_, _| true);
    assert!(
        broken.ids(Kind::Remark) == ["constant-output", "fails-nearly-all"]
            && clues(&broken).is_empty()
    );
    assert!(broken.example.test.maps == [app.problem().first_case.clone()]);

    for constant in ["0", "1", "-1", "-3", "999999999"]
        .iter()
        .chain(app.materials.as_ref().unwrap().text_answers)
    {
        let diagnosis =
            diagnosis_of(app, &suite, &|maps| vec![Guess::exactly(constant); maps.len()]);
        let diagnosis = diagnosis.expect("it is caught");
        let is_remark = |it: &Cause| matches!(it, Cause::Remark(_) | Cause::FailsNearlyAll(_));
        assert!(diagnosis.causes.iter().all(is_remark), "{constant}");
        assert_eq!(diagnosis.ids(Kind::Remark)[0], "constant-output", "{constant}");
    }

    let is_arbitrary = |map: &AnyMap| {
        let text = app.problem().input_file(std::slice::from_ref(map));
        text.bytes().zip(1..).map(|(byte, place)| usize::from(byte) * place).sum::<usize>() % 7 < 2
    };
    assert_eq!(clues(&failing_where(app, &suite, &|_, map| is_arbitrary(map))), [""; 0]);

    if app.problem().shape.cases_per_file > 1 {
        let stale = failing_where(app, &suite, &|index, _| index > 0);
        assert!(stale.ids(Kind::Remark) == ["carries-state"] && stale.example.test.maps.len() == 2);
    }

    // Wrong as a known mistake is, but only on some maps.
    for mistake in
        app.problem().mistakes.iter().filter(|mistake| !need_large_maps.contains(&mistake.id))
    {
        let answer = |map: &AnyMap| {
            if is_arbitrary(map) { map.guess(&[(mistake, 0)], Typo::None) } else { right(map) }
        };
        let program = |maps: &[AnyMap]| maps.iter().map(answer).collect();
        let diagnosis = diagnosis_of(app, &suite, &program).expect("it is caught");
        assert_eq!(names(&diagnosis), [""; 0], "part of {} is named", mistake.id);
    }
}

/// For each of several seeds, the suite and the package each drive every quantity as far as it says.
pub fn quantities_are_reached(app: &App) {
    for seed in [0, 1, 2, 3, 8351, u64::MAX] {
        let suite = Suite::new(app.problem(), seed).unwrap();
        let secret = secret_tests(app.problem(), seed, HashSet::new()).unwrap();
        let secret = secret.into_iter().map(|named| named.test).collect_vec();
        for tests in [suite.tests().unwrap(), &secret] {
            for quantity in &app.problem().quantities {
                let large = tests.iter().rev().filter(|test| test.is_large(app.problem()));
                let values = large.flat_map(|test| &test.maps).map(|map| (quantity.of)(map));
                let (name, reached) = (quantity.name.en, quantity.reached);
                let is_reached = values.clone().any(|value| value >= reached);
                assert!(is_reached, "seed {seed}: {name} is only {:?}", values.max());
            }
        }
    }
}

/// A program that has room for only nine tenths of one of the problem's own quantities is caught, and
/// told which.
pub fn lack_of_room_is_pointed_at(app: &App) {
    let suite = Suite::new(app.problem(), 1).unwrap();
    for quantity in app.problem().quantities.iter().skip(3) {
        let room = quantity.reached / 10 * 9;
        let is_wrong = |_, map: &AnyMap| map.size().area() > 400 && (quantity.of)(map) > room;
        let diagnosis = failing_where(app, &suite, &is_wrong);
        let Some(Cause::Threshold(found)) = diagnosis.causes.first() else {
            panic!("no threshold for {}", quantity.name.en)
        };
        assert_eq!((found.quantity.name.en, found.least > room), (quantity.name.en, true));
    }
}

/// Every case of a subtask is legal and small, and `meets_condition`. That is given the subtask's id, and
/// the map as an input. No subtask has only one answer.
pub fn subtasks_keep_their_word(app: &App, meets_condition: fn(&str, &str) -> bool) {
    let subtasks = &app.problem().subtasks;
    assert_eq!(subtasks.iter().map(|subtask| subtask.points).sum::<usize>(), 100);
    let suite = Suite::new(app.problem(), 8351).unwrap();
    for (index, (subtask, tests)) in subtasks.iter().zip(suite.subtask_tests().unwrap()).enumerate()
    {
        for test in tests.iter().filter(|_| index < 2) {
            let size = test.maps.iter().exactly_one().ok().unwrap().size();
            assert_eq!(size.width(), size.height(), "{}", subtask.id);
        }
        for map in tests.iter().flat_map(|test| read_strictly(app, &test.input)) {
            assert!(map.size().width().max(map.size().height()) <= 8);
            assert!(
                subtask.id == "small" || meets_condition(subtask.id, &map.to_string()),
                "{}:\n{map}",
                subtask.id
            );
        }
        assert!(
            tests.iter().flat_map(|test| &test.answers).unique().count() >= 3,
            "{}",
            subtask.id
        );
    }
}

/// On each of ten seeds, each known mistake gets its mark in `expected`, and a constant gets 0.
pub fn marks_do_not_depend_on_the_seed(app: &App, expected: &[(&str, usize)]) {
    let marks_on = |seed| {
        let suite = &Suite::new(app.problem(), seed).unwrap();
        let mark = |answer: &(dyn Fn(&AnyMap) -> Guess + Sync)| {
            let program =
                |input: &str| read_strictly(app, input).iter().map(answer).map(printed).collect();
            let plan = Plan { suite, own_tests: &[], is_scored: true };
            grade::grade(runner(suite, &Function(&program)), &plan).unwrap().score().unwrap()
        };
        assert_eq!(mark(&|_| Guess::exactly(seed as i64 % 4 - 1)), 0);
        let mistakes = app.problem().mistakes.iter();
        mistakes
            .map(|mistake| (mistake.id, mark(&|map| map.guess(&[(mistake, 0)], Typo::None))))
            .collect_vec()
    };
    (1..=10).for_each(|seed| assert_eq!(marks_on(seed), expected, "seed {seed}"));
}

/// For each corner, the suite and the package each have a largest map that is decided there. `decides` is
/// given the map as an input, and a test for the corner's four cells.
pub fn every_corner_decides_a_largest_map(
    app: &App,
    decides: fn(&str, &dyn Fn(Cell) -> bool) -> bool,
) {
    let (problem, side) = (app.problem(), app.problem().shape.sides[1]);
    let suite = Suite::new(problem, 1).unwrap();
    let secret = secret_tests(problem, 1, HashSet::new())
        .unwrap()
        .into_iter()
        .map(|named| named.test)
        .collect_vec();
    let is_near = |at: u32, end: u32| at.abs_diff(end) <= 1;
    for (tests, (x, y)) in [suite.tests().unwrap(), &secret]
        .into_iter()
        .cartesian_product([0, side - 1].into_iter().cartesian_product([0, side - 1]))
    {
        let mut largest = tests
            .iter()
            .rev()
            .flat_map(|test| &test.maps)
            .filter(|map| map.size().area() == problem.shape.most_cells());
        let in_corner = |cell: Cell| is_near(cell.x, x) && is_near(cell.y, y);
        assert!(largest.any(|map| decides(&map.to_string(), &in_corner)), "({x}, {y})");
    }
}
