//! A case of a problem that can be judged, with the problem's types hidden.

use std::any::Any;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use gridio::{Cell, Error, Size};

use super::{AnyMistake, Guess, Judge, Reshape, Typo};
use crate::problem::{AnySolver, Case, ONE_PROBLEM};
use crate::translation::{Lang, Translated};
use crate::view::{Depth, Explained};

pub type AnyMap = Arc<dyn DynMap>;

pub(crate) fn erase<P: Judge>(map: Case<P>) -> AnyMap {
    Arc::new(MapOf::<P>(map))
}

/// It panics on a map of another problem.
pub(crate) fn restore<P: Judge>(map: &AnyMap) -> &Case<P> {
    let map: &dyn Any = &**map;
    &map.downcast_ref::<MapOf<P>>().expect(ONE_PROBLEM).0
}

/// Most methods call the one of the same name in the problem's traits. It displays as a whole input.
pub trait DynMap: Any + Display + Send + Sync {
    fn size(&self) -> Size;
    fn solve(&self, solver: &mut AnySolver) -> Result<String, Error>;
    fn explain(&self, depth: Depth, lang: Lang) -> Result<Explained<'_>, Error>;
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;
    /// What the plain solver prints if it makes these mistakes, each in the variant given.
    fn guess(&self, mistakes: &[(&AnyMistake, usize)]) -> Guess;
    fn guess_with_typo(&self, typo: Typo) -> Guess;
    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap>;
    fn restricted(&self, subtask: &str) -> Option<AnyMap>;
    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)>;
    fn feature_count(&self) -> usize;
    fn without_features(&self, features: Range<usize>) -> Option<AnyMap>;
    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl PartialEq for dyn DynMap {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

struct MapOf<P: Judge>(Case<P>);

impl<P: Judge> Display for MapOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<P: Judge> DynMap for MapOf<P> {
    fn size(&self) -> Size {
        P::size(&self.0)
    }

    fn solve(&self, solver: &mut AnySolver) -> Result<String, Error> {
        solver.solve::<P>(&self.0)
    }

    fn explain(&self, depth: Depth, lang: Lang) -> Result<Explained<'_>, Error> {
        Explained::new::<P>(&self.0, depth, lang)
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        P::write_map(&self.0, out)
    }

    fn guess(&self, mistakes: &[(&AnyMistake, usize)]) -> Guess {
        let mut rules = P::Rules::default();
        for &(mistake, variant) in mistakes {
            (P::MISTAKES[mistake.index].apply)(&mut rules, variant);
        }
        P::guess(&self.0, &rules)
    }

    fn guess_with_typo(&self, typo: Typo) -> Guess {
        P::guess(&self.0, &typo.into())
    }

    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap> {
        P::reshaped(&self.0, reshape).map(erase::<P>)
    }

    fn restricted(&self, subtask: &str) -> Option<AnyMap> {
        P::restricted(&self.0, subtask).map(erase::<P>)
    }

    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)> {
        P::edits(&self.0, cell).into_iter().map(|(change, map)| (change, erase::<P>(map))).collect()
    }

    fn feature_count(&self) -> usize {
        P::feature_count(&self.0)
    }

    fn without_features(&self, features: Range<usize>) -> Option<AnyMap> {
        P::without_features(&self.0, features).map(erase::<P>)
    }

    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_> {
        Box::new(P::simplifications(&self.0).map(|map| map.map(erase::<P>)))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}
