//! One self-contained page that steps through the textbook search, and then walks the route.
//!
//! The search runs in the browser, from the problem's own short script: a recording of it would take
//! megabytes. The map and its legend are the SVG's, and the route is the solver's [`Walk`].
//!
//! | Script | Job |
//! |---|---|
//! | `timeline.js` | Makes the list of steps, and the tables that they show |
//! | `drawing.js` | Draws one step on the map |
//! | `player.js` | The controls and the captions |

use std::io::Write;

use anyhow::ensure;
use gridio::Size;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::svg::{self, Figure, escape};
use super::{Explained, Link, Look, Mark, Scene, Solution, Track, Visit, Walk};
use crate::translation::{Sentence, catalogue, localized_error, say};

const SCRIPT: &str =
    concat!(include_str!("timeline.js"), include_str!("drawing.js"), include_str!("player.js"));
const SENTENCES: &[(&str, Sentence)] = crate::named_sentences![
    PLAY,
    PAUSE,
    STEP_COUNT,
    CELL_GROUND,
    CELL_VALUE,
    NOT_REACHED,
    NOT_REACHED_YET,
    NOT_REACHED_IN_TIME,
    NUMBERS_LEFT_OUT,
    NUMBERS_ON_TWO_LINES,
];

/// A problem's part of the page.
#[derive(Debug)]
pub struct PageScript {
    /// Defines `search(input, recorder)`, as `timeline.js` describes it.
    pub script: &'static str,
    /// The sentences that the script can print with `say`.
    pub sentences: &'static [(&'static str, Sentence)],
    /// The largest map that the script can search in about a second.
    pub max_cells: usize,
}

pub(crate) fn check_size(script: &PageScript, size: Size) -> anyhow::Result<()> {
    let most = script.max_cells;
    ensure!(
        size.area() <= most && svg::check_size(size).is_ok(),
        localized_error!(TOO_LARGE_FOR_PAGE, most, side = svg::MAX_SIDE, size)
    );
    Ok(())
}

pub fn write(
    out: &mut dyn Write,
    script: &PageScript,
    title: &str,
    explained: &Explained<'_>,
) -> anyhow::Result<()> {
    let lang = explained.lang;
    let scene = explained.map.scene(lang)?;
    let bare = Figure::new(&scene, explained.solution.is_some());
    write!(
        out,
        include_str!("page.html"),
        lang = lang.code(),
        title = escape(title),
        question = escape(&explained.question()),
        style = include_str!("page.css"),
        aspect = bare.extent[0] / bare.extent[1],
        bare = bare.picture,
        bare_legend = legend(&bare),
        links = link_list(&scene, explained.solution.is_none()),
    )?;
    let Some(solution) = &explained.solution else { return Ok(()) };

    let mut solved = explained.scene()?;
    // The page draws the search's own numbers and shades instead of these.
    solved.tags.clear();
    solved.region = None;
    let data = script_data(script, explained, &**solution, [&scene, &solved], &bare)?;
    let solved = Figure::new(&solved, true);
    write!(
        out,
        include_str!("steps.html"),
        back = say!(lang, BACK),
        play = say!(lang, PLAY),
        step = say!(lang, STEP),
        end = say!(lang, END),
        slider = say!(lang, SLIDER),
        shown = say!(lang, SHOWN_TABLE),
        changed = say!(lang, CHANGED),
        keys = say!(lang, KEYS),
        solved = solved.picture,
        solved_legend = legend(&solved),
        // With `<` escaped, no text in the data can close its `<script>` element.
        data = data.to_string().replace('<', r"\u003c"),
        search = script.script,
        script = SCRIPT,
    )?;
    Ok(())
}

fn legend(figure: &Figure) -> String {
    let entry =
        |(swatch, meaning): &(String, String)| format!("<li>{swatch}{}</li>", escape(meaning));
    figure.legend.iter().map(entry).join("\n")
}

/// A collapsible HTML list of the map's jumps, which are graveyard's holes, in reading order.
fn link_list(scene: &Scene, is_open: bool) -> String {
    let Some(first) = scene.links.first() else { return String::new() };
    let ground = scene.ground[first.from].meaning.text(scene.lang);
    let links = scene.links.iter().sorted_by_key(|link| (link.from.y, link.from.x));
    let item = |Link { from, to, label, .. }: &Link| format!("<li>{from} → {to}, {label}</li>");
    format!(
        "<details id=\"links\"{}><summary>{}</summary><ul>\n{}\n</ul></details>",
        if is_open { " open" } else { "" },
        say!(scene.lang, LINK_LIST, ground),
        links.map(item).join("\n")
    )
}

fn script_data(
    script: &PageScript,
    explained: &Explained<'_>,
    solution: &dyn Solution,
    bare_and_solved: [&Scene; 2],
    figure: &Figure,
) -> anyhow::Result<Value> {
    let (lang, size, answer) = (explained.lang, explained.map.size(), solution.answer());
    let Walk { mark, tracks } = solution.walk()?;
    let narrative = explained.narrative()?;
    let mut conclusion = vec![say!(lang, ANSWER, answer), narrative.summary.clone()];
    // If there is no route to walk, show the narrative's steps, which say why.
    if tracks.is_empty() && narrative.has_steps() {
        conclusion.push(narrative.lines(lang).iter().map(|line| line.trim()).join(" ") + ".");
    }
    conclusion.extend(explained.distances.iter().map(|found| found.argument.clone()));

    let track = |(Track { title, visits }, colour): (&Track, &str)| {
        let visit =
            |Visit { cell, value, caption }: &Visit| json!([size.index(*cell), value, caption]);
        json!({ "title": title, "colour": colour, "visits": visits.iter().map(visit).collect_vec() })
    };
    let mark = mark.map(|(Mark { cell, meaning, .. }, caption)| {
        json!({ "cell": cell.map(|cell| size.index(cell)), "meaning": meaning.text(lang), "caption": caption })
    });
    let grounds = bare_and_solved.into_iter().flat_map(Scene::grounds).map(|ground| {
        let is_solid = ground.look == Look::Solid;
        (ground.glyph.into(), json!({ "name": ground.meaning.text(lang), "isSolid": is_solid }))
    });
    let glyphs = |scene: &Scene| scene.ground.rows().flatten().map(|ground| ground.glyph).join("");
    let sentences = SENTENCES.iter().chain(script.sentences);
    let sentences = sentences.map(|&(name, sentence)| (name.into(), sentence.text(lang).into()));
    Ok(json!({
        "input": explained.map.to_string(),
        "columns": size.width(),
        "rows": size.height(),
        "glyphs": bare_and_solved.map(glyphs),
        "grounds": Map::from_iter(grounds),
        "holes": bare_and_solved[0].links.iter().map(|link| size.index(link.from)).collect_vec(),
        "origin": figure.origin,
        "cell": figure.cell,
        "extent": figure.extent,
        "sentences": Map::from_iter(sentences),
        "searchesAll": explained.distances.is_some(),
        "mark": mark,
        "tracks": tracks.iter().zip(svg::TRAIL_COLOURS).map(track).collect_vec(),
        "conclusion": conclusion.join(" "),
    }))
}
