//! A long rest as one step.
//!
//! While the walker cools off, each second improves the same few cells by K again. That goes on
//! until one of them reaches 0 or a cell beside them comes within reach, and both times can be
//! calculated.

use super::cells::Label;
use super::field::{Field, INDOORS, WALL};

/// Comparing two frontiers is quadratic, and a large one is hardly ever all at rest.
const MAX_LABELS: usize = 8;

/// Looking for a rest every second would slow down walks that have none.
const SECONDS_BETWEEN_LOOKS: u64 = 4;

/// A quick test that nearly every second without a rest fails. The labels of the last two seconds
/// lie between the three bounds.
#[inline(always)]
pub(super) fn may_be_resting(
    queue: &[Label],
    [first, middle, end]: [usize; 3],
    second: u64,
    cooling: u8,
) -> bool {
    second.is_multiple_of(SECONDS_BETWEEN_LOOKS)
        && end - middle == middle - first
        && end - middle <= MAX_LABELS
        && queue[middle..end].contains(&cooled(queue[first], cooling))
}

/// If `now` is `before` but cooler by K, moves it and the field on to the end of the rest.
pub(super) fn skip(before: &[Label], now: &mut [Label], field: &mut Field) {
    let cooling = field.cooling;
    let is_rest = cooling > 0
        && now.len() <= MAX_LABELS
        && !field.is_goal_reached()
        && before.iter().all(|&label| now.contains(&cooled(label, cooling)))
        && now.iter().all(|&label| before.iter().any(|&old| cooled(old, cooling) == label));
    if !is_rest {
        return;
    }
    let seconds = now.iter().map(|&label| quiet_seconds(label, now, field)).min().unwrap_or(0);
    field.second += u64::from(seconds);
    for label in now {
        label.discomfort -= seconds * cooling;
        let byte = &mut field.bytes_mut()[label.spot as usize];
        *byte = (*byte).min(2 * label.discomfort + (*byte & INDOORS));
    }
}

/// A fall below 0 wraps, and so matches no label.
fn cooled(label: Label, cooling: u8) -> Label {
    Label { discomfort: label.discomfort.wrapping_sub(cooling), ..label }
}

/// How long `label` can go on falling by K without improving a cell outside `frontier`.
fn quiet_seconds(label: Label, frontier: &[Label], field: &Field) -> u8 {
    let (cooling, heating) = (i16::from(field.cooling), i16::from(field.heating));
    let mut seconds = i16::from(label.discomfort) / cooling;
    for spot in field.neighbours(label.spot) {
        let byte = field.bytes()[spot as usize];
        if byte != WALL && frontier.iter().all(|other| other.spot != spot) {
            let change = if byte & INDOORS != 0 { -cooling } else { heating };
            let margin = i16::from(label.discomfort) + change - i16::from(byte / 2);
            seconds = seconds.min(if margin < 0 { 0 } else { margin / cooling + 1 });
        }
    }
    seconds as u8
}
