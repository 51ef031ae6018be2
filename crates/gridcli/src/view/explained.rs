//! One case with all that is to be shown of it. Every format is written from this.

use std::io;

use gridio::{Error, OutOfMemory, Size};

use super::{Distances, Explain, Json, Narrative, Scene};

/// How much of the solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Question,
    Answer,
    Distances,
}

pub struct Explained<'a> {
    pub size: Size,
    /// `None` if only the question is shown.
    pub answer: Option<String>,
    pub distances: Option<Distances>,
    pub(super) case: Box<dyn Describe + 'a>,
}

impl<'a> Explained<'a> {
    pub(crate) fn new<P: Explain>(map: &'a P::Map, depth: Depth) -> Result<Self, Error> {
        let solution = (depth != Depth::Question).then(|| P::explain(map)).transpose()?;
        let distances = (depth == Depth::Distances).then(|| P::distances(map)).transpose()?;
        let (answer, witness) = solution.unzip();
        Ok(Self {
            size: P::size(map),
            answer: answer.map(|answer| answer.to_string()),
            distances,
            case: Box::new(CaseOf::<P> { map, witness }),
        })
    }
}

/// [`Explain`] on one case, with the problem's types hidden. Each part is made only if a format
/// asks for it.
pub(super) trait Describe {
    fn input(&self) -> String;
    fn question(&self) -> String;
    /// The evidence in words, or else the question.
    fn narrative(&self) -> Narrative;
    /// The map alone.
    fn bare_scene(&self) -> Result<Scene, OutOfMemory>;
    /// The map with the evidence on it, if there is any.
    fn scene(&self) -> Result<Scene, OutOfMemory>;
    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()>;
}

struct CaseOf<'a, P: Explain> {
    map: &'a P::Map,
    witness: Option<P::Witness>,
}

impl<P: Explain> Describe for CaseOf<'_, P> {
    fn input(&self) -> String {
        self.map.to_string()
    }

    fn question(&self) -> String {
        P::question(self.map)
    }

    fn narrative(&self) -> Narrative {
        match &self.witness {
            Some(witness) => P::narrative(self.map, witness),
            None => Narrative::new(self.question()),
        }
    }

    fn bare_scene(&self) -> Result<Scene, OutOfMemory> {
        P::scene(self.map)
    }

    fn scene(&self) -> Result<Scene, OutOfMemory> {
        let mut scene = self.bare_scene()?;
        if let Some(witness) = &self.witness {
            P::add_witness(&mut scene, self.map, witness)?;
        }
        Ok(scene)
    }

    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()> {
        self.witness.iter().try_for_each(|witness| P::write_fields(self.map, witness, json))
    }
}
