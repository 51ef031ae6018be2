//! The key to everything that the picture shows.

use gridio::Size;

use super::canvas::*;
use super::{links, map, trails};
use crate::view::{Ground, Look, Scene};

const FONT: f64 = 14.0;
const SWATCH: f64 = 20.0;
const LINE_HEIGHT: f64 = 30.0;

enum Sample<'a> {
    Ground(&'a Ground),
    Region,
    Trail(usize),
    IdleLink,
    Stop,
    Tag,
}

/// Lays the entries out in rows from `origin`, and returns where the last row ends.
pub(super) fn draw(
    canvas: &mut Canvas,
    origin: Point,
    width: f64,
    frame: Frame,
    scene: &Scene,
) -> f64 {
    let mut at = origin;
    for (sample, meaning) in entries(frame, scene) {
        let swatch = if matches!(sample, Sample::Trail(_) | Sample::IdleLink) {
            2.0 * SWATCH
        } else {
            SWATCH
        };
        let length = swatch + 7.0 + text_width(&meaning, FONT);
        if at.x > origin.x && at.x + length > origin.x + width {
            at = Point::new(origin.x, at.y + LINE_HEIGHT);
        }
        draw_sample(canvas, at, &sample);
        canvas.label(at + Point::new(swatch + 7.0, 0.5 * SWATCH), FONT, "start", BLACK, &meaning);
        at.x += length + 16.0;
    }
    at.y + SWATCH
}

fn entries(frame: Frame, scene: &Scene) -> Vec<(Sample<'_>, String)> {
    let mut entries: Vec<_> = scene
        .grounds()
        .into_iter()
        .map(|ground| (Sample::Ground(ground), ground.meaning.into()))
        .collect();
    entries.extend(scene.region.iter().map(|&(_, meaning)| (Sample::Region, meaning.into())));
    let drawn = scene.trails.iter().enumerate().filter(|(_, trail)| trail.legs.concat().len() > 1);
    entries.extend(drawn.map(|(index, trail)| (Sample::Trail(index), trail.meaning.into())));
    if let Some(idle) = scene.links.iter().find(|link| link.trail.is_none()) {
        let remark = if links::draws_idle_links(scene) { "" } else { " (too many to draw)" };
        entries.push((
            Sample::IdleLink,
            format!("{} not taken{remark}", scene.ground[idle.from].meaning),
        ));
    }
    if !scene.stops.0.is_empty() {
        entries.push((Sample::Stop, scene.stops.1.into()));
    }
    if !scene.tags.is_empty() && frame.cell >= map::TAGGED_CELL {
        entries.push((Sample::Tag, scene.tag_meaning.into()));
    }
    entries
}

fn draw_sample(canvas: &mut Canvas, corner: Point, sample: &Sample<'_>) {
    let extent = Point::new(SWATCH, SWATCH);
    let mut path = Path::default();
    let centre = corner + extent * 0.5;
    let left = corner + Point::new(0.0, 0.5 * SWATCH);
    let mut arrow = |canvas: &mut Canvas, colour| {
        let along = Point::new(2.0 * SWATCH, 0.0);
        canvas.fill(Path::default().head(left + along, along, 10.0), colour);
        std::mem::take(path.line([left, left + along * 0.8]))
    };
    match *sample {
        Sample::Ground(ground) if ground.look == Look::Marker => {
            map::draw_marker(canvas, centre, 0.5 * SWATCH, ground)
        }
        Sample::Ground(ground) => {
            canvas.stroke(path.rectangle(corner, extent), MIST, 1.0, 0.0);
            if let Ok(size) = Size::new(1, 1) {
                map::fill_cells(
                    canvas,
                    Frame { origin: corner, cell: SWATCH, size },
                    ground.look,
                    |_| true,
                );
            }
        }
        Sample::Region => map::shade(canvas, path.rectangle(corner, extent)),
        Sample::Trail(index) => {
            let line = arrow(canvas, trails::COLOURS[index]);
            trails::stroke(canvas, &line, index, 3.0);
        }
        Sample::IdleLink => {
            let line = arrow(canvas, links::IDLE_COLOUR);
            canvas.stroke(&line, links::IDLE_COLOUR, 1.2, 0.0);
        }
        Sample::Stop => map::draw_stops(canvas, 1.5 * SWATCH, [centre].into_iter()),
        Sample::Tag => canvas.label(centre, 12.0, "middle", BLACK, "12"),
    }
}
