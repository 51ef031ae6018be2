//! SVG's syntax, the palette and plane geometry.

use std::fmt::{self, Display, Write};
use std::ops::{Add, Mul, Sub};

use gridio::{Cell, Size};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

// The hues are Okabe and Ito's, which stay apart under every common kind of colour blindness.
// See <https://jfly.uni-koeln.de/color/>.
pub(super) const BLUE: &str = "#0072b2";
pub(super) const VERMILION: &str = "#d55e00";
pub(super) const GREEN: &str = "#009e73";
pub(super) const SKY: &str = "#56b4e9";
pub(super) const SAND: &str = "#cfc6b4";
pub(super) const PURPLE: &str = "#cc79a7";
pub(super) const YELLOW: &str = "#f0e442";
pub(super) const PALE_SKY: &str = "#b5def5";
pub(super) const PALE_GREEN: &str = "#9fe0cb";
pub(super) const PALE_PURPLE: &str = "#e9c9db";
pub(super) const PALE_GREY: &str = "#bfc2c9";
pub(super) const PALE_SAND: &str = "#ebe6db";
pub(super) const FAINT_SKY: &str = "#d9eefa";
pub(super) const BROWN: &str = "#8a6d3b";
pub(super) const BLACK: &str = "#1b1b1f";
pub(super) const GREY: &str = "#6b707b";
pub(super) const MIST: &str = "#d5d7dc";
pub(super) const PAPER: &str = "#fff";

/// A position or a direction, in pixels. It displays in the syntax of SVG path data.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        self + Self::new(right, down)
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn to the right.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", px(self.x), px(self.y))
    }
}

/// A length to a tenth of a pixel.
pub(super) fn px(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Estimates the width of `text` generously, because the reader's font is unknown.
pub(super) fn text_width(text: &str, font: f64) -> f64 {
    0.58 * font * text.width() as f64
}

/// Where the map's cells are in the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct MapArea {
    pub origin: Point,
    pub cell: f64,
    pub size: Size,
}

impl MapArea {
    pub fn corner(self, cell: Cell) -> Point {
        self.origin + Point::new(cell.x.into(), cell.y.into()) * self.cell
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.corner(cell) + Point::new(0.5, 0.5) * self.cell
    }

    /// The point on the map that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let (least, most) = (self.origin, self.origin + self.extent());
        Point::new(point.x.clamp(least.x, most.x), point.y.clamp(least.y, most.y))
    }

    pub fn extent(self) -> Point {
        Point::new(self.size.width().into(), self.size.height().into()) * self.cell
    }
}

/// The longest path data. XML parsers refuse 10 MB, and editors slow down long before that.
const PATH_BYTES: usize = 32 << 10;
/// The most points of a line that fit in `PATH_BYTES`.
const LINE_POINTS: usize = 2000;

/// The data of `path` elements. Each holds many shapes of a kind, which keeps large maps small.
#[derive(Debug, Default)]
pub(super) struct Path {
    full: Vec<String>,
    last: String,
}

impl Path {
    /// `data` starts a new shape.
    pub fn add(&mut self, data: fmt::Arguments<'_>) -> &mut Self {
        if self.last.len() > PATH_BYTES {
            self.full.push(std::mem::take(&mut self.last));
        }
        // Writing to a string cannot fail.
        let _ = self.last.write_fmt(data);
        self
    }

    pub fn rectangle(&mut self, corner: Point, extent: Point) -> &mut Self {
        self.add(format_args!("M{corner}h{}v{}h-{0}z", px(extent.x), px(extent.y)))
    }

    pub fn disc(&mut self, centre: Point, radius: f64) -> &mut Self {
        let left = centre - Point::new(radius, 0.0);
        let r = px(radius);
        let across = 2.0 * px(radius);
        self.add(format_args!("M{left}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0"))
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        let points = points.into_iter().collect_vec();
        // Each part starts where the one before it ends.
        for start in (0..points.len().saturating_sub(1)).step_by(LINE_POINTS) {
            let part = points[start..].iter().take(LINE_POINTS + 1);
            self.add(format_args!("M{}", part.format("L")));
        }
        self
    }

    /// An arrowhead whose tip is at `tip`, `length` long.
    pub fn head(&mut self, tip: Point, direction: Point, length: f64) -> &mut Self {
        let back = tip - direction.unit() * length;
        let side = direction.unit().right() * (0.5 * length);
        self.polygon([tip, back + side, back - side])
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(format_args!("M{}z", corners.into_iter().format("L")))
    }
}

#[derive(Debug, Default)]
pub(super) struct Canvas(String);

impl Canvas {
    pub fn path(&mut self, path: &Path, attributes: impl Display) {
        for data in path.full.iter().chain([&path.last]).filter(|data| !data.is_empty()) {
            self.0 += &format!("<path {attributes} d=\"{data}\"/>\n");
        }
    }

    pub fn fill(&mut self, path: &Path, colour: &str) {
        self.path(path, format_args!(r#"fill="{colour}""#));
    }

    pub fn outlined(&mut self, path: &Path, fill: &str, edge: &str, width: f64) {
        let width = px(width);
        self.path(path, format_args!(r#"fill="{fill}" stroke="{edge}" stroke-width="{width}""#));
    }

    pub fn stroke(&mut self, path: &Path, colour: &str, width: f64) {
        self.outlined(path, "none", colour, width);
    }

    pub fn dashed(&mut self, path: &Path, colour: &str, width: f64, dash: f64) {
        let (width, dash, gap) = (px(width), px(dash), px(0.45 * dash));
        let pen = format!(r#"stroke="{colour}" stroke-width="{width}""#);
        self.path(path, format_args!(r#"fill="none" {pen} stroke-dasharray="{dash} {gap}""#));
    }

    pub fn text(&mut self, baseline: Point, font: f64, attributes: impl Display, text: &str) {
        let ([x, y, font], text) = ([baseline.x, baseline.y, font].map(px), escape(text));
        self.0 +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\" {attributes}>{text}</text>\n");
    }

    /// Text whose middle is at the height of `at`. The `anchor` is `start`, `middle` or `end`.
    pub fn label(&mut self, at: Point, font: f64, anchor: &str, colour: &str, text: &str) {
        let baseline = at.moved(0.0, 0.35 * font);
        self.text(baseline, font, format_args!(r#"text-anchor="{anchor}" fill="{colour}""#), text);
    }

    /// Finishes an SVG for an HTML page. It has no background, and the page's CSS sets its size.
    pub fn finish_inline(self, extent: Point) -> String {
        let Self(body) = self;
        format!(
            r#"<svg viewBox="0 0 {extent}" stroke-linejoin="round" aria-hidden="true">{body}</svg>"#
        )
    }

    pub fn finish(self, title: &str, description: &str, extent: Point) -> String {
        let (width, height) = (extent.x.ceil(), extent.y.ceil());
        let (title, description, body) = (escape(title), escape(description), self.0);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">
<title>{title}</title>
<desc>{description}</desc>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }
}

/// Control characters, which XML forbids, were made printable when the text came in.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
