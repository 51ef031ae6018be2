//! Kinds of input, and their sizes.

use gridio::Size;

use super::InputShape;
use super::{AnyMap, AnyProblem, Judge, Rng, erase};
use crate::Case;
use crate::translation::Sentence;

/// How many random sizes are tried to find one that a family fits. Most do, so this is plenty.
const SIZE_TRIES: usize = 30;

/// A kind of input, aimed at some of the rules.
#[derive(Debug)]
pub struct Family<Map> {
    /// Its name for `--family`.
    pub name: &'static str,
    /// What it is and what it breaks, for `--list`.
    pub about: Sentence,
    /// Its size when none is asked for.
    pub sizes: Sizes,
    /// Whether a map of this size can be as `about` says. The first family must fit every size that
    /// has the contest's `least_cells`, and stands in for the others.
    pub fits: fn(Size) -> bool,
    /// Builds a case of a size that it fits.
    pub make: fn(&mut Rng, Size) -> anyhow::Result<Map>,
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
    /// One that `fits`, if there is any.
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

impl<Map> Family<Map> {
    /// The one that makes a map of `size` in this one's name: itself if it fits, and else the first of `all`.
    pub(crate) fn stand_in<'a>(&'a self, all: &'a [Self], size: Size) -> &'a Self {
        if (self.fits)(size) { self } else { &all[0] }
    }
}

type Make = dyn Fn(&mut Rng, Size) -> anyhow::Result<AnyMap> + Send + Sync;

/// A [`Family`] of any problem.
pub struct AnyFamily {
    pub name: &'static str,
    pub about: Sentence,
    pub sizes: Sizes,
    pub fits: fn(Size) -> bool,
    make: Box<Make>,
}

impl AnyFamily {
    pub(super) fn of<P: Judge>(family: &'static Family<Case<P>>) -> Self {
        let Family { name, about, sizes, fits, .. } = *family;
        let make = |rng: &mut Rng, size| {
            (family.stand_in(P::FAMILIES, size).make)(rng, size).map(erase::<P>)
        };
        Self { name, about, sizes, fits, make: Box::new(make) }
    }

    /// A case of this family if it fits `size`, and else of the problem's first family.
    pub fn make(&self, rng: &mut Rng, size: Size) -> anyhow::Result<AnyMap> {
        (self.make)(rng, size)
    }

    /// A case with a size from `sizes`, and one that the family fits if there is any.
    pub fn sample(
        &self,
        problem: &AnyProblem,
        rng: &mut Rng,
        sizes: Sizes,
    ) -> anyhow::Result<AnyMap> {
        let size = sizes.pick_fitting(problem.shape, rng, self.fits)?;
        self.make(rng, size)
    }

    /// As many such cases as a file may hold.
    pub(super) fn fill_file(
        &self,
        problem: &AnyProblem,
        rng: &mut Rng,
        sizes: Sizes,
    ) -> anyhow::Result<Vec<AnyMap>> {
        (0..problem.shape.cases_per_file).map(|_| self.sample(problem, rng, sizes)).collect()
    }
}
