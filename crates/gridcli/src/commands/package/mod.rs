//! The `package` command.

mod archive;
mod folder;
mod layout;
mod statement;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{App, Strictness, report};
use crate::Limits;
use crate::judge::run;
use crate::suite::secret::{NamedTest, secret_tests};
use crate::suite::{AnyMap, Test};
use crate::translation::{Lang, Sentence};
use layout::{Format, PackageFiles};

/// `judge` uses this default too.
pub(super) const DEFAULT_SEED: u64 = 1;
/// The highest memory limit that QingdaoU accepts. Java's heap gets a third of the limit there.
const QINGDAO_MEMORY_MB: u32 = 1024;

/// The parts of a package that are written, not generated.
#[derive(Debug)]
pub struct Materials {
    /// The problem's name. The English one is ASCII, so that any TeX can set it.
    pub title: Sentence,
    /// The contest that set the problem.
    pub origin: Sentence,
    /// Only for the metadata: in a statement it would lead contestants to published solutions.
    pub boj_number: u32,
    /// The contest's limits, by the names that the validator uses.
    pub limits: fn() -> Vec<(&'static str, i64)>,
    /// A fixed id, which the package format asks for.
    pub uuid: &'static str,
    /// The answers that are not numbers.
    pub text_answers: &'static [&'static str],
    /// Secret inputs at limits that the families reach only by chance.
    pub edge_cases: &'static [&'static str],
    /// Solves a map and verifies a certificate, so a bug in the search cannot give a wrong answer.
    pub proved_answer: fn(&AnyMap) -> anyhow::Result<String>,
    pub files: ContestFiles,
}

/// The files in a solver crate's `contest/`.
#[derive(Debug)]
pub struct ContestFiles {
    /// Markdown with one image, which is `picture.png` in English and `picture.svg` in Korean.
    pub statement: Sentence,
    /// Whole inputs for the statement, of which the first has one case.
    pub samples: &'static [&'static str],
    /// The idea, in Markdown that fits a slide.
    pub solution: &'static str,
    /// A PNG of the first sample and its answer, from `just pictures`. TeX cannot take an SVG.
    pub picture: &'static [u8],
    /// Python code to add to `reader.py`. Its `check()` reads a test and returns the number of cases.
    pub validator: &'static str,
    /// Paths under `submissions/`, with their texts. Java is left out: problemtools builds it only
    /// with a newer JDK than many hosts have.
    pub submissions: &'static [(&'static str, &'static str)],
}

