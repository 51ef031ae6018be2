//! Checks of a problem's families and known mistakes, with the judge run on functions.

use std::time::Duration;

use gridio::{Cases, Size};
use itertools::Itertools;

use crate::Problem;
use crate::judge::{self, End, Limits, Rejection, Remark, Run, Settings, Shrink, Submission};
use crate::suite::{Dice, Guess, Sizes, Suite, input_file, traits};
use crate::view::text::{self, Screen};
use crate::view::{Depth, Exhibit, Explain, svg};

/// A program made of a function from a file's cases to what it prints for each.
struct Function<'a, P: Problem>(&'a (dyn Fn(&[P::Map]) -> Vec<Guess> + Sync));

impl<P: Problem> Submission for Function<'_, P> {
    fn run(&self, input: &str, _: Duration) -> anyhow::Result<Run> {
        let guesses = self.0(&read_strictly::<P>(input));
        let end = if guesses.contains(&Guess::Breakdown) {
            End::Crashed { status: "a crash".into(), has_filled_stack: false }
        } else {
            End::Normal
        };
        let print = |guess| match guess {
            Guess::Exactly(answer) => answer + "\n",
            Guess::Infinity => "999999998\n".into(),
            _ => "-7\n".into(),
        };
        let stdout = guesses.into_iter().map(print).collect::<String>().into_bytes();
        Ok(Run { end, stdout, stderr: Vec::new(), elapsed: Duration::ZERO, usage: None })
    }
}

/// Panics unless `input` would pass `validate`, so all that the judge hands out is checked.
fn read_strictly<P: Problem>(input: &str) -> Vec<P::Map> {
    let mut cases = Cases::<P::Format, _>::strict(input.as_bytes());
    let maps: Vec<_> = cases.by_ref().map(Result::unwrap).collect();
    assert!(cases.breaches().is_empty(), "{}\n{input}", cases.breaches()[0]);
    assert!((1..=P::CONTEST.cases_per_file).contains(&maps.len()));
    maps.iter().for_each(|map| drop(right::<P>(map)));
    maps
}

fn right<P: Problem>(map: &P::Map) -> Guess {
    Guess::exactly(P::solve(&mut P::Solver::default(), map).unwrap())
}

fn rejection_of<P: Shrink>(
    suite: &Suite<P>,
    program: &(dyn Fn(&[P::Map]) -> Vec<Guess> + Sync),
) -> Option<Rejection<P>> {
    let settings = Settings {
        time_limit: Duration::MAX,
        large_time_limit: Duration::MAX,
        limits: Limits::new(&P::CONTEST, None),
        is_strict: false,
        jobs: 2,
    };
    judge::judge(&Function::<P>(program), settings, suite, None, &()).unwrap().rejection
}

fn names<P: Shrink>(rejection: &Rejection<P>) -> Vec<&'static str> {
    rejection.mistakes.iter().flatten().map(|mistake| mistake.id).collect()
}

fn clues<P: Shrink>(rejection: &Rejection<P>) -> Vec<&'static str> {
    rejection.clues.iter().map(|clue| clue.case_trait.id).collect()
}

fn assert_is_drawn<P: Explain>(map: &P::Map) {
    for depth in [Depth::Question, Depth::Answer, Depth::Distances] {
        let exhibit = Exhibit::<P>::new(map, depth).unwrap();
        let mut picture = Vec::new();
        svg::write(&mut picture, "", &exhibit).unwrap();
        let picture = String::from_utf8(picture).unwrap();
        assert!(!picture.contains("NaN") && !picture.contains("inf"), "{picture}");
        text::write(&mut std::io::sink(), Screen::PLAIN, &exhibit, "").unwrap();
    }
}

