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

use gridio::{Error, OutOfMemory, Size};

pub use distances::{Distances, Mark, Table};
pub use explained::{Depth, Explained};
pub use html::PageScript;
pub use json::Json;
pub use narrative::{Narrative, Steps, Stretch, stretches};
pub use scene::{Chart, Ground, Link, Look, Scene, Trail, Turn};
pub use walk::{Track, Visit, Walk};

use crate::translation::Lang;

/// A map that can be drawn and solved step by step, for `explain`. It displays as a whole input.
pub trait Explain: Display {
    fn size(&self) -> Size;

    /// What is asked of this map, for a worksheet.
    fn question(&self, lang: Lang) -> String;

    /// The map alone, as a picture. Only called if the map is small enough to draw.
    fn scene(&self, lang: Lang) -> Result<Scene, OutOfMemory>;

    fn solution(&self, lang: Lang) -> Result<Box<dyn Solution + '_>, Error>;
}

/// A map's answer with its witness. Each part is made only if the output format needs it.
pub trait Solution {
    /// As the contest prints it.
    fn answer(&self) -> String;

    /// Why no answer is better, in words that need no table beside them.
    fn argument(&self) -> String;

    fn has_distances(&self) -> bool {
        true
    }

    /// The distances to every cell.
    fn distances(&self) -> Result<Distances, Error>;

    /// The witness in words.
    fn narrative(&self) -> Result<Narrative, OutOfMemory>;

    /// The witness moment by moment, for the HTML page.
    fn walk(&self) -> Result<Walk, Error>;

    /// Draws the witness on the map's own `scene`.
    fn draw(&self, scene: &mut Scene) -> Result<(), OutOfMemory>;

    /// Writes the witness as the problem's own JSON fields.
    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()>;
}
