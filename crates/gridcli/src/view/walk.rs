//! An answer's routes moment by moment, for the page to step through.

use gridio::Cell;

use super::Mark;

/// The routes of one answer. A problem builds this from the same data as its narrative.
#[derive(Debug, Default)]
pub struct Walk {
    /// A cell to highlight at the end of the search, with its caption.
    pub mark: Option<(Mark, String)>,
    /// One for each trail of the scene.
    pub tracks: Vec<Track>,
}

/// The moments of one route.
#[derive(Debug)]
pub struct Track {
    /// The name of the value that each visit shows, such as the discomfort.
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
