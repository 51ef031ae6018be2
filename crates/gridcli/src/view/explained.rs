//! One case with all that is to be shown of it. Every format is written from this.

use std::io;

use gridio::{Error, OutOfMemory, Size};

use super::{Distances, Explain, Json, Narrative, PageScript, Scene, Walk};
use crate::translation::{Lang, en, ko, say};
use crate::{AnyCase, Case};

/// How much of the solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Question,
    Answer,
    /// Also why no answer is better, for a map whose tables would not be shown.
    Argument,
    Distances,
}

/// [`Explain`], with the problem's types hidden.
pub struct Explainer {
    pub(crate) page_script: PageScript,
    pub(crate) size: fn(&AnyCase) -> Size,
    pub(crate) explain: fn(&AnyCase, Depth, Lang) -> Result<Explained<'_>, Error>,
}

impl Explainer {
    pub(crate) fn of<P: Explain>() -> Self {
        Self {
            page_script: P::PAGE_SCRIPT,
            size: |case| P::size(case.get::<P>()),
            explain: |case, depth, lang| Explained::new::<P>(case.get::<P>(), depth, lang),
        }
    }
}

pub struct Explained<'a> {
    pub size: Size,
    pub lang: Lang,
    /// `None` if only the question is shown.
    pub answer: Option<String>,
    pub distances: Option<Distances>,
    /// Whether there are tables that were not worked out.
    pub(super) lacks_tables: bool,
    pub(super) case: Box<dyn Describe + 'a>,
}

impl<'a> Explained<'a> {
    pub(crate) fn new<P: Explain>(
        map: &'a Case<P>,
        depth: Depth,
        lang: Lang,
    ) -> Result<Self, Error> {
        let solution = (depth != Depth::Question).then(|| P::explain(map)).transpose()?;
        let (answer, witness) = solution.unzip();
        let has_distances = answer.as_ref().is_some_and(P::has_distances);
        let distances = match (&answer, depth) {
            (Some(answer), Depth::Distances) if has_distances => {
                Some(P::distances(map, answer, lang)?)
            }
            (Some(answer), Depth::Argument | Depth::Distances) => Some(Distances {
                tables: Vec::new(),
                mark: None,
                argument: P::argument(answer, lang),
            }),
            _ => None,
        };
        Ok(Self {
            size: P::size(map),
            lang,
            answer: answer.map(|answer| answer.to_string()),
            distances,
            lacks_tables: has_distances && depth == Depth::Argument,
            case: Box::new(CaseOf::<P> { map, witness, lang }),
        })
    }
}

/// [`Explain`] on one case, with the problem's types hidden. Each part is made only if a format
/// asks for it.
pub(super) trait Describe {
    fn input(&self) -> String;
    fn question(&self) -> String;
    /// The evidence in words, or else the question.
    fn narrative(&self) -> Result<Narrative, OutOfMemory>;
    /// The evidence step by step, which is empty if there is none.
    fn walk(&self) -> Result<Walk, Error>;
    /// The map alone.
    fn bare_scene(&self) -> Result<Scene, OutOfMemory>;
    /// The map with the evidence on it, if there is any.
    fn scene(&self) -> Result<Scene, OutOfMemory>;
    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()>;
}

struct CaseOf<'a, P: Explain> {
    map: &'a Case<P>,
    witness: Option<P::Witness>,
    lang: Lang,
}

impl<P: Explain> Describe for CaseOf<'_, P> {
    fn input(&self) -> String {
        self.map.to_string()
    }

    fn question(&self) -> String {
        [P::question(self.map, self.lang), say!(self.lang, COORDINATES)].join(" ")
    }

    fn narrative(&self) -> Result<Narrative, OutOfMemory> {
        match &self.witness {
            Some(witness) => P::narrative(self.map, witness, self.lang),
            None => Ok(Narrative::new(self.question())),
        }
    }

    fn walk(&self) -> Result<Walk, Error> {
        let walk = |witness| P::walk(self.map, witness, self.lang);
        self.witness.as_ref().map_or(Ok(Walk::default()), walk)
    }

    fn bare_scene(&self) -> Result<Scene, OutOfMemory> {
        P::scene(self.map, self.lang)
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
