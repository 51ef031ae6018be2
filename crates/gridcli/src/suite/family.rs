//! Kinds of input, and their sizes.

use gridio::Size;

use super::{Rng, WriteCase};
use crate::translation::Sentence;

/// How many random sizes are tried to find one that a family fits. Most do, so this is plenty.
const SIZE_TRIES: usize = 30;

/// The inputs that the contest allows.
#[derive(Clone, Copy, Debug)]
pub struct InputShape {
    /// The least and the greatest side.
    pub sides: [u32; 2],
    /// The fewest cells that a map can have at all.
    pub least_cells: usize,
    /// The most cases in a file that `judge` makes. 1 means that the format holds no more.
    pub cases_per_file: usize,
    /// The text that starts an input, given its number of cases, and the text that ends it.
    pub opening: fn(u64) -> String,
    pub closing: &'static str,
}

impl InputShape {
    pub fn most_cells(&self) -> usize {
        (self.sides[1] as usize).pow(2)
    }
}

type Make = dyn Fn(&mut Rng, Size) -> anyhow::Result<Box<dyn WriteCase>> + Send + Sync;

/// A seeded generator of one kind of test case.
pub struct Family {
    /// Its name for `--family`.
    pub name: &'static str,
    /// Its description for `--list`.
    pub about: Sentence,
    /// Its size when none is asked for.
    pub sizes: Sizes,
    /// Whether a map of this size has room for what `about` says. The first family must fit every size.
    pub fits: fn(Size) -> bool,
    pub(crate) make: Box<Make>,
}

impl Family {
    pub fn new<Map: WriteCase>(
        name: &'static str,
        about: Sentence,
        sizes: Sizes,
        fits: fn(Size) -> bool,
        make: fn(&mut Rng, Size) -> anyhow::Result<Map>,
    ) -> Self {
        let make: Box<Make> = Box::new(move |rng, size| Ok(Box::new(make(rng, size)?)));
        Self { name, about, sizes, fits, make }
    }

    /// This family if it fits `size`, and otherwise the first of `all`.
    pub(crate) fn or_first<'a>(&'a self, all: &'a [Self], size: Size) -> &'a Self {
        if (self.fits)(size) { self } else { &all[0] }
    }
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
    /// A random size in this range that `fits`, or any in the range if none does.
    pub(crate) fn pick_fitting(
        self,
        shape: InputShape,
        rng: &mut Rng,
        fits: fn(Size) -> bool,
    ) -> anyhow::Result<Size> {
        let mut size = self.pick(shape, rng)?;
        for _ in 0..SIZE_TRIES {
            if !fits(size) {
                size = self.pick(shape, rng)?;
            }
        }
        Ok(size)
    }

    fn pick(self, shape: InputShape, rng: &mut Rng) -> anyhow::Result<Size> {
        let [least, most] = shape.sides;
        let mut sides = match self {
            Self::UpTo(side) => [(); 2].map(|()| rng.within(least..=side.min(most))),
            Self::Any => [(); 2].map(|()| rng.within(least..=most)),
            Self::Strip => [least + u32::from(rng.chance(0.3)), most],
            Self::Largest => [most; 2],
        };
        rng.shuffle(&mut sides);
        Ok(Size::new(sides[0], sides[1])?)
    }
}
