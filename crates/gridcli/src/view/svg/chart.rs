//! A value over time, against its limit.

use itertools::Itertools;

use super::canvas::*;
use crate::translation::{Lang, catalogue, say};
use crate::view::Chart;

const HEIGHT: f64 = 150.0;
/// The least width for each peak. With less, the line would look like a solid block.
const PEAK_PIXELS: f64 = 24.0;

/// Draws the chart with its heading at `at`, and returns where it ends.
pub(super) fn draw(canvas: &mut Canvas, at: Point, width: f64, chart: &Chart, lang: Lang) -> f64 {
    let end = |points: &[(u64, u64)]| points.last().map_or(1, |&(second, _)| second.max(1));
    let is_peak = |three: &[(u64, u64)]| three[0].1 < three[1].1 && three[1].1 > three[2].1;
    let first_hidden =
        chart.points.windows(3).positions(is_peak).nth((width / PEAK_PIXELS) as usize);
    let points = &chart.points[..first_hidden.map_or(chart.points.len(), |index| index + 1)];
    let duration = end(points);
    let name = chart.name.text(lang);
    let heading = match end(&chart.points) {
        whole if whole > duration => say!(lang, CHART_START, name, shown = duration, whole),
        _ => name.into(),
    };
    let (zero, limit) = (at.moved(0.0, 30.0 + HEIGHT), chart.limit);
    let place = |second: u64, value: u64| {
        zero.moved(width * second as f64 / duration as f64, -HEIGHT * value as f64 / limit as f64)
    };
    let level =
        |value| std::mem::take(Path::default().line([place(0, value), place(duration, value)]));

    canvas.label(at.moved(0.0, 12.0), 14.0, "start", BLACK, &heading);
    for value in [0, limit / 2, limit] {
        canvas.label(place(0, value).moved(-9.0, 0.0), 12.0, "end", GREY, &value.to_string());
    }
    canvas.stroke(&level(0), GREY, 1.0);
    canvas.stroke(&level(limit / 2), MIST, 1.0);
    canvas.dashed(&level(limit), VERMILION, 2.0, 8.0);
    let warning = say!(lang, CHART_LIMIT, limit);
    canvas.label(place(duration, limit).moved(0.0, -12.0), 13.0, "end", BLACK, &warning);
    let round_numbers = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let tick = round_numbers.into_iter().find(|tick| duration / tick <= 8).unwrap_or(duration);
    for second in (0..=duration / tick).map(|index| index * tick) {
        let (on_axis, label) = (place(second, 0), say!(lang, CHART_SECOND, second));
        canvas.stroke(Path::default().line([on_axis, on_axis.moved(0.0, 5.0)]), GREY, 1.0);
        canvas.label(on_axis.moved(0.0, 16.0), 12.0, "middle", GREY, &label);
    }

    let line = points.iter().map(|&(second, value)| place(second, value));
    canvas.stroke(Path::default().line(line), BLUE, if points.len() > 100 { 1.5 } else { 2.5 });
    zero.y + 22.0
}
