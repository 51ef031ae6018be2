//! Proof that no answer is better, and its check by the rules alone.

use gridio::{Grid, OutOfMemory};

use crate::evidence::witness::Rules;
use crate::{Map, Outcome, Violation, Witness, distances, explain, replay};

/// Proof of an [`Outcome`]: evidence that it is achievable, and that nothing better is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Certificate {
    /// Shows that the outcome is achievable.
    pub witness: Witness,
    /// A time for each cell, with 0 at the entrance, that no move improves. So no walk arrives anywhere
    /// earlier, and no reachable cycle is negative. It is not needed for `Never`.
    pub times: Option<Grid<Option<i64>>>,
}

/// Solves one map and proves it, at the cost of [`explain`] and [`distances`].
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// let map = graveyard::Map::new(3, 2)?;
/// let certificate = graveyard::prove(&map)?;
/// assert_eq!(graveyard::verify(&map, &certificate), Ok(graveyard::Outcome::Time(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(map: &Map) -> Result<Certificate, OutOfMemory> {
    Ok(Certificate { witness: explain(map)?.witness, times: distances(map)? })
}

/// The outcome that `certificate` proves for `map`, in time linear in both. It shares nothing with
/// the search.
///
/// # Errors
///
/// The first flaw in the certificate.
///
/// # Examples
///
/// ```
/// use graveyard::{Cell, Map, Violation, Witness};
///
/// let map = Map::new(2, 2)?;
/// let mut certificate = graveyard::prove(&map)?;
/// let detour = [(0, 0), (1, 0), (0, 0), (0, 1), (1, 1)];
/// certificate.witness = Witness::Route(detour.map(Cell::from).to_vec());
/// assert_eq!(graveyard::verify(&map, &certificate), Err(Violation::NotProvedLeast));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(map: &Map, certificate: &Certificate) -> Result<Outcome, Violation> {
    let outcome = replay(map, &certificate.witness)?;
    if outcome == Outcome::Never {
        return Ok(outcome);
    }
    let times = certificate.times.as_ref().filter(|times| times.size() == map.size());
    let times = times.ok_or(Violation::WrongSize)?;
    if times[map.entrance()] != Some(0) {
        return Err(Violation::WrongStart(map.entrance()));
    }
    let rules = Rules::new(map);
    for from in map.size().cells() {
        let Some(time) = times[from] else { continue };
        for (to, duration) in rules.moves(from) {
            let arrival = i128::from(time) + i128::from(duration);
            if times[to].is_none_or(|claimed| arrival < claimed.into()) {
                return Err(Violation::Improvable(to));
            }
        }
    }
    if times[map.exit()] == outcome.time() { Ok(outcome) } else { Err(Violation::NotProvedLeast) }
}
