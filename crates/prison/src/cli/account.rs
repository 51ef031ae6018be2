//! An answer in words.

use std::collections::HashSet;

use gridcli::{Account, counted, runs};
use gridio::Cell;

use crate::{Map, Terrain, Witness};

/// The doors that both routes pass.
pub(super) fn shared_doors(map: &Map, [first, second]: &[Vec<Cell>; 2]) -> HashSet<Cell> {
    let of_first: HashSet<_> = doors_on(map, first).collect();
    doors_on(map, second).filter(|door| of_first.contains(door)).collect()
}

fn doors_on(map: &Map, route: &[Cell]) -> impl Iterator<Item = Cell> {
    route.iter().copied().filter(|&cell| map.terrain(cell) == Some(Terrain::Door))
}

pub(super) fn tell(map: &Map, witness: &Witness) -> Account {
    let Witness::Escape { doors, routes } = witness else {
        return Account::new("A prisoner has no way out.".into());
    };
    let shared = shared_doors(map, routes);
    let [first, second] = routes.each_ref().map(|route| doors_on(map, route).count());
    let mut account = Account::new(match (doors.len(), shared.len()) {
        (0, _) => "Both prisoners get out without opening a door.".into(),
        (total, 0) => format!(
            "Open {}: A passes {first} and B passes {second}, and they share none.",
            counted(total, "door")
        ),
        (total, both) => format!(
            "Open {}: A passes {first} and B passes {second}, and they share {both}.",
            counted(total, "door")
        ),
    });
    for (name, route) in ["A", "B"].into_iter().zip(routes) {
        account.heading(format_args!("Prisoner {name}, from {}", route[0]));
        // A run ends at each door.
        let is_door = |at: usize| map.terrain(route[at]) == Some(Terrain::Door);
        let doors_before: Vec<_> = (0..route.len())
            .scan(0, |count, at| Some(std::mem::replace(count, *count + usize::from(is_door(at)))))
            .collect();
        for run in runs(route, |to| doors_before[to]) {
            let door = match (is_door(run.end), shared.contains(&route[run.end])) {
                (false, _) => "",
                (true, false) => ", a door",
                (true, true) => ", a shared door",
            };
            account.step(format_args!("walk {run}{door}"));
        }
        account.step(format_args!("leave the map from {}", route[route.len() - 1]));
    }
    account
}
