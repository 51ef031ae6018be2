//! Checks of a problem's package. `just hosting` tries it with the hosts' own tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::run;
use gridcli::App;
use gridcli::commands::Strictness;
use gridcli::suite::secret::is_sure_to_fail;
use gridcli::suite::{Rng, Test};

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
/// `need_real_programs`.
pub fn package_is_sound(app: &App, binary: &str, need_real_programs: &[&str]) {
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
    assert_eq!(
        shipped,
        read_all("contest/submissions".as_ref()).keys().filter(is_not_java).count()
    );

    let (refusal, untouched) = write("first", &["--seed", "2"]);
    assert!(refusal.code == Some(2) && refusal.stderr.contains("not empty") && untouched == files);
    let (_, flat) = write("flat", &["--format", "flat"]);
    assert!(inputs(&flat).map(|(_, text)| text).eq(inputs(&files).map(|(_, text)| text)));
    assert!(!flat[Path::new("statement.md")].contains(&b'{'), "a limit is not filled in");

    let read = |(path, text): (&PathBuf, &Vec<u8>)| {
        let mut cases = (app.read)(Box::new(&text[..]), Strictness::Strict);
        let test = Test::new(app.problem(), app.maps(&mut *cases).unwrap()).unwrap();
        assert!(
            cases.breaches().is_empty()
                && test.expected().as_bytes() == files[&path.with_extension("ans")]
        );
        test
    };
    let tests =
        inputs(&files).filter(|(path, _)| path.starts_with("data/secret")).map(read).collect_vec();
    for mistake in
        app.problem().mistakes.iter().filter(|mistake| !need_real_programs.contains(&mistake.id))
    {
        assert!(tests.iter().any(|test| is_sure_to_fail(mistake, test)), "{}", mistake.id);
    }
}

/// Each ZIP file holds what its importer looks for, and is the same for the same seed.
pub fn zips_are_ready_to_import(app: &App, binary: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let write = |name: &str, options: &str| {
        let mut command = Command::new(binary);
        command.args(["package", name]).args(options.split(' ')).current_dir(&scratch);
        let outcome = run(&mut command, "");
        assert_eq!(outcome.code, Some(0), "{outcome:?}");
        assert_eq!(outcome.stderr.contains("no --seed"), !options.contains("--seed"));
        if let Some((_, scores)) = outcome.stderr.split_once("a score of ") {
            let numbers = |text: &str| {
                text.split([' ', ',']).flat_map(str::parse).take(2).collect::<Vec<usize>>()
            };
            let (scores, counts) = (numbers(scores), numbers(&outcome.stdout));
            assert_eq!(scores[0] * (counts[0] + counts[1]) + scores[1], 100, "{outcome:?}");
        }
        assert_eq!(outcome.stderr.contains("1024 MB"), options.contains("qingdao"));
        fs::read(scratch.path().join(name)).unwrap()
    };
    // With the reader that QingdaoU's judge uses.
    let unpack = |name: &str| {
        let folder = tempfile::tempdir().unwrap();
        let mut python = Command::new("python3");
        python.args(["-m", "zipfile", "-e", name]).arg(folder.path()).current_dir(&scratch);
        assert_eq!(run(&mut python, "").code, Some(0));
        let as_text = |(path, bytes): (PathBuf, _)| {
            (path.to_str().unwrap().replace('\\', "/"), String::from_utf8(bytes).unwrap())
        };
        read_all(folder.path()).into_iter().map(as_text).collect::<BTreeMap<_, _>>()
    };

    write("a.zip", "--format domjudge --lang ko");
    let domjudge = unpack("a.zip");
    let memory = 2 * app.problem().limits.memory_mb + 128;
    for part in ["validator_flags: case_sensitive", &format!("memory: {memory}\n"), "(BOJ "] {
        assert!(domjudge["problem.yaml"].contains(part), "{part}");
    }
    assert_eq!(domjudge["domjudge-problem.ini"], format!("externalid = \"{}\"\n", app.name));
    assert_eq!(domjudge[".timelimit"], "5\n");
    let statement = &domjudge["problem.html"];
    assert!(statement.contains("<h2>예제 입력 2</h2>") && statement.contains("<svg"));
    assert!(!statement.contains("BOJ") && !statement.contains("{M"));
    assert!(domjudge.contains_key("submissions/accepted/solution.cpp"));

    assert!(write("b.zip", "--format qingdao") == write("new/c.zip", "--format qingdao --seed 1"));
    let qingdao = unpack("b.zip");
    let stems = domjudge.keys().filter_map(|name| name.strip_prefix("data/")?.strip_suffix(".in"));
    assert_eq!(qingdao.len(), 2 * stems.clone().count());
    for (stem, number) in stems.zip(1..) {
        assert!(qingdao[&format!("{number}.in")] == domjudge[&format!("data/{stem}.in")]);
        assert_eq!(qingdao[&format!("{number}.out")], domjudge[&format!("data/{stem}.ans")]);
    }
}

/// The package's validator, in Python, agrees with `validate` on the fixtures and on damaged samples.
pub fn validators_agree(app: &App, binary: &str) {
    let package = tempfile::tempdir().unwrap();
    assert_eq!(run(Command::new(binary).arg("package").arg(package.path()), "").code, Some(0));
    let script = &package.path().join("input_validators/validate.py");
    // Asking Python for its own path spares a launcher, such as pyenv's, on every run.
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(asked.expect("Python is installed").stdout).unwrap();
    let fixtures = crate::fixtures::paths(app.name);
    let rng = &mut Rng::new(1);
    let mutate = |_| {
        let mut text = rng.pick(app.materials.as_ref().unwrap().files.samples).as_bytes().to_vec();
        let at = rng.within(0..text.len());
        let byte = rng.pick(b"0129- \n\r.#*$SEH");
        text.splice(at..at + rng.within(0..=1), rng.chance(0.8).then_some(byte));
        text
    };
    let most = app.problem().shape.cases_per_file;
    let full = [most, most + 1].map(|cases| {
        app.problem().input_file(&vec![app.problem().first_case.clone(); cases]).into()
    });
    let mut valid = 0;
    let texts = fixtures.iter().map(|path| fs::read(path).unwrap());
    for text in texts.chain(full).chain((0..MUTANTS).map(mutate)) {
        // Unlike `validate`, it holds a file to the statement's number of cases.
        let has_few_cases = || (app.read)(Box::new(&text[..]), Strictness::Strict).count() <= most;
        let is_valid =
            run(Command::new(binary).arg("validate"), &text).code == Some(0) && has_few_cases();
        let theirs = run(Command::new(python.trim()).arg(script), &text);
        let shown = text[..text.len().min(300)].escape_ascii();
        assert_eq!(theirs.code, Some(if is_valid { 42 } else { 43 }), "{shown} {theirs:?}");
        valid += usize::from(is_valid);
    }
    assert!(valid > 5);
}

/// Each statement holds each of `phrases`, once the limits' names in braces are filled in. A `|` parts
/// the languages' forms of one phrase.
pub fn statements_give_the_limits(app: &App, phrases: &[&str]) {
    let materials = &app.materials.as_ref().unwrap();
    for phrase in phrases {
        let fill = |text: String, (name, value): (&str, i64)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        let filled = (materials.limits)().into_iter().fold(phrase.to_string(), fill);
        for statement in [materials.files.statement.en, materials.files.statement.ko] {
            assert!(
                filled.split('|').any(|form| statement.contains(form)),
                "no {filled} in {statement}"
            );
        }
    }
}
