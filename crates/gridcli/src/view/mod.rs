//! An answer's evidence as text, JSON, SVG or HTML, written to any [`io::Write`].
//!
//! A problem turns its witness into a [`Narrative`] in words and a [`Scene`] to draw. Each format
//! is a module that works from those, and from its [`Distances`] if they are asked for.

mod distances;
mod explained;
pub(crate) mod html;
pub(crate) mod json;
mod narrative;
mod scene;
pub mod svg;
pub mod text;
mod walk;

use std::fmt::Display;
use std::io;

use gridio::{Error, Format, OutOfMemory, Size};

pub use distances::{Distances, Mark, Table};
pub use explained::{Depth, Explained, Explainer};
pub use html::PageScript;
pub use json::Json;
pub use narrative::{Narrative, Steps, Stretch, stretches};
pub use scene::{Chart, Ground, Link, Look, Scene, Trail, Turn};
pub use walk::{Track, Visit, Walk};

use crate::translation::Lang;
use crate::{Case, Problem};

/// A problem that can say why an answer is what it is, for `explain`. A case displays as a whole input.
pub trait Explain: Problem<Format: Format<Case: Display>> {
    /// Its part of the HTML page.
    const PAGE_SCRIPT: PageScript;

    /// It displays as the contest's output.
    type Answer: Display;
    /// The evidence for an answer.
    type Witness;

    /// A case's sides.
    fn size(map: &Case<Self>) -> Size;

    /// The answer with its evidence.
    fn explain(map: &Case<Self>) -> Result<(Self::Answer, Self::Witness), Error>;

    /// Why no answer is better than this one, in words that need no table beside them.
    fn argument(answer: &Self::Answer, lang: Lang) -> String;

    /// Whether there are distances to go with this answer.
    fn has_distances(_answer: &Self::Answer) -> bool {
        true
    }

    /// The distances to every cell.
    fn distances(map: &Case<Self>, answer: &Self::Answer, lang: Lang) -> Result<Distances, Error>;

    /// What is asked of this map, for a worksheet.
    fn question(map: &Case<Self>, lang: Lang) -> String;

    /// The evidence in words.
    fn narrative(
        map: &Case<Self>,
        witness: &Self::Witness,
        lang: Lang,
    ) -> Result<Narrative, OutOfMemory>;

    /// The evidence moment by moment. Only asked for where the map is small enough for a page.
    fn walk(map: &Case<Self>, witness: &Self::Witness, lang: Lang) -> Result<Walk, Error>;

    /// The map as a picture. Only asked for where it is small enough to draw.
    fn scene(map: &Case<Self>, lang: Lang) -> Result<Scene, OutOfMemory>;

    /// Draws the evidence on that picture.
    fn add_witness(
        scene: &mut Scene,
        map: &Case<Self>,
        witness: &Self::Witness,
    ) -> Result<(), OutOfMemory>;

    /// The evidence as the problem's own JSON fields.
    fn write_fields(
        map: &Case<Self>,
        witness: &Self::Witness,
        json: &mut Json<'_, '_>,
    ) -> io::Result<()>;
}