/// Every family is legal at the contest's sizes, can be drawn and told at any, and follows its seed.
pub fn families_are_valid<P: Explain + Shrink>() {
    for family in P::FAMILIES {
        for sizes in [
            Sizes::UpTo(2),
            Sizes::UpTo(4),
            Sizes::UpTo(9),
            Sizes::Strip,
            family.sizes,
            Sizes::Largest,
        ] {
            let make = |seed| family.sample::<P>(&mut Dice::new(seed), sizes).unwrap();
            for seed in 0..12 {
                let maps = vec![make(seed)];
                assert!(read_strictly::<P>(&input_file::<P>(&maps)) == maps, "{}", family.name);
            }
            assert_is_drawn::<P>(&make(0));
            assert!(make(0) == make(0), "{} does not follow its seed", family.name);
        }
        for (width, height) in [(1, 2), (2, 1), (1, 300), (300, 1), (130, 110)] {
            let size = Size::new(width, height).unwrap();
            let map = family.make_any::<P>(&mut Dice::new(1), size).unwrap();
            assert_eq!(P::size(&map), size, "{}", family.name);
            assert_is_drawn::<P>(&map);
        }
    }
}

/// Wherever a family fits, each of its maps `is_as_promised`, which is given the family's name.
/// Every family fits the contest's largest size, and no two write the same map there.
pub fn families_keep_their_word<P: Shrink>(is_as_promised: impl Fn(&str, &P::Map) -> bool) {
    let [least, most] = P::CONTEST.sides;
    let largest = Size::new(most, most).unwrap();
    let small = (1..=6)
        .cartesian_product(1..=6)
        .filter(|(width, height)| width * height >= P::CONTEST.least_cells as u32);
    let sides = small.chain([(13, 10), (least, most), (most, 3), (most, most)]);
    for (family, (width, height)) in P::FAMILIES.iter().cartesian_product(sides) {
        let size = Size::new(width, height).unwrap();
        for seed in (0..20).filter(|_| (family.fits)(size)) {
            let map = (family.make)(&mut Dice::new(seed), size).unwrap();
            assert!(is_as_promised(family.name, &map), "{}, seed {seed}:\n{map}", family.name);
        }
    }
    assert!(P::FAMILIES.iter().all(|family| (family.fits)(largest)));
    let texts = P::FAMILIES
        .iter()
        .map(|family| (family.make)(&mut Dice::new(1), largest).unwrap().to_string());
    assert!(texts.into_iter().all_unique());
}

/// The suite has no case that breaks the contest's limits, and the plain solver is right on it.
pub fn right_answers_are_accepted<P: Shrink>() {
    let suite = Suite::<P>::new(1).unwrap();
    assert!(rejection_of(&suite, &|maps| maps.iter().map(right::<P>).collect()).is_none());
    for map in suite.small_cases().unwrap().iter().map(|case| &case.maps[0]) {
        assert_eq!(P::guess(map, &P::Rules::default()), right::<P>(map));
    }
}

/// Each known mistake is caught, shrunk and named, and so are the two of `pair` together. Only
/// those of `need_large_maps` may shrink to more than 60 bytes.
pub fn mistakes_are_named<P: Shrink>(pair: [&str; 2], need_large_maps: &[&str]) {
    let suite = Suite::<P>::new(1).unwrap();
    let both = P::MISTAKES.iter().filter(|mistake| pair.contains(&mistake.id)).collect_vec();
    assert_eq!(both.len(), 2);
    for set in P::MISTAKES.iter().map(|mistake| vec![mistake]).chain([both]) {
        let ids = set.iter().map(|mistake| mistake.id).collect_vec();
        let variants = set[0].variants;
        for variant in [0, variants / 2, variants - 1].into_iter().dedup() {
            let mut rules = P::Rules::default();
            (set[0].apply)(&mut rules, variant);
            set[1..].iter().for_each(|mistake| (mistake.apply)(&mut rules, 0));
            let program = |maps: &[P::Map]| maps.iter().map(|map| P::guess(map, &rules)).collect();
            let rejection =
                rejection_of(&suite, &program).unwrap_or_else(|| panic!("{ids:?} is accepted"));
            let input = &rejection.failure.test.input;
            assert!(input.len() <= 60 || ids == need_large_maps, "{ids:?} shrinks to:\n{input}");
            assert_eq!(names(&rejection), ids, "variant {variant}, on:\n{input}");
        }
    }
}

