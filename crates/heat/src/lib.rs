//! 더워! (BOJ 32360): the quickest walk across a hot town, cooling off indoors on the way.
//!
//! Discomfort starts at 0. Each second you step to a neighbour or stay. Then it falls indoors, or
//! rises outdoors. Reaching 100 is failure, even on the goal, which is outdoors.
//!
//! Build a [`Map`] in code, or get one from text with [`parse`] or [`read`]. [`solve`] gives the
//! [`Outcome`]. [`explain`] adds a [`Witness`], which [`replay`] checks by the rules alone.
//! [`distances`] covers every cell. [`prove`] gives a [`Certificate`] that no answer is better, which
//! [`verify`] checks.
//!
//! ```
//! use heat::{Map, Outcome, Terrain, Weather};
//!
//! let mut map = Map::new(5, 1, (0, 0), (4, 0), Weather { cooling: 10, heating: 40 })?;
//! map.set((2, 0), Terrain::Indoors)?;
//! assert!(matches!(heat::solve(&map)?, Outcome::Time(6)));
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

pub use evidence::distances::distances;
pub use evidence::explain::{Explanation, explain};
pub use evidence::proof::{Certificate, Label, ProofError, prove, verify};
pub use evidence::witness::{Obstacle, Stop, Violation, Witness, replay, timeline};
pub use gridio::{
    Cases, Cell, CellSet, Error as ParseError, ErrorKind, Grid, Note, OutOfMemory, Place, Size,
    SizeError,
};
pub use map::{Map, MapError, Terrain, Weather};
pub use parse::{ContestFormat, parse, read};
#[cfg(feature = "test-paths")]
#[doc(hidden)]
pub use solve::paths::check_every_path;
pub use solve::{Outcome, Solver, solve};
