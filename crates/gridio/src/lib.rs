//! Text to data for grid puzzles: decoding, a scanner, grids and located errors.
//!
//! A [`Format`] says how one case is laid out, in calls to a [`Scanner`]. [`Cases`] runs it over
//! any reader, a case at a time, and takes care of what surrounds the data: byte-order marks,
//! titles, code fences, comments and a sample's output. Whatever cannot be read is an [`Error`]
//! with a [`Place`].
//!
//! It also holds the data that is read, which the solvers share: [`Cell`], [`Size`], [`Grid`] and
//! [`CellSet`], and [`memory`] to allocate them without aborting.
//!
//! ```
//! use gridio::{Cases, Error, Field, Format, Scanner};
//!
//! #[derive(Default)]
//! struct Pairs;
//!
//! impl Format for Pairs {
//!     type Case = [i64; 2];
//!
//!     fn next_case(
//!         &mut self,
//!         scanner: &mut Scanner<impl std::io::Read>,
//!     ) -> Result<Option<[i64; 2]>, Error> {
//!         if scanner.is_at_end()? {
//!             return Ok(None);
//!         }
//!         scanner.record(&[Field::new("x", 0..=9), Field::new("y", 0..=9)]).map(Some)
//!     }
//! }
//!
//! let mut pairs = Cases::<Pairs, _>::new("Example\r\n1, 2\r\n3 40\r\n".as_bytes());
//! assert_eq!(pairs.next().unwrap()?, [1, 2]);
//! let error = pairs.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 3: y must be at most 9, but is 40");
//! # Ok::<(), Error>(())
//! ```

#![forbid(unsafe_code)]

mod bytes;
mod cases;
mod cell_set;
mod error;
mod geometry;
mod grid;
mod lines;
pub mod memory;
mod opening;
mod pages;
mod scanner;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use cases::{Cases, Format, parse_all, parse_one};
pub use cell_set::CellSet;
pub use error::{Error, ErrorKind, Note, Place};
pub use geometry::{Cell, Size, SizeError};
pub use grid::Grid;
pub use memory::OutOfMemory;
pub use opening::Opening;
pub use scanner::{Field, Legend, Scanner, Sighting};
pub use text::printable;
