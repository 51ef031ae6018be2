//! From files to something that runs within limits. It knows nothing of grids or of right answers.

mod build;
mod compile_error;
mod halt;
mod language;
mod launch;
pub(crate) mod platform;
mod process;
mod program;
mod sandbox;
pub(crate) mod scratch;
mod search;
mod source;
mod submission;
mod tool;
mod trace;

pub(crate) use compile_error::{BuildError, CompileError};
pub use halt::{Halt, Result};
pub(crate) use halt::{catch_interruptions, is_interrupted};
pub(crate) use language::has_extension;
pub use language::{Language, Pace};
pub use launch::{End, Run, Usage};
pub(crate) use process::OUTPUT_LIMIT;
pub(crate) use program::Program;
pub(crate) use sandbox::{Sandbox, Setting};
pub(crate) use search::{Candidate, Probe, programs};
pub(crate) use source::{Source, decode};
pub use submission::{Submission, Symptom};
pub use trace::Fault;
