//! Making a failing input smaller while it stays legal and fails in the same way.
//!
//! Cases, rows, columns and features are dropped in chunks that halve in length, and then the
//! problem's own simplifications are tried, over and over until nothing helps. This is a form of
//! delta debugging (Zeller and Hildebrandt, "Simplifying and Isolating Failure-Inducing Input", 2002).

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Duration;

use itertools::Itertools;

use super::observation::Observation;
use super::observer::Observer;
use crate::judge::run::Result;
use crate::suite::{AnyMap, ProblemSpec, Reshape, Test};

/// The most candidates that run together. Those after the first that still fails are wasted.
const MOST_AT_ONCE: usize = 24;
/// Large candidates are limited by their estimated time: together, this many starts of the program.
/// Straight after a success the limit is one start, because successes tend to come in runs.
const STARTS_AT_ONCE: u32 = 4;

/// Shrinks `start` until the budget ends. Of several cases, the one at `wrong_case` is tried alone first.
pub(super) fn shrink(
    observer: &mut Observer<'_>,
    (start, wrong_case): (&Test, usize),
    fails_alike: &(dyn Fn(&Observation) -> bool + Sync),
) -> Result<Test> {
    let (problem, hasher) = (observer.runner.problem, RandomState::new());
    let mut best = start.clone();
    if start.maps.len() > 1 {
        let alone = Test::new(problem, vec![start.maps[wrong_case].clone()])?;
        best = observer.find(&[alone], fails_alike)?.map_or(best, |(_, seen)| seen.test);
    }
    let mut tried = HashSet::from([hasher.hash_one(&best.input)]);
    // `place` is the index of the next smaller input to try. After a success the list is rebuilt,
    // and the search resumes at the same index.
    let (mut place, mut has_shrunk, mut starts) = (0, false, 1);
    while !observer.has_spent() {
        let mut work = Duration::ZERO;
        let (places, tests): (Vec<_>, Vec<_>) = (place..)
            .zip(smaller(problem, &best.maps, place))
            .filter_map(|(place, maps)| Some((place, Test::new(problem, maps?).ok()?)))
            .filter(|(_, test)| test.input.len() <= best.input.len())
            .filter(|(_, test)| !tried.contains(&hasher.hash_one(&test.input)))
            .take(if observer.may_run_many { MOST_AT_ONCE } else { observer.runner.jobs })
            .take_while_inclusive(|(_, test)| {
                work += observer.runner.work(test);
                work < starts * observer.runner.pace.start
            })
            .unzip();
        let found = observer.find(&tests, fails_alike)?;
        let done = found.as_ref().map_or(tests.len(), |(index, _)| index + 1);
        tried.extend(tests[..done].iter().map(|test| hasher.hash_one(&test.input)));
        starts = if found.is_some() { 1 } else { STARTS_AT_ONCE };
        (place, has_shrunk) = match (found, places.last()) {
            (Some((index, seen)), _) => {
                best = seen.test;
                (places[index], true)
            }
            (None, Some(last)) => (last + 1, has_shrunk),
            (None, None) if has_shrunk => (0, false),
            (None, None) => break,
        };
    }
    Ok(best)
}

/// The list that a chunk is removed from. A number is the index of the case that owns the list.
#[derive(Clone, Copy)]
enum Part {
    Cases,
    Rows(usize),
    Columns(usize),
    Features(usize),
}

/// Smaller versions of `maps`, largest cuts first, starting at index `first`. An item is `None` if that
/// cut gives no legal input.
fn smaller<'a>(
    problem: &'a ProblemSpec,
    maps: &'a [AnyMap],
    first: usize,
) -> impl Iterator<Item = Option<Vec<AnyMap>>> + 'a {
    let with = |case: usize, map| [&maps[..case], &[map], &maps[case + 1..]].concat();
    let without = move |(part, chunk): (Part, Range<usize>)| {
        let lines = chunk.start as u32..chunk.end as u32;
        let cut = |case: usize, cut: fn(Reshape, Range<u32>) -> Reshape| {
            let reshape = cut(Reshape::none(maps[case].size()), lines);
            Some(with(case, problem.reshaped(&maps[case], &reshape)?))
        };
        match part {
            Part::Cases if chunk.len() == maps.len() => None,
            Part::Cases => Some([&maps[..chunk.start], &maps[chunk.end..]].concat()),
            Part::Rows(case) => cut(case, Reshape::without_rows),
            Part::Columns(case) => cut(case, Reshape::without_columns),
            Part::Features(case) => {
                Some(with(case, maps[case].without(&maps[case].features()[chunk])?))
            }
        }
    };
    let mut all_chunks = Vec::new();
    let mut add = |part, count| all_chunks.extend(chunks(count).map(|chunk| (part, chunk)));
    add(Part::Cases, maps.len());
    for (case, map) in maps.iter().enumerate() {
        add(Part::Rows(case), map.size().height() as usize);
        add(Part::Columns(case), map.size().width() as usize);
        add(Part::Features(case), map.features().len());
    }
    let simpler = maps.iter().enumerate().flat_map(move |(case, map)| {
        map.simplifications().map(move |simpler| Some(with(case, simpler?)))
    });
    let simpler = simpler.skip(first.saturating_sub(all_chunks.len()));
    all_chunks.into_iter().skip(first).map(without).chain(simpler)
}

/// Index ranges to remove from a list of `count` items: all, then halves, down to single items.
fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = (0..=count.next_power_of_two().ilog2()).rev().map(|power| 1 << power);
    lengths.flat_map(move |length| {
        (1..=count).rev().step_by(length).map(move |end| end.saturating_sub(length)..end)
    })
}
