//! The families of generated cases.

use prison::cli::app;
use prison::{Cell, Map, Terrain, Witness};

#[test]
#[ignore = "slow: it draws every family at every size"]
fn every_family_passes_validation() {
    testkit::families_are_valid(&app());
}

#[test]
fn every_family_keeps_its_word() {
    testkit::families_keep_their_word(&app(), is_as_promised);
}

#[test]
#[ignore = "slow: it makes whole suites and packages"]
fn every_seed_reaches_the_limits() {
    testkit::quantities_are_reached(&app());
}

#[test]
#[ignore = "slow: it makes a whole suite and a package"]
fn every_corner_decides_a_largest_map() {
    testkit::every_corner_decides_a_largest_map(&app(), |input, is_in_corner| {
        let map: Map = input.parse().unwrap();
        // Both pass two doors there, so the first of those is the only best place to meet.
        let Witness::Escape { doors, routes } = prison::explain(&map).unwrap().witness else {
            panic!()
        };
        doors.len() == 2
            && doors
                .iter()
                .all(|&door| is_in_corner(door) && routes.iter().all(|route| route.contains(&door)))
    });
}

fn is_as_promised(family: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let answer = prison::solve(map).unwrap().doors().unwrap();
    let from_outside = prison::distances(map).unwrap().from_outside;
    let [first, second] = map.prisoners().map(|cell| from_outside[cell].unwrap());
    let size = map.size();
    let is_inner = |&cell: &Cell| size.neighbours(cell).count() == 4;
    let inner_prisoners = map.prisoners().into_iter().filter(is_inner).count();
    let inner_area = size.cells().filter(is_inner).count() as u32;
    let is = |terrain| move |&cell: &Cell| map.terrain(cell) == Some(terrain);
    let Witness::Escape { doors, routes } = prison::explain(map).unwrap().witness else { panic!() };
    let is_shared = |door: &Cell| routes.iter().all(|route| route.contains(door));
    match family {
        // It promises only the way out, without which there would be no `answer`.
        "tiny" => true,
        "walled" | "rooms" | "maze" => inner_prisoners == 2,
        "shared" => answer < first + second && !doors.iter().all(is_shared),
        "apart" => {
            answer == first + second && first.min(second) > 0 && !doors.iter().any(is_shared)
        }
        "border" => inner_prisoners == 1,
        "sealed" => {
            size.cells().any(|cell| from_outside[cell].is_none() && !is(Terrain::Wall)(&cell))
        }
        "all-doors" => 2 * size.cells().filter(is(Terrain::Door)).count() >= size.area(),
        "longest" => answer + size.width().min(size.height()) / 2 >= inner_area / 2,
        "long-way-round" => {
            answer == 1 && routes[1].len().max(routes[0].len()) as u32 >= inner_area / 2
        }
        "comb" => (answer, first, second) == (3, 2, 2),
        "one-room" => {
            answer <= 1 && size.cells().filter(is(Terrain::Floor)).count() as u32 >= inner_area
        }
        _ => false,
    }
}
