//! The inputs under `testdata/`, and their snapshots.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, panic};

use gridcli::App;
use gridcli::commands::Strictness;
use gridcli::suite::{Rng, Sizes, Test};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::{Outcome, in_english, run};

const COMMANDS: [&str; 2] = ["", "validate"];
/// Also run on the inputs in `explain/`.
const EXPLAIN_COMMANDS: [&str; 5] = [
    "explain --distances",
    "explain --distances --format json",
    "explain --format svg",
    "explain --no-solution",
    "explain --distances --lang ko",
];

/// Every input of `problem`, at any depth.
pub(crate) fn paths(problem: &str) -> Vec<PathBuf> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let files = WalkDir::new(workspace.join("testdata").join(problem)).sort_by_file_name();
    let files = files.into_iter().map(|entry| entry.unwrap().into_path());
    let inputs = files.filter(|path| path.extension() == Some(OsStr::new("in"))).collect_vec();
    assert!(!inputs.is_empty(), "{problem} has no fixtures");
    inputs
}

/// Compares all that `binary` prints for each input with the snapshot beside it.
pub fn check_fixtures(binary: &str, problem: &str) {
    // It goes on after a difference, so that one run leaves every new snapshot for review.
    let differs = |input: &PathBuf| panic::catch_unwind(|| check_fixture(binary, input)).is_err();
    let failed = paths(problem).into_iter().filter(differs).collect_vec();
    assert!(failed.is_empty(), "these differ; see `cargo insta review`: {failed:#?}");
}

fn check_fixture(binary: &str, input: &Path) {
    let folder = input.parent().unwrap();
    let more: &[&str] = if folder.ends_with("explain") { &EXPLAIN_COMMANDS } else { &[] };
    let mut shown = COMMANDS.iter().chain(more).map(|command| transcript(binary, command, input));
    let name = input.file_stem().unwrap().to_str().unwrap();
    insta::with_settings!({
        snapshot_path => folder,
        input_file => input,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, shown.join("\n"));
    });
}

/// What a terminal would show of running `command` on the file `input`.
fn transcript(binary: &str, command: &str, input: &Path) -> String {
    let program = Path::new(binary).file_stem().unwrap().display();
    let name = input.file_name().unwrap().to_str().unwrap();
    let words = command.split_whitespace().chain([name]).collect_vec();
    let Outcome { code, stdout, stderr } =
        run(in_english(binary, &words).current_dir(input.parent().unwrap()), "");
    assert!(matches!(code, Some(0..=2)), "a crash is no snapshot: {stderr}");
    let stderr = if stderr.is_empty() { stderr } else { format!("--- stderr\n{stderr}") };
    format!("$ {program} {}\n{stdout}{stderr}--- exit {}\n", words.join(" "), code.unwrap())
}

/// `textbook` gives the solver's output on every fixture that the contest would allow, and on each
/// family.
pub fn textbook_is_right(app: &App, textbook: fn(&str) -> String) {
    let problem = app.problem();
    let as_test = |path: &PathBuf| {
        let input = fs::read_to_string(path).ok()?;
        let mut cases = (app.read)(Box::new(input.as_bytes()), Strictness::Strict);
        let test = Test::new(problem, app.maps(&mut *cases).ok()?).ok()?;
        cases.breaches().is_empty().then(|| Test { input: input.clone(), ..test })
    };
    let mut tests = paths(app.name).iter().filter_map(as_test).collect_vec();
    assert!(tests.len() >= 5, "too few fixtures are valid");
    let rng = &mut Rng::new(1);
    for (family, _) in problem.families.iter().cartesian_product(0..20) {
        let map = problem.sample(family, rng, Sizes::UpTo(12)).unwrap();
        tests.push(Test::new(problem, vec![map]).unwrap());
    }
    for test in tests {
        assert_eq!(textbook(&test.input), test.expected(), "{}", test.input);
    }
}
