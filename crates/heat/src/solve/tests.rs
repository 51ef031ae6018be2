//! Each way through the search against the oracle, whichever the default tuning would take.

#[path = "../../tests/oracle/mod.rs"]
mod oracle;

use fearless_simd::Level;
use gridcli::testkit::seeded;
use proptest::prelude::*;

use super::{Field, Outcome, Tuning, probe, search, shelters};
use crate::distances::distances_with;
use crate::explain::explain_with;
use crate::{Map, Obstacle, Terrain, Weather, Witness, replay};

fn tunings() -> Vec<Tuning> {
    let tiles_only = |level| Tuning { level, burst: 1, thick: 0, thin: 0 };
    let cells_only = Tuning { thick: usize::MAX / 1_000_000, ..Tuning::default() };
    let restless = Tuning { burst: 1, thick: 0, thin: 65, ..Tuning::default() };
    [Level::fallback, Level::baseline, Level::new]
        .map(tiles_only)
        .into_iter()
        .chain([cells_only, restless])
        .collect()
}

/// On both sides of a tile's 8 cells and a block's 64.
fn sides() -> impl Strategy<Value = (u32, u32)> {
    let edge = || prop::sample::select(&[1, 2, 7, 8, 9, 15, 16, 17, 63, 64, 65][..]);
    prop_oneof![
        (edge(), edge()),
        (2..20_u32, 1..20_u32),
        (127..130_u32, 1..10_u32),
        (1..10_u32, 127..130_u32)
    ]
    .prop_filter("a start and a goal need two cells", |(width, height)| width * height > 1)
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_tuning_agrees_with_the_oracle(seed: u64, (width, height) in sides()) {
        let map = oracle::random_map(seed, width, height);
        let (expected, least) = oracle::solve(&map);
        let seconds = oracle::distances(&map);
        for tuning in tunings() {
            prop_assert!(distances_with(&map, tuning).unwrap().rows().flatten().eq(&seconds), "{:?}", tuning);
            prop_assert_eq!(search(&mut Field::new(&map).unwrap(), &mut (), tuning), Ok(expected), "{:?}", tuning);
            let witness = explain_with(&map, tuning).unwrap().witness;
            prop_assert_eq!(replay(&map, &witness), Ok(expected), "{:?}", tuning);
            if let Witness::Region { discomfort, obstacle } = witness {
                prop_assert_eq!(obstacle, oracle::obstacle(&map));
                prop_assert!(discomfort.rows().flatten().eq(&least), "{:?}", tuning);
            }
        }
    }

    #[test]
    fn the_shelter_search_is_exact_or_silent(seed: u64, (width, height) in sides(), budget in 0..200_usize) {
        let map = oracle::random_map(seed, width, height);
        let (expected, _) = oracle::solve(&map);
        let (fresh, mut field) = (Field::new(&map).unwrap(), Field::new(&map).unwrap());
        prop_assert!(shelters::attempt(&mut field, budget).is_none_or(|outcome| outcome == expected));
        prop_assert_eq!(field.bytes(), fresh.bytes());
        prop_assert_eq!(shelters::attempt(&mut field, usize::MAX), Some(expected));
    }

    #[test]
    fn the_probe_is_exact_or_silent(seed: u64, (width, height) in sides(), budget in 0..200_usize) {
        let map = oracle::random_map(seed, width, height);
        let (expected, _) = oracle::solve(&map);
        prop_assert_eq!(probe::attempt_within(&map, usize::MAX), Some(expected));
        prop_assert!(probe::attempt_within(&map, budget).is_none_or(|outcome| outcome == expected));
    }
}

/// Each stretch of 7 cells heats by 54, which takes 17 seconds of rest beside the step indoors.
#[test]
fn rests_pay_for_the_shelter_search_along_a_lane() {
    let (stretches, weather) = (10_000, Weather { cooling: 3, heating: 9 });
    let mut map = Map::new(7 * stretches + 2, 1, (0, 0), (7 * stretches + 1, 0), weather).unwrap();
    (1..=stretches).for_each(|stretch| map.set((7 * stretch, 0), Terrain::Indoors).unwrap());
    let mut field = Field::new(&map).unwrap();
    let outcome = shelters::attempt(&mut field, shelters::FIRST_BUDGET);
    assert_eq!(outcome, search(&mut field, &mut (), Tuning::default()).ok());
    assert!(matches!(outcome, Some(Outcome::Time(239_000..=240_000))), "{outcome:?}");
}
