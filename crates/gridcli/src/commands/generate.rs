//! The `gen` command.

use std::io::Write;
use std::mem;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use gridio::Size;
use itertools::Itertools;

use super::app::{App, Generator};
use super::destination::Destination;
use super::report;
use crate::suite::{Family, InputShape, Rng};
use crate::translation::{Lang, catalogue, sentence};

/// The family that takes all the others in turn.
const MIXED: &str = "mixed";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The kind of map to generate. --list describes them
    #[arg(long, value_name = "NAME", default_value = MIXED)]
    family: String,

    /// Columns and rows, which may exceed the contest's limits [default: depends on the family]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,

    /// The number of test cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,

    /// The random seed. With one version, it gives the same input on every system
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Describe the families
    #[arg(long)]
    list: bool,

    /// Write to this file, which is replaced only on success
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

pub(crate) fn run(
    app: &App,
    (shape, families): Generator,
    options: &Options,
    lang: Lang,
) -> anyhow::Result<()> {
    let all = &families();
    let mut out = Destination::open(options.output.as_deref(), None)?;
    if options.list {
        let entries = all.iter().map(|family| (family.name, family.about));
        for (name, about) in [(MIXED, sentence!(FAMILY_MIXED))].into_iter().chain(entries) {
            writeln!(out, "{name:17}{}", about.text(lang))?;
        }
    } else {
        let is_legal = options.cases == 1 || shape.cases_per_file > 1;
        ensure!(is_legal, "an input for {} is one case: vary --seed for more", app.name);
        write_input(shape, all, options, &mut out)?;
    }
    out.commit()
}

fn write_input(
    shape: InputShape,
    all: &[Family],
    options: &Options,
    out: &mut Destination,
) -> anyhow::Result<()> {
    let (families, least) = (chosen_families(all, &options.family)?, shape.least_cells);
    let has_room = options.size.is_none_or(|size| size.area() >= least);
    ensure!(has_room, "a map needs at least {least} cells");

    let mut rng = Rng::new(options.seed);
    let mut has_said_so = false;
    let first = (options.seed % families.len() as u64) as usize;
    out.write_all((shape.opening)(options.cases.into()).as_bytes())?;
    for family in families.iter().cycle().skip(first).take(options.cases as usize) {
        let size = match options.size {
            Some(size) => size,
            None => family.sizes.pick_fitting(shape, &mut rng, family.fits)?,
        };
        let maker = family.or_first(all, size);
        let (wanted, given) = (family.name, maker.name);
        if families.len() == 1 && wanted != given && !mem::replace(&mut has_said_so, true) {
            report::note(format_args!(
                "a {size} map has no room for what `{wanted}` promises, so it is of the family `{given}`"
            ));
        }
        (maker.make)(&mut rng, size)?.write_case(out)?;
    }
    Ok(out.write_all(shape.closing.as_bytes())?)
}

fn chosen_families<'f>(all: &'f [Family], name: &str) -> anyhow::Result<&'f [Family]> {
    let named = all.iter().find(|family| family.name == name).map(std::slice::from_ref);
    named.or((name == MIXED).then_some(all)).with_context(|| {
        let known = all.iter().map(|family| family.name).join(", ");
        let name = gridio::printable(name.as_bytes());
        format!("there is no family `{name}`; there are {MIXED}, {known}")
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
