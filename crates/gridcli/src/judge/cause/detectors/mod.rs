//! Each file looks for one kind of cause in the same observations. None runs a program or calls another.

pub(super) mod clues;
pub(super) mod direction;
pub(super) mod names;
pub(super) mod remarks;
pub(super) mod resemblance;
pub(super) mod size;

pub use clues::{Clue, Scope};
pub use direction::Direction;
pub use names::Named;
pub use remarks::Remark;
pub use resemblance::Resemblance;
pub use size::Threshold;
