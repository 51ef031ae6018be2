//! Each way through the search against the oracle, whichever the default tuning would take.

#[path = "../../tests/oracle/mod.rs"]
#[cfg_attr(fuzzing, allow(unused_imports, reason = "the fuzzer brings its own maps"))]
pub(super) mod oracle;

use fearless_simd::Level;

use super::agenda::Order;
use super::{Attempts, Extras, Outcome, Tuning};
use crate::evidence::explain::explain_with;
use crate::{Cell, Hole, Map, Witness, replay};

pub(super) fn alone(order: Order) -> Tuning {
    Tuning { orders: [(order, usize::MAX); 2], ..Tuning::default() }
}

/// Each vector level that this processor has, with each width of label and each order.
fn tunings() -> Vec<Tuning> {
    let best = Level::new();
    let mut levels = vec![
        #[cfg(feature = "test-fallback")]
        Level::fallback(),
        Level::baseline(),
        best,
    ];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    let orders = [Order::SeenFirst, Order::GreatestGain];
    let each_level = levels.into_iter().enumerate().flat_map(|(index, level)| {
        [false, true].map(|is_wide| Tuning {
            level,
            is_wide,
            ..alone(orders[(index + usize::from(is_wide)) % 2])
        })
    });
    let restless =
        Tuning { orders: orders.map(|order| (order, 1)), free_visits: 0, ..Tuning::default() };
    each_level.chain([Tuning::default(), restless]).collect()
}

/// One value serves a whole test, so whatever it fails to reset shows too.
pub(super) fn check(attempts: &mut Attempts, map: &Map) -> Outcome {
    let (expected, times) = oracle::solve(map);
    for tuning in tunings() {
        let mut table = None;
        let extras = Extras { times: Some(&mut table), trace: None };
        assert_eq!(attempts.run(map, tuning, extras), Ok(expected), "{tuning:?} {map:?}");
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
    check(&mut Attempts::default(), map);
}
