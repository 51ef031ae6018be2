//! What a picture shows. A problem describes it, and both the text and the SVG are drawn from it.

use gridio::{Cell, CellSet, Grid};

/// A map with an answer on it.
#[derive(Debug)]
pub struct Scene {
    /// What each cell is.
    pub ground: Grid<&'static Ground>,
    /// Routes. There are styles for two.
    pub trails: Vec<Trail>,
    /// Ways from one cell to another that are not steps.
    pub links: Vec<Link>,
    /// Cells to shade, and what that means.
    pub region: Option<(CellSet, &'static str)>,
    /// Short notes on cells, shown where there is room.
    pub tags: Vec<(Cell, String)>,
    /// What the notes mean.
    pub tag_meaning: &'static str,
    /// Places on a route to draw attention to, and what that means.
    pub stops: (Vec<Cell>, &'static str),
    /// A value over time.
    pub chart: Option<Chart>,
}

impl Scene {
    /// The bare map.
    pub fn new(ground: Grid<&'static Ground>) -> Self {
        let (trails, links, tags, stops) = Default::default();
        Self { ground, trails, links, region: None, tags, tag_meaning: "", stops, chart: None }
    }

    /// The kinds of ground that occur, in a fixed order.
    pub(super) fn grounds(&self) -> Vec<&'static Ground> {
        let mut grounds = Vec::new();
        for &ground in self.ground.rows().flatten() {
            if !grounds.contains(&ground) {
                grounds.push(ground);
            }
        }
        grounds.sort_by_key(|ground| ground.look);
        grounds
    }
}

/// A kind of cell.
#[derive(Debug, PartialEq, Eq)]
pub struct Ground {
    /// How it is drawn as text. A [`Look::Marker`] shows it in pictures too.
    pub glyph: char,
    /// How it is drawn in pictures.
    pub look: Look,
    /// What the legend calls it.
    pub meaning: &'static str,
}

/// The ways to draw a cell. They differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// A letter in a disc.
    Marker,
    /// Nothing.
    Plain,
    /// Dark.
    Solid,
    /// Light blue.
    Tinted,
    /// A dark dot.
    Pit,
    /// A filled orange square.
    Shut,
    /// A hollow green square.
    Opened,
    /// A green diamond.
    Shared,
}

/// A route.
#[derive(Debug)]
pub struct Trail {
    /// Its stretches, each a list of cells that are neighbours in turn.
    pub legs: Vec<Vec<Cell>>,
    /// What stands for it on plain ground, as text.
    pub glyph: char,
    /// What the legend calls it.
    pub meaning: &'static str,
}

/// An arrow from one cell to another, or to itself.
#[derive(Debug)]
pub struct Link {
    /// Its tail.
    pub from: Cell,
    /// Its head.
    pub to: Cell,
    /// What is written on it.
    pub label: String,
    /// The index of the trail that takes it.
    pub trail: Option<usize>,
}

/// A value that must stay under a limit.
#[derive(Debug)]
pub struct Chart {
    /// What the value is.
    pub name: &'static str,
    /// Seconds and values, from second 0, with straight lines between.
    pub points: Vec<(u64, u64)>,
    /// The value that must not be reached.
    pub limit: u64,
}
