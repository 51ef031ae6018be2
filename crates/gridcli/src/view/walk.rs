//! An answer's routes moment by moment, for the page to step through.

use gridio::Cell;

use super::Mark;

/// A problem makes it from the same timeline as its narrative, so that the two agree.
#[derive(Debug, Default)]
pub struct Walk {
    /// With a sentence about it, for the search to end on.
    pub mark: Option<(Mark, String)>,
    /// One for each trail of the scene.
    pub tracks: Vec<Track>,
}

/// The moments of one route.
#[derive(Debug)]
pub struct Track {
    /// What the visits' values are.
    pub title: String,
    pub visits: Vec<Visit>,
}

/// One moment of a route.
#[derive(Debug)]
pub struct Visit {
    pub cell: Cell,
    /// The number that the cell shows from now on.
    pub value: i64,
    pub caption: String,
}
