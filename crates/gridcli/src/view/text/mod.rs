//! An explanation for a terminal: a summary, the map, its legend and the steps.
//!
//! A cell takes two columns: what it is, then how a route leaves it. Colour only repeats that.

mod tables;

use std::io::Write;

use anstyle::{AnsiColor, Style};
use gridio::{Grid, OutOfMemory, Size};
use unicode_width::UnicodeWidthStr;

use super::narrative::{Heading, heading};
use super::{Explained, Look, Scene, svg};
use crate::translation::{catalogue, say, sentence};

/// Columns for a row's number.
const MARGIN: usize = 4;
/// The tallest map of any of the contests.
const MAX_ROWS: u32 = 100;
/// The legend is prose, which reads badly in longer lines.
const LEGEND_COLUMNS: usize = 80;
/// Letters that name the links. Those used for other things on a map are left out.
const LINK_LETTERS: &str = "ABCDFGHIJKLMNPQRTUWXYZ";
const TRAIL_STYLES: [Style; 2] =
    [AnsiColor::Blue.on_default().bold(), AnsiColor::Red.on_default().bold()];
const SHARED_STYLE: Style = AnsiColor::Magenta.on_default().bold();
const SHARED: char = '&';
const CROSSING: char = '+';
const SHADE: char = '~';
const STOP: char = 'z';

/// What the text is to be shown on.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub columns: usize,
    pub is_coloured: bool,
}

impl Screen {
    /// For a file or a pipe, which has no width to ask for.
    pub const FILE: Self = Self { columns: 120, is_coloured: false };

    /// Whether it has room for a table of distances, if only as a digit for each cell.
    pub fn holds_tables(self, size: Size) -> bool {
        self.holds(size, 1)
    }

    /// Whether it has room for a map with `pitch` columns for each cell.
    fn holds(self, size: Size, pitch: usize) -> bool {
        MARGIN + pitch * size.width() as usize <= self.columns && size.height() <= MAX_ROWS
    }
}

