//! Checks every code path of the search against the brute force, by forcing each tuning.

#[path = "../../tests/oracle/mod.rs"]
#[cfg_attr(not(test), allow(unused_imports, reason = "the fuzzer brings its own maps"))]
pub(super) mod oracle;

use fearless_simd::Level;

use super::search::Allowance;
use super::{Extras, Outcome, Scheduler, Tuning};
use crate::evidence::explain::explain_with;
use crate::{Cell, Hole, Map, Witness, replay};

const NO_VISITS: Allowance = Allowance { fixed: 0, per_64_cells: 0, cost_of_fall: 0 };

/// Only the first order of tiles runs, or only the second, or only the cell search.
pub(super) fn each_search_alone() -> [Tuning; 3] {
    let unlimited = Allowance { fixed: usize::MAX, ..NO_VISITS };
    [[unlimited, NO_VISITS], [NO_VISITS, unlimited], [NO_VISITS; 2]]
        .map(|allowances| Tuning { allowances, ..Tuning::default() })
}

/// Each vector level that this processor has, with each width of label and each search.
fn tunings() -> Vec<Tuning> {
    let best = Level::new();
    let mut levels = vec![
        #[cfg(feature = "test-paths")]
        Level::fallback(),
        Level::baseline(),
        best,
    ];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    let [first, second, cells] = each_search_alone();
    let each_level = levels.into_iter().enumerate().flat_map(|(index, level)| {
        [false, true].map(|is_wide| Tuning {
            level,
            is_wide,
            ..[first, second][(index + usize::from(is_wide)) % 2]
        })
    });
    // Short turns, so that each search is stopped and resumed.
    let allowances = [Allowance { fixed: 1, ..NO_VISITS }; 2];
    let restless = Tuning { allowances, scans_per_cell: 1, ..cells };
    each_level
        .chain([Tuning::default(), restless, cells, Tuning { is_wide: true, ..cells }])
        .collect()
}

/// A test reuses one `scheduler` for all its maps, which also checks that it resets itself.
pub(super) fn check(scheduler: &mut Scheduler, map: &Map) -> Outcome {
    let (expected, times) = oracle::solve(map);
    for tuning in tunings() {
        let mut table = None;
        let extras = Extras { times: Some(&mut table), trace: None };
        assert_eq!(scheduler.run(map, tuning, extras), Ok(expected), "{tuning:?} {map:?}");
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
#[cfg(feature = "test-paths")]
pub fn check_every_path(map: &Map) {
    check(&mut Scheduler::default(), map);
}
