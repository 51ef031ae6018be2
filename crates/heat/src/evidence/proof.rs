//! Proof that no answer is better, and its check by the rules alone.

use std::collections::VecDeque;

use gridio::{Cell, Grid, OutOfMemory, memory};

use crate::evidence::witness::after;
use crate::map::LIMIT;
use crate::{Map, Outcome, Violation, Witness, explain, replay};

/// A state of the search on one cell: a time, and the discomfort at that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Label {
    /// The time, in seconds from the start.
    pub second: u32,
    /// The discomfort at that time.
    pub discomfort: u8,
}

/// Proof of an [`Outcome`]: evidence that it is achievable, and that nothing better is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Certificate {
    /// Shows that the outcome is achievable.
    pub witness: Witness,
    /// Each cell's best states, from the earliest to the coolest. Any move that ends before the route
    /// does must lead to a state that is no better than one listed. The goal has none listed, so no
    /// walk reaches it sooner. A [`Witness::Region`] is a proof by itself, and needs no labels.
    pub labels: Option<Grid<Vec<Label>>>,
}

impl Certificate {
    /// The most labels that [`prove`] makes, at 8 bytes each. A cell has up to 100, so any map of
    /// 500,000 cells fits, and so do far larger ones where few cells are reached many times.
    pub const MAX_LABELS: usize = 50_000_000;
}

/// Why [`prove`] gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The proof would pass [`Certificate::MAX_LABELS`].
    #[error("the proof would need more than {} labels", Certificate::MAX_LABELS)]
    TooLarge,
    /// The system refused the memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}

/// Solves one map and proves it, at the cost of [`explain`] and of a BFS over cell and
/// discomfort.
///
/// # Errors
///
/// If the proof would be too large, or the system refuses the memory.
///
/// # Examples
///
/// ```
/// let map = heat::parse("1 5\n10 40\nS.H.E\n")?;
/// let certificate = heat::prove(&map)?;
/// assert_eq!(heat::verify(&map, &certificate), Ok(heat::Outcome::Time(6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(map: &Map) -> Result<Certificate, ProofError> {
    let found = explain(map)?;
    let labels = found.outcome.time().map(|time| labels_before(map, time, Certificate::MAX_LABELS));
    Ok(Certificate { witness: found.witness, labels: labels.transpose()? })
}

fn labels_before(map: &Map, time: u64, most: usize) -> Result<Grid<Vec<Label>>, ProofError> {
    let first = Label { second: 0, discomfort: 0 };
    let mut labels = Grid::from_fn(map.size(), |_| Vec::new())?;
    labels[map.start()].push(first);
    let mut queue = VecDeque::from([(map.start(), first)]);
    let mut count = 1;
    while let Some((from, label)) = queue.pop_front() {
        for (to, next) in moves(map, from, label, time) {
            if labels[to].last().is_none_or(|last| next.discomfort < last.discomfort) {
                if count == most {
                    return Err(ProofError::TooLarge);
                }
                count += 1;
                memory::push(&mut labels[to], next)?;
                queue.try_reserve(1).map_err(OutOfMemory::from)?;
                queue.push_back((to, next));
            }
        }
    }
    Ok(labels)
}

/// The moves that can be survived and that end before `time`.
fn moves(map: &Map, from: Cell, label: Label, time: u64) -> impl Iterator<Item = (Cell, Label)> {
    let is_in_time = u64::from(label.second) + 1 < time;
    map.exits(from).chain([from]).filter(move |_| is_in_time).filter_map(move |to| {
        let discomfort = after(map, to, label.discomfort.into(), 1);
        // Saturating is safe: an earlier label only makes the proof harder to pass.
        let second = label.second.saturating_add(1);
        (discomfort < LIMIT.into()).then_some((to, Label { second, discomfort: discomfort as u8 }))
    })
}

/// The outcome that `certificate` proves for `map`, with a binary search among one cell's labels for
/// each move. It shares nothing with the solver's search.
///
/// # Errors
///
/// The first flaw in the certificate.
///
/// # Examples
///
/// ```
/// use heat::{Violation, Witness};
///
/// let map = heat::parse("1 3\n1 1\nS.E\n")?;
/// let mut certificate = heat::prove(&map)?;
/// let Witness::Route(stops) = &mut certificate.witness else { panic!() };
/// stops[0].wait = 1;
/// assert!(matches!(heat::verify(&map, &certificate), Err(Violation::Improvable(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(map: &Map, certificate: &Certificate) -> Result<Outcome, Violation> {
    let outcome = replay(map, &certificate.witness)?;
    let Outcome::Time(time) = outcome else { return Ok(outcome) };
    let labels = certificate.labels.as_ref().filter(|labels| labels.size() == map.size());
    let labels = labels.ok_or(Violation::WrongSize)?;
    let is_matched = |cell: Cell, wanted: Label| {
        let index = labels[cell].partition_point(|label| label.discomfort > wanted.discomfort);
        let found = labels[cell].get(index);
        found.is_some_and(|label| {
            label.second <= wanted.second && label.discomfort <= wanted.discomfort
        })
    };
    if !is_matched(map.start(), Label { second: 0, discomfort: 0 }) {
        return Err(Violation::WrongStart(map.start()));
    }
    for from in map.size().cells() {
        let mut moves = labels[from].iter().flat_map(|&label| moves(map, from, label, time));
        if let Some((to, _)) = moves.find(|&(to, next)| !is_matched(to, next)) {
            return Err(Violation::Improvable(to));
        }
    }
    if labels[map.goal()].is_empty() { Ok(outcome) } else { Err(Violation::NotProvedLeast) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_stops_at_its_limit() {
        let map = crate::parse("1 4\n1 1\nS..E\n").unwrap();
        assert!(labels_before(&map, 3, 3).is_ok());
        assert_eq!(labels_before(&map, 3, 2), Err(ProofError::TooLarge));
    }
}
