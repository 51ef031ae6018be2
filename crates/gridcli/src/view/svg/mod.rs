//! An explanation as one self-contained picture.

mod canvas;
mod chart;
mod legend;
mod links;
mod map;
mod trails;

use std::io::{self, Write};

use anyhow::ensure;
use gridio::Size;

use super::Scene;
use canvas::{BLACK, Canvas, Frame, Point, text_width};

/// At 3 pixels a cell, a larger picture would take tens of megabytes and show nothing more.
const MAX_SIDE: u32 = 1000;
const MARGIN: f64 = 24.0;
/// Room on the left of the map and the chart for their numbers.
const RULER: f64 = 36.0;
/// Room for a line of the summary and the legend, however narrow the map.
const MIN_WIDTH: f64 = 640.0;
/// The pixels that a map aims to take on its longer side, which suits a slide.
const MAP_PIXELS: u32 = 900;

pub(crate) fn check_size(size: Size) -> anyhow::Result<()> {
    ensure!(
        size.width().max(size.height()) <= MAX_SIDE,
        "a picture holds at most {MAX_SIDE}×{MAX_SIDE} cells, and this map has {size}: use --format text or json"
    );
    Ok(())
}

/// From the top: title, summary, map, legend and chart.
pub(crate) fn write(
    out: &mut impl Write,
    title: &str,
    summary: &str,
    scene: &Scene,
) -> io::Result<()> {
    let size = scene.ground.size();
    let cell = f64::from((MAP_PIXELS / size.width().max(size.height())).clamp(3, 96));
    let (map_width, map_height) = (cell * f64::from(size.width()), cell * f64::from(size.height()));
    let width = (map_width + 2.0 * RULER).max(MIN_WIDTH);
    let mut canvas = Canvas::default();

    let mut y = MARGIN;
    for (text, font, weight) in [(title, 22.0, "bold"), (summary, 15.0, "normal")] {
        for line in wrap(text, font, width) {
            y += 1.35 * font;
            canvas.text(
                Point::new(MARGIN, y),
                font,
                format_args!(r#"font-weight="{weight}" fill="{BLACK}""#),
                &line,
            );
        }
    }
    let frame =
        Frame { origin: Point::new(MARGIN + (width - map_width) / 2.0, y + 44.0), cell, size };
    map::draw_ground(&mut canvas, frame, scene);
    links::draw_arrows(&mut canvas, frame, scene);
    trails::draw(&mut canvas, frame, scene);
    links::draw_labels(&mut canvas, frame, scene);
    map::draw_markers(&mut canvas, frame, scene);

    y = legend::draw(
        &mut canvas,
        Point::new(MARGIN, frame.origin.y + map_height + 24.0),
        width,
        frame,
        scene,
    );
    if let Some(chart) = &scene.chart {
        y = chart::draw(
            &mut canvas,
            Point::new(MARGIN + RULER, y + 16.0),
            width - 2.0 * RULER,
            chart,
        );
    }
    let picture = canvas.finish(title, summary, Point::new(width + 2.0 * MARGIN, y + MARGIN));
    out.write_all(picture.as_bytes())
}

/// SVG does not wrap text by itself.
fn wrap(text: &str, font: f64, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), font) <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use gridio::Grid;

    use super::*;
    use crate::view::{Ground, Look};

    #[test]
    fn a_title_stays_text() {
        const GRASS: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "grass" };
        let scene = Scene::new(Grid::from_fn(Size::new(3, 1).unwrap(), |_| &GRASS).unwrap());
        let mut out = Vec::new();
        write(&mut out, "<script>&", "", &scene).unwrap();
        let picture = str::from_utf8(&out).unwrap();
        assert!(picture.contains("&lt;script") && !picture.contains("<script"), "{picture}");
    }
}
