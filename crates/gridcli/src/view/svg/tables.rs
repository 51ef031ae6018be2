//! Draws distances as shades and numbers. One table goes on the map; several get a small map each.

use gridio::Cell;

use super::canvas::*;
use super::map;
use crate::translation::{Lang, Sentence, catalogue, say};
use crate::view::distances::Scale;
use crate::view::{Distances, Scene, Table};

/// The least font, in pixels, in which a number can be read.
const LEAST_FONT: f64 = 7.5;
const GAP: f64 = 20.0;
const HEADING: f64 = 28.0;

fn colour(scale: Scale, shade: usize) -> String {
    let [r, g, b] = scale.colour(shade);
    format!("#{r:02x}{g:02x}{b:02x}")
}

pub(super) fn draw_shades(canvas: &mut Canvas, area: MapArea, table: &Table, scale: Scale) {
    for shade in 0..scale.shades() {
        let has_shade = |cell| (table.value)(cell).is_some_and(|value| scale.shade(value) == shade);
        let fill = format!(r#"fill="{}" shape-rendering="crispEdges""#, colour(scale, shade));
        canvas.path(&map::blocks(area, has_shade), fill);
    }
}

/// The font size, at most `share` of a cell, at which every number fits. `None` if too small to read.
fn font(area: MapArea, scale: Scale, share: f64) -> Option<f64> {
    let fitting = (area.cell - 3.0) / text_width(&"0".repeat(scale.digits()), 1.0);
    Some(fitting.min(share * area.cell)).filter(|&font| font >= LEAST_FONT)
}

fn numbers(area: MapArea, table: &Table) -> impl Iterator<Item = (Cell, String)> {
    area.size.cells().filter_map(|cell| Some((cell, (table.value)(cell)?.to_string())))
}

/// The numbers as tags in the cells' corners, which routes leave free. None if they do not fit.
pub(super) fn tags(area: MapArea, table: &Table, scale: Scale) -> Vec<map::Tag> {
    let share = if area.cell > 48.0 { 0.2 } else { 0.28 };
    let Some(font) = font(area, scale, share) else { return Vec::new() };
    numbers(area, table).map(|(cell, text)| map::Tag { cell, text, font }).collect()
}

/// Draws a small map for each table, side by side unless the map is wide. Returns where they end.
pub(super) fn draw_panels(
    canvas: &mut Canvas,
    origin: Point,
    width: f64,
    main: MapArea,
    scene: &Scene,
    distances: &Distances,
) -> f64 {
    let size = main.size;
    let scale = distances.scale(size);
    let across = if size.width() > 2 * size.height() { 1 } else { distances.tables.len() };
    let pitch = (width + GAP) / across as f64;
    let cell = ((pitch - GAP) / f64::from(size.width())).min(main.cell).min(40.0);
    // Whole pixels keep the edges sharp.
    let cell = if cell > 1.0 { cell.floor() } else { 1.0 };
    let height = HEADING + cell * f64::from(size.height()) + GAP;
    for (index, table) in distances.tables.iter().enumerate() {
        let place =
            Point::new((pitch * (index % across) as f64).round(), height * (index / across) as f64);
        let area = MapArea { origin: origin + place + Point::new(0.0, HEADING), cell, size };
        let title = table.title.text(scene.lang);
        canvas.label((origin + place).moved(0.0, 14.0), 14.0, "start", BLACK, title);
        draw_shades(canvas, area, table, scale);
        map::draw_ground(canvas, area, scene, map::Ink::Outline);
        if let Some((marked, _)) = distances.marked_cell() {
            draw_mark(canvas, area.centre(marked), cell);
        }
        if let Some(font) = font(area, scale, 0.5) {
            for (cell, text) in numbers(area, table) {
                canvas.label(area.centre(cell), font, "middle", BLACK, &text);
            }
        }
    }
    origin.y + height * distances.tables.len().div_ceil(across) as f64 - GAP
}

pub(super) fn draw_mark(canvas: &mut Canvas, centre: Point, cell: f64) {
    canvas.stroke(Path::default().disc(centre, (0.62 * cell).max(7.0)), BLACK, 2.0);
}

/// Draws the colour scale, with each shade above its least value. Returns where the scale ends.
pub(super) fn draw_scale(
    canvas: &mut Canvas,
    origin: Point,
    title: Sentence,
    scale: Scale,
    lang: Lang,
) -> f64 {
    let pitch = (text_width(&"0".repeat(scale.digits()), 11.0) + 6.0).clamp(36.0, 64.0);
    let title = title.text(lang);
    let title = if scale.step > 1 { say!(lang, SCALE_OF_RANGES, title) } else { title.into() };
    canvas.label(origin, 14.0, "start", BLACK, &title);
    for shade in 0..scale.shades() {
        let corner = origin.moved(pitch * shade as f64, 14.0);
        let fill = colour(scale, shade);
        canvas.fill(Path::default().rectangle(corner, Point::new(pitch, 14.0)), &fill);
        let text = scale.start(shade).to_string();
        let font = (pitch / text_width(&text, 1.0)).min(11.0);
        canvas.label(corner.moved(0.5 * pitch, 24.0), font, "middle", GREY, &text);
    }
    origin.y + 44.0
}
