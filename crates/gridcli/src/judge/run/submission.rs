//! What the rest of the judge needs of a program.

use super::{Fault, Result, Run};
use crate::Limits;

/// Something that answers inputs. Each run is stopped when it reaches the limits `kill_at`.
pub trait Submission: Sync {
    fn run(&self, input: &str, kill_at: Limits) -> Result<Run>;

    /// Runs a batch of `inputs` in one sandbox and one runtime. It may stop early, or run none.
    /// These runs have no standard error and only an average time, so they never count as failures.
    fn run_many(&self, _inputs: &[&str], _kill_at: Limits) -> Result<Vec<Run>> {
        Ok(Vec::new())
    }

    /// Runs the program on a short `input`. Returns the run only if it read none of that input.
    fn run_unread(&self, _input: &str, _kill_at: Limits) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Finds where in the source `run` failed. If given the failing input and some passing ones, it may
    /// rebuild the program with sanitizers and run it again.
    fn locate(&self, _run: &Run, _inputs: Option<(&str, &[&str])>) -> Result<Vec<Symptom>> {
        Ok(Vec::new())
    }
}

/// Where a program failed, or a fact about its build or its sandbox that may explain the failure.
#[derive(Debug)]
pub enum Symptom {
    Line(Fault),
    /// The sandbox did not let it start a process.
    RefusedProcess,
    /// The sandbox refused something else. This holds the program's own error message.
    Refused(String),
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    NarrowLong,
    /// The compiler cannot make the checked build that would find the line.
    NoSanitizers,
}
