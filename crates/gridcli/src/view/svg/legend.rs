//! The key to everything that the picture shows.

use gridio::Size;

use super::canvas::*;
use super::links::Arrows;
use super::map::Ink;
use super::{links, map, tables, trails};
use crate::translation::{Sentence, catalogue, say};
use crate::view::{Ground, Look, Scene, Turn};

const FONT: f64 = 14.0;
const SWATCH: f64 = 20.0;
const LINE_HEIGHT: f64 = 30.0;

pub(super) enum Swatch {
    Ground(&'static Ground, Ink),
    /// A shaded region, drawn over a cell with this look.
    Region(Look),
    Trail(usize),
    /// A link that no route takes, with an arrow of this colour.
    IdleLink(&'static str),
    NumberedLink,
    Stop,
    Mark,
    Tag,
}

pub(super) type LegendItem = (Swatch, String);

/// Lays the entries out in rows from `origin`, and returns where the last row ends.
pub(super) fn draw(canvas: &mut Canvas, origin: Point, width: f64, entries: &[LegendItem]) -> f64 {
    let mut at = origin;
    for (swatch, meaning) in entries {
        let length = swatch.width() + 7.0 + text_width(meaning, FONT);
        if at.x > origin.x && at.x + length > origin.x + width {
            at = Point::new(origin.x, at.y + LINE_HEIGHT);
        }
        swatch.draw(canvas, at);
        canvas.label(at.moved(swatch.width() + 7.0, 0.5 * SWATCH), FONT, "start", BLACK, meaning);
        at.x += length + 16.0;
    }
    at.y + SWATCH
}

/// The legend's items for everything in `scene`, except its tags.
pub(super) fn entries(
    area: MapArea,
    scene: &Scene,
    arrows: &Arrows<'_>,
    ink: Ink,
) -> Vec<LegendItem> {
    let (lang, has_trail, mut entries) = (scene.lang, !scene.trails.is_empty(), Vec::new());
    let text = |sentence: Sentence| sentence.text(lang).to_owned();
    for ground in scene.grounds().into_iter().filter(|it| it.look != Look::Pit || !has_trail) {
        entries.push((Swatch::Ground(ground, ink), text(ground.meaning)));
    }
    if let Some((region, meaning)) = scene.region.as_ref().filter(|_| ink == Ink::Full) {
        entries.push((Swatch::Region(Look::Blank), text(*meaning)));
        let mut grounds = region.iter().map(|cell| scene.ground[cell]);
        if let Some(tinted) = grounds.find(|ground| ground.look == Look::Tinted) {
            let both = [tinted.meaning, *meaning].map(text).join(", ");
            entries.push((Swatch::Region(tinted.look), both));
        }
    }
    for (index, trail) in scene.trails.iter().enumerate() {
        let is_drawn = trail.leaves_map || trail.legs.concat().len() > 1;
        entries.extend(is_drawn.then(|| (Swatch::Trail(index), text(trail.meaning))));
    }
    let hole = |is_taken| {
        let link = scene.links.iter().find(|link| link.turn.is_some() == is_taken)?;
        Some((scene.ground[link.from], text(scene.ground[link.from].meaning)))
    };
    entries.extend(hole(true).map(|(taken, ground)| match arrows.has_numbers(area) {
        true => (Swatch::NumberedLink, say!(lang, LINK_NUMBERED, ground)),
        false => (Swatch::Ground(taken, Ink::Full), say!(lang, LINK_TAKEN, ground)),
    }));
    if let Some((idle, ground)) = hole(false).filter(|_| has_trail) {
        entries.push((Swatch::Ground(idle, Ink::Faint), say!(lang, LINK_NOT_TAKEN, ground)));
    }
    if arrows.has_idle_arrows() {
        entries.push((Swatch::IdleLink(arrows.idle_colour), say!(lang, LINK_ARROW)));
    }
    entries.extend(scene.stops.0.first().map(|_| (Swatch::Stop, text(scene.stops.1))));
    entries
}

impl Swatch {
    fn width(&self) -> f64 {
        if matches!(self, Self::Trail(_) | Self::IdleLink(_)) { 2.0 * SWATCH } else { SWATCH }
    }

    /// This swatch as a small SVG of its own, for the HTML page.
    pub fn inline(&self) -> String {
        let mut canvas = Canvas::default();
        self.draw(&mut canvas, Point::new(1.0, 1.0));
        canvas.finish_inline(Point::new(self.width() + 2.0, SWATCH + 2.0))
    }

    fn draw(&self, canvas: &mut Canvas, corner: Point) {
        let extent = Point::new(SWATCH, SWATCH);
        let centre = corner + extent * 0.5;
        let arrow = |canvas: &mut Canvas, colour| {
            let left = corner.moved(0.0, 0.5 * SWATCH);
            let along = Point::new(2.0 * SWATCH, 0.0);
            canvas.fill(Path::default().head(left + along, along, 10.0), colour);
            std::mem::take(Path::default().line([left, left + along * 0.8]))
        };
        let cell = |canvas: &mut Canvas, look, ink| {
            canvas.stroke(Path::default().rectangle(corner, extent), MIST, 1.0);
            let size = Size::new(1, 1).expect("one cell is a size");
            let area = MapArea { origin: corner, cell: SWATCH, size };
            map::fill_cells(canvas, area, look, ink, |_| true);
        };
        match *self {
            Self::Ground(ground, _) if ground.look.is_marker() => {
                map::draw_marker(canvas, centre, 0.5 * SWATCH, ground)
            }
            Self::Ground(ground, ink) => cell(canvas, ground.look, ink),
            Self::Region(look) => {
                cell(canvas, look, Ink::Full);
                map::shade(canvas, Path::default().rectangle(corner, extent));
            }
            Self::Trail(index) => {
                let line = arrow(canvas, trails::COLOURS[index]);
                trails::stroke(canvas, &line, index, 3.0);
            }
            Self::IdleLink(colour) => {
                let line = arrow(canvas, colour);
                canvas.stroke(&line, colour, 1.2);
            }
            Self::NumberedLink => {
                links::draw_number(canvas, centre, 1.2 * SWATCH, Turn { trail: 0, number: 1 })
            }
            Self::Stop => map::draw_stops(canvas, 1.5 * SWATCH, [centre].into_iter()),
            Self::Mark => tables::draw_mark(canvas, centre, 0.7 * SWATCH),
            Self::Tag => canvas.label(centre, 12.0, "middle", BLACK, "12"),
        }
    }
}
