//! All that the judge knows about one problem.

use gridio::Size;

use super::{
    AnyMap, Family, Hint, InputShape, Mistake, Property, Quantity, Reshape, Rng, Sizes, Subtask,
};
use crate::{AnyCase, Limits};

pub struct ProblemSpec {
    /// Always [`into_map`](super::into_map), for the problem's map type.
    pub map_of: fn(AnyCase) -> AnyMap,
    pub shape: InputShape,
    pub families: Vec<Family>,
    /// The contest's time and memory limits for a C or C++ program, on one input file.
    pub limits: Limits,
    /// The first test: a small map like those in the statement, with no trap in it.
    pub first_case: AnyMap,
    /// Tiny maps whose answer is decided in the bottom right corner. See [`Self::largest_corner_cases`].
    pub corner_cases: Vec<AnyMap>,
    /// Their points add up to 100.
    pub subtasks: Vec<Subtask>,
    /// The mistakes that the judge can name.
    pub mistakes: Vec<Mistake>,
    /// If two properties explain the failures equally well, the earlier one is reported.
    pub properties: Vec<Property>,
    /// Properties of the form "this typo changes the answer". No tests are chosen for these.
    pub typos: Vec<Property>,
    pub quantities: Vec<Quantity>,
    /// Specific hints come first. The last for too high, and for too low, must fit any error.
    pub hints: Vec<Hint>,
    /// An answer as a number, so that two can be compared. `None` if the text is no answer.
    pub value_of: fn(&str) -> Option<i64>,
    /// The largest possible answer, divided by the number of cells.
    pub most_per_cell: usize,
    /// Estimates the textbook solution's steps from a map's number of cells.
    pub textbook_steps: fn(usize) -> usize,
    /// The names of the other problems, whose saved failures may share a folder with this one's.
    pub siblings: &'static [&'static str],
}

impl ProblemSpec {
    /// A map of `family`, or of the first family if this one does not fit `size`.
    pub fn make(&self, family: &Family, rng: &mut Rng, size: Size) -> anyhow::Result<AnyMap> {
        Ok((self.map_of)((family.or_first(&self.families, size).make)(rng, size)?))
    }

    /// A map of `family`, with a random size from `sizes`.
    pub fn sample(&self, family: &Family, rng: &mut Rng, sizes: Sizes) -> anyhow::Result<AnyMap> {
        let size = sizes.pick_fitting(self.shape, rng, family.fits)?;
        self.make(family, rng, size)
    }

    /// Reshapes `map`. Returns `None` if the new sides are outside the contest's limits.
    pub fn reshaped(&self, map: &AnyMap, reshape: &Reshape) -> Option<AnyMap> {
        let ([least, most], size) = (self.shape.sides, reshape.size()?);
        let is_allowed = [size.width(), size.height()].iter().all(|it| (least..=most).contains(it));
        is_allowed.then(|| map.reshaped(reshape))?
    }

    /// Each corner case stretched to the greatest size, and mirrored into each corner. These catch a
    /// bound that is wrong only at that size.
    pub fn largest_corner_cases(&self) -> Vec<AnyMap> {
        let in_each_corner = |map: &AnyMap| {
            let mut turns = vec![Reshape::none(map.size()).stretched_to(self.shape.sides[1])];
            turns.extend(turns.clone().into_iter().map(Reshape::mirrored));
            turns.extend(turns.clone().into_iter().map(Reshape::upside_down));
            // If each case needs its own run, keep only four to save time.
            if self.shape.cases_per_file > 1 {
                turns.extend(turns.clone().into_iter().map(Reshape::transposed));
            }
            Vec::from_iter(turns.iter().filter_map(|reshape| map.reshaped(reshape)))
        };
        self.corner_cases.iter().flat_map(in_each_corner).collect()
    }

    /// A whole input file.
    pub fn input_file(&self, maps: &[AnyMap]) -> String {
        let mut text = (self.shape.opening)(maps.len() as u64).into_bytes();
        for map in maps {
            map.write_case(&mut text).expect("writing to memory cannot fail");
        }
        String::from_utf8_lossy(&text).into_owned() + self.shape.closing
    }
}
