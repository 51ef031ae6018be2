//! The command line that `graveyard`, `heat` and `prison` share. It knows no problem.
//!
//! This crate is internal. Anything in it may change in any release.
//!
//! A binary implements [`Problem`] and calls `App::of::<P>().main()`, as `examples/maze.rs` does. That
//! solves, validates and writes completions. Each further command takes one more trait and one call:
//!
//! | Command | Trait | Call |
//! |---|---|---|
//! | `explain` | [`view::Explain`] | `with_explain()` |
//! | `gen` | [`suite::Generate`] | `with_gen()` |
//! | `judge` | [`suite::Judge`], which needs those two | `with_judge()` |
//! | `package` | [`commands::Package`], which needs `Judge` | `with_package()` |
//!
//! The calls hide the problem's types. So little else here is generic over a problem, and it is
//! compiled once instead of in every binary and test.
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
pub mod suite;
pub mod translation;
pub mod view;

pub use commands::App;
pub use limits::Limits;
pub use problem::{AnyCase, AnySolver, Case, Problem};
