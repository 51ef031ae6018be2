//! Timing, and the table of one problem.
//!
//! Everything in a row is timed in turn, several times over, and the least time counts. So a busy
//! spell on the machine touches all alike, which separate benchmarks would not ensure.

use std::fmt::Display;
use std::hint::black_box;
use std::str::FromStr;
use std::time::{Duration, Instant};

use gridio::Size;
use testkit::Rng;

/// Each has ten times the cells of the one before.
const SIDES: [u32; 3] = [200, 632, 2000];
const ROUNDS: usize = 7;
/// A row takes no further round after this long.
const ROW_TIME: Duration = Duration::from_secs(4);

/// Work to be timed, which returns the contest's answer.
pub type Job<'a> = Box<dyn Fn() -> String + 'a>;

/// A shape of map, and how to make one.
pub type Workload<Map> = (&'static str, fn(&mut Rng, Size) -> Map);

/// Another way to solve the problem.
pub struct Rival<Map> {
    /// Its column's heading.
    pub name: &'static str,
    /// It sits out maps with longer sides, on which it would take minutes or gigabytes.
    pub max_side: u32,
    /// What this does before it returns the job is not timed.
    pub prepare: fn(&Map) -> Job<'_>,
}

/// The job of a textbook example, which has to read the map's text as well.
pub fn from_text(map: &impl Display, answers: fn(&str) -> String) -> Job<'static> {
    let text = map.to_string();
    Box::new(move || answers(&text).trim_end().to_owned())
}

/// Prints each rival's time as a multiple of what it takes us to parse and solve.
pub fn compare<Map: Display + FromStr>(
    problem: &str,
    solve: fn(&Map) -> String,
    workloads: &[Workload<Map>],
    rivals: &[Rival<Map>],
) {
    let names: String = rivals.iter().map(|rival| format!(" {} |", rival.name)).collect();
    println!("\n| {problem} | Side | Parse, ms | Solve, ms |{names}");
    println!("|---|{}", "--:|".repeat(3 + rivals.len()));
    for (name, make) in workloads {
        for side in SIDES {
            let map = make(&mut Rng::new(1), Size::new(side, side).unwrap());
            let text = map.to_string();
            let mut jobs: Vec<Job<'_>> = vec![
                Box::new(|| text.parse::<Map>().is_ok().to_string()),
                Box::new(|| solve(&map)),
            ];
            let takes_part = |rival: &&Rival<Map>| side <= rival.max_side;
            jobs.extend(rivals.iter().filter(takes_part).map(|rival| (rival.prepare)(&map)));
            let results = least_times(&jobs);
            let [(parsing, _), (solving, answer), others @ ..] = &results[..] else { return };
            assert!(others.iter().all(|other| other.1 == *answer), "answers differ: {results:?}");

            print!("| {name} | {side} | {:.2} | {:.2} |", parsing * 1e3, solving * 1e3);
            let mut others = others.iter();
            for rival in rivals {
                match takes_part(&rival).then(|| others.next()).flatten() {
                    Some((time, _)) => print!(" {:.1}× |", time / (parsing + solving)),
                    None => print!(" |"),
                }
            }
            println!();
        }
    }
}

/// Each job's least time in seconds, and its answer.
fn least_times(jobs: &[Job<'_>]) -> Vec<(f64, String)> {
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
