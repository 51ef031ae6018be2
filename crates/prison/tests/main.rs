//! The tests of `prison`, as one program because each takes seconds to build.

mod diagnosis;
mod families;
mod input;
mod oracle;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod subtasks;
mod teaching;

const BINARY: &str = env!("CARGO_BIN_EXE_prison");
