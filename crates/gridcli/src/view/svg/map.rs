//! The cells, their rulers, and what is written on them.

use std::collections::{BTreeMap, HashSet};

use gridio::Cell;

use super::canvas::*;
use crate::view::{Ground, Look, Scene};

/// The least side of a cell, in pixels, that has room for a tag.
const TAGGED_CELL: f64 = 40.0;
/// Below this side, a shape within a cell is only a speck, and fills the cell instead.
const SHAPED_CELL: f64 = 6.0;
/// The gap between the map and its rulers. It leaves room for a route that exits the map.
pub(super) const RULER_GAP: f64 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Full,
    /// For a map whose cells are shaded by a value, which must show through.
    Outline,
    /// Pale, for things that the route does not use.
    Faint,
}

impl Ink {
    /// The ink for a map with no values. Tiny cells are drawn faintly, so that a route stays visible.
    pub fn without_values(area: MapArea, scene: &Scene) -> Self {
        if area.cell < 12.0 && !scene.trails.is_empty() { Self::Faint } else { Self::Full }
    }
}

pub(super) fn draw_ground(canvas: &mut Canvas, area: MapArea, scene: &Scene, ink: Ink) {
    let has = |look| move |cell| scene.ground[cell].look == look;
    fill_cells(canvas, area, Look::Tinted, ink, |cell| scene.ground[cell].look.is_tinted());
    if let Some((region, _)) = scene.region.as_ref().filter(|_| ink == Ink::Full) {
        shade(canvas, &blocks(area, |cell| region.contains(cell)));
    }
    if area.cell >= 8.0 {
        draw_grid(canvas, area);
    }
    let idle = scene.links.iter().filter(|link| link.turn.is_none() && !scene.trails.is_empty());
    let idle: HashSet<_> = idle.map(|link| link.from).collect();
    fill_cells(canvas, area, Look::Pit, Ink::Faint, |cell| idle.contains(&cell));
    fill_cells(canvas, area, Look::Pit, Ink::Full, |cell| {
        has(Look::Pit)(cell) && !idle.contains(&cell)
    });
    for look in [Look::Solid, Look::Shut, Look::Opened, Look::Shared] {
        fill_cells(canvas, area, look, ink, has(look));
    }
    canvas.stroke(Path::default().rectangle(area.origin, area.extent()), GREY, 1.0);
}

