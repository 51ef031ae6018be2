//! One self-contained page that steps through the textbook search, and then walks the route.
//!
//! The search runs in the browser, from the problem's own short script: a recording of it would take
//! megabytes. The map and its legend are the SVG's, and the route is the solver's.

use std::collections::{HashMap, VecDeque};
use std::io::Write;

use anyhow::ensure;
use gridio::Size;
use serde_json::{Value, json};

use super::svg::{self, escape};
use super::{Explained, Scene};

/// A problem's part of the page.
#[derive(Debug)]
pub struct PageScript {
    /// Defines `search(input, recorder)`, as `page.js` describes it.
    pub script: &'static str,
    /// The most cells that the script gets through in a second or so.
    pub max_cells: usize,
}

pub(crate) fn check_size(script: &PageScript, size: Size) -> anyhow::Result<()> {
    let most = script.max_cells;
    ensure!(
        size.area() <= most && svg::check_size(size).is_ok(),
        "a page holds at most {most} cells, {} to a side, and this map has {size}: use --format svg, text or json",
        svg::MAX_SIDE
    );
    Ok(())
}

pub fn write(
    out: &mut dyn Write,
    script: &PageScript,
    title: &str,
    explained: &Explained<'_>,
) -> anyhow::Result<()> {
    let mut solved = explained.case.scene()?;
    let walk = walk(&solved);
    // The page draws the search's own numbers and shades instead of these.
    solved.tags.clear();
    solved.region = None;
    let has_steps = explained.answer.is_some();
    let bare = svg::Figure::new(&explained.case.bare_scene()?, has_steps);
    let solved = svg::Figure::new(&solved, has_steps);
    let mut conclusion = explained.case.narrative()?.summary;
    conclusion.extend(explained.distances.iter().map(|found| format!(" {}", found.argument)));
    let data = json!({
        "input": explained.case.input(),
        "columns": explained.size.width(),
        "rows": explained.size.height(),
        "origin": bare.origin,
        "cell": bare.cell,
        "extent": bare.extent,
        "searchesAll": explained.distances.is_some(),
        "walk": walk,
        "conclusion": conclusion,
    });
    let legend = |figure: &svg::Figure| -> String {
        let entry = |(swatch, meaning): &(String, String)| {
            format!("<li>{swatch}{}</li>\n", escape(meaning))
        };
        figure.legend.iter().map(entry).collect()
    };
    write!(
        out,
        include_str!("page.html"),
        title = escape(title),
        question = escape(&explained.case.question()),
        style = include_str!("page.css"),
        aspect = bare.extent[0] / bare.extent[1],
        bare = bare.picture,
        bare_legend = legend(&bare),
    )?;
    if has_steps {
        write!(
            out,
            include_str!("steps.html"),
            solved = solved.picture,
            solved_legend = legend(&solved),
            // With `<` escaped, no text in the data can close its `<script>` element.
            data = data.to_string().replace('<', r"\u003c"),
            search = script.script,
            script = include_str!("page.js"),
        )?;
    }
    Ok(())
}

/// Each cell of each trail in turn, as its colour, its index and a caption.
fn walk(scene: &Scene) -> Vec<Value> {
    let mut tags = HashMap::<_, VecDeque<_>>::new();
    scene.tags.iter().for_each(|(cell, tag)| tags.entry(*cell).or_default().push_back(tag));
    let mut steps = Vec::new();
    for (trail, colour) in scene.trails.iter().zip(svg::TRAIL_COLOURS) {
        for &cell in trail.legs.iter().flatten() {
            let mut caption = format!("{}: {cell}, {}", trail.meaning, scene.ground[cell].meaning);
            caption[..1].make_ascii_uppercase();
            let tag = tags.get_mut(&cell).and_then(VecDeque::pop_front);
            caption.extend(tag.map(|tag| format!("; {} {tag}", scene.tag_meaning)));
            steps.push(json!([colour, scene.ground.size().index(cell), caption + "."]));
        }
    }
    steps
}
