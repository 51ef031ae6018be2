//! Haunted Graveyard (BOJ 3860, SWERC 2009 F): the quickest walk across a grid whose holes move
//! you through space and time.
//!
//! The walk goes from the top left cell to the bottom right, a second a step, around gravestones.
//! Entering a [`Hole`] puts you at its destination some seconds later, or earlier. Reaching the
//! exit ends the walk.
//!
//! Build a [`Map`] in code, or get maps from text with [`parse`] or [`read`]. [`solve`] gives the
//! [`Outcome`]. [`explain`] adds a [`Witness`], which [`replay`] checks by the rules alone.
//! [`distances`] covers every cell. [`prove`] gives a [`Certificate`] that no answer is better, which
//! [`verify`] checks.
//!
//! ```
//! use graveyard::{Hole, Map, Outcome};
//!
//! let mut map = Map::new(4, 3)?;
//! map.add_hole(Hole::new((1, 0), (3, 2), -5))?;
//! assert!(matches!(graveyard::solve(&map)?, Outcome::Time(-4)));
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
pub use evidence::proof::{Certificate, prove, verify};
pub use evidence::witness::{Violation, Witness, replay, timeline};
pub use gridio::{
    Cases, Cell, CellSet, Error as ParseError, ErrorKind, Grid, Note, OutOfMemory, Place, Size,
    SizeError,
};
pub use map::{Hole, Map, MapError};
pub use parse::{ContestFormat, parse, read};
#[cfg(feature = "test-paths")]
#[doc(hidden)]
pub use solve::paths::check_every_path;
pub use solve::{Outcome, Solver, solve};
