//! A problem's constants and tables, with its types hidden.

use super::{
    AnyFamily, AnyMap, AnyMistake, AnyQuantity, AnyReading, AnyTrait, Judge, Reshape, erase,
    traits, typo,
};
use super::{InputShape, Subtask};
use crate::{AnyCase, Limits};

/// The fields are those of the same names in the problem's traits.
pub struct AnyProblem {
    pub name: &'static str,
    pub shape: InputShape,
    pub limits: Limits,
    pub samples: &'static [&'static str],
    pub edge_cases: &'static [&'static str],
    pub siblings: &'static [&'static str],
    pub plain_steps: fn(usize) -> usize,
    /// For a case that was read.
    pub map_of: fn(AnyCase) -> AnyMap,
    pub families: Vec<AnyFamily>,
    pub mistakes: Vec<AnyMistake>,
    pub quantities: Vec<AnyQuantity>,
    /// The problem's own, and then those that every problem has.
    pub traits: Vec<AnyTrait>,
    /// How many of those are its own.
    pub own_traits: usize,
    /// A trait for each typo. No cases are chosen for these.
    pub typos: Vec<AnyTrait>,
    pub readings: Vec<AnyReading>,
    pub value_of: fn(&str) -> Option<i64>,
    pub opening: fn(u64) -> String,
    pub closing: &'static str,
    /// Reads an input of one case.
    pub parse: fn(&str) -> Result<AnyMap, gridio::Error>,
    pub first_case: &'static str,
    corner_cases: &'static [&'static str],
    pub subtasks: Vec<Subtask>,
    pub most_per_cell: usize,
}

impl AnyProblem {
    pub fn of<P: Judge>() -> Self {
        Self {
            name: P::NAME,
            shape: P::SHAPE,
            limits: P::LIMITS,
            samples: P::SAMPLES,
            edge_cases: P::EDGE_CASES,
            siblings: P::SIBLINGS,
            plain_steps: P::plain_steps,
            map_of: |case| erase::<P>(case.take::<P>()),
            families: P::FAMILIES.iter().map(AnyFamily::of::<P>).collect(),
            mistakes: P::MISTAKES.iter().enumerate().map(AnyMistake::of).collect(),
            quantities: AnyQuantity::all::<P>(),
            traits: P::TRAITS
                .iter()
                .map(AnyTrait::of::<P>)
                .chain(traits::shared(P::SHAPE))
                .collect(),
            own_traits: P::TRAITS.len(),
            typos: typo::traits(P::PADDING),
            readings: P::READINGS.iter().map(AnyReading::of::<P>).collect(),
            value_of: P::value_of,
            opening: P::opening,
            closing: P::CLOSING,
            parse: |input| input.parse().map(erase::<P>),
            first_case: P::FIRST_CASE,
            corner_cases: P::CORNER_CASES,
            subtasks: [P::SUBTASKS, &Subtask::SHARED].concat(),
            most_per_cell: P::MOST_PER_CELL,
        }
    }

    /// `None` unless the result has sides that the contest allows.
    pub fn reshaped(&self, map: &AnyMap, reshape: &Reshape) -> Option<AnyMap> {
        let ([least, most], size) = (self.shape.sides, reshape.size()?);
        let is_allowed = [size.width(), size.height()].iter().all(|it| (least..=most).contains(it));
        is_allowed.then(|| map.reshaped(reshape))?
    }

    /// Each of [`Judge::CORNER_CASES`] at the greatest size, in each corner.
    pub fn largest_corner_cases(&self) -> Result<Vec<AnyMap>, gridio::Error> {
        let mut maps = Vec::new();
        for input in self.corner_cases {
            let map = (self.parse)(input)?;
            let mut turns = vec![Reshape::none(map.size()).stretched_to(self.shape.sides[1])];
            turns.extend(turns.clone().into_iter().map(Reshape::mirrored));
            turns.extend(turns.clone().into_iter().map(Reshape::upside_down));
            // Where each case takes a run of its own, four are enough.
            turns.extend(
                turns
                    .clone()
                    .into_iter()
                    .map(Reshape::transposed)
                    .filter(|_| self.shape.cases_per_file > 1),
            );
            maps.extend(turns.iter().filter_map(|reshape| map.reshaped(reshape)));
        }
        Ok(maps)
    }

    /// A whole input file.
    pub fn input_file(&self, maps: &[AnyMap]) -> String {
        let mut text = (self.opening)(maps.len() as u64).into_bytes();
        for map in maps {
            map.write(&mut text).expect("writing to memory cannot fail");
        }
        String::from_utf8_lossy(&text).into_owned() + self.closing
    }
}
