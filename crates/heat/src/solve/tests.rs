//! Maps for each of the [`paths`](super::paths).

#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use testkit::{Rng, seeded};

use super::budget::{Budget, GRANT};
use super::paths::{check_every_path, oracle};
use super::{DiscomfortGrid, Outcome, Solver, Tuning, search, shelters};
use crate::{Map, Terrain, Weather};

/// On both sides of a tile's 8 cells and a block's 64.
fn sides(rng: &mut Rng) -> (u32, u32) {
    const EDGES: [u32; 11] = [1, 2, 7, 8, 9, 15, 16, 17, 63, 64, 65];
    let (width, height) = match rng.within(0..4) {
        0 => (rng.pick(&EDGES), rng.pick(&EDGES)),
        1 => (rng.within(2..20), rng.within(1..20)),
        2 => (rng.within(127..130), rng.within(1..10)),
        _ => (rng.within(1..10), rng.within(127..130)),
    };
    // A start and a goal need two cells.
    if width * height > 1 { (width, height) } else { (1, 2) }
}

#[test]
fn every_path_agrees_with_the_oracle() {
    for rng in &mut seeded(700) {
        let (width, height) = sides(rng);
        check_every_path(&oracle::random_map(rng, width, height), rng.within(0..200));
    }
}

#[test]
fn the_shortcuts_spend_at_most_half_of_the_main_searchs_work() {
    for rng in &mut seeded(150) {
        let map = shapes::random(rng, 20_000);
        let mut grid = DiscomfortGrid::new(&map).unwrap();
        let expected = search(&mut grid, &mut (), Tuning::default());
        let mut budget = Budget::new(map.size().area());
        assert_eq!(Solver::default().solve_on(&map, &mut budget), expected);
        let (size, weather) = (map.size(), map.weather());
        assert!(
            budget.spent <= grid.work / 2 + GRANT,
            "{size} {weather:?} {budget:?} {}",
            grid.work
        );
    }
}

/// Each stretch of 7 cells heats by 54, which takes 17 seconds of rest beside the step indoors.
#[test]
fn rests_pay_for_the_shelter_search_along_a_lane() {
    let (stretches, weather) = (10_000, Weather { cooling: 3, heating: 9 });
    let mut map = Map::new(7 * stretches + 2, 1, (0, 0), (7 * stretches + 1, 0), weather).unwrap();
    (1..=stretches).for_each(|stretch| map.set((7 * stretch, 0), Terrain::Indoors).unwrap());
    let mut grid = DiscomfortGrid::new(&map).unwrap();
    let outcome = shelters::attempt(&mut grid, &mut Budget::of(GRANT));
    assert_eq!(outcome, search(&mut grid, &mut (), Tuning::default()).ok());
    assert!(matches!(outcome, Some(Outcome::Time(239_000..=240_000))), "{outcome:?}");
}
