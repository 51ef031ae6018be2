//! An answer in words.

use gridcli::{Account, counted, runs};
use gridio::Cell;

use crate::{Map, Witness};

pub(super) fn tell(map: &Map, witness: &Witness) -> Account {
    match witness {
        Witness::Route(route) => {
            let times = times(map, route);
            let falls = route.iter().filter(|&&cell| map.has_hole(cell)).count();
            let mut account = Account::new(format!(
                "The quickest route takes {} s: {} and {}.",
                times[times.len() - 1],
                counted(route.len() - 1 - falls, "step"),
                counted(falls, "hole")
            ));
            narrate(&mut account, "From the entrance, with the time", map, route, &times);
            account
        }
        Witness::Cycle { route, cycle } => {
            let times = times(map, &[route, &cycle[1..]].concat());
            let lap = &times[route.len() - 1..];
            let mut account = Account::new(format!(
                "A cycle through {} can be reached, and each lap ends {} s earlier than it began, so no time is the least.",
                cycle[0],
                lap[0] - lap[lap.len() - 1]
            ));
            narrate(
                &mut account,
                "From the entrance to the cycle, with the time",
                map,
                route,
                &times,
            );
            narrate(&mut account, "One lap", map, cycle, lap);
            account
        }
        Witness::Region(region) => Account::new(format!(
            "The exit {} cannot be reached: steps and holes lead to only {} of {}, with no cycle that gains time.",
            map.exit(),
            region.count(),
            counted(map.size().area(), "cell")
        )),
    }
}

pub(super) fn times(map: &Map, cells: &[Cell]) -> Vec<i64> {
    crate::timeline(map, cells).expect("the search's own witness obeys the rules")
}

fn narrate(account: &mut Account, heading: &str, map: &Map, cells: &[Cell], times: &[i64]) {
    if cells.len() > 1 {
        account.heading(heading);
    }
    // Each fall is a kind of its own, so that falls are never folded together.
    for run in runs(cells, |to| map.has_hole(cells[to - 1]).then_some(to)) {
        let (before, after) = (times[run.start], times[run.end]);
        match run.kind {
            None => account.step(format_args!("walk {run}: {before} → {after}")),
            Some(_) => account.step(format_args!(
                "fall through the hole at {} to {}, {:+} s: {before} → {after}",
                cells[run.start],
                cells[run.end],
                after - before
            )),
        }
    }
}
