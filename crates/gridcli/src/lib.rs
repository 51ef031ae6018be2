//! The command line that `graveyard`, `heat` and `prison` share. It knows no problem.
//!
//! This crate is internal. Anything in it may change in any release.
//!
//! It has four layers, and each uses only those below it:
//!
//! | Layer | Job | What a problem implements for it |
//! |---|---|---|
//! | [`commands`] | Arguments, files, the terminal, exit codes and the wording of reports | [`commands::CommandLine`] |
//! | [`judge`] | Runs a program, shrinks its failure and diagnoses it. It prints nothing. | |
//! | [`suite`] | Families of cases, wrong solvers, and the tests that are made of them | [`suite::Generate`], [`suite::Shrink`] |
//! | [`view`] | An answer's evidence as text, JSON, SVG or HTML, on any writer | [`view::Explain`] |
//!
//! Every layer takes its sentences from [`words`].
//!
//! All four traits build on [`Problem`], which reads and solves a case. [`App::of`] turns them into
//! one value with the problem's types hidden. So nothing else here is generic over a problem, and
//! it is compiled once instead of in every binary and test.
//!
//! A binary is then one call to [`App::main`]. For `prison judge`, say, `commands` parses the
//! options and starts `judge`, which runs the program on the tests of `suite` and returns its
//! findings. `commands` puts those in words, with the right answer drawn by `view`.

#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "only this workspace's crates use what is public here"
)]

pub mod commands;
pub mod judge;
mod problem;
pub mod suite;
pub mod view;
pub mod words;

pub use commands::App;
pub use judge::run::Limits;
pub use problem::{Contest, Problem};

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
