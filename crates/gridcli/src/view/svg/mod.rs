//! An explanation as one self-contained picture.

mod canvas;
mod chart;
mod legend;
mod links;
mod map;
mod space;
mod tables;
mod trails;

use std::io::Write;

use anyhow::ensure;
use gridio::Size;
use itertools::Itertools;

pub(super) use canvas::escape;
pub(super) use trails::COLOURS as TRAIL_COLOURS;

use super::{Distances, Explained, Link, Scene};
use crate::translation::{catalogue, localized_error, say, sentence};
use canvas::{BLACK, Canvas, MapArea, Point, text_width};
use legend::Swatch;
use map::{Ink, Tag};

/// At 3 pixels a cell, a larger picture would take tens of megabytes and show nothing more.
pub(super) const MAX_SIDE: u32 = 1000;
const MARGIN: f64 = 24.0;
/// Space on the left of the map and the chart for their numbers.
const RULER: f64 = 44.0;
const RULER_FONT: f64 = 12.0;
/// The rulers' font size on a page, as a fraction of the map. That gives 10 pixels on a phone.
const PAGE_RULER_SHARE: f64 = 1.0 / 30.0;
/// Space for a line of the summary and the legend, however narrow the map.
const MIN_WIDTH: f64 = 640.0;
/// The most links listed under a map. The contest's largest map cannot have more.
const MAX_LISTED: usize = 900;
/// The pixels that a map aims to take on its longer side, which suits a slide.
const MAP_PIXELS: u32 = 900;

pub(crate) fn check_size(size: Size) -> anyhow::Result<()> {
    let fits = size.width().max(size.height()) <= MAX_SIDE;
    ensure!(fits, localized_error!(TOO_LARGE_FOR_PICTURE, side = MAX_SIDE, size));
    Ok(())
}

pub fn write(out: &mut dyn Write, title: &str, explained: &Explained<'_>) -> anyhow::Result<()> {
    let summary = explained.narrative()?.summary;
    let picture = draw(title, &summary, &explained.scene()?, explained.distances.as_ref());
    Ok(out.write_all(picture.as_bytes())?)
}

/// The side of a cell, in pixels.
fn cell_side(size: Size) -> f64 {
    (MAP_PIXELS / size.width().max(size.height())).clamp(3, 96).into()
}

/// From the top: title, summary, map, legend, a list of links, distances and chart.
fn draw(title: &str, summary: &str, scene: &Scene, distances: Option<&Distances>) -> String {
    let (size, lang) = (scene.ground.size(), scene.lang);
    let mut area = MapArea { origin: Point::default(), cell: cell_side(size), size };
    let width = (area.extent().x + 2.0 * RULER).max(MIN_WIDTH);
    let canvas = &mut Canvas::default();
    let mut y = paragraph(canvas, MARGIN, width, 22.0, title);
    y = paragraph(canvas, y, width, 15.0, summary);
    area.origin =
        Point::new(MARGIN + ((width - area.extent().x) / 2.0).round(), (y + 52.0).round());

    let scale = distances.filter(|found| !found.tables.is_empty()).map(|found| found.scale(size));
    let tables = distances.map_or(&[][..], |found| &found.tables);
    let (tags, ink) = match (tables, scale) {
        ([table], Some(scale)) => {
            tables::draw_shades(canvas, area, table, scale);
            (tables::tags(area, table, scale), Ink::Outline)
        }
        _ => (Tag::all(area, scene), Ink::without_values(area, scene)),
    };
    let style = MapStyle { ink, ruler_font: RULER_FONT, marker_shift: 0.0 };
    let Key { mut entries, unlabelled } = draw_map(canvas, area, scene, style, &tags);
    if !tags.is_empty() && ink == Ink::Full {
        entries.push((Swatch::Tag, scene.tag_meaning.text(lang).into()));
    }
    if let Some((cell, meaning)) = distances.and_then(Distances::marked_cell) {
        tables::draw_mark(canvas, area.centre(cell), area.cell);
        entries.push((Swatch::Mark, meaning.text(lang).into()));
    }
    let at_margin = |y| Point::new(MARGIN, y);
    y = legend::draw(canvas, at_margin(area.origin.y + area.extent().y + 28.0), width, &entries);
    // Whoever solves a worksheet needs every link, however clear its arrows may be.
    let listed = if scene.is_bare() { scene.links.iter().collect() } else { unlabelled };
    if !listed.is_empty() {
        y = paragraph(canvas, y + 8.0, width, 13.0, &list(scene, &listed));
    }
    if let Some(distances) = distances {
        if tables.len() > 1 {
            y = tables::draw_panels(canvas, at_margin(y + 16.0), width, area, scene, distances);
        }
        if let Some(scale) = scale {
            let title = if let [table] = tables { table.title } else { sentence!(ALL_TABLES) };
            y = tables::draw_scale(canvas, at_margin(y + 26.0), title, scale, lang);
        }
        y = paragraph(canvas, y + 8.0, width, 15.0, &distances.argument);
    }
    if let Some(chart) = &scene.chart {
        y = chart::draw(canvas, at_margin(y).moved(RULER, 16.0), width - 2.0 * RULER, chart, lang);
    }
    std::mem::take(canvas).finish(title, summary, Point::new(width + 2.0 * MARGIN, y + MARGIN))
}

/// What the legend needs to know about the drawn map.
struct Key<'a> {
    entries: Vec<legend::LegendItem>,
    unlabelled: Vec<&'a Link>,
}

#[derive(Clone, Copy)]
struct MapStyle {
    ink: Ink,
    ruler_font: f64,
    /// How far markers are moved right and down, in cells, to leave room for a number.
    marker_shift: f64,
}

