//! A thin frontier: a queue of the cells that have just improved.

use gridio::{OutOfMemory, memory};

use super::field::{Field, INDOORS, Spot, WALL};
use super::{Observer, rest};

/// A cell that was reached with this discomfort. The cell may since have improved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub spot: Spot,
    pub discomfort: u8,
}

#[derive(Debug, Default)]
pub(super) struct CellFront {
    pub labels: Vec<Label>,
}

impl CellFront {
    /// Adds a cell, if it has been reached.
    pub fn add(&mut self, field: &Field, spot: Spot) -> Result<(), OutOfMemory> {
        let label = field.discomfort(spot).map(|discomfort| Label { spot, discomfort });
        label.map_or(Ok(()), |label| memory::push(&mut self.labels, label))
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    /// Searches whole seconds until the search is over, or it has done `burst` work and enough
    /// more to make a look at the frontier cheap.
    pub fn run(
        &mut self,
        field: &mut Field,
        observer: &mut impl Observer,
        burst: usize,
    ) -> Result<(), OutOfMemory> {
        let labels = &mut self.labels;
        let (mut first, enough) = (0, burst + 8 * labels.len());
        while first < labels.len().min(enough) && !field.is_goal_reached() {
            let end = labels.len();
            labels.try_reserve(5 * (end - first))?;
            field.second += 1;
            for index in first..end {
                spread(labels[index], field, labels, observer)?;
            }
            let (before, now) = labels[first..].split_at_mut(end - first);
            if rest::may_be_resting(before, now, field.cooling) {
                rest::skip(before, now, field);
            }
            first = end;
        }
        labels.drain(..first);
        Ok(())
    }
}

#[inline(always)]
fn spread(
    Label { spot, discomfort }: Label,
    field: &mut Field,
    labels: &mut Vec<Label>,
    observer: &mut impl Observer,
) -> Result<(), OutOfMemory> {
    let (cooled, heated) = (discomfort.saturating_sub(field.cooling), discomfort + field.heating);
    let ([up, left, right, down], second) = (field.neighbours(spot), field.second);
    let bytes = field.bytes_mut();
    for to in [spot, up, left, right, down] {
        let byte = &mut bytes[to as usize];
        // One comparison rules out walls, which wrap to 0, and most other cells.
        if byte.wrapping_add(1) <= 2 * cooled + 2 {
            continue;
        }
        debug_assert_ne!(*byte, WALL);
        if *byte & INDOORS != 0 {
            *byte = 2 * cooled + INDOORS;
            labels.push(Label { spot: to, discomfort: cooled });
            observer.arrive(to, second, cooled)?;
        } else if heated < *byte / 2 {
            *byte = 2 * heated;
            labels.push(Label { spot: to, discomfort: heated });
        }
    }
    Ok(())
}
