//! Kinds of input, and their sizes.

use gridio::Size;

use super::Dice;
use crate::Problem;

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
