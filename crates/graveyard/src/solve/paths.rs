//! Each way through the race against the oracle, whichever the default tuning would take.

#[path = "../../tests/oracle/mod.rs"]
#[cfg_attr(fuzzing, allow(unused_imports, reason = "the fuzzer brings its own maps"))]
pub(super) mod oracle;

use super::{Extras, Outcome, Race, Tuning};
use crate::evidence::explain::explain_with;
use crate::{Cell, Hole, Map, Witness, replay};

const SHORTEST_TURNS: Tuning = Tuning {
    opening: 0.0,
    ranked_opening: 0.0,
    tarjan: 0.0,
    dijkstra: [0.0; 2],
    always_wide: false,
};
pub(super) const TARJAN_ALONE: Tuning = Tuning { tarjan: f64::INFINITY, ..SHORTEST_TURNS };
pub(super) const DIJKSTRA_ALONE: Tuning = Tuning { opening: f64::INFINITY, ..SHORTEST_TURNS };

fn tunings() -> [Tuning; 6] {
    [
        Tuning::default(),
        DIJKSTRA_ALONE,
        Tuning { ranked_opening: f64::INFINITY, always_wide: true, ..SHORTEST_TURNS },
        TARJAN_ALONE,
        Tuning { always_wide: true, ..SHORTEST_TURNS },
        Tuning { opening: 0.5, dijkstra: [0.2; 2], ..SHORTEST_TURNS },
    ]
}

/// One race serves a whole test, so whatever it fails to reset shows too.
pub(super) fn check(race: &mut Race, map: &Map) -> Outcome {
    let (expected, times) = oracle::solve(map);
    for tuning in tunings() {
        let mut table = None;
        let extras = Extras { times: Some(&mut table), trace: None };
        assert_eq!(race.run(map, tuning, extras), Ok(expected), "{tuning:?} {map:?}");
        let is_exact = table.map(|table| table.rows().flatten().eq(&times));
        assert_eq!(is_exact, (expected != Outcome::Never).then_some(true), "{tuning:?} {map:?}");
        let found = explain_with(map, tuning).unwrap();
        assert_eq!(found.outcome, expected, "{tuning:?} {map:?}");
        assert_eq!(replay(map, &found.witness), Ok(expected), "{tuning:?} {map:?}");
        if let Witness::Region(region) = &found.witness {
            let members = map.size().cells().map(|cell| region.contains(cell));
            assert!(members.eq(times.iter().map(Option::is_some)), "{map:?}");
        }
    }
    expected
}

/// Panics unless every path agrees with the oracle on `map`.
#[cfg(fuzzing)]
pub fn check_every_path(map: &Map) {
    check(&mut Race::default(), map);
}
