//! The `package` command.

mod folder;
mod layout;
mod statement;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{App, Strictness, report};
use crate::judge::process;
use crate::suite::Test;
use crate::suite::secret::{NamedTest, secret_tests};
use layout::Format;

/// The parts of a package that are written, not generated.
#[derive(Debug)]
pub struct Materials {
    /// The problem's name, in ASCII so that any TeX can set it.
    pub title: &'static str,
    /// The contest that set the problem.
    pub origin: &'static str,
    /// The contest's limits, by the names that the statement and the validator use.
    pub limits: fn() -> Vec<(&'static str, i64)>,
    /// A fixed id, by which a judge takes a new package as an update of the same problem.
    pub uuid: &'static str,
    /// Markdown, with `{NAME}` for a limit and one image, `picture.png`.
    pub statement: &'static str,
    /// The idea, in Markdown that fits a slide.
    pub solution: &'static str,
    /// The first sample with its answer, as `just pictures` draws it. TeX cannot take an SVG.
    pub picture: &'static [u8],
    /// Whole inputs, of which the first has one case.
    pub samples: &'static [&'static str],
    /// Secret inputs at limits that the families reach only by chance.
    pub edge_cases: &'static [&'static str],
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
    /// A new or empty folder. Most judges want its name to be lower-case letters and digits
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[arg(long, value_enum, default_value_t = Format::Current)]
    format: Format,

    /// Another seed gives other secret tests. Anyone who knows it can make them too
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(app: &App, options: &Options) -> anyhow::Result<()> {
    let Options { folder, format, seed } = options;
    let name = report::path(folder);
    let cannot_write = || format!("cannot write to {name}");
    // Making the tests takes seconds, so a folder that is in use is refused first.
    folder::check_is_unused(folder).with_context(cannot_write)?;
    let Tests { samples, secret } = tests(app, *seed)?;
    samples.iter().chain(&secret).try_for_each(check_answers)?;
    let files = layout::files(app, *format, &samples, &secret)?;
    // Writing takes a moment, and Ctrl-C in that moment would leave half a package.
    process::catch_interruptions()?;
    folder::fill(folder, &files).with_context(cannot_write)?;
    let megabytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let counts = format!("{} samples and {} secret tests", samples.len(), secret.len());
    Ok(writeln!(io::stdout(), "Wrote {counts} to {name}, {megabytes:.1} MB in all.")?)
}

pub(super) struct Tests {
    samples: Vec<NamedTest>,
    pub secret: Vec<NamedTest>,
}

/// Those of the package with this `seed`.
pub(super) fn tests(app: &App, seed: u64) -> anyhow::Result<Tests> {
    let samples = written(app, app.materials.samples, "sample", "A sample.")?;
    let mut secret = written(app, app.materials.edge_cases, "edge", "At the edge of the limits.")?;
    let taken = samples.iter().chain(&secret).map(|named| named.test.input.clone()).collect();
    secret.extend(secret_tests(app.problem, seed, taken)?);
    Ok(Tests { samples, secret })
}

fn written(
    app: &App,
    inputs: &[&str],
    name: &str,
    description: &str,
) -> anyhow::Result<Vec<NamedTest>> {
    let read = |text: &&str| {
        let maps = (app.read)(Box::new(text.as_bytes()), Strictness::Lenient).try_collect()?;
        let test = Test::new(app.problem, maps)?;
        Ok(NamedTest { name: name.into(), description: description.into(), test })
    };
    inputs.iter().map(read).collect()
}

fn check_answers(NamedTest { name, test, .. }: &NamedTest) -> anyhow::Result<()> {
    for (map, answer) in test.maps.iter().zip(&test.answers) {
        let proved =
            map.proved_answer().with_context(|| format!("an answer of `{name}` has no proof"))?;
        ensure!(proved == *answer, "an answer of `{name}` is {answer}, but {proved} is proved");
    }
    Ok(())
}
