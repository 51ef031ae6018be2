//! Proof that no answer is better, and its check by the rules alone.

use gridio::{Cell, Grid, OutOfMemory};

use super::distances::distances_with;
use crate::{Distances, Map, Outcome, Terrain, Violation, Witness, explain, replay};

/// Proof of an [`Outcome`]: evidence that it is achievable, and that nothing better is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Certificate {
    /// Shows that the outcome is achievable.
    pub witness: Witness,
    /// Three distance tables that no step improves, so they are lower bounds. Any escape is three paths
    /// to one place, so it opens at least the tables' least sum of doors. Their `meeting` is not used,
    /// and a [`Witness::Region`] is a proof without them.
    pub distances: Distances,
}

/// Solves one map and proves it, at the cost of [`distances`](crate::distances()).
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// let map = "1\n3 4\n*#**\n*$$*\n****\n".parse()?;
/// let certificate = prison::prove(&map)?;
/// assert_eq!(prison::verify(&map, &certificate), Ok(prison::Outcome::Doors(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(map: &Map) -> Result<Certificate, OutOfMemory> {
    let witness = explain(map)?.witness;
    Ok(Certificate { distances: distances_with(map, &witness)?, witness })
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
/// use prison::{Cell, Violation, Witness};
///
/// let map = "1\n1 3\n$#$\n".parse()?;
/// let mut certificate = prison::prove(&map)?;
/// let Witness::Escape { doors, .. } = &mut certificate.witness else { panic!() };
/// doors.push(Cell::new(1, 0));
/// assert_eq!(prison::verify(&map, &certificate), Err(Violation::NotProvedLeast));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(map: &Map, certificate: &Certificate) -> Result<Outcome, Violation> {
    let outcome = replay(map, &certificate.witness)?;
    let Outcome::Doors(doors) = outcome else { return Ok(outcome) };
    let Distances { from_prisoners: [first, second], from_outside, .. } = &certificate.distances;
    let tables = [first, second, from_outside];
    if tables.iter().any(|table| table.size() != map.size()) {
        return Err(Violation::WrongSize);
    }
    let [a, b] = map.prisoners();
    let first_out = check_table(map, first, Some(a))?;
    let second_out = check_table(map, second, Some(b))?;
    check_table(map, from_outside, None)?;

    let sum_on = |cell| {
        let sum: Option<i64> = tables.iter().map(|table| table[cell].map(i64::from)).sum();
        Some(sum? - 2 * toll(map, cell))
    };
    let sum_outside = first_out.zip(second_out).map(|(first, second)| first + second);
    let least = map.size().cells().filter_map(sum_on).chain(sum_outside).min();
    if least == Some(doors.into()) { Ok(outcome) } else { Err(Violation::NotProvedLeast) }
}

fn toll(map: &Map, cell: Cell) -> i64 {
    (map.terrain(cell) == Some(Terrain::Door)).into()
}

/// Checks the table from `source`, or from outside if `None`. Returns its distance to outside.
fn check_table(
    map: &Map,
    table: &Grid<Option<u32>>,
    source: Option<Cell>,
) -> Result<Option<i64>, Violation> {
    if let Some(source) = source.filter(|&source| table[source] != Some(0)) {
        return Err(Violation::WrongStart(source));
    }
    let claim = |cell| table[cell].map(i64::from);
    let improves = |doors: i64, to| claim(to).is_none_or(|claimed| doors + toll(map, to) < claimed);
    let open = || map.size().cells().filter(|&cell| map.terrain(cell) != Some(Terrain::Wall));
    let border = || open().filter(|&cell| map.is_border(cell));
    let outside = if source.is_some() { border().filter_map(claim).min() } else { Some(0) };
    let entered = outside.and_then(|doors| border().find(|&to| improves(doors, to)));
    let stepped = || {
        open().find_map(|from| {
            map.exits(from).find(|&to| claim(from).is_some_and(|doors| improves(doors, to)))
        })
    };
    entered.or_else(stepped).map_or(Ok(outside), |cell| Err(Violation::Improvable(cell)))
}