/// The calling crate's [`ContestFiles`], with the submissions at these paths.
#[macro_export]
macro_rules! contest_files {
    ($($path:literal),* $(,)?) => {
        $crate::commands::ContestFiles {
            statement: $crate::translation::Sentence {
                en: include_str!("../../contest/statement.md"),
                ko: include_str!("../../contest/statement.ko.md"),
            },
            samples: &[include_str!("../../contest/sample-1.in"), include_str!("../../contest/sample-2.in")],
            solution: include_str!("../../contest/solution.md"),
            picture: include_bytes!("../../contest/picture.png"),
            validator: include_str!("../../contest/check.py"),
            submissions: &[$(($path, include_str!(concat!("../../contest/submissions/", $path)))),*],
        }
    };
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Where to write: a new or empty folder, or a new .zip file for domjudge and qingdao. Use only
    /// lower-case letters and digits in its name
    #[arg(value_name = "PATH")]
    path: PathBuf,

    /// The judge or tool that the package is for
    #[arg(long, value_enum, default_value_t = Format::Current)]
    format: Format,

    /// The random seed of the secret tests. Anyone who knows it can generate them [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(
    app: &App,
    materials: &Materials,
    options: &Options,
    lang: Lang,
) -> anyhow::Result<()> {
    let &Options { ref path, format, seed } = options;
    ensure!(
        lang == Lang::En || !format.uses_tex(),
        "this format's tools cannot typeset a Korean statement\n\
         hint: --lang ko works with --format domjudge, flat or qingdao"
    );
    let name = report::path(path);
    let cannot_write = || format!("cannot write to {name}");
    // Making the tests takes seconds, so a path that is in use is refused first.
    let check = if format.is_zip() { archive::check_is_unused } else { folder::check_is_unused };
    check(path).with_context(cannot_write)?;
    let is_in_id = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    ensure!(
        format != Format::Domjudge || stem.iter().any(is_in_id),
        "DOMjudge cannot import {name}: its name needs an ASCII letter or digit, as in {}.zip",
        app.name
    );
    let tests = &tests(app, materials, seed.unwrap_or(DEFAULT_SEED))?;
    tests.all().try_for_each(|test| check_answers(materials, test))?;
    let limits = app.problem().limits.for_language(None);
    let files = PackageFiles { name: app.name, materials, format, lang, limits, tests }.files()?;
    let zip = format.is_zip().then(|| archive::pack(&files)).transpose()?;
    // Writing takes a moment, and Ctrl-C in that moment would leave half a package.
    run::catch_interruptions()?;
    let (written, bytes) = match zip {
        Some(zip) => (archive::create(path, &zip), zip.len()),
        None => (folder::fill(path, &files), files.iter().map(|file| file.bytes.len()).sum()),
    };
    written.with_context(cannot_write)?;

    if seed.is_none() {
        report::note("with no --seed, anyone can make these secret tests: give one of your own");
    }
    if !format.is_zip() && path.extension().is_some_and(|extension| extension == "zip") {
        report::note(format_args!(
            "{name} is a folder: only --format domjudge and qingdao write a ZIP"
        ));
    }
    if format == Format::Qingdao {
        report::note(qingdao_settings(limits, tests.all().count()));
    }
    let counts = format!("{} samples and {} secret tests", tests.samples.len(), tests.secret.len());
    let megabytes = (bytes as f64 / 1e6).max(0.1);
    Ok(writeln!(io::stdout(), "Wrote {counts} to {name}, {megabytes:.1} MB in all.")?)
}

/// The settings that a QingdaoU host must enter by hand. Its default scores seldom total 100.
fn qingdao_settings(limits: Limits, tests: usize) -> String {
    let (time, least, with_more) = (limits.time.as_millis(), 100 / tests, 100 % tests);
    format!(
        "this holds only tests. In QingdaoU's form:\n\
         - enter {time} ms and {QINGDAO_MEMORY_MB} MB, of which Java gets at most a third\n\
         - for a total of 100, give every test a score of {least}, and the last {with_more} one more\n\
         - take the statement from --format flat, and add that a blank at the end of a line, or \
         anything on standard error, is a wrong answer there"
    )
}

pub(super) struct Tests {
    samples: Vec<NamedTest>,
    secret: Vec<NamedTest>,
}

impl Tests {
    fn all(&self) -> impl Iterator<Item = &NamedTest> {
        self.samples.iter().chain(&self.secret)
    }
}

/// The samples and the secret tests for this `seed`.
fn tests(app: &App, materials: &Materials, seed: u64) -> anyhow::Result<Tests> {
    let written = |input: &str, name: &str, description: &str| {
        let mut cases = (app.read)(Box::new(input.as_bytes()), Strictness::Lenient);
        let test = Test::new(app.problem(), app.maps(&mut *cases)?);
        test.map(|test| NamedTest { name: name.into(), description: description.into(), test })
    };
    let samples = materials.files.samples.iter().map(|it| written(it, "sample", "A sample."));
    let edges =
        materials.edge_cases.iter().map(|it| written(it, "edge", "At the edge of the limits."));
    let (samples, mut secret): (Vec<_>, Vec<_>) = (samples.try_collect()?, edges.try_collect()?);
    let taken = samples.iter().chain(&secret).map(|named| named.test.input.clone()).collect();
    secret.extend(secret_tests(app.problem(), seed, taken)?);
    Ok(Tests { samples, secret })
}

fn check_answers(materials: &Materials, named: &NamedTest) -> anyhow::Result<()> {
    let NamedTest { name, test, .. } = named;
    for (map, answer) in test.maps.iter().zip(&test.answers) {
        let proved = (materials.proved_answer)(map)
            .with_context(|| format!("an answer of `{name}` has no proof"))?;
        ensure!(proved == *answer, "an answer of `{name}` is {answer}, but {proved} is proved");
    }
    Ok(())
}
