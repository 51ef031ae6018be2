//! Times a solver beside its rivals, and prints the ratios as a Markdown table.
//!
//! Everything in a row is timed in turn, several times over, and the least time counts. So a busy
//! spell on the machine touches all alike, which separate benchmarks would not ensure.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gridio::{Cases, Cell, Size};

use crate::suite::{Dice, Generate, input_file};

/// Each has ten times the cells of the one before.
const SIDES: [u32; 3] = [200, 632, 2000];
const ROUNDS: usize = 7;
/// A row takes no further round after this long.
const ROW_TIME: Duration = Duration::from_secs(4);

/// Work to be timed, which returns the contest's answer.
pub type Job<'a> = Box<dyn Fn() -> String + 'a>;

/// A shape of map, and how to make one.
pub type Workload<Map> = (&'static str, fn(&mut Dice, Size) -> Map);

/// Another way to solve the problem.
#[derive(Debug)]
pub struct Rival<Map> {
    /// Its column's heading.
    pub name: &'static str,
    /// It sits out maps with longer sides, on which it would take minutes or gigabytes.
    pub max_side: u32,
    /// What this does before it returns the job is not timed.
    pub prepare: fn(&Map) -> Job<'_>,
}

/// Prints the table. `is_open` says which cells the yardstick, a flood fill from `origin`, covers.
pub fn compare<P: Generate>(
    workloads: &[Workload<P::Map>],
    rivals: &[Rival<P::Map>],
    origin: fn(&P::Map) -> Cell,
    is_open: fn(&P::Map, Cell) -> bool,
) {
    let names: String = rivals.iter().map(|rival| format!(" {} |", rival.name)).collect();
    println!("\n| {} | Side | Parse, ms | Solve, ms | Flood fill |{names}", P::NAME);
    println!("|---|{}", "--:|".repeat(4 + rivals.len()));
    for (name, make) in workloads {
        for side in SIDES {
            let map = make(&mut Dice::new(1), Size::new(side, side).unwrap());
            let text = input_file::<P>(std::slice::from_ref(&map));
            let open = padded(P::size(&map), |cell| is_open(&map, cell));
            let solve = || P::solve(&mut P::Solver::default(), &map).unwrap().to_string();
            let mut jobs: Vec<Job<'_>> = vec![
                Box::new(|| {
                    Cases::<P::Format, _>::new(text.as_bytes()).flatten().count().to_string()
                }),
                Box::new(solve),
                Box::new(|| {
                    flood_fill(open.clone(), P::size(&map).width() as usize + 1, origin(&map))
                        .to_string()
                }),
            ];
            let takes_part = |rival: &&Rival<_>| side <= rival.max_side;
            jobs.extend(rivals.iter().filter(takes_part).map(|rival| (rival.prepare)(&map)));
            let results = race(&jobs);
            assert!(
                results[3..].iter().all(|(_, answer)| *answer == results[1].1),
                "the answers differ: {results:?}"
            );

            let mut ratios =
                results[2..].iter().map(|(time, _)| format!(" {:.1}× |", time / results[1].0));
            let columns = [true].into_iter().chain(rivals.iter().map(|rival| takes_part(&rival)));
            let cells: String = columns
                .map(|ran| ran.then(|| ratios.next()).flatten().unwrap_or(" |".into()))
                .collect();
            println!(
                "| {name} | {side} | {:.2} | {:.2} |{cells}",
                results[0].0 * 1e3,
                results[1].0 * 1e3
            );
        }
    }
}

/// Each job's least time in seconds, and its answer.
fn race(jobs: &[Job<'_>]) -> Vec<(f64, String)> {
    let (mut results, started) = (vec![(f64::INFINITY, String::new()); jobs.len()], Instant::now());
    for _ in (0..ROUNDS).take_while(|_| started.elapsed() < ROW_TIME) {
        for (job, result) in jobs.iter().zip(&mut results) {
            let start = Instant::now();
            let answer = black_box(job());
            *result = (result.0.min(start.elapsed().as_secs_f64()), answer);
        }
    }
    results
}

/// The open cells, with a closed row above and below and a closed column on the right.
fn padded(size: Size, is_open: impl Fn(Cell) -> bool) -> Vec<bool> {
    let cells = Size::new(size.width() + 1, size.height() + 2).unwrap().cells();
    cells
        .map(|Cell { x, y }| Cell::new(x, y.wrapping_sub(1)))
        .map(|cell| size.contains(cell) && is_open(cell))
        .collect()
}

fn flood_fill(mut open: Vec<bool>, stride: usize, origin: Cell) -> usize {
    let (mut queue, mut count) =
        (VecDeque::from([(origin.y as usize + 1) * stride + origin.x as usize]), 0);
    while let Some(at) = queue.pop_front() {
        count += 1;
        for to in [at - stride, at - 1, at + 1, at + stride] {
            if std::mem::take(&mut open[to]) {
                queue.push_back(to);
            }
        }
    }
    count
}
