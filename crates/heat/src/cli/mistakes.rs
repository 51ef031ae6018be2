//! Known mistakes, each as a change to the switches in `mutant.rs`.

use gridcli::suite::Mistake;

use super::catalogue::*;
use super::mutant::Rules;

pub(super) fn all() -> Vec<Mistake> {
    let mistake = Mistake::new::<Rules>;
    vec![
        // Some programs never step back onto S. That changes the answer only with this mistake.
        mistake("start-discomfort", START_DISCOMFORT, 2, |rules, variant| {
            rules.starts_at_column = true;
            rules.never_returns_to_start = variant == 1;
        }),
        mistake("arrives-before-heating", ARRIVES_BEFORE_HEATING, 1, |rules, _| {
            rules.goal_is_harmless = true
        }),
        mistake("below-zero", BELOW_ZERO, 2, |rules, variant| {
            rules.has_no_floor = true;
            rules.may_never_end = variant == 1;
        }),
        mistake("never-waits", NEVER_WAITS, 1, |rules, _| rules.never_waits = true),
        mistake("always-rests", ALWAYS_RESTS, 2, |rules, variant| {
            (rules.rests_fully, rules.always_rests) = (true, variant == 0)
        }),
        // Variants: the order of the steps; waiting first, last or never; when a cell is marked.
        mistake("visits-once", VISITS_ONCE, 24 * 3 * 2, |rules, variant| {
            rules.visits_once = true;
            rules.order = variant % 24;
            rules.never_waits |= variant / 24 % 3 == 0;
            rules.waits_first = variant / 24 % 3 == 2;
            rules.marks_too_early = variant >= 24 * 3;
        }),
        mistake("survives-100", SURVIVES_100, 1, |rules, _| rules.leeway = 1),
        mistake("fails-at-99", FAILS_AT_99, 1, |rules, _| rules.leeway = -1),
        mistake("cools-at-once", COOLS_AT_ONCE, 1, |rules, _| rules.cools_at_once = true),
        mistake("swaps-rates", SWAPS_RATES, 1, |rules, _| rules.swaps_rates = true),
    ]
}
