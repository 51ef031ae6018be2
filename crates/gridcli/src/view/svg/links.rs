//! Draws links, which are graveyard's holes, as curved and labelled arrows.

use super::canvas::*;
use super::map::{self, Tag};
use super::space::FreeSpace;
use super::trails;
use crate::view::{Link, Scene, Turn};

/// More arrows than this are a tangle. Links on a trail are then numbered instead.
const MAX_ARROWS: usize = 24;
/// The most arrows for unused links on a map with a route. More would distract from the route.
const MAX_IDLE_ARROWS: usize = 6;
/// The least side of a cell, in pixels, that has room for a number.
const NUMBERED_CELL: f64 = 20.0;
/// The colour of holes that are not taken: on a map with no route, and on a map with one.
const IDLE_COLOURS: [&str; 2] = ["#a2527f", "#d3a9c1"];

/// Which links get an arrow.
pub(super) struct Arrows<'a> {
    /// Links on a route come first, so that their labels get the best positions.
    arrows: Vec<&'a Link>,
    numbered: Vec<&'a Link>,
    pub idle_colour: &'static str,
}

impl<'a> Arrows<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let (taken, idle): (Vec<_>, Vec<_>) =
            scene.links.iter().partition(|link| link.turn.is_some());
        let has_trail = !scene.trails.is_empty();
        let idle_colour = IDLE_COLOURS[usize::from(has_trail)];
        let idle_fit = idle.len() <= if has_trail { MAX_IDLE_ARROWS } else { MAX_ARROWS };
        let (arrows, numbered) = match taken.len() <= MAX_ARROWS {
            true if idle_fit => ([taken, idle].concat(), Vec::new()),
            true => (taken, Vec::new()),
            false => (Vec::new(), taken),
        };
        Self { arrows, numbered, idle_colour }
    }

    pub fn has_idle_arrows(&self) -> bool {
        self.arrows.iter().any(|link| link.turn.is_none())
    }

    pub fn has_numbers(&self, area: MapArea) -> bool {
        !self.numbered.is_empty() && area.cell >= NUMBERED_CELL
    }
}

/// A cubic Bézier curve.
struct Curve([Point; 4]);

impl Curve {
    fn new(area: MapArea, link: &Link) -> Self {
        let (from, to) = (area.centre(link.from), area.centre(link.to));
        if link.from == link.to {
            let point = |x, y| from + Point::new(x, y) * area.cell.max(24.0);
            let end = from + Point::new(0.28, -0.1) * area.cell;
            return Self([from, point(-0.1, -0.9), point(0.9, -0.5), end]);
        }
        // Curve the arrow, to keep it clear of the route and of an arrow going the other way. Near
        // an edge it curves inwards.
        let bow =
            (to - from).unit().right() * (0.1 * (to - from).length() + 0.55 * area.cell).min(70.0);
        let reach = (from + to) * 0.5 - bow - area.origin;
        let is_inside = (0.0..=area.extent().x).contains(&reach.x)
            && (0.0..=area.extent().y).contains(&reach.y);
        let bow = if is_inside { bow * -1.0 } else { bow };
        let [near, far] = [0.25, 0.75].map(|part| area.nearest(from + (to - from) * part + bow));
        Self([from, near, far, to + (far - to).unit() * (0.26 * area.cell)])
    }

    /// The straight-line distance between the curve's ends.
    fn span(&self) -> f64 {
        (self.0[3] - self.0[0]).length()
    }

    fn at(&self, t: f64) -> Point {
        let [a, b, c, d] = self.0;
        let s = 1.0 - t;
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }
}

fn trail(link: &Link) -> Option<usize> {
    link.turn.map(|turn| turn.trail)
}

pub(super) fn draw_arrows(canvas: &mut Canvas, area: MapArea, plan: &Arrows<'_>) {
    for kind in [None, Some(0), Some(1)] {
        let width = match kind {
            Some(_) => (0.7 * trails::width(area.cell)).max(2.2),
            None => (0.02 * area.cell).max(1.0),
        };
        let mut lines = Path::default();
        let mut heads = Path::default();
        let length = (3.2 * width).max(8.0);
        for link in plan.arrows.iter().filter(|link| trail(link) == kind) {
            let Curve([from, near, far, to]) = Curve::new(area, link);
            let under_head = to + (far - to).unit() * (0.7 * length);
            lines.add(format_args!("M{from}C{near} {far} {under_head}"));
            heads.head(to, to - far, length);
        }
        match kind {
            Some(trail) => trails::stroke(canvas, &lines, trail, width),
            None => canvas.stroke(&lines, plan.idle_colour, width),
        }
        canvas.fill(&heads, kind.map_or(plan.idle_colour, |trail| trails::COLOURS[trail]));
    }
}

