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

/// The second has a hundred times the cells of the first.
const SIDES: [u32; 2] = [200, 2000];
const RANDOM_MAPS: u64 = 80;
const RANDOM_CELLS: u32 = 1_000_000;
const ROUNDS: usize = 5;
/// A row takes no further round after this long.
const ROW_TIME: Duration = Duration::from_secs(1);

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

/// Ours, and the tuned plain algorithm. Each returns the contest's answer.
pub struct Solvers<Map> {
    pub ours: fn(&Map) -> String,
    pub tuned: fn(&Map) -> String,
}

/// Prints the tuned algorithm's time as a multiple of ours on maps of random parameters. Both
/// include our parsing, as a whole program would.
pub fn compare_at_random<Map: Display + FromStr>(
    problem: &str,
    solvers: &Solvers<Map>,
    make: fn(&mut Rng, u32) -> Map,
) {
    let (mut ratios, mut times) = (Vec::new(), Vec::new());
    for rng in &mut testkit::seeded(RANDOM_MAPS) {
        let text = make(rng, RANDOM_CELLS).to_string();
        let jobs = [solvers.ours, solvers.tuned].map(|solve| -> Job<'_> {
            let text = &text;
            Box::new(move || solve(&text.parse().ok().unwrap()))
        });
        let [(ours, answer), (tuned, theirs)] = &least_times(&jobs)[..] else { return };
        assert_eq!(answer, theirs);
        ratios.push(tuned / ours);
        times.push(ours * 1e3);
    }
    ratios.sort_by(f64::total_cmp);
    times.sort_by(f64::total_cmp);
    let (middle, last) = (ratios.len() / 2, ratios.len() - 1);
    println!(
        "\n| Random maps | Median | Worst | Median, ms | Longest, ms |\n|---|--:|--:|--:|--:|"
    );
    println!(
        "| {problem} | {:.1}× | {:.1}× | {:.0} | {:.0} |",
        ratios[middle], ratios[0], times[middle], times[last]
    );
}

/// Prints each rival's time as a multiple of what it takes us to parse and solve.
pub fn compare<Map: Display + FromStr>(
    problem: &str,
    solvers: &Solvers<Map>,
    workloads: &[Workload<Map>],
    rivals: &[Rival<Map>],
) {
    let names: String = rivals.iter().map(|rival| format!(" {} |", rival.name)).collect();
    println!("\n| {problem} | Side | Parse, ms | Solve, ms | Baseline |{names}");
    println!("|---|{}", "--:|".repeat(4 + rivals.len()));
    for (name, make) in workloads {
        for side in SIDES {
            let map = make(&mut Rng::new(1), Size::new(side, side).unwrap());
            let text = map.to_string();
            let mut jobs: Vec<Job<'_>> = vec![
                Box::new(|| text.parse::<Map>().is_ok().to_string()),
                Box::new(|| (solvers.ours)(&map)),
                Box::new(|| (solvers.tuned)(&map)),
            ];
            let takes_part = |rival: &&Rival<Map>| side <= rival.max_side;
            jobs.extend(rivals.iter().filter(takes_part).map(|rival| (rival.prepare)(&map)));
            let results = least_times(&jobs);
            let [(parsing, _), (solving, answer), (tuned, _), others @ ..] = &results[..] else {
                return;
            };
            assert!(
                results[2..].iter().all(|other| other.1 == *answer),
                "answers differ: {results:?}"
            );

            print!("| {name} | {side} | {:.2} | {:.2} |", parsing * 1e3, solving * 1e3);
            print!(" {:.1}× |", (parsing + tuned) / (parsing + solving));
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
