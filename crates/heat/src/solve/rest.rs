//! A long rest as one step.
//!
//! While the walker cools off, each second improves the same few cells by K again. That goes on
//! until one of them reaches 0 or a cell beside them comes within reach, and both times can be
//! calculated.

use super::grid::{DiscomfortGrid, INDOORS, Visit, WALL};

/// The largest frontier to check for a rest. Comparing two is quadratic, and large ones seldom rest.
const MAX_VISITS: usize = 8;

/// Looking for a rest every second would slow down walks that have none.
const SECONDS_BETWEEN_LOOKS: u64 = 4;

/// A quick filter that rejects nearly every second without a rest. The three bounds delimit the visits
/// of the last two seconds.
#[inline(always)]
pub(super) fn may_be_resting(
    queue: &[Visit],
    [first, middle, end]: [usize; 3],
    second: u64,
    cooling: u8,
) -> bool {
    second.is_multiple_of(SECONDS_BETWEEN_LOOKS)
        && end - middle == middle - first
        && end - middle <= MAX_VISITS
        && queue[middle..end].contains(&cooled(queue[first], cooling))
}

/// If `now` equals `before` but cooler by K, skips it and the grid ahead to the end of the rest.
pub(super) fn skip(before: &[Visit], now: &mut [Visit], grid: &mut DiscomfortGrid) {
    let cooling = grid.cooling;
    let is_rest = cooling > 0
        && now.len() <= MAX_VISITS
        && !grid.is_goal_reached()
        && before.iter().all(|&visit| now.contains(&cooled(visit, cooling)))
        && now.iter().all(|&visit| before.iter().any(|&old| cooled(old, cooling) == visit));
    if !is_rest {
        return;
    }
    let seconds = now.iter().map(|&visit| quiet_seconds(visit, now, grid)).min().unwrap_or(0);
    grid.second += u64::from(seconds);
    for visit in now {
        visit.discomfort -= seconds * cooling;
        let byte = &mut grid.bytes_mut()[visit.index as usize];
        *byte = (*byte).min(2 * visit.discomfort + (*byte & INDOORS));
    }
}

/// A fall below 0 wraps, and so matches no visit.
fn cooled(visit: Visit, cooling: u8) -> Visit {
    Visit { discomfort: visit.discomfort.wrapping_sub(cooling), ..visit }
}

/// How long `visit` can go on falling by K without improving a cell outside `frontier`.
fn quiet_seconds(visit: Visit, frontier: &[Visit], grid: &DiscomfortGrid) -> u8 {
    let (cooling, heating) = (i16::from(grid.cooling), i16::from(grid.heating));
    let mut seconds = i16::from(visit.discomfort) / cooling;
    for index in grid.neighbours(visit.index) {
        let byte = grid.bytes()[index as usize];
        if byte != WALL && frontier.iter().all(|other| other.index != index) {
            let change = if byte & INDOORS != 0 { -cooling } else { heating };
            let margin = i16::from(visit.discomfort) + change - i16::from(byte / 2);
            seconds = seconds.min(if margin < 0 { 0 } else { margin / cooling + 1 });
        }
    }
    seconds as u8
}
