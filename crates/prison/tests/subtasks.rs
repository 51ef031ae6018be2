//! The subtasks, and the marks that they give.

use prison::cli::app;
use prison::{Cell, Map, Terrain};

#[test]
#[ignore = "slow: it makes every subtask's tests"]
fn every_case_meets_its_subtasks_condition() {
    testkit::subtasks_keep_their_word(&app(), meets_condition);
}

#[test]
#[ignore = "slow: it marks many wrong programs"]
fn each_mistake_has_one_mark_on_every_seed() {
    testkit::marks_do_not_depend_on_the_seed(
        &app(),
        &[
            ("sum-of-escapes", 10),
            ("meets-only-on-doors", 0),
            ("stays-inside", 40),
            ("sealed-room", 70),
            ("meets-in-walls", 0),
            ("skips-last-column", 70),
            ("first-visit-wins", 20),
            ("overcounts-meeting-door", 30),
            ("max-of-escapes", 20),
        ],
    );
}

fn meets_condition(subtask: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let (size, tables) = (map.size(), prison::distances(map).unwrap());
    let is_open = |&cell: &Cell| map.terrain(cell) != Some(Terrain::Wall);
    let is_inner = |&cell: &Cell| size.neighbours(cell).count() == 4;
    let [first, second] = map.prisoners();
    let open: Vec<_> = size.cells().filter(is_open).collect();
    open.iter().all(|&cell| tables.from_outside[cell].is_some())
        && [first, second].iter().all(is_inner)
        && match subtask {
            "apart" => {
                prison::solve(map).unwrap().doors()
                    == [first, second].map(|cell| tables.from_outside[cell]).into_iter().sum()
            }
            "one-room" => tables.from_prisoners[0][second] == Some(0),
            "one-way" => {
                // Only a tree can be taken apart leaf by leaf.
                let mut left = open.clone();
                while let Some(leaf) = left
                    .iter()
                    .position(|cell| left.iter().filter(|it| it.is_beside(*cell)).count() <= 1)
                {
                    left.remove(leaf);
                }
                left.is_empty() && open.iter().filter(|cell| !is_inner(cell)).count() == 1
            }
            other => other == "all-in-reach",
        }
}
