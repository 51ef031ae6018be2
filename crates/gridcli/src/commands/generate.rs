//! The `gen` command.

use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use gridio::Size;
use itertools::Itertools;

use super::destination::Destination;
use super::{App, report};
use crate::Contest;
use crate::suite::{AnyFamily, Rng};

/// The family that takes all the others in turn.
const MIXED: &str = "mixed";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// What kind of input; see --list
    #[arg(long, value_name = "NAME", default_value = MIXED)]
    family: String,

    /// Columns and rows, which may exceed the contest's limits [default: the family's own]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,

    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,

    /// Within a version, a seed gives the same input everywhere
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Describe the families
    #[arg(long)]
    list: bool,

    /// Write to this file. A failure leaves it as it was
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

fn parse_size(text: &str) -> anyhow::Result<Size> {
    let sides = text.split(['x', 'X', '×']).map(|side| side.parse().ok()).collect_array();
    let Some([Some(width), Some(height)]) = sides else {
        anyhow::bail!("expected columns and rows, such as 30x20");
    };
    Ok(Size::new(width, height)?)
}

pub(crate) fn run(app: &App, options: &Options) -> anyhow::Result<()> {
    let mut out = Destination::open(options.output.as_deref(), None)?;
    if options.list {
        list_families(app, &mut out)?;
    } else {
        write_input(app, options, &mut out)?;
    }
    out.commit()
}

fn list_families(app: &App, out: &mut Destination) -> io::Result<()> {
    let entries = app.problem.families.iter().map(|family| (family.name, family.about.en));
    [(MIXED, "The families below in turn, from one chosen by the seed")]
        .into_iter()
        .chain(entries)
        .try_for_each(|(name, about)| writeln!(out, "{name:17}{about}"))
}

fn write_input(app: &App, options: &Options, out: &mut Destination) -> anyhow::Result<()> {
    let families = chosen_families(app, &options.family)?;
    let Contest { least_cells, cases_per_file, .. } = app.problem.contest;
    ensure!(
        options.cases == 1 || cases_per_file > 1,
        "an input for {} is one case: vary --seed for more",
        app.problem.name
    );
    ensure!(
        options.size.is_none_or(|size| size.area() >= least_cells),
        "a map needs at least {least_cells} cells"
    );

    let mut rng = Rng::new(options.seed);
    let mut has_said_so = false;
    let first = (options.seed % families.len() as u64) as usize;
    out.write_all((app.problem.opening)(options.cases.into()).as_bytes())?;
    for family in families.iter().cycle().skip(first).take(options.cases as usize) {
        let map = match options.size {
            Some(size) => family.make(&mut rng, size)?,
            None => family.sample(app.problem, &mut rng, family.sizes)?,
        };
        let size = map.size();
        if families.len() == 1 && !(family.fits)(size) && !mem::replace(&mut has_said_so, true) {
            let [wanted, given] = [family, &app.problem.families[0]].map(|family| family.name);
            report::note(format_args!(
                "a {size} map has no room for what `{wanted}` promises, so it is of the family `{given}`"
            ));
        }
        map.write(out)?;
    }
    Ok(out.write_all(app.problem.closing.as_bytes())?)
}

fn chosen_families(app: &App, name: &str) -> anyhow::Result<&'static [AnyFamily]> {
    let named =
        app.problem.families.iter().find(|family| family.name == name).map(std::slice::from_ref);
    named.or((name == MIXED).then_some(&app.problem.families)).with_context(|| {
        let known = app.problem.families.iter().map(|family| family.name).join(", ");
        format!(
            "there is no family `{}`; there are {MIXED}, {known}",
            gridio::printable(name.as_bytes())
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_columns_then_rows() {
        for text in ["30x20", "30X20", "30×20"] {
            assert_eq!(parse_size(text).unwrap(), Size::new(30, 20).unwrap());
        }
        for text in ["30", "30x", "0x5", "1x2x3", "-1x2", "20000x20000"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