pub(super) fn draw_numbers(canvas: &mut Canvas, area: MapArea, plan: &Arrows<'_>) {
    for link in plan.numbered.iter().filter(|_| plan.has_numbers(area)) {
        let Some(turn) = link.turn else { continue };
        draw_number(canvas, area.centre(link.from), area.cell.min(44.0), turn);
    }
}

pub(super) fn draw_number(canvas: &mut Canvas, centre: Point, side: f64, turn: Turn) {
    let (colour, text) = (trails::COLOURS[turn.trail], turn.number.to_string());
    let ring = format_args!(r#"class="label" fill="{PAPER}" stroke="{colour}""#);
    canvas.path(Path::default().disc(centre, 0.4 * side), ring);
    let font = (0.68 * side / text_width(&text, 1.0)).min(0.45 * side);
    canvas.label(centre, font, "middle", BLACK, &text);
}

/// Puts each label beside its arrow, clear of the holes, the trails, the tags, the border and the other labels.
/// Returns the links whose label is not on the map.
pub(super) fn draw_labels<'a>(
    canvas: &mut Canvas,
    area: MapArea,
    scene: &'a Scene,
    plan: &Arrows<'a>,
    tags: &[Tag],
) -> Vec<&'a Link> {
    if plan.arrows.is_empty() {
        return Vec::new();
    }
    let mut space = free_space(area, scene, plan, tags);
    let font = (0.16 * area.cell).max(11.0);
    let mut unlabelled = Vec::new();
    for &link in &plan.arrows {
        let half = Point::new(0.5 * text_width(&link.label, font) + 2.0, 0.65 * font);
        let Some(at) = places(&Curve::new(area, link), half).find(|&at| space.is_free(at, half))
        else {
            unlabelled.push(link);
            continue;
        };
        space.take(at, half);
        let [edge, ink] = match trail(link) {
            Some(trail) => [trails::COLOURS[trail], BLACK],
            None => [plan.idle_colour, if scene.trails.is_empty() { BLACK } else { GREY }],
        };
        let frame = format_args!(r#"class="label" fill="{PAPER}" stroke="{edge}""#);
        canvas.path(Path::default().rectangle(at - half, half * 2.0), frame);
        canvas.label(at, font, "middle", ink, &link.label);
    }
    unlabelled
}

fn free_space(area: MapArea, scene: &Scene, plan: &Arrows<'_>, tags: &[Tag]) -> FreeSpace {
    let square = |half| Point::new(half, half);
    let mut space = FreeSpace::new(area);
    trails::take_space(&mut space, area, scene);
    map::markers(scene)
        .for_each(|cell| space.take(area.centre(cell), square(map::marker_radius(area))));
    tags.iter()
        .for_each(|tag| space.take(area.corner(tag.cell) + tag.extent() * 0.5, tag.extent() * 0.5));
    for link in &scene.links {
        space.take(area.centre(link.from), square(0.25 * area.cell));
    }
    // A label that touched another arrow could be taken for that one's.
    for link in &plan.arrows {
        let curve = Curve::new(area, link);
        let points = 100 + curve.span() as usize;
        (0..=points)
            .for_each(|point| space.take(curve.at(point as f64 / points as f64), square(1.5)));
    }
    space
}

/// Possible centres for a label beside `curve`, on either side, with the best first.
fn places(curve: &Curve, half: Point) -> impl Iterator<Item = Point> {
    // A long arrow's label stays near its tail, as they all cross in the middle of the map.
    let best = (70.0 / curve.span().max(1.0)).min(0.5);
    let along = (0..40).map(move |index| {
        best + 0.025 * f64::from(if index % 2 == 0 { index / 2 } else { -index / 2 })
    });
    along
        .chain((10..19).map(|twentieths| f64::from(twentieths) / 20.0))
        .filter(|t| (0.02..0.95).contains(t))
        .flat_map(move |t| {
            let side = (curve.at(t + 0.01) - curve.at(t)).unit().right();
            let gap = side.x.abs() * half.x + side.y.abs() * half.y + 7.0;
            [curve.at(t) - side * gap, curve.at(t) + side * gap]
        })
}
