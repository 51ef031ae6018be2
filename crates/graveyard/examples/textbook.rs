//! Haunted Graveyard as a contestant would solve it: Bellman-Ford on a list of edges.
//!
//! Holes can take negative time, so neither breadth-first search nor Dijkstra's algorithm is safe.
//! Bellman-Ford tries every edge, round after round. A best route has fewer moves than there are
//! cells, so if a time still improves after that many rounds, a negative cycle is in reach.
//! See <https://en.wikipedia.org/wiki/Bellman%E2%80%93Ford_algorithm>.
//!
//! `cargo run -p graveyard --example textbook < testdata/graveyard/sample.in`

use std::io;

struct Edge {
    from: usize,
    to: usize,
    time: i64,
}

fn main() {
    print!("{}", answers(&io::read_to_string(io::stdin()).unwrap()));
}

/// The contest's output for a whole input. Cells are numbered row by row.
pub fn answers(input: &str) -> String {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut output = String::new();
    loop {
        let (width, height) = (next(), next());
        if width == 0 {
            return output;
        }
        let index = |x: i64, y: i64| (y * width + x) as usize;
        let cells = (width * height) as usize;
        let mut is_gravestone = vec![false; cells];
        for _ in 0..next() {
            is_gravestone[index(next(), next())] = true;
        }
        let mut is_hole = vec![false; cells];
        let mut edges = Vec::new();
        for _ in 0..next() {
            let (from, to) = (index(next(), next()), index(next(), next()));
            is_hole[from] = true;
            edges.push(Edge { from, to, time: next() });
        }
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let from = index(x, y);
            // Nobody walks on from a hole, or from the exit.
            if is_hole[from] || from == cells - 1 {
                continue;
            }
            for (x, y) in [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)] {
                let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
                if is_inside && !is_gravestone[index(x, y)] {
                    edges.push(Edge { from, to: index(x, y), time: 1 });
                }
            }
        }
        output += &(least_time(cells, &edges) + "\n");
    }
}

/// From the first cell to the last.
fn least_time(cells: usize, edges: &[Edge]) -> String {
    // 64 bits, because times can pass 32 as they fall round a negative cycle.
    let mut times: Vec<Option<i64>> = vec![None; cells];
    times[0] = Some(0);
    for _ in 0..cells {
        let mut has_improved = false;
        for edge in edges {
            // Skipping unreached cells keeps a cycle that is out of reach from counting.
            let Some(start) = times[edge.from] else { continue };
            if times[edge.to].is_none_or(|known| start + edge.time < known) {
                times[edge.to] = Some(start + edge.time);
                has_improved = true;
            }
        }
        if !has_improved {
            return times[cells - 1].map_or("Impossible".into(), |time| time.to_string());
        }
    }
    "Never".into()
}
