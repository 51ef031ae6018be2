//! Why a program is wrong.

mod budget;
mod clues;
mod diagnose;
mod growth;
mod names;
mod remarks;
mod resemblance;
mod shrink;
mod size;
mod survey;

pub use clues::{Clue, Share};
pub(super) use diagnose::Diagnosis;
pub use growth::Growth;
pub(super) use growth::measure as measure_growth;
pub use remarks::Remark;
pub use resemblance::Resemblance;
pub use size::Threshold;
