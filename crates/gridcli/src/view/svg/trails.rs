//! Routes, as lines with arrowheads.

use std::collections::HashSet;

use gridio::Cell;

use super::canvas::*;
use super::space::FreeSpace;
use crate::view::narrative::Heading;
use crate::view::{Scene, Trail};

pub(crate) const COLOURS: [&str; 2] = [BLUE, VERMILION];
/// The least distance between arrowheads, in pixels.
const HEAD_SPACING: f64 = 48.0;
/// How far past the border a trail goes when it leaves the map.
const OVERSHOOT: f64 = 15.0;

pub(super) fn width(cell: f64) -> f64 {
    (0.075 * cell).max(3.5).min(0.6 * cell)
}

/// The second trail is dashed, so that colour is not all that tells them apart.
pub(super) fn stroke(canvas: &mut Canvas, path: &Path, trail: usize, width: f64) {
    match trail {
        0 => canvas.stroke(path, COLOURS[0], width),
        _ => canvas.dashed(path, COLOURS[1], width, 3.0 * width),
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: MapArea, scene: &Scene) {
    let first: HashSet<_> = scene.trails.iter().take(1).flat_map(Trail::steps).collect();
    let is_on_first = |(from, to)| first.contains(&(from, to)) || first.contains(&(to, from));
    let overlap = scene.trails.iter().skip(1).flat_map(Trail::steps).any(is_on_first);
    let width = width(area.cell);
    let mut drawn = Vec::new();
    for (index, trail) in scene.trails.iter().enumerate() {
        // Shift a route sideways if it shares a step with the other, or doubles back on itself.
        let turns_back =
            trail.legs.iter().flat_map(|leg| leg.windows(3)).any(|three| three[0] == three[2]);
        let lane = if overlap { 2.0 * index as f64 - 1.0 } else { f64::from(turns_back) };
        let [mut line, mut heads] = [Path::default(), Path::default()];
        let offset = lane * (0.11 * area.cell).max(0.6 * width);
        if let Some((last, heading)) = trail.exit(area.size) {
            let way = direction(heading);
            let last_leg = trail.legs.last().filter(|leg| leg.len() > 1);
            let walked = last_leg.and_then(|leg| corners(area, leg, offset).pop());
            let start = area.centre(last) + way.right() * offset;
            let tip = start + way * (0.5 * area.cell + OVERSHOOT);
            line.line(walked.into_iter().chain([start, tip - way * (0.6 * OVERSHOOT)]));
            heads.head(tip, way, (2.6 * width).clamp(9.0, OVERSHOOT));
        }
        for leg in trail.legs.iter().filter(|leg| leg.len() > 1) {
            line.line(corners(area, leg, offset));
            let every = (HEAD_SPACING / area.cell).ceil() as usize;
            for step in leg.windows(2).skip((every / 2).min(leg.len() - 2)).step_by(every) {
                let (from, to) = (area.centre(step[0]), area.centre(step[1]));
                let way = (to - from).unit();
                let length = (2.6 * width).max(8.0).min(2.0 * area.cell);
                let tip = (from + to) * 0.5 + way * (0.5 * length) + way.right() * offset;
                heads.head(tip, way, length);
            }
        }
        drawn.push((line, heads));
    }
    // A white edge sets the trails off from whatever they cross.
    drawn.iter().for_each(|(line, _)| canvas.stroke(line, PAPER, width + 2.0));
    for (index, (line, heads)) in drawn.iter().enumerate() {
        stroke(canvas, line, index, width);
        canvas.fill(heads, COLOURS[index]);
    }
}

fn direction(heading: Heading) -> Point {
    let (x, y) = [(0.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)][heading as usize];
    Point::new(x, y)
}

/// Marks the routes' area as taken, including any sideways shift, so that labels avoid it.
pub(super) fn take_space(space: &mut FreeSpace, area: MapArea, scene: &Scene) {
    let reach = (0.11 * area.cell).max(2.0) + (1.3 * width(area.cell)).max(4.0);
    for (from, to) in scene.trails.iter().flat_map(Trail::steps) {
        let (from, to) = (area.centre(from), area.centre(to));
        let half =
            Point::new((to.x - from.x).abs() / 2.0 + reach, (to.y - from.y).abs() / 2.0 + reach);
        space.take((from + to) * 0.5, half);
    }
}

/// The ends and turns of a leg, `offset` to the right of the cells' centres.
fn corners(area: MapArea, leg: &[Cell], offset: f64) -> Vec<Point> {
    let side =
        |from: usize| (area.centre(leg[from + 1]) - area.centre(leg[from])).unit().right() * offset;
    let last = leg.len() - 1;
    let mut points = vec![area.centre(leg[0]) + side(0)];
    for at in 1..last {
        let (before, here, after) = (leg[at - 1], area.centre(leg[at]), leg[at + 1]);
        if before == after {
            points.extend([here + side(at - 1), here + side(at)]);
        } else if before.x != after.x && before.y != after.y {
            points.push(here + side(at - 1) + side(at));
        }
    }
    points.push(area.centre(leg[last]) + side(last - 1));
    points
}
