//! Jailbreak (BOJ 9376, BAPC 2013 J): the fewest doors to open so that two prisoners both get out.
//!
//! Moves go to four neighbours, all around the map is open ground, and an opened door stays open.
//!
//! Build a [`Map`] in code, or get maps from text with [`parse`] or [`read`]. [`solve`] gives the
//! [`Outcome`]. [`explain`] adds a [`Witness`], which [`replay`] checks by the rules alone.
//! [`distances`] covers every cell. [`prove`] gives a [`Certificate`] that no answer is better, which
//! [`verify`] checks.
//!
//! ```
//! use prison::{Map, Outcome, Terrain};
//!
//! let mut map = Map::new(4, 3, [(1, 1), (2, 1)], Terrain::Wall)?;
//! map.set((1, 0), Terrain::Door)?;
//! assert!(matches!(prison::solve(&map)?, Outcome::Doors(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the command line. With the feature `serde`, a map is stored as its
//! contest input and checked as it is read. Its parts, outcomes, witnesses, certificates and
//! distances can be stored too. The library starts no threads.

#![forbid(unsafe_code)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod evidence;
mod map;
mod parse;
mod print;
mod solve;

pub use evidence::distances::{Distances, distances};
pub use evidence::explain::{Explanation, explain};
pub use evidence::proof::{Certificate, prove, verify};
pub use evidence::witness::{Violation, Witness, replay};
pub use gridio::{
    Cases, Cell, CellSet, Error as ParseError, ErrorKind, Grid, Note, OutOfMemory, Place, Size,
    SizeError,
};
pub use map::{Map, MapError, Terrain};
pub use parse::{ContestFormat, parse, read};
pub use solve::{Outcome, Solver, solve};
