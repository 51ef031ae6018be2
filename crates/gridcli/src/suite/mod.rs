//! Generators of test cases, solvers that make known mistakes, and the tests made of the two.

mod case;
mod family;
mod hint;
mod mistake;
mod property;
mod quantity;
mod reshape;
mod rng;
pub mod secret;
mod selection;
pub mod shapes;
mod spec;
mod subtask;
mod test;
mod typo;

pub use case::{AnyMap, TestCase, WriteCase, into_map, parse_map};
pub use family::{Family, InputShape, Sizes};
pub use hint::{Hint, WrongAnswer};
pub use mistake::{Guess, Mistake, Variant, guesses, orders};
pub use property::{Property, PropertyKind};
pub use quantity::Quantity;
pub use reshape::{Reshape, symbol_changed};
pub use rng::Rng;
pub use selection::Suite;
pub use spec::ProblemSpec;
pub use subtask::Subtask;
pub use test::Test;
pub use typo::{STEPS, Step, Typo};