fn draw_map<'a>(
    canvas: &mut Canvas,
    area: MapArea,
    scene: &'a Scene,
    MapStyle { ink, ruler_font, marker_shift }: MapStyle,
    tags: &[Tag],
) -> Key<'a> {
    let plan = links::Arrows::new(scene);
    map::draw_ground(canvas, area, scene, ink);
    map::draw_rulers(canvas, area, ruler_font);
    links::draw_arrows(canvas, area, &plan);
    trails::draw(canvas, area, scene);
    links::draw_numbers(canvas, area, &plan);
    map::draw_markers(canvas, area, scene, marker_shift);
    let unlabelled = links::draw_labels(canvas, area, scene, &plan, tags);
    tags.iter().for_each(|tag| tag.draw(canvas, area, ink == Ink::Full && !scene.links.is_empty()));
    Key { entries: legend::entries(area, scene, &plan, ink), unlabelled }
}

fn list(scene: &Scene, links: &[&Link]) -> String {
    let in_order = links.iter().sorted_by_key(|link| (link.from.y, link.from.x)).take(MAX_LISTED);
    // No-break spaces keep the words of each link on one line.
    let listed = in_order.map(|link| scene.describe(link).replace(' ', "\u{a0}")).join("; ");
    let more = links.len().saturating_sub(MAX_LISTED);
    match scene.is_bare() {
        true => say!(scene.lang, ALL_LINKS, links = listed, more),
        false => say!(scene.lang, UNLABELLED_LINKS, links = listed, more),
    }
}

/// A map alone, for a page.
pub(super) struct Figure {
    pub picture: String,
    /// A small picture and its meaning for each entry.
    pub legend: Vec<(String, String)>,
    /// In SVG units: the map's top left corner, the side of a cell, and the whole picture's size.
    pub origin: [f64; 2],
    pub cell: f64,
    pub extent: [f64; 2],
}

impl Figure {
    /// With `has_values`, cells are only outlined, so that the page's shades and numbers show
    /// through.
    pub fn new(scene: &Scene, has_values: bool) -> Self {
        let size = scene.ground.size();
        let cell = cell_side(size);
        let ruler_font = PAGE_RULER_SHARE * cell * f64::from(size.width().max(size.height()));
        let ruler_font = ruler_font.max(RULER_FONT).round();
        let ruler_width = text_width(&(size.height() - 1).to_string(), ruler_font).ceil();
        let gap = Point::new(map::RULER_GAP, map::RULER_GAP);
        let area = MapArea { origin: gap + Point::new(ruler_width, ruler_font), cell, size };
        let extent = area.origin + area.extent() + gap;
        let (ink, marker_shift) = if has_values { (Ink::Outline, 0.22) } else { (Ink::Full, 0.0) };
        let mut canvas = Canvas::default();
        let key =
            draw_map(&mut canvas, area, scene, MapStyle { ink, ruler_font, marker_shift }, &[]);
        let legend = key.entries.into_iter().map(|(swatch, meaning)| (swatch.inline(), meaning));
        Self {
            picture: canvas.finish_inline(extent),
            legend: legend.collect(),
            origin: [area.origin.x, area.origin.y],
            cell: area.cell,
            extent: [extent.x, extent.y],
        }
    }
}

/// Writes `text` under `y`, and returns where it ends. A large font is a bold one.
fn paragraph(canvas: &mut Canvas, mut y: f64, width: f64, font: f64, text: &str) -> f64 {
    let weight = if font > 20.0 { "bold" } else { "normal" };
    for line in wrap(text, font, width) {
        y += 1.35 * font;
        let spaces = if line.split(' ').contains("") { r#" xml:space="preserve""# } else { "" };
        let style = format_args!(r#"font-weight="{weight}" fill="{BLACK}"{spaces}"#);
        canvas.text(Point::new(MARGIN, y), font, style, &line);
    }
    y
}

/// SVG does not wrap text by itself. A word that is longer than a line is broken.
fn wrap(text: &str, font: f64, width: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for character in text.chars() {
        let last = lines.len() - 1;
        let line = &mut lines[last];
        line.push(character);
        if text_width(line, font) > width {
            let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - character.len_utf8()));
            lines.push(rest.trim_start_matches(' ').into());
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::translation::Lang;
    use crate::view::{Ground, Look};

    #[test]
    fn a_title_stays_text() {
        const GRASS: Ground = Ground { glyph: '.', look: Look::Blank, meaning: sentence!(UP) };
        let scene = Scene::new(Size::new(3, 1).unwrap(), Lang::En, |_| &GRASS).unwrap();
        let picture = draw("<script>&", "", &scene, None);
        assert!(picture.contains("&lt;script") && !picture.contains("<script"), "{picture}");
    }

    #[test]
    fn no_line_of_the_largest_picture_is_long() {
        static GROUNDS: [Ground; 2] = [
            Ground { glyph: '.', look: Look::Blank, meaning: sentence!(UP) },
            Ground { glyph: '#', look: Look::Solid, meaning: sentence!(UP) },
        ];
        let size = Size::new(MAX_SIDE, MAX_SIDE).unwrap();
        let board = Scene::new(size, Lang::En, |cell| &GROUNDS[(cell.x + cell.y) as usize % 2]);
        assert!(draw("", "", &board.unwrap(), None).lines().all(|line| line.len() < 100_000));
    }

    #[test]
    fn a_long_word_is_broken() {
        assert_eq!(wrap("ab cd efghijklm", 1.0, 3.0), ["ab cd", "efghi", "jklm"]);
    }
}
