//! Distances for a terminal: the numbers where they fit, and otherwise a digit for each cell.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};
use gridio::Cell;

use super::{MARGIN, Screen};
use crate::translation::{catalogue, say};
use crate::view::distances::Scale;
use crate::view::{Distances, Look, Scene, Table};

const UNREACHED: char = '-';

pub(super) fn write(
    out: &mut dyn Write,
    screen: Screen,
    scene: &Scene,
    distances: &Distances,
) -> io::Result<()> {
    let size = scene.ground.size();
    let scale = distances.scale(size);
    let pitch = 1 + scale.digits().max((size.width() - 1).to_string().len());
    let has_numbers = screen.holds(size, pitch);
    for table in &distances.tables {
        let title = table.title.text(scene.lang);
        writeln!(out, "\n{}\n", say!(scene.lang, TABLE_HEADING, title))?;
        if has_numbers {
            let ruler: String = (0..size.width()).map(|x| format!("{x:>pitch$}")).collect();
            writeln!(out, "{:MARGIN$}{ruler}", "")?;
        }
        for y in 0..size.height() {
            write!(out, "{y:>3} ")?;
            for cell in (0..size.width()).map(|x| Cell::new(x, y)) {
                let style = style(screen, scale, table, cell);
                let text = match ((table.value)(cell), scene.ground[cell]) {
                    (Some(value), _) if has_numbers => value.to_string(),
                    (Some(value), _) => scale.shade(value).to_string(),
                    (None, ground) if ground.look == Look::Solid => ground.glyph.into(),
                    (None, _) => UNREACHED.into(),
                };
                write!(out, "{style}{text:>0$}{style:#}", if has_numbers { pitch } else { 1 })?;
            }
            writeln!(out)?;
        }
    }
    if !has_numbers && !distances.tables.is_empty() {
        let Scale { least, step, .. } = scale;
        writeln!(out, "\n{}", say!(scene.lang, DIGITS_FOR_NUMBERS, least, step, more = step - 1))?;
    }
    Ok(())
}

fn style(screen: Screen, scale: Scale, table: &Table, cell: Cell) -> Style {
    let Some(value) = (table.value)(cell).filter(|_| screen.is_coloured) else {
        return Style::new();
    };
    // Find the nearest colour in the terminal's 6×6×6 palette.
    let [r, g, b] = scale.colour(scale.shade(value)).map(|channel| channel.saturating_sub(35) / 40);
    AnsiColor::Black.on(Ansi256Color(16 + 36 * r + 6 * g + b))
}
