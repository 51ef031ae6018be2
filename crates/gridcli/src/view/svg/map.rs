//! The cells, their rulers, and what is written on them.

use std::collections::BTreeMap;

use gridio::Cell;

use super::canvas::*;
use crate::view::{Ground, Look, Scene};

/// The least side of a cell, in pixels, that has room for a tag.
pub(super) const TAGGED_CELL: f64 = 40.0;

pub(super) fn draw_ground(canvas: &mut Canvas, frame: Frame, scene: &Scene) {
    let has = |look| move |cell| scene.ground[cell].look == look;
    fill_cells(canvas, frame, Look::Tinted, has(Look::Tinted));
    if let Some((region, _)) = &scene.region {
        shade(canvas, &blocks(frame, |cell| region.contains(cell)));
    }
    draw_rulers(canvas, frame);
    for look in [Look::Solid, Look::Pit, Look::Shut, Look::Opened, Look::Shared] {
        fill_cells(canvas, frame, look, has(look));
    }
    canvas.stroke(Path::default().rectangle(frame.origin, frame.extent()), GREY, 1.0, 0.0);
}

pub(super) fn shade(canvas: &mut Canvas, path: &Path) {
    canvas.path(path, format_args!(r#"fill="{YELLOW}" fill-opacity="0.55""#));
}

/// Draws the chosen cells of `frame` with one look.
pub(super) fn fill_cells(
    canvas: &mut Canvas,
    frame: Frame,
    look: Look,
    is_chosen: impl Fn(Cell) -> bool,
) {
    let mut path = Path::default();
    let side = frame.cell;
    let centres = frame.size.cells().filter(|&cell| is_chosen(cell)).map(|cell| frame.centre(cell));
    let square = |path: &mut Path, centre: Point, half: f64| {
        path.rectangle(centre - Point::new(half, half), Point::new(half, half) * 2.0);
    };
    let outlined = |fill| {
        format!(r#"fill="{fill}" stroke="{GREEN}" stroke-width="{}""#, px((0.08 * side).max(1.5)))
    };
    match look {
        Look::Marker | Look::Plain => {}
        Look::Solid => canvas.fill(&blocks(frame, &is_chosen), SLATE),
        Look::Tinted => canvas.fill(&blocks(frame, &is_chosen), PALE_SKY),
        Look::Pit => {
            centres.for_each(|centre| _ = path.disc(centre, 0.28 * side));
            canvas.path(
                &path,
                format_args!(
                    r#"fill="{PURPLE}" stroke="{BLACK}" stroke-width="{}""#,
                    px(0.04 * side)
                ),
            );
        }
        Look::Shut => {
            centres.for_each(|centre| square(&mut path, centre, 0.36 * side));
            canvas.fill(&path, ORANGE);
        }
        Look::Opened => {
            centres.for_each(|centre| square(&mut path, centre, (0.38 * side).max(4.0)));
            canvas.path(&path, outlined(PAPER));
        }
        Look::Shared => {
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                .map(|(x, y)| Point::new(x, y) * (0.46 * side).max(5.5));
            centres.for_each(|centre| {
                _ = path.line(corners.map(|corner| centre + corner)).add(format_args!("z"))
            });
            canvas.path(&path, outlined("#9fe0cb"));
        }
    }
}

/// The chosen cells as one rectangle for each run in a row.
fn blocks(frame: Frame, is_chosen: impl Fn(Cell) -> bool) -> Path {
    let mut path = Path::default();
    for y in 0..frame.size.height() {
        let row: Vec<_> = (0..frame.size.width())
            .map(|x| Cell::new(x, y))
            .filter(|&cell| is_chosen(cell))
            .collect();
        for run in row.chunk_by(|a, b| a.x + 1 == b.x) {
            path.rectangle(frame.corner(run[0]), Point::new(run.len() as f64, 1.0) * frame.cell);
        }
    }
    path
}

fn draw_rulers(canvas: &mut Canvas, frame: Frame) {
    let width = frame.size.width();
    let height = frame.size.height();
    let extent = frame.extent();
    if frame.cell >= 8.0 {
        let mut lines = Path::default();
        (1..width).for_each(|x| {
            _ = lines.add(format_args!("M{}v{}", frame.corner(Cell::new(x, 0)), extent.y))
        });
        (1..height).for_each(|y| {
            _ = lines.add(format_args!("M{}h{}", frame.corner(Cell::new(0, y)), extent.x))
        });
        canvas.stroke(&lines, MIST, if frame.cell >= 20.0 { 1.0 } else { 0.5 }, 0.0);
    }
    let every = [1, 2, 5, 10]
        .into_iter()
        .find(|&every| f64::from(every) * frame.cell >= 24.0)
        .map_or(20, |every| every as usize);
    for x in (0..width).step_by(every) {
        let at = Point::new(frame.centre(Cell::new(x, 0)).x, frame.origin.y - 14.0);
        canvas.label(at, 12.0, "middle", GREY, &x.to_string());
    }
    for y in (0..height).step_by(every) {
        let at = Point::new(frame.origin.x - 9.0, frame.centre(Cell::new(0, y)).y);
        canvas.label(at, 12.0, "end", GREY, &y.to_string());
    }
}

/// What goes over the routes.
pub(super) fn draw_markers(canvas: &mut Canvas, frame: Frame, scene: &Scene) {
    draw_stops(canvas, frame.cell, scene.stops.0.iter().map(|&cell| frame.centre(cell)));
    for cell in frame.size.cells().filter(|&cell| scene.ground[cell].look == Look::Marker) {
        draw_marker(canvas, frame.centre(cell), (0.26 * frame.cell).max(9.0), scene.ground[cell]);
    }
    if frame.cell < TAGGED_CELL {
        return;
    }
    let mut tags = BTreeMap::<Cell, Vec<&str>>::new();
    scene.tags.iter().for_each(|(cell, tag)| tags.entry(*cell).or_default().push(tag));
    for (cell, tags) in tags {
        let text = tags.join(", ");
        let font = (0.17 * frame.cell).max(10.0).min(0.92 * frame.cell / text_width(&text, 1.0));
        let halo = format_args!(
            r#"fill="{BLACK}" stroke="{PAPER}" stroke-width="2.5" paint-order="stroke""#
        );
        canvas.text(frame.corner(cell) + Point::new(3.0, font + 1.0), font, halo, &text);
    }
}

pub(super) fn draw_stops(canvas: &mut Canvas, side: f64, centres: impl Iterator<Item = Point>) {
    let mut rings = Path::default();
    centres.for_each(|centre| _ = rings.disc(centre, (0.2 * side).max(3.5).min(0.6 * side)));
    canvas.path(
        &rings,
        format_args!(
            r#"fill="{PAPER}" stroke="{VERMILION}" stroke-width="{}""#,
            px((0.07 * side).max(1.5))
        ),
    );
}

pub(super) fn draw_marker(canvas: &mut Canvas, centre: Point, radius: f64, ground: &Ground) {
    canvas.path(
        Path::default().disc(centre, radius),
        format_args!(r#"fill="{BLACK}" stroke="{PAPER}""#),
    );
    canvas.label(centre, 1.3 * radius, "middle", PAPER, &ground.glyph.to_string());
}
