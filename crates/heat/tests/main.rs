//! The tests of `heat`, as one program because each takes seconds to build.

mod diagnosis;
mod families;
mod input;
mod oracle;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod subtasks;
mod teaching;

// For the oracle, which the library's own tests include too.
use heat::{Map, Obstacle, Outcome, Terrain, Weather};

const BINARY: &str = env!("CARGO_BIN_EXE_heat");
