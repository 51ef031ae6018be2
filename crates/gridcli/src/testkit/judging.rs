//! Checks of a problem's families and known mistakes, with the judge run on functions.

use std::time::Duration;

use gridio::{Cases, Size};

use crate::Problem;
use crate::judge::{self, Diagnosis, End, Rejection, Run, Shrink, Submission};
use crate::suite::{Dice, Guess, Sizes, input_file};
use crate::view::text::{self, Screen};
use crate::view::{Explain, svg};

/// A program made of a function from a file's cases to what it prints for each.
struct Function<'a, P: Problem>(&'a (dyn Fn(&[P::Map]) -> Vec<Guess> + Sync));

impl<P: Problem> Submission for Function<'_, P> {
    fn run(&self, input: &str, _: Duration) -> anyhow::Result<Run> {
        let guesses = self.0(&read_strictly::<P>(input));
        let end = if guesses.contains(&Guess::Breakdown) {
            End::Crashed("a crash".into())
        } else {
            End::Normal
        };
        let print = |guess| match guess {
            Guess::Exactly(answer) => answer + "\n",
            Guess::Infinity => "999999998\n".into(),
            _ => "-7\n".into(),
        };
        let stdout = guesses.into_iter().map(print).collect::<String>().into_bytes();
        Ok(Run { end, stdout, stderr: Vec::new(), elapsed: Duration::ZERO })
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
    program: &(dyn Fn(&[P::Map]) -> Vec<Guess> + Sync),
) -> Option<Rejection<P>> {
    judge::judge::<P>(&Function::<P>(program), Duration::from_secs(5), 1, None, &())
        .unwrap()
        .rejection
}

fn assert_is_drawn<P: Explain>(map: &P::Map) {
    let (_, witness) = P::explain(map).unwrap();
    let mut picture = Vec::new();
    let summary = P::account(map, &witness).summary;
    svg::write(&mut picture, "", &summary, &P::scene(map, &witness).unwrap()).unwrap();
    let picture = String::from_utf8(picture).unwrap();
    assert!(!picture.contains("NaN") && !picture.contains("inf"), "{picture}");
    text::write::<P>(&mut std::io::sink(), Screen::PLAIN, map, &witness, "").unwrap();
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
            let map = (family.make)(&mut Dice::new(1), size).unwrap();
            assert_eq!(P::size(&map), size, "{}", family.name);
            assert_is_drawn::<P>(&map);
        }
    }
}

/// The suite has no case that the solver itself fails, nor one that breaks the contest's limits.
pub fn right_answers_are_accepted<P: Shrink>() {
    assert!(rejection_of::<P>(&|maps| maps.iter().map(right::<P>).collect()).is_none());
}

/// Each known mistake is caught, shrunk to 60 bytes and named. `required` must be among them.
pub fn mistakes_are_named<P: Shrink>(required: &[&str]) {
    for id in required {
        assert!(P::MISTAKES.iter().any(|mistake| mistake.id == *id), "{id} is missing");
    }
    for mistake in P::MISTAKES {
        let mut variants = vec![0, mistake.variants / 2, mistake.variants - 1];
        variants.dedup();
        for variant in variants {
            let program =
                |maps: &[P::Map]| maps.iter().map(|map| (mistake.solve)(map, variant)).collect();
            let rejection =
                rejection_of::<P>(&program).unwrap_or_else(|| panic!("{} is accepted", mistake.id));
            let input = &rejection.failure.test.input;
            assert!(input.len() <= 60, "{} shrinks only to:\n{input}", mistake.id);
            let is_named = matches!(rejection.diagnosis, Diagnosis::BehavesLike(named) if named.id == mistake.id);
            assert!(is_named, "variant {variant} of {} is not named on:\n{input}", mistake.id);
        }
    }
}

/// Faults that no wrong solver has are caught and shrunk, and get no name.
pub fn unlisted_mistakes_are_caught<P: Shrink>() {
    let wrong_if = |is_wrong: &(dyn Fn(usize, &P::Map) -> bool + Sync)| {
        let answer = |index, map: &P::Map| {
            if is_wrong(index, map) { Guess::exactly(123_456_789) } else { right::<P>(map) }
        };
        let rejection = rejection_of::<P>(&|maps| {
            maps.iter().zip(0..).map(|(map, index)| answer(index, map)).collect()
        })
        .expect("it is caught");
        assert!(!matches!(rejection.diagnosis, Diagnosis::BehavesLike(_)));
        rejection
    };
    let [least, most] = P::CONTEST.sides;
    let too_narrow = wrong_if(&|_, map| P::size(map).width() == most).failure.test;
    assert_eq!(
        too_narrow.maps.iter().map(P::size).collect::<Vec<_>>(),
        [Size::new(most, least).unwrap()]
    );
    let assumes_square = wrong_if(&|_, map| P::size(map).height() > P::size(map).width());
    assert!(assumes_square.failure.test.input.len() <= 60);
    if P::CONTEST.cases_per_file > 1 {
        let stale = wrong_if(&|index, _| index > 0);
        assert!(
            matches!(stale.diagnosis, Diagnosis::NeedsSeveralCases)
                && stale.failure.test.maps.len() == 2
        );
    }

    // Wrong as a known mistake is, but only on some maps.
    for mistake in P::MISTAKES {
        let answer = |map: &P::Map| {
            if P::size(map).area() % 3 == 0 { (mistake.solve)(map, 0) } else { right::<P>(map) }
        };
        let rejection =
            rejection_of::<P>(&|maps| maps.iter().map(answer).collect()).expect("it is caught");
        assert!(
            !matches!(rejection.diagnosis, Diagnosis::BehavesLike(_)),
            "half of {} is named",
            mistake.id
        );
    }
}
