//! Links, as curved and labelled arrows.

use super::canvas::*;
use super::map::TAGGED_CELL;
use super::trails;
use crate::view::{Link, Scene};

/// More arrows than this would hide the map, so only those on a trail are then drawn.
const MAX_ARROWS: usize = 100;
pub(super) const IDLE_COLOUR: &str = "#a2527f";

pub(super) fn draws_idle_links(scene: &Scene) -> bool {
    scene.links.len() <= MAX_ARROWS
}

/// Those on a trail first, so that they have first pick of the places for labels.
fn shown(scene: &Scene) -> impl Iterator<Item = &Link> {
    let idle = scene.links.iter().filter(|link| link.trail.is_none() && draws_idle_links(scene));
    scene.links.iter().filter(|link| link.trail.is_some()).chain(idle)
}

fn colour(link: &Link) -> &'static str {
    link.trail.map_or(IDLE_COLOUR, |trail| trails::COLOURS[trail])
}

/// A cubic Bézier curve.
struct Curve([Point; 4]);

impl Curve {
    fn new(frame: Frame, link: &Link) -> Self {
        let (from, to) = (frame.centre(link.from), frame.centre(link.to));
        if link.from == link.to {
            let point = |x, y| from + Point::new(x, y) * frame.cell.max(24.0);
            return Self([
                from,
                point(-0.1, -0.9),
                point(0.9, -0.5),
                from + Point::new(0.28, -0.1) * frame.cell,
            ]);
        }
        // Bowing keeps an arrow off the route and off its opposite. It bows inwards near an edge.
        let bow =
            (to - from).unit().right() * (0.1 * (to - from).length() + 0.55 * frame.cell).min(70.0);
        let reach = (from + to) * 0.5 - bow - frame.origin;
        let is_inside = (0.0..=frame.extent().x).contains(&reach.x)
            && (0.0..=frame.extent().y).contains(&reach.y);
        let bow = if is_inside { bow * -1.0 } else { bow };
        let [near, far] = [0.25, 0.75].map(|part| from + (to - from) * part + bow);
        Self([from, near, far, to + (far - to).unit() * (0.26 * frame.cell)])
    }

    fn at(&self, t: f64) -> Point {
        let [a, b, c, d] = self.0;
        let s = 1.0 - t;
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }
}

pub(super) fn draw_arrows(canvas: &mut Canvas, frame: Frame, scene: &Scene) {
    let is_crowded = scene.links.iter().filter(|link| link.trail.is_some()).count() > MAX_ARROWS;
    for trail in [None, Some(0), Some(1)] {
        let width = match trail {
            Some(_) if !is_crowded => (0.7 * trails::width(frame.cell)).max(2.2),
            _ => (0.03 * frame.cell).max(0.9),
        };
        let mut lines = Path::default();
        let mut heads = Path::default();
        let length = (3.2 * width).max(8.0);
        for link in shown(scene).filter(|link| link.trail == trail) {
            let Curve([from, near, far, to]) = Curve::new(frame, link);
            lines.add(format_args!(
                "M{from}C{near} {far} {}",
                to + (far - to).unit() * (0.7 * length)
            ));
            heads.head(to, to - far, length);
        }
        match trail {
            Some(trail) => trails::stroke(canvas, &lines, trail, width),
            None => canvas.path(
                &lines,
                format_args!(
                    r#"fill="none" stroke="{IDLE_COLOUR}" stroke-width="{}" opacity="0.6""#,
                    px(width)
                ),
            ),
        }
        canvas.fill(&heads, trail.map_or(IDLE_COLOUR, |trail| trails::COLOURS[trail]));
    }
}

pub(super) fn draw_labels(canvas: &mut Canvas, frame: Frame, scene: &Scene) {
    let font = (0.16 * frame.cell).max(11.0);
    // The centres and half sizes of what a label should not cover: at first, the tails and the tags.
    let tails = shown(scene)
        .take(MAX_ARROWS)
        .map(|link| (frame.centre(link.from), Point::new(0.25, 0.25) * frame.cell));
    let tag_size = Point::new(0.14, 0.12) * frame.cell;
    let tags = scene
        .tags
        .iter()
        .filter(|_| frame.cell >= TAGGED_CELL)
        .map(|&(cell, _)| (frame.corner(cell) + tag_size, tag_size));
    let mut taken: Vec<_> = tails.chain(tags).collect();
    for link in shown(scene).take(MAX_ARROWS) {
        let half = Point::new(0.5 * text_width(&link.label, font) + 2.0, 0.65 * font);
        let is_free = |at: &Point| {
            let apart = |gap: Point, room: Point| gap.x.abs() > room.x || gap.y.abs() > room.y;
            taken.iter().all(|&(centre, other)| apart(*at - centre, half + other))
        };
        let curve = Curve::new(frame, link);
        // A long arrow's label stays near its tail, as they all cross in the middle of the map.
        let first = (70.0 / (curve.at(1.0) - curve.at(0.0)).length().max(1.0)).min(0.5);
        let mut places = [0.0, -0.1, 0.1, 0.2, 0.3, 0.4]
            .into_iter()
            .map(|shift| curve.at((first + shift).abs()));
        let at = places.find(is_free).unwrap_or(curve.at(first));
        taken.push((at, half));
        let plate = format_args!(r#"fill="{PAPER}" stroke="{}""#, colour(link));
        canvas.path(Path::default().rectangle(at - half, half * 2.0), plate);
        canvas.label(at, font, "middle", BLACK, &link.label);
    }
}
