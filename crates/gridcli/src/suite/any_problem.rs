//! A problem's constants and tables, with its types hidden.

use super::{AnyFamily, AnyMap, AnyMistake, AnyQuantity, AnyTrait, Generate, erase, slip, traits};
use crate::Contest;
use crate::view::PageScript;

/// The fields are those of the same names in the problem's traits.
pub struct AnyProblem {
    pub name: &'static str,
    pub contest: Contest,
    pub page_script: PageScript,
    pub families: Vec<AnyFamily>,
    pub mistakes: Vec<AnyMistake>,
    pub quantities: Vec<AnyQuantity>,
    pub own_traits: Vec<AnyTrait>,
    /// With those of the slips.
    pub further_traits: Vec<AnyTrait>,
    pub opening: fn(u64) -> String,
    pub closing: &'static str,
    pub plain_case: fn() -> anyhow::Result<AnyMap>,
    shared_traits: Vec<AnyTrait>,
}

impl AnyProblem {
    pub fn of<P: Generate>() -> Self {
        Self {
            name: P::NAME,
            contest: P::CONTEST,
            page_script: P::PAGE_SCRIPT,
            families: P::FAMILIES.iter().map(AnyFamily::of::<P>).collect(),
            mistakes: P::MISTAKES.iter().enumerate().map(AnyMistake::of).collect(),
            quantities: AnyQuantity::all::<P>(),
            own_traits: P::TRAITS.iter().map(AnyTrait::of::<P>).collect(),
            further_traits: P::FURTHER_TRAITS
                .iter()
                .map(AnyTrait::of::<P>)
                .chain(slip::traits(P::PADDING))
                .collect(),
            opening: P::opening,
            closing: P::CLOSING,
            plain_case: || P::plain_case().map(erase::<P>),
            shared_traits: traits::shared(&P::CONTEST),
        }
    }

    /// Those that cases are chosen for: the problem's own, and then those that every problem has.
    pub fn traits(&self) -> Vec<&AnyTrait> {
        self.own_traits.iter().chain(&self.shared_traits).collect()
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