/// A program that fails on just the cases with one of these traits gets it as its clue, and no name.
pub fn traits_are_found<P: Shrink>(ids: &[&str]) {
    let suite = Suite::<P>::new(1).unwrap();
    for &id in ids {
        let wanted = traits::all::<P>().into_iter().find(|found| found.id == id).expect(id);
        let rejection = failing_where(&suite, &|_, map| (wanted.holds)(map));
        assert_eq!(clues(&rejection), [id]);
        assert!(rejection.failure.test.maps.iter().all(wanted.holds), "{id}");
    }
}

/// `is_wrong` is given a case's index in its file. No such program may get a name.
fn failing_where<P: Shrink>(
    suite: &Suite<P>,
    is_wrong: &(dyn Fn(usize, &P::Map) -> bool + Sync),
) -> Rejection<P> {
    let answer = |(index, map): (usize, &P::Map)| {
        if is_wrong(index, map) { Guess::exactly("12.5") } else { right::<P>(map) }
    };
    let rejection = rejection_of(suite, &|maps| maps.iter().enumerate().map(answer).collect());
    let rejection = rejection.expect("it is caught");
    assert_eq!(names(&rejection), [""; 0]);
    rejection
}

/// Faults that no wrong solver has are caught and shrunk, and get no name.
pub fn unlisted_mistakes_are_caught<P: Shrink>(need_large_maps: &[&str]) {
    let suite = Suite::<P>::new(1).unwrap();
    let [least, most] = P::CONTEST.sides;
    let too_narrow = failing_where(&suite, &|_, map| P::size(map).width() == most).failure.test;
    let sizes = too_narrow.maps.iter().map(P::size).collect_vec();
    assert_eq!(sizes, [Size::new(most, least).unwrap()]);

    let broken = failing_where(&suite, &|_, _| true);
    assert!(matches!(broken.remarks[..], [Remark::FailsNearlyAll(_)]) && broken.clues.is_empty());
    assert!(broken.failure.test.maps == [P::plain_case().unwrap()]);

    for constant in ["0", "1", "-1", "-3", "999999999"].iter().chain(P::CONTEST.words) {
        let rejection = rejection_of(&suite, &|maps| vec![Guess::exactly(constant); maps.len()]);
        assert_eq!(names(&rejection.expect("it is caught")), [""; 0], "{constant}");
    }

    let is_arbitrary = |map: &P::Map| {
        let text = input_file::<P>(std::slice::from_ref(map));
        text.bytes().zip(1..).map(|(byte, place)| usize::from(byte) * place).sum::<usize>() % 7 < 2
    };
    assert_eq!(clues(&failing_where(&suite, &|_, map| is_arbitrary(map))), [""; 0]);

    if P::CONTEST.cases_per_file > 1 {
        let stale = failing_where(&suite, &|index, _| index > 0);
        assert!(stale.remarks == [Remark::CarriesState] && stale.failure.test.maps.len() == 2);
    }

    // Wrong as a known mistake is, but only on some maps.
    for mistake in P::MISTAKES.iter().filter(|mistake| !need_large_maps.contains(&mistake.id)) {
        let mut rules = P::Rules::default();
        (mistake.apply)(&mut rules, 0);
        let answer =
            |map: &P::Map| if is_arbitrary(map) { P::guess(map, &rules) } else { right::<P>(map) };
        let program = |maps: &[P::Map]| maps.iter().map(answer).collect();
        let rejection = rejection_of(&suite, &program).expect("it is caught");
        assert_eq!(names(&rejection), [""; 0], "part of {} is named", mistake.id);
    }
}
