//! 더워! as a contestant would solve it: breadth-first search over cell and discomfort.
//!
//! The first visit to a cell is not the only useful one, since a later and cooler visit may be the
//! one that gets through. But a visit that is later and no cooler is useless. So a cell is entered
//! again only with less discomfort than ever before, which can happen at most 100 times.
//! See <https://en.wikipedia.org/wiki/Breadth-first_search>.
//!
//! `cargo run -p heat --example textbook < testdata/heat/sample.in`

use std::collections::VecDeque;
use std::io;

/// Reaching this discomfort is failure.
const LIMIT: i32 = 100;

fn main() {
    print!("{}", answers(&io::read_to_string(io::stdin()).unwrap()));
}

/// The contest's output for a whole input.
pub fn answers(input: &str) -> String {
    let mut words = input.split_whitespace();
    let [_rows, _columns, cooling, heating] =
        [(); 4].map(|()| words.next().unwrap().parse().unwrap());
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    format!("{}\n", least_time(&map, cooling, heating).unwrap_or(-1))
}

fn least_time(map: &[&[u8]], cooling: i32, heating: i32) -> Option<i64> {
    let (height, width) = (map.len(), map[0].len());
    let start = map.concat().iter().position(|&symbol| symbol == b'S')?;
    let mut least = vec![LIMIT; height * width];
    least[start] = 0;
    // Every move takes a second, so the queue is in order of time.
    let mut queue = VecDeque::from([(start % width, start / width, 0, 0)]);
    while let Some((x, y, before, time)) = queue.pop_front() {
        if map[y][x] == b'E' {
            return Some(time);
        }
        // Staying is a move too. A step off the top or the left wraps round to a huge number.
        let moves =
            [(x, y), (x, y.wrapping_sub(1)), (x.wrapping_sub(1), y), (x + 1, y), (x, y + 1)];
        for (x, y) in moves {
            if x >= width || y >= height || map[y][x] == b'#' {
                continue;
            }
            let after = match map[y][x] {
                b'S' | b'H' => (before - cooling).max(0),
                // The goal is outdoors, so the last step heats too.
                _ => before + heating,
            };
            if after < least[y * width + x] {
                least[y * width + x] = after;
                queue.push_back((x, y, after, time + 1));
            }
        }
    }
    None
}
