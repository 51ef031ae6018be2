//! An answer's evidence as text, JSON or SVG, written to any [`Write`].
//!
//! A problem turns its witness into an [`Account`] in words and a [`Scene`] to draw. Each format
//! is a module that works from those.

mod account;
mod json;
mod scene;
pub(crate) mod svg;
pub(crate) mod text;

use std::io::{self, Write};

use gridio::{Error, OutOfMemory};

pub use account::{Account, Stretch, counted, stretches};
pub use json::Json;
pub use scene::{Chart, Ground, Link, Look, Scene, Trail};

use crate::Problem;

/// A problem that can say why an answer is what it is.
pub trait Explain: Problem {
    /// The evidence for an answer.
    type Witness;

    /// The answer with its evidence.
    fn explain(map: &Self::Map) -> Result<(Self::Answer, Self::Witness), Error>;

    /// The evidence in words.
    fn account(map: &Self::Map, witness: &Self::Witness) -> Account;

    /// The evidence as a picture. Only asked for where the map is small enough to draw.
    fn scene(map: &Self::Map, witness: &Self::Witness) -> Result<Scene, OutOfMemory>;

    /// The evidence as the problem's own JSON fields.
    fn write_fields(
        map: &Self::Map,
        witness: &Self::Witness,
        json: &mut Json<impl Write>,
    ) -> io::Result<()>;
}