pub(super) fn shade(canvas: &mut Canvas, path: &Path) {
    canvas.path(path, format_args!(r#"fill="{YELLOW}" fill-opacity="0.55""#));
}

/// Draws the chosen cells of `area` with one look.
pub(super) fn fill_cells(
    canvas: &mut Canvas,
    area: MapArea,
    look: Look,
    ink: Ink,
    is_chosen: impl Fn(Cell) -> bool,
) {
    let side = area.cell;
    let shapes = |add: &dyn Fn(&mut Path, Point) -> &mut Path| {
        let mut path = Path::default();
        for cell in area.size.cells().filter(|&cell| is_chosen(cell)) {
            add(&mut path, area.centre(cell));
        }
        path
    };
    let squares = |half: f64| {
        let half = Point::new(half, half);
        shapes(&|path, centre| path.rectangle(centre - half, half * 2.0))
    };
    let outlined = |canvas: &mut Canvas, path: Path, fill: &str, stroke: &str, width: f64| {
        canvas.outlined(&path, if ink == Ink::Outline { "none" } else { fill }, stroke, width);
    };
    let tone = |full, faint| if ink == Ink::Faint { faint } else { full };
    let is_speck = side < SHAPED_CELL;
    // An outline keeps to the cell's edge, which leaves room for its number.
    let reach = if ink == Ink::Outline { 0.46 * side } else { 0.38 * side };
    let bold = (0.07 * side).clamp(1.0, if ink == Ink::Outline { 3.0 } else { 7.0 });
    let discs = |radius: f64| shapes(&|path, centre| path.disc(centre, radius * side));
    let filled = || blocks(area, &is_chosen);
    match (look, ink) {
        (Look::Marker | Look::TintedMarker | Look::Blank, _) => {}
        (Look::Solid, _) => canvas.fill(&filled(), tone(GREY, PALE_GREY)),
        (Look::Tinted | Look::Shut | Look::Opened | Look::Shared, Ink::Outline) if is_speck => {}
        (Look::Tinted, Ink::Outline) => canvas.stroke(&squares(reach), SKY, bold),
        (Look::Tinted, _) => canvas.fill(&filled(), tone(PALE_SKY, FAINT_SKY)),
        (Look::Pit, _) if is_speck => canvas.fill(&filled(), tone(PURPLE, PALE_PURPLE)),
        (Look::Pit, Ink::Faint) => canvas.fill(&discs(0.2), PALE_PURPLE),
        (Look::Pit, _) => canvas.outlined(&discs(0.24), PURPLE, BLACK, 0.03 * side),
        (Look::Shut, Ink::Outline) => canvas.stroke(&squares(reach), BROWN, 0.7 * bold),
        (Look::Shut, _) if is_speck => canvas.fill(&filled(), tone(SAND, PALE_SAND)),
        (Look::Shut, _) => canvas.fill(&squares(reach), tone(SAND, PALE_SAND)),
        (Look::Opened | Look::Shared, _) if is_speck => canvas.fill(&filled(), GREEN),
        (Look::Opened, _) => outlined(canvas, squares(reach), PAPER, GREEN, bold),
        (Look::Shared, _) => {
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                .map(|(x, y)| Point::new(x, y) * (0.48 * side));
            let diamonds =
                shapes(&|path, centre| path.polygon(corners.map(|corner| centre + corner)));
            outlined(canvas, diamonds, PALE_GREEN, GREEN, bold);
        }
    }
}

/// The chosen cells as one rectangle for each run in a row.
pub(super) fn blocks(area: MapArea, is_chosen: impl Fn(Cell) -> bool) -> Path {
    let mut path = Path::default();
    let chosen: Vec<_> = area.size.cells().filter(|&cell| is_chosen(cell)).collect();
    for run in chosen.chunk_by(|a, b| a.x + 1 == b.x && a.y == b.y) {
        path.rectangle(area.corner(run[0]), Point::new(run.len() as f64, 1.0) * area.cell);
    }
    path
}

fn draw_grid(canvas: &mut Canvas, area: MapArea) {
    let (extent, mut lines) = (area.extent(), Path::default());
    for x in 1..area.size.width() {
        lines.add(format_args!("M{}v{}", area.corner(Cell::new(x, 0)), extent.y));
    }
    for y in 1..area.size.height() {
        lines.add(format_args!("M{}h{}", area.corner(Cell::new(0, y)), extent.x));
    }
    canvas.stroke(&lines, MIST, if area.cell >= 20.0 { 1.0 } else { 0.5 });
}

pub(super) fn draw_rulers(canvas: &mut Canvas, area: MapArea, font: f64) {
    let has_room = |&every: &u16| f64::from(every) * area.cell >= 2.0 * font;
    let every = [1, 2, 5, 10, 20, 50].into_iter().find(has_room).map_or(100, usize::from);
    for x in (0..area.size.width()).step_by(every) {
        let at = Point::new(area.centre(Cell::new(x, 0)).x, area.origin.y - RULER_GAP - font / 2.0);
        canvas.label(at, font, "middle", GREY, &x.to_string());
    }
    for y in (0..area.size.height()).step_by(every) {
        let at = Point::new(area.origin.x - RULER_GAP, area.centre(Cell::new(0, y)).y);
        canvas.label(at, font, "end", GREY, &y.to_string());
    }
}

/// Draws the markers above the routes, moved right and down by `shift` times a cell's side.
pub(super) fn draw_markers(canvas: &mut Canvas, area: MapArea, scene: &Scene, shift: f64) {
    draw_stops(canvas, area.cell, scene.stops.0.iter().map(|&cell| area.centre(cell)));
    for cell in markers(scene) {
        let centre = area.centre(cell) + Point::new(shift, shift) * area.cell;
        draw_marker(canvas, centre, marker_radius(area), scene.ground[cell]);
    }
}

pub(super) fn markers(scene: &Scene) -> impl Iterator<Item = Cell> {
    scene.ground.size().cells().filter(|&cell| scene.ground[cell].look.is_marker())
}

pub(super) fn marker_radius(area: MapArea) -> f64 {
    (0.24 * area.cell).max(8.0)
}

/// A note in a cell's top left corner.
pub(super) struct Tag {
    pub cell: Cell,
    pub text: String,
    pub font: f64,
}

impl Tag {
    /// The scene's tags, or none if the cells are too small for them.
    pub fn all(area: MapArea, scene: &Scene) -> Vec<Self> {
        let mut texts = BTreeMap::<Cell, Vec<&str>>::new();
        let shown = scene.tags.iter().filter(|_| area.cell >= TAGGED_CELL);
        shown.for_each(|(cell, tag)| texts.entry(*cell).or_default().push(tag));
        let join = |(cell, texts): (Cell, Vec<&str>)| {
            let text = texts.join(", ");
            let font = (0.17 * area.cell).max(10.0).min(0.92 * area.cell / text_width(&text, 1.0));
            Self { cell, text, font }
        };
        texts.into_iter().map(join).collect()
    }

    pub fn extent(&self) -> Point {
        Point::new(text_width(&self.text, self.font) + 3.0, self.font + 2.0)
    }

    /// Draws the tag with a white halo, so that it is readable over a line. The halo is a separate
    /// element, since not every viewer supports `paint-order`.
    pub fn draw(&self, canvas: &mut Canvas, area: MapArea, has_halo: bool) {
        let baseline = area.corner(self.cell) + Point::new((0.05 * area.cell).min(4.0), self.font);
        if has_halo {
            let halo = format_args!(
                r#"fill="{PAPER}" stroke="{PAPER}" stroke-width="3" aria-hidden="true""#
            );
            canvas.text(baseline, self.font, halo, &self.text);
        }
        // A tag such as `48→18` takes two lines, to stay clear of a route through the cell's
        // middle.
        for (line, index) in self.text.split_inclusive('→').zip(0..) {
            let baseline = baseline.moved(0.0, self.font * f64::from(index));
            canvas.text(baseline, self.font, format_args!(r#"fill="{BLACK}""#), line);
        }
    }
}

pub(super) fn draw_stops(canvas: &mut Canvas, side: f64, centres: impl Iterator<Item = Point>) {
    let mut rings = Path::default();
    centres.for_each(|centre| _ = rings.disc(centre, (0.2 * side).max(2.5).min(0.4 * side)));
    canvas.outlined(&rings, PAPER, VERMILION, (0.07 * side).max(1.0));
}

pub(super) fn draw_marker(canvas: &mut Canvas, centre: Point, radius: f64, ground: &Ground) {
    let paint = format_args!(r#"fill="{BLACK}" stroke="{PAPER}""#);
    canvas.path(Path::default().disc(centre, radius), paint);
    canvas.label(centre, 1.3 * radius, "middle", PAPER, &ground.glyph.to_string());
}
