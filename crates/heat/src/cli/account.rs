//! An answer in words.

use gridcli::{Account, counted, runs};
use gridio::Grid;

use crate::witness::after;
use crate::{Map, Obstacle, Stop, Terrain, Witness};

/// The time and the discomfort at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    pub second: u64,
    pub discomfort: u64,
}

/// For each stop, the moments of arriving and of leaving.
pub(super) fn moments(map: &Map, stops: &[Stop]) -> Vec<[Moment; 2]> {
    let mut now = Moment::default();
    let mut pass = |cell, seconds| {
        now = Moment {
            second: now.second + seconds,
            discomfort: after(map, cell, now.discomfort, seconds),
        };
        now
    };
    let visit = |(index, stop): (usize, &Stop)| {
        [pass(stop.cell, u64::from(index > 0)), pass(stop.cell, stop.wait.into())]
    };
    stops.iter().enumerate().map(visit).collect()
}

pub(super) fn tell(map: &Map, witness: &Witness) -> Account {
    match witness {
        Witness::Route(stops) => tell_route(map, stops),
        Witness::Region { discomfort, obstacle } => tell_region(map, discomfort, *obstacle),
    }
}

fn tell_route(map: &Map, stops: &[Stop]) -> Account {
    let (moments, cells) =
        (moments(map, stops), stops.iter().map(|stop| stop.cell).collect::<Vec<_>>());
    let (time, steps) = (moments[stops.len() - 1][1].second, stops.len() as u64 - 1);
    let waiting =
        if time == steps { "no waiting".into() } else { format!("{} s of waiting", time - steps) };
    let mut account = Account::new(format!(
        "The quickest route takes {time} s: {} and {waiting}. Discomfort peaks at {}, with K={} and C={}.",
        counted(steps, "step"),
        moments.iter().map(|[arrival, _]| arrival.discomfort).max().unwrap_or(0),
        map.weather().cooling,
        map.weather().heating,
    ));
    account.heading("From the start, with the discomfort");
    // A run ends where the terrain changes, and at each wait.
    let waited_before = |to: usize| moments[to][0].second - to as u64;
    for run in runs(&cells, |to| (map.terrain(cells[to]), waited_before(to))) {
        let (before, [arrival, departure]) = (moments[run.start][1], moments[run.end]);
        let place = if run.kind.0 == Some(Terrain::Indoors) { "indoors" } else { "outdoors" };
        let change = |from: Moment, to: Moment| {
            format!("{} → {} (t = {})", from.discomfort, to.discomfort, to.second)
        };
        account.step(format_args!("walk {run}, {place}: {}", change(before, arrival)));
        if let Stop { cell, wait: wait @ 1.. } = stops[run.end] {
            account.step(format_args!("wait {wait} s at {cell}: {}", change(arrival, departure)));
        }
    }
    account
}

fn tell_region(map: &Map, least: &Grid<Option<u8>>, obstacle: Obstacle) -> Account {
    let reached = || map.size().cells().filter_map(|cell| Some((cell, least[cell]?)));
    let cause = match obstacle {
        Obstacle::Walls => "Walls stop the walk: no way leads to the goal in any weather",
        Obstacle::Heat => {
            "Heat stops the walk: there are ways to the goal, but on each the discomfort reaches 100"
        }
    };
    let (count, area) = (reached().count(), counted(map.size().area(), "cell"));
    let mut account = Account::new(format!("{cause}. Only {count} of {area} can be reached."));

    let refused = reached().flat_map(|(from, discomfort)| {
        map.exits(from).filter(|&to| least[to].is_none()).map(move |to| (from, discomfort, to))
    });
    if obstacle == Obstacle::Heat
        && let Some((from, discomfort, to)) =
            refused.min_by_key(|&(_, discomfort, to)| (to.distance(map.goal()), discomfort))
    {
        account.heading("Nearest to the goal");
        let next = after(map, to, discomfort.into(), 1);
        account.step(format_args!("the least discomfort on {from} is {discomfort}, and the step to {to} would make it {next}"));
    }
    account
}
