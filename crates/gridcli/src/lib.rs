//! The command line that `graveyard`, `heat` and `prison` share. It knows no problem.
//!
//! This crate is internal. Anything in it may change in any release.
//!
//! A binary implements [`Problem`] and calls `App::of::<P>().main()`, as `examples/maze.rs` does. That
//! gives solving, `validate` and `completions`. Each further command takes one more call on the builder:
//!
//! | Command | Call | The map type implements |
//! |---|---|---|
//! | `explain` | `with_explain` | [`view::Explain`] |
//! | `gen` | `with_gen` | [`suite::WriteCase`] |
//! | `judge` | `with_judge` | [`suite::TestCase`], which needs those two |
//! | `package` | `with_package`, after `with_judge` | |
//!
//! There are four layers. Each uses only those below it, and takes its sentences from [`translation`].
//!
//! | Layer | Job |
//! |---|---|
//! | [`commands`] | Arguments, files, the terminal, exit codes and the wording of reports |
//! | [`judge`] | Runs a program, shrinks its failure and diagnoses it. It prints nothing. |
//! | [`suite`] | Families of cases, wrong solvers, and the tests that are made of them |
//! | [`view`] | An answer's evidence as text, JSON, SVG or HTML, on any writer |

#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "only this workspace's crates use what is public here"
)]

pub mod commands;
pub mod judge;
mod limits;
mod problem;
mod shorthand;
pub mod suite;
pub mod translation;
pub mod view;

pub use commands::App;
pub use limits::Limits;
pub use problem::{AnyCase, AnySolver, Case, Problem, downcast};
