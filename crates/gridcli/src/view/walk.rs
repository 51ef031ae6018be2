//! An answer's routes moment by moment, for the page to step through.

use gridio::Cell;

use super::Meeting;

/// A problem makes it from the same timeline as its narrative, so that the two agree.
#[derive(Debug, Default)]
pub struct Walk {
    /// Where the routes join, and a sentence that says so.
    pub meeting: Option<(Meeting, String)>,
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
