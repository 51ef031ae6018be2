//! All that a problem must give: a name, a format and a way to solve a case.

use std::any::Any;
use std::fmt::Display;

use gridio::{Error, Format};

/// One case of the problem `P`.
pub type Case<P> = <<P as Problem>::Format as Format>::Case;

/// A contest problem. Its value is whatever memory it keeps from case to case.
pub trait Problem: Default + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The first line of `--help`.
    const ABOUT: &'static str = "";
    /// The input's layout in a few lines, for `--help`.
    const INPUT: &'static str = "";
    /// Whether the contest promises something that only solving a case can check.
    const PROMISES_AN_ANSWER: bool = false;

    /// How the input is read.
    type Format: Format<Case: Send + Sync + 'static> + Send;

    /// The answer as the contest prints it, or why this case has none.
    fn solve(&mut self, case: &Case<Self>) -> Result<impl Display, Error>;

    /// Roughly the work and memory that a case takes, in cells, for sharing cases among cores.
    fn weight(_case: &Case<Self>) -> usize {
        0
    }
}

/// A [`Case`] of any problem. Code that handles these is not generic, so it is compiled only once.
pub type AnyCase = Box<dyn Any + Send>;

/// Gives a case's answer, and keeps its memory for the next case.
pub type AnySolver = Box<dyn FnMut(&dyn Any) -> Result<String, Error>>;

/// Recovers a value's type. It cannot fail, because a binary has only one problem.
pub fn downcast<T: Any>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("a binary has one problem")
}
