//! Why a program is wrong.
//!
//! `survey` runs it on many single cases, and `shrink` makes one failure small. Each detector is a
//! function of those observations. `rank` puts all that they find into one list, which the reports
//! only print. `diagnose` calls these in turn.

pub mod detectors;
mod diagnose;
mod growth;
mod observation;
mod observer;
mod rank;
mod share;
mod shrink;
mod survey;
mod twin;

pub use diagnose::{Diagnosis, TestSource, diagnose};
pub use growth::Growth;
pub use observation::Observation;
pub use rank::{Cause, Kind, major};
pub use share::{BEYOND_CHANCE, Share};
