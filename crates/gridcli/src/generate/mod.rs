//! Seeded families of inputs, and the `gen` command.

mod dice;
pub mod shapes;

use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};
use gridio::Size;
use itertools::Itertools;

pub use dice::Dice;

use crate::Problem;

/// The family that takes all the others in turn.
const MIXED: &str = "mixed";

/// What the contest allows, and how its input is framed.
#[derive(Debug)]
pub struct Contest {
    /// The least and the greatest side.
    pub sides: [u32; 2],
    /// The fewest cells that a map can have at all.
    pub least_cells: usize,
    /// The most cases in a file that `judge` makes. 1 means that the format holds no more.
    pub cases_per_file: usize,
}

/// A kind of input, aimed at some of the rules.
#[derive(Debug)]
pub struct Family<Map> {
    /// Its name for `--family`.
    pub name: &'static str,
    /// What it is and what it breaks, for `--list`.
    pub about: &'static str,
    /// Its size when none is asked for.
    pub sizes: Sizes,
    /// Makes a case. It must cope with every size that has the contest's `least_cells`.
    pub make: fn(&mut Dice, Size) -> anyhow::Result<Map>,
}

/// A range of sizes within the contest's.
#[derive(Clone, Copy, Debug)]
pub enum Sizes {
    /// Each side from the least up to this.
    UpTo(u32),
    /// Any sides.
    Any,
    /// One side the least or one more, and the other the greatest.
    Strip,
    /// Both sides the greatest.
    Largest,
}

impl Sizes {
    pub(crate) fn pick<P: Problem>(self, dice: &mut Dice) -> anyhow::Result<Size> {
        let [least, most] = P::CONTEST.sides;
        let mut sides = match self {
            Self::UpTo(side) => [(); 2].map(|()| dice.within(least..=side.min(most))),
            Self::Any => [(); 2].map(|()| dice.within(least..=most)),
            Self::Strip => [least + u32::from(dice.chance(0.3)), most],
            Self::Largest => [most; 2],
        };
        dice.shuffle(&mut sides);
        Ok(Size::new(sides[0], sides[1])?)
    }
}

impl<Map> Family<Map> {
    /// A case with a size from `sizes`.
    pub(crate) fn sample<P: Problem<Map = Map>>(
        &self,
        dice: &mut Dice,
        sizes: Sizes,
    ) -> anyhow::Result<Map> {
        let size = sizes.pick::<P>(dice)?;
        (self.make)(dice, size)
    }
}

/// A whole input file.
pub(crate) fn file<P: Problem>(maps: &[P::Map]) -> String {
    let mut text = P::opening(maps.len() as u64).into_bytes();
    for map in maps {
        P::write_map(map, &mut text).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&text).into_owned() + P::CLOSING
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// What kind of input; see --list
    #[arg(long, value_name = "NAME", default_value = MIXED)]
    family: String,

    /// Columns and rows, which may pass the contest's limits [default: the family's own]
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
}

fn parse_size(text: &str) -> anyhow::Result<Size> {
    let sides = text.split(['x', 'X', '×']).map(|side| side.parse().ok()).collect_array();
    let Some([Some(width), Some(height)]) = sides else {
        anyhow::bail!("expected columns and rows, such as 30x20");
    };
    Ok(Size::new(width, height)?)
}

pub(crate) fn run<P: Problem>(options: &Options) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if options.list {
        let entries = P::FAMILIES.iter().map(|family| (family.name, family.about));
        for (name, about) in [(MIXED, "The families below in turn, from one chosen by the seed")]
            .into_iter()
            .chain(entries)
        {
            writeln!(out, "{name:15}{about}")?;
        }
        return Ok(out.flush()?);
    }
    let families = chosen_families::<P>(&options.family)?;
    let Contest { least_cells, cases_per_file, .. } = P::CONTEST;
    ensure!(
        options.cases == 1 || cases_per_file > 1,
        "an input for {} is one case: vary --seed for more",
        P::NAME
    );
    ensure!(
        options.size.is_none_or(|size| size.area() >= least_cells),
        "a map needs at least {least_cells} cells"
    );

    let (mut dice, first) =
        (Dice::new(options.seed), (options.seed % families.len() as u64) as usize);
    out.write_all(P::opening(options.cases.into()).as_bytes())?;
    for family in families.iter().cycle().skip(first).take(options.cases as usize) {
        let map = match options.size {
            Some(size) => (family.make)(&mut dice, size)?,
            None => family.sample::<P>(&mut dice, family.sizes)?,
        };
        P::write_map(&map, &mut out)?;
    }
    out.write_all(P::CLOSING.as_bytes())?;
    Ok(out.flush()?)
}

fn chosen_families<P: Problem>(name: &str) -> anyhow::Result<&'static [Family<P::Map>]> {
    let named = P::FAMILIES.iter().find(|family| family.name == name).map(std::slice::from_ref);
    named.or((name == MIXED).then_some(P::FAMILIES)).with_context(|| {
        let known = P::FAMILIES.iter().map(|family| family.name).join(", ");
        format!(
            "there is no family `{}`; there are {MIXED}, {known}",
            gridio::printable(name.as_bytes())
        )
    })
}
