//! Checks every code path of the search against the brute force, by forcing each tuning.

#[path = "../../tests/oracle/mod.rs"]
pub(super) mod oracle;

use fearless_simd::Level;

use super::{Budget, DiscomfortGrid, Tuning, probe, search, shelters};
use crate::evidence::distances::distances_with;
use crate::evidence::explain::explain_with;
use crate::{Map, Obstacle, Outcome, Terrain, Weather, Witness, replay};

fn tunings() -> Vec<Tuning> {
    let tiles_only = |level| Tuning { level, burst: 1, thick: 0.0, thin: 0.0 };
    let cells_only = Tuning { thick: f64::INFINITY, ..Tuning::default() };
    let restless = Tuning { burst: 1, thick: 0.0, thin: 65.0, ..Tuning::default() };
    vec![
        #[cfg(feature = "test-paths")]
        tiles_only(Level::fallback),
        tiles_only(Level::baseline),
        tiles_only(Level::new),
        cells_only,
        restless,
    ]
}

/// Panics unless every path agrees with the oracle on `map`. The searches that may give up are
/// given `budget`, and then all that they want.
pub fn check_every_path(map: &Map, budget: usize) {
    let (expected, least) = oracle::solve(map);
    let seconds = oracle::distances(map);
    for tuning in tunings() {
        assert!(distances_with(map, tuning).unwrap().rows().flatten().eq(&seconds), "{tuning:?}");
        let outcome = search(&mut DiscomfortGrid::new(map).unwrap(), &mut (), tuning);
        assert_eq!(outcome, Ok(expected), "{tuning:?}");
        let witness = explain_with(map, tuning).unwrap().witness;
        assert_eq!(replay(map, &witness), Ok(expected), "{tuning:?}");
        if let Witness::Region { discomfort, obstacle } = witness {
            assert_eq!(obstacle, oracle::obstacle(map));
            assert!(discomfort.rows().flatten().eq(&least), "{tuning:?}");
        }
    }

    let (fresh, mut grid) = (DiscomfortGrid::new(map).unwrap(), DiscomfortGrid::new(map).unwrap());
    let (little, all) = (|| Budget::of(8 * budget), || Budget::of(usize::MAX));
    assert!(shelters::attempt(&mut grid, &mut little()).is_none_or(|outcome| outcome == expected));
    assert_eq!(grid.bytes(), fresh.bytes());
    assert_eq!(shelters::attempt(&mut grid, &mut all()), Some(expected));

    assert!(probe::attempt(map, &mut little()).is_none_or(|outcome| outcome == expected));
    assert_eq!(probe::attempt(map, &mut all()), Some(expected));
}
