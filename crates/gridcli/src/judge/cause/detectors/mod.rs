//! Each file looks for one kind of cause in the same observations. None runs a program or calls another.

pub mod clues;
pub mod direction;
pub mod names;
pub mod remarks;
pub mod resemblance;
pub mod size;
