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
//! There are four layers. Each uses only those below it, and takes its sentences from [`words`].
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
pub mod view;
pub mod words;

pub use commands::App;
pub use limits::Limits;
pub use problem::{AnyCase, AnySolver, Case, Problem};

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use walkdir::WalkDir;

    #[test]
    fn each_layer_uses_only_those_below_it() {
        let terminal = ["clap", "anstream", "io::stdout", "io::stderr", "println!"];
        let bans: [(&str, &[&str]); 5] = [
            ("judge", &["commands::"]),
            ("judge/grade", &["cause::"]),
            ("judge/run", &["cause::", "grade::", "suite::", "view::", "Contest"]),
            ("suite", &["commands::", "judge::"]),
            ("view", &["commands::", "judge::", "suite::"]),
        ];
        for (layer, above) in bans {
            let files = WalkDir::new(Path::new("src").join(layer)).into_iter();
            for file in files.map(Result::unwrap).filter(|entry| entry.path().is_file()) {
                let text = fs::read_to_string(file.path()).unwrap();
                // Asking whether there is a terminal prints nothing.
                let text = text.replace("io::stderr().is_terminal()", "");
                let found = above.iter().chain(&terminal).find(|word| text.contains(*word));
                assert_eq!(found, None, "{file:?}");
            }
        }
    }
}
