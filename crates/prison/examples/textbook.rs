//! Jailbreak as a contestant would solve it: three 0-1 breadth-first searches.
//!
//! The opened doors must join both prisoners to the outside. Such ways meet in some cell, so search
//! from each of the three, and take the cell where the three counts of doors have the least sum.
//! See <https://cp-algorithms.com/graph/01_bfs.html>.
//!
//! `cargo run -p prison --example textbook < testdata/prison/sample.in`

use std::collections::VecDeque;
use std::io;

fn main() {
    print!("{}", answers(&io::read_to_string(io::stdin()).unwrap()));
}

/// The contest's output for a whole input.
pub fn answers(input: &str) -> String {
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap();
    let mut output = String::new();
    for _ in 0..next().parse().unwrap() {
        let [height, width] = [next(), next()].map(|word| word.parse::<usize>().unwrap());
        // A ring of floor around the map stands for the outside. Cells are numbered row by row.
        let mut map = ".".repeat(width + 2);
        for _ in 0..height {
            map += &format!(".{}.", next());
        }
        map += &".".repeat(width + 2);
        output += &format!("{}\n", fewest_doors(map.as_bytes(), width + 2));
    }
    output
}

fn fewest_doors(map: &[u8], width: usize) -> u32 {
    let prisoners = (0..map.len()).filter(|&cell| map[cell] == b'$');
    let searches: Vec<_> =
        prisoners.chain([0]).map(|start| doors_from(start, map, width)).collect();
    let cost_to_meet = |cell: usize| {
        // Walls and sealed rooms are never reached, and have no sum.
        let sum: u32 = searches.iter().map(|doors| doors[cell]).sum::<Option<u32>>()?;
        // All three searches count a door where they meet, but it is opened only once.
        Some(if map[cell] == b'#' { sum - 2 } else { sum })
    };
    (0..map.len()).filter_map(cost_to_meet).min().unwrap()
}

/// For each cell, the fewest doors on a way to it from `start`, counting its own.
fn doors_from(start: usize, map: &[u8], width: usize) -> Vec<Option<u32>> {
    let mut doors = vec![None; map.len()];
    doors[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((from, count)) = queue.pop_front() {
        // A step off the end of a row lands on the next row's start, and both are outside.
        for to in [from.wrapping_sub(width), from.wrapping_sub(1), from + 1, from + width] {
            if to >= map.len() || map[to] == b'*' || doors[to].is_some() {
                continue;
            }
            // Floor goes to the front and a door to the back, which keeps the queue in order.
            if map[to] == b'#' {
                doors[to] = Some(count + 1);
                queue.push_back((to, count + 1));
            } else {
                doors[to] = Some(count);
                queue.push_front((to, count));
            }
        }
    }
    doors
}