/// If the map is too large for the screen, `command` is suggested for drawing it as SVG.
pub fn write(
    out: &mut dyn Write,
    screen: Screen,
    explained: &Explained<'_>,
    command: &str,
) -> anyhow::Result<()> {
    let narrative = explained.narrative()?;
    let (size, lang) = (explained.map.size(), explained.lang);
    writeln!(out, "{}\n", narrative.summary)?;
    match [3, 2].into_iter().find(|&pitch| screen.holds(size, pitch)) {
        Some(pitch) => draw(out, screen, &explained.scene()?, pitch)?,
        None if svg::check_size(size).is_ok() => {
            writeln!(out, "{}", say!(lang, TOO_LARGE_FOR_TEXT, size, command))?;
        }
        None => writeln!(out, "{}", say!(lang, TOO_LARGE_FOR_SVG, size))?,
    }
    if narrative.has_steps() {
        writeln!(out, "\n{}", narrative.lines(lang).join("\n"))?;
    }
    if let Some(distances) = &explained.distances {
        if screen.holds_tables(size) {
            tables::write(out, screen, &explained.scene()?, distances)?;
        } else if explained.solution.as_ref().is_some_and(|it| it.has_distances()) {
            writeln!(out, "\n{}", say!(lang, TOO_MANY_DISTANCES))?;
        }
        writeln!(out, "\n{}", distances.argument)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct TextCell {
    glyph: char,
    overlay: char,
    /// A bit for each trail that passes.
    trails: u8,
}

fn draw(out: &mut dyn Write, screen: Screen, scene: &Scene, pitch: usize) -> anyhow::Result<()> {
    let marks = marks(scene)?;
    let every = if pitch == 2 { 2 } else { 1 };
    let ruler =
        (0..scene.ground.size().width()).step_by(every).map(|x| format!("{x:<0$}", pitch * every));
    writeln!(out, "{:MARGIN$}{}", "", ruler.collect::<String>().trim_end())?;
    for (y, row) in marks.rows().enumerate() {
        let cells = row.iter().map(|mark| {
            let style = match mark.trails {
                _ if !screen.is_coloured => Style::new(),
                0 => Style::new().dimmed(),
                trails @ 1..=2 => TRAIL_STYLES[usize::from(trails) - 1],
                _ => SHARED_STYLE,
            };
            format!("{style}{}{}{style:#}{}", mark.glyph, mark.overlay, " ".repeat(pitch - 2))
        });
        let cells: String = cells.collect();
        writeln!(out, "{y:>3} {}", cells.trim_end())?;
    }
    writeln!(out)?;
    write_legend(out, screen, scene, &marks)
}

fn marks(scene: &Scene) -> Result<Grid<TextCell>, OutOfMemory> {
    let is_shaded = |cell| scene.region.as_ref().is_some_and(|(region, _)| region.contains(cell));
    let mut marks = Grid::from_fn(scene.ground.size(), |cell| TextCell {
        glyph: scene.ground[cell].glyph,
        overlay: if is_shaded(cell) { SHADE } else { ' ' },
        trails: 0,
    })?;
    for (index, trail) in scene.trails.iter().enumerate() {
        for leg in &trail.legs {
            for (at, &cell) in leg.iter().enumerate() {
                let mark = &mut marks[cell];
                mark.trails |= 1 << index;
                if scene.ground[cell].look == Look::Blank {
                    mark.glyph = if mark.trails.is_power_of_two() { trail.glyph } else { SHARED };
                }
                let step = leg.get(at + 1).map(|&next| heading(cell, next));
                let exit = || trail.exit(scene.ground.size()).map(|(_, way)| way);
                if let Some(arrow) = step.or_else(exit).map(Heading::arrow) {
                    mark.overlay =
                        if [' ', arrow].contains(&mark.overlay) { arrow } else { CROSSING };
                }
            }
        }
    }
    scene.stops.0.iter().for_each(|&cell| marks[cell].glyph = STOP);
    lettered_links(scene).for_each(|(letter, link)| marks[link.from].glyph = letter);
    Ok(marks)
}

/// Gives each link a letter. If there are too few letters, only the links on a route get one.
fn lettered_links(scene: &Scene) -> impl Iterator<Item = (char, &super::Link)> {
    let all_fit = scene.links.len() <= LINK_LETTERS.len();
    LINK_LETTERS.chars().zip(scene.links.iter().filter(move |link| all_fit || link.turn.is_some()))
}

fn write_legend(
    out: &mut dyn Write,
    screen: Screen,
    scene: &Scene,
    marks: &Grid<TextCell>,
) -> anyhow::Result<()> {
    let all = || marks.rows().flatten();
    let glyphs = scene.grounds().into_iter().map(|ground| (ground.glyph, ground.meaning));
    let glyphs = glyphs
        .chain(scene.trails.iter().map(|trail| (trail.glyph, trail.meaning)))
        .chain([(SHARED, sentence!(BOTH_TRAILS)), (STOP, scene.stops.1)])
        .filter(|&(glyph, _)| all().any(|mark| mark.glyph == glyph));
    let overlays = [("> < ^ v", sentence!(NEXT_STEP)), ("+", sentence!(SEVERAL_DIRECTIONS))]
        .into_iter()
        .chain(scene.region.as_ref().map(|&(_, meaning)| ("~", meaning)))
        .filter(|(signs, _)| all().any(|mark| mark.overlay != ' ' && signs.contains(mark.overlay)));
    let entries = glyphs
        .map(|(glyph, meaning)| format!("{glyph} {}", meaning.text(scene.lang)))
        .chain(overlays.map(|(signs, meaning)| format!("{signs} {}", meaning.text(scene.lang))));

    let mut line = String::new();
    for entry in entries {
        if !line.is_empty() && line.width() + entry.width() + 5 > screen.columns.min(LEGEND_COLUMNS)
        {
            writeln!(out, "{}", std::mem::take(&mut line))?;
        }
        line += if line.is_empty() { "  " } else { "   " };
        line += &entry;
    }
    writeln!(out, "{line}")?;
    for (letter, link) in lettered_links(scene) {
        writeln!(out, "  {letter} {}", scene.describe(link))?;
    }
    // A worksheet needs every link, so list them all even if the letters run out.
    if scene.is_bare() && lettered_links(scene).next().is_none() {
        scene.links.iter().try_for_each(|link| writeln!(out, "  {}", scene.describe(link)))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use gridio::{Cell, Size};

    use super::*;
    use crate::translation::{Lang, Sentence};
    use crate::view::{Ground, Trail};

    #[test]
    fn a_trail_is_drawn_with_its_arrows_and_legend() {
        const GRASS: Ground =
            Ground { glyph: '.', look: Look::Blank, meaning: Sentence { en: "grass", ko: "" } };
        let mut scene = Scene::new(Size::new(3, 1).unwrap(), Lang::En, |_| &GRASS).unwrap();
        let mut out = Vec::new();
        let legs = vec![vec![Cell::new(0, 0), Cell::new(1, 0)]];
        let meaning = Sentence { en: "route", ko: "" };
        scene.trails.push(Trail { legs, glyph: 'o', meaning, leaves_map: false });
        draw(&mut out, Screen::FILE, &scene, 3).unwrap();
        let expected = "    0  1  2\n  0 o> o  .\n\n  . grass   o route   > < ^ v next step\n";
        assert_eq!(str::from_utf8(&out).unwrap(), expected);
    }
}
