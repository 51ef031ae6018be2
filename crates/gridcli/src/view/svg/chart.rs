//! A value over time, against its limit.

use super::canvas::*;
use crate::view::Chart;

const HEIGHT: f64 = 150.0;

/// Draws the chart with its heading at `origin`, and returns where it ends.
pub(super) fn draw(canvas: &mut Canvas, origin: Point, width: f64, chart: &Chart) -> f64 {
    let duration = chart.points.last().map_or(1, |&(second, _)| second.max(1));
    let zero = origin + Point::new(0.0, 30.0 + HEIGHT);
    let place = |second: u64, value: u64| {
        zero + Point::new(
            width * second as f64 / duration as f64,
            -HEIGHT * value as f64 / chart.limit as f64,
        )
    };
    let level =
        |value| std::mem::take(Path::default().line([place(0, value), place(duration, value)]));

    canvas.label(origin + Point::new(0.0, 12.0), 14.0, "start", BLACK, chart.name);
    for value in [0, chart.limit / 2, chart.limit] {
        canvas.label(place(0, value) - Point::new(9.0, 0.0), 12.0, "end", GREY, &value.to_string());
    }
    canvas.stroke(&level(0), GREY, 1.0, 0.0);
    canvas.stroke(&level(chart.limit / 2), MIST, 1.0, 0.0);
    canvas.stroke(&level(chart.limit), VERMILION, 2.0, 8.0);
    let warning = format!("{} is failure", chart.limit);
    canvas.label(
        place(duration, chart.limit) - Point::new(0.0, 12.0),
        13.0,
        "end",
        BLACK,
        &warning,
    );
    let round_numbers = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let tick = round_numbers.into_iter().find(|tick| duration / tick <= 8).unwrap_or(duration);
    for second in (0..=duration / tick).map(|index| index * tick) {
        canvas.stroke(
            Path::default().line([0.0, 5.0].map(|y| place(second, 0) + Point::new(0.0, y))),
            GREY,
            1.0,
            0.0,
        );
        canvas.label(
            place(second, 0) + Point::new(0.0, 16.0),
            12.0,
            "middle",
            GREY,
            &format!("{second} s"),
        );
    }

    // Points that share a column of pixels are thinned to their extremes, which keeps every peak.
    let column = |&(second, _): &(u64, u64)| place(second, 0).x as i64;
    let points = chart.points.chunk_by(|a, b| column(a) == column(b)).flat_map(|points| {
        let value = |point: &&(u64, u64)| point.1;
        let mut kept: Vec<_> = [
            points.first(),
            points.iter().min_by_key(value),
            points.iter().max_by_key(value),
            points.last(),
        ]
        .into_iter()
        .flatten()
        .collect();
        kept.sort();
        kept.dedup();
        kept
    });
    let thickness = if chart.points.len() as f64 > width / 3.0 { 1.0 } else { 2.5 };
    canvas.stroke(
        Path::default().line(points.map(|&(second, value)| place(second, value))),
        BLUE,
        thickness,
        0.0,
    );
    zero.y + 22.0
}
