//! One case with all that is to be shown of it. Every format is written from this.

use gridio::{Error, OutOfMemory};

use super::{Distances, Explain, Narrative, Scene, Solution};
use crate::translation::{Lang, catalogue, say};

/// How much of the solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Question,
    Answer,
    /// Also say why no answer is better, but without the distance tables.
    Argument,
    Distances,
}

pub struct Explained<'a> {
    pub(super) map: &'a dyn Explain,
    pub lang: Lang,
    /// `None` if only the question is shown.
    pub solution: Option<Box<dyn Solution + 'a>>,
    pub distances: Option<Distances>,
}

impl<'a> Explained<'a> {
    pub fn new(map: &'a dyn Explain, depth: Depth, lang: Lang) -> Result<Self, Error> {
        let solution = (depth != Depth::Question).then(|| map.solution(lang)).transpose()?;
        let distances = match (&solution, depth) {
            (Some(found), Depth::Distances) if found.has_distances() => Some(found.distances()?),
            (Some(found), Depth::Argument | Depth::Distances) => {
                Some(Distances { tables: Vec::new(), mark: None, argument: found.argument() })
            }
            _ => None,
        };
        Ok(Self { map, lang, solution, distances })
    }

    pub fn answer(&self) -> Option<String> {
        self.solution.as_ref().map(|solution| solution.answer())
    }

    pub(super) fn question(&self) -> String {
        [self.map.question(self.lang), say!(self.lang, COORDINATES)].join(" ")
    }

    /// The witness in words, or else the question.
    pub(super) fn narrative(&self) -> Result<Narrative, OutOfMemory> {
        self.solution
            .as_ref()
            .map_or_else(|| Ok(Narrative::new(self.question())), |it| it.narrative())
    }

    /// The map, with the witness on it if there is one.
    pub(super) fn scene(&self) -> Result<Scene, OutOfMemory> {
        let mut scene = self.map.scene(self.lang)?;
        self.solution.iter().try_for_each(|solution| solution.draw(&mut scene))?;
        Ok(scene)
    }
}
