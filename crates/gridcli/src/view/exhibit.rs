//! One case with all that is to be shown of it.

use gridio::{Error, OutOfMemory, Size};

use super::{Account, Distances, Explain, Scene};

/// How much is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Question,
    Answer,
    Distances,
}

pub(crate) struct Exhibit<'a, P: Explain> {
    pub map: &'a P::Map,
    pub solution: Option<(P::Answer, P::Witness)>,
    pub distances: Option<Distances>,
}

impl<'a, P: Explain> Exhibit<'a, P> {
    pub fn new(map: &'a P::Map, depth: Depth) -> Result<Self, Error> {
        let solution = (depth != Depth::Question).then(|| P::explain(map)).transpose()?;
        let distances = (depth == Depth::Distances).then(|| P::distances(map)).transpose()?;
        Ok(Self { map, solution, distances })
    }

    pub fn size(&self) -> Size {
        P::size(self.map)
    }

    pub fn answer(&self) -> Option<&P::Answer> {
        self.solution.as_ref().map(|(answer, _)| answer)
    }

    pub(super) fn account(&self) -> Account {
        match &self.solution {
            Some((_, witness)) => P::account(self.map, witness),
            None => Account::new(P::question(self.map)),
        }
    }

    pub(super) fn scene(&self) -> Result<Scene, OutOfMemory> {
        let mut scene = P::scene(self.map)?;
        if let Some((_, witness)) = &self.solution {
            P::add_witness(&mut scene, self.map, witness)?;
        }
        Ok(scene)
    }
}
