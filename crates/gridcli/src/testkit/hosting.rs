//! Checks of a problem's package. `just hosting` tries it with the hosts' own tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridio::Cases;
use itertools::Itertools;
use walkdir::WalkDir;

use super::{run, skip};
use crate::commands::Host;
use crate::suite::secret::is_sure_to_fail;
use crate::suite::{Dice, Test};

/// Damaged samples that the two validators must agree on.
const MUTANTS: usize = 60;

/// Every file under `folder`, by its path from there.
fn read_all(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

fn inputs(files: &BTreeMap<PathBuf, Vec<u8>>) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
    files.iter().filter(|(path, _)| path.extension().is_some_and(|extension| extension == "in"))
}

/// The package is small, whole and repeatable, and fails every known mistake but those that
/// `need_real_programs`. Its validator agrees with `validate`.
pub fn package_is_sound<P: Host>(binary: &str, need_real_programs: &[&str]) {
    let scratch = tempfile::tempdir().unwrap();
    let write = |name: &str, options: &[&str]| {
        let folder = scratch.path().join(name);
        (run(Command::new(binary).arg("package").arg(&folder).args(options), ""), read_all(&folder))
    };
    let (_, files) = write("first", &[]);
    assert!(files.values().map(Vec::len).sum::<usize>() < 20_000_000);
    assert!(
        (24..70).contains(&inputs(&files).count())
            && inputs(&files).map(|(_, text)| text).all_unique()
    );
    let is_not_java =
        |path: &&PathBuf| path.extension().is_some_and(|extension| extension != "java");
    let shipped = files.keys().filter(|path| path.starts_with("submissions")).count();
    assert_eq!(shipped, read_all("submissions".as_ref()).keys().filter(is_not_java).count());

    let (refusal, untouched) = write("first", &["--seed", "2"]);
    assert!(refusal.code == Some(2) && refusal.stderr.contains("not empty") && untouched == files);
    let (_, flat) = write("flat", &["--format", "flat"]);
    assert!(inputs(&flat).map(|(_, text)| text).eq(inputs(&files).map(|(_, text)| text)));
    assert!(!flat[Path::new("statement.md")].contains(&b'{'), "a limit is not filled in");

    let read = |(path, text): (&PathBuf, &Vec<u8>)| {
        let mut cases = Cases::<P::Format, _>::strict(&text[..]);
        let test = Test::<P>::new(cases.by_ref().map(Result::unwrap).collect()).unwrap();
        assert!(
            cases.breaches().is_empty()
                && test.expected().as_bytes() == files[&path.with_extension("ans")]
        );
        test
    };
    let tests =
        inputs(&files).filter(|(path, _)| path.starts_with("data/secret")).map(read).collect_vec();
    for mistake in P::MISTAKES.iter().filter(|mistake| !need_real_programs.contains(&mistake.id)) {
        assert!(tests.iter().any(|test| is_sure_to_fail(mistake, test)), "{}", mistake.id);
    }
    validators_agree::<P>(binary, &scratch.path().join("first/input_validators/validate.py"));
}

fn validators_agree<P: Host>(binary: &str, script: &Path) {
    // Asking Python for its own path spares a launcher on every run.
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let Some(python) = asked.ok().filter(|output| output.status.success()) else {
        return skip("found no working `python3`\n");
    };
    let python = String::from_utf8(python.stdout).unwrap();
    let fixtures = read_all(&Path::new("../../testdata").join(P::NAME));
    assert!(inputs(&fixtures).count() > 10);
    let dice = &mut Dice::new(1);
    let mutate = |_| {
        let mut text = dice.pick(P::MATERIALS.samples).as_bytes().to_vec();
        let at = dice.within(0..text.len());
        let byte = dice.pick(b"0129- \n\r.#*$SEH");
        text.splice(at..at + dice.within(0..=1), dice.chance(0.8).then_some(byte));
        text
    };
    let mut valid = 0;
    for text in inputs(&fixtures).map(|(_, text)| text.clone()).chain((0..MUTANTS).map(mutate)) {
        let is_valid = run(Command::new(binary).arg("validate"), &text).code == Some(0);
        let theirs = run(Command::new(python.trim()).arg(script), &text);
        let shown = text[..text.len().min(300)].escape_ascii();
        assert_eq!(theirs.code, Some(if is_valid { 42 } else { 43 }), "{shown} {theirs:?}");
        valid += usize::from(is_valid);
    }
    assert!(valid > 5);
}
