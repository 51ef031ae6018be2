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
use crate::judge::run;
use crate::suite::secret::{NamedTest, secret_tests};
use crate::suite::{AnyMap, Judge, Test, restore};
use crate::translation::{Lang, Sentence};
use crate::{Case, Limits};
use layout::{Format, PackageFiles};

/// `judge` has it too.
pub(super) const DEFAULT_SEED: u64 = 1;
/// The most that QingdaoU's form takes. Java's heap gets at most a third of it there.
const QINGDAO_MEMORY_MB: u32 = 1024;

/// A problem that can be hosted on other judges, by `package`.
pub trait Package: Judge {
    const MATERIALS: Materials;

    /// The answer as a checked certificate proves it, which holds even if the search has a fault.
    fn proved_answer(map: &Case<Self>) -> anyhow::Result<Self::Answer>;
}

/// [`Package`], with the problem's types hidden.
pub struct Packager {
    pub materials: Materials,
    proved_answer: fn(&AnyMap) -> anyhow::Result<String>,
}

impl Packager {
    pub(super) fn of<P: Package>() -> Self {
        let proved_answer = |map: &AnyMap| Ok(P::proved_answer(restore::<P>(map))?.to_string());
        Self { materials: P::MATERIALS, proved_answer }
    }
}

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
    /// Markdown, with one image: `picture.png` in English, and otherwise
    /// `picture.svg`.
    pub statement: Sentence,
    /// The idea, in Markdown that fits a slide.
    pub solution: &'static str,
    /// The first sample with its answer, as `just pictures` draws it. TeX cannot take an SVG.
    pub picture: &'static [u8],
    /// The answers that are not numbers.
    pub words: &'static [&'static str],
    /// Python for `reader.py`, whose `check()` reads a test and returns its number of cases.
    pub validator: &'static str,
    /// Paths under `submissions/`, with their texts. Java is left out: problemtools builds it only
    /// with a newer JDK than many hosts have.
    pub submissions: &'static [(&'static str, &'static str)],
}

/// The files of these paths under a solver crate's `contest/submissions/`, for [`Materials`].
#[macro_export]
macro_rules! submissions {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/contest/submissions/", $path)))),*]
    };
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A new or empty folder, or a new .zip file for domjudge and qingdao. Most judges want its name
    /// to be lower-case letters and digits
    #[arg(value_name = "PATH")]
    path: PathBuf,

    #[arg(long, value_enum, default_value_t = Format::Current)]
    format: Format,

    /// Another seed gives other secret tests. Anyone who knows it can make them too [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(
    app: &App,
    packager: &Packager,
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
    let tests = &tests(app, seed.unwrap_or(DEFAULT_SEED))?;
    tests.all().try_for_each(|test| check_answers(packager, test))?;
    let limits = app.problem().limits.for_language(None);
    let files = PackageFiles {
        name: app.name,
        materials: &packager.materials,
        format,
        lang,
        limits,
        tests,
    }
    .files()?;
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

/// What a host must enter by hand. The form's own scores are all equal, and so seldom total 100.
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

/// Those of the package with this `seed`.
fn tests(app: &App, seed: u64) -> anyhow::Result<Tests> {
    let samples = written(app, app.problem().samples, "sample", "A sample.")?;
    let mut secret = written(app, app.problem().edge_cases, "edge", "At the edge of the limits.")?;
    let taken = samples.iter().chain(&secret).map(|named| named.test.input.clone()).collect();
    secret.extend(secret_tests(app.problem(), seed, taken)?);
    Ok(Tests { samples, secret })
}

fn written(
    app: &App,
    inputs: &[&str],
    name: &str,
    description: &str,
) -> anyhow::Result<Vec<NamedTest>> {
    let read = |text: &&str| {
        let mut cases = (app.read)(Box::new(text.as_bytes()), Strictness::Lenient);
        let maps = app.maps(&mut *cases).try_collect()?;
        let test = Test::new(app.problem(), maps)?;
        Ok(NamedTest { name: name.into(), description: description.into(), test })
    };
    inputs.iter().map(read).collect()
}

fn check_answers(
    packager: &Packager,
    NamedTest { name, test, .. }: &NamedTest,
) -> anyhow::Result<()> {
    for (map, answer) in test.maps.iter().zip(&test.answers) {
        let proved = (packager.proved_answer)(map)
            .with_context(|| format!("an answer of `{name}` has no proof"))?;
        ensure!(proved == *answer, "an answer of `{name}` is {answer}, but {proved} is proved");
    }
    Ok(())
}
