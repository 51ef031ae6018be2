//! Known mistakes, each as a change to the switches in `mutant.rs`.

use gridcli::suite::Mistake;

use super::catalogue::*;
use super::mutant::{Rules, When};

pub(super) fn all() -> Vec<Mistake> {
    let mistake = Mistake::new::<Rules>;
    vec![
        mistake("walks-on-from-exit", WALKS_ON_FROM_EXIT, 2, |rules, variant| {
            rules.walks_on_from_exit = [When::Always, When::InCheck][variant]
        }),
        mistake("hole-mark-overwritten", HOLE_MARK_OVERWRITTEN, 2, |rules, variant| {
            rules.erases_marks = true;
            rules.erases_own_mark = variant == 0;
        }),
        mistake("walks-off-hole", WALKS_OFF_HOLE, 1, |rules, _| rules.walks_off_holes = true),
        mistake("falls-only-once", FALLS_ONLY_ONCE, 2, |rules, variant| {
            rules.falls_once = true;
            rules.walks_on_after_fall = variant == 0;
        }),
        mistake("ignores-holes", IGNORES_HOLES, 1, |rules, _| rules.ignores_holes = true),
        mistake("ignores-zero-time-hole", IGNORES_ZERO_TIME_HOLE, 1, |rules, _| {
            rules.ignores_timeless_holes = true
        }),
        mistake("unreachable-cycle", UNREACHABLE_CYCLE, 3, |rules, variant| {
            rules.relaxes_unreached = [When::Always, When::Always, When::InCheck][variant];
            rules.prints_near_infinity = variant == 0;
        }),
        mistake("impossible-before-never", IMPOSSIBLE_BEFORE_NEVER, 1, |rules, _| {
            rules.impossible_comes_first = true
        }),
        mistake("cycle-must-reach-exit", CYCLE_MUST_REACH_EXIT, 1, |rules, _| {
            rules.cycle_must_reach_exit = true
        }),
        mistake("no-cycle-check", NO_CYCLE_CHECK, 1, |rules, _| rules.ignores_cycles = true),
        mistake("negative-time-is-never", NEGATIVE_TIME_IS_NEVER, 1, |rules, _| {
            rules.negative_is_never = true
        }),
        mistake("hole-takes-a-step", HOLE_TAKES_A_STEP, 1, |rules, _| {
            rules.fall_takes_a_step = true
        }),
        mistake("time-overflows", TIME_OVERFLOWS, 1, |rules, _| rules.has_32_bit_times = true),
    ]
}
