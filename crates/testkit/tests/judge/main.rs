//! The judge on real programs. It is the same for every problem, so it is tested on one.

mod blame;
mod causes;
mod class;
mod exports;
mod layouts;
mod marks;
mod processes;
#[cfg(target_os = "linux")]
mod sandbox;
mod sources;

const PRISON: &str = env!("CARGO_BIN_EXE_test-prison");
const TWO_DOORS: &str = "1\n4 5\n*#***\n*#***\n*$.$*\n*****\n";
