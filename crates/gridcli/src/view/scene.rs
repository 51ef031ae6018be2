//! What a picture shows. A problem describes it, and the text, the SVG and the page are drawn from it.

use gridio::{Cell, CellSet, Grid, OutOfMemory, Size};

use super::narrative::{Heading, heading};
use crate::translation::{Lang, Sentence, catalogue, say};

/// A map with an answer on it.
#[derive(Debug)]
pub struct Scene {
    pub lang: Lang,
    pub ground: Grid<&'static Ground>,
    /// Routes. There are styles for two.
    pub trails: Vec<Trail>,
    /// Jumps between cells that are not neighbours, such as graveyard's holes.
    pub links: Vec<Link>,
    /// Cells to shade, and what that means.
    pub region: Option<(CellSet, Sentence)>,
    /// Short notes on cells, shown where there is room.
    pub tags: Vec<(Cell, String)>,
    /// What the notes mean.
    pub tag_meaning: Sentence,
    /// Places on a route to draw attention to, and what that means.
    pub stops: (Vec<Cell>, Sentence),
    pub chart: Option<Chart>,
}

impl Scene {
    /// The map alone, with the `ground` of each cell.
    pub fn new(
        size: Size,
        lang: Lang,
        ground: impl Fn(Cell) -> &'static Ground,
    ) -> Result<Self, OutOfMemory> {
        let ground = Grid::from_fn(size, ground)?;
        let (trails, links, region, tags, tag_meaning, stops, chart) = Default::default();
        Ok(Self { lang, ground, trails, links, region, tags, tag_meaning, stops, chart })
    }

    /// Whether it shows the map and nothing of an answer.
    pub(super) fn is_bare(&self) -> bool {
        self.trails.is_empty() && self.region.is_none()
    }

    pub(super) fn describe(&self, Link { from, to, label, .. }: &Link) -> String {
        let ground = self.ground[*from].meaning.text(self.lang);
        say!(self.lang, LINK, ground, from, to, label)
    }

    /// The kinds of ground that occur, in a fixed order.
    pub(super) fn grounds(&self) -> Vec<&'static Ground> {
        let mut grounds = Vec::new();
        for &ground in self.ground.rows().flatten() {
            if !grounds.contains(&ground) {
                grounds.push(ground);
            }
        }
        grounds.sort_by_key(|ground| (!ground.look.is_marker()).then_some(ground.look));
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
    pub meaning: Sentence,
}

impl Ground {
    pub const fn new(glyph: char, look: Look, meaning: Sentence) -> Self {
        Self { glyph, look, meaning }
    }
}

/// The ways to draw a cell. They differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// A letter in a disc.
    Marker,
    /// A letter in a disc, on light blue.
    TintedMarker,
    /// An empty cell.
    Blank,
    /// A dark cell, such as a wall.
    Solid,
    /// Light blue.
    Tinted,
    /// A dark dot.
    Pit,
    /// A pale square.
    Shut,
    /// A hollow green square.
    Opened,
    /// A green diamond.
    Shared,
}

impl Look {
    pub(super) fn is_marker(self) -> bool {
        matches!(self, Self::Marker | Self::TintedMarker)
    }

    pub(super) fn is_tinted(self) -> bool {
        matches!(self, Self::Tinted | Self::TintedMarker)
    }
}

/// A route.
#[derive(Debug)]
pub struct Trail {
    /// The parts of the route between jumps. Each is a list of adjacent cells.
    pub legs: Vec<Vec<Cell>>,
    /// The character that marks the route on an empty cell, in text output.
    pub glyph: char,
    /// What the legend calls it.
    pub meaning: Sentence,
    /// Whether it ends with a step off the map.
    pub leaves_map: bool,
}

impl Trail {
    pub(super) fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.legs.iter().flat_map(|leg| leg.windows(2)).map(|step| (step[0], step[1]))
    }

    /// The route's last cell, and the direction in which it leaves the map. Straight on is preferred.
    pub(super) fn exit(&self, size: Size) -> Option<(Cell, Heading)> {
        let leg = self.legs.last().filter(|_| self.leaves_map)?;
        let &last = leg.last()?;
        let ways = [
            (last.y == 0, Heading::Up),
            (last.x == 0, Heading::Left),
            (last.x + 1 == size.width(), Heading::Right),
            (last.y + 1 == size.height(), Heading::Down),
        ];
        let open = ways.into_iter().filter_map(|(is_open, way)| is_open.then_some(way));
        let straight_on = leg.iter().nth_back(1).map(|&before| heading(before, last));
        Some((last, open.min_by_key(|&way| Some(way) != straight_on)?))
    }
}

/// An arrow from one cell to another, or to itself.
#[derive(Debug)]
pub struct Link {
    pub from: Cell,
    pub to: Cell,
    pub label: String,
    /// `None` if no trail takes it.
    pub turn: Option<Turn>,
}

/// When a link is taken.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// The index of the trail that takes it.
    pub trail: usize,
    /// The link's position among the links that are taken, counted from 1.
    pub number: usize,
}

/// A value that must stay under a limit.
#[derive(Debug)]
pub struct Chart {
    /// What the value is.
    pub name: Sentence,
    /// Seconds and values, from second 0, with straight lines between.
    pub points: Vec<(u64, u64)>,
    /// The value that must not be reached.
    pub limit: u64,
}
