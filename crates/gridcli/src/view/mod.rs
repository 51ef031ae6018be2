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

use std::io;

use gridio::{Error, OutOfMemory};

pub use distances::{Distances, Meeting, Table};
pub use explained::{Depth, Explained};
pub use html::PageScript;
pub use json::Json;
pub use narrative::{Narrative, Steps, Stretch, stretches};
pub use scene::{Chart, Ground, Link, Look, Scene, Trail, Turn};
pub use walk::{Track, Visit, Walk};

use crate::Problem;
use crate::words::Lang;

/// A problem that can say why an answer is what it is.
pub trait Explain: Problem {
    /// Its part of the HTML page.
    const PAGE_SCRIPT: PageScript;

    /// The evidence for an answer.
    type Witness;

    /// The answer with its evidence.
    fn explain(map: &Self::Map) -> Result<(Self::Answer, Self::Witness), Error>;

    /// Why no answer is better than this one, in words that need no table beside them.
    fn argument(answer: &Self::Answer, lang: Lang) -> String;

    /// Whether there are distances to go with this answer.
    fn has_distances(_answer: &Self::Answer) -> bool {
        true
    }

    /// The distances to every cell.
    fn distances(map: &Self::Map, answer: &Self::Answer, lang: Lang) -> Result<Distances, Error>;

    /// What is asked of this map, for a worksheet.
    fn question(map: &Self::Map, lang: Lang) -> String;

    /// The evidence in words.
    fn narrative(
        map: &Self::Map,
        witness: &Self::Witness,
        lang: Lang,
    ) -> Result<Narrative, OutOfMemory>;

    /// The evidence moment by moment. Only asked for where the map is small enough for a page.
    fn walk(map: &Self::Map, witness: &Self::Witness, lang: Lang) -> Result<Walk, Error>;

    /// The map as a picture. Only asked for where it is small enough to draw.
    fn scene(map: &Self::Map, lang: Lang) -> Result<Scene, OutOfMemory>;

    /// Draws the evidence on that picture.
    fn add_witness(
        scene: &mut Scene,
        map: &Self::Map,
        witness: &Self::Witness,
    ) -> Result<(), OutOfMemory>;

    /// The evidence as the problem's own JSON fields.
    fn write_fields(
        map: &Self::Map,
        witness: &Self::Witness,
        json: &mut Json<'_, '_>,
    ) -> io::Result<()>;
}
