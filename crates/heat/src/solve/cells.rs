//! A thin frontier: a queue of the cells that have just improved.

use std::ops::Range;

use gridio::{OutOfMemory, memory};

use super::field::{Field, INDOORS, Spot, UNREACHED};
use super::{Observer, rest};

/// A cell that was reached with this discomfort. The cell may since have improved again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Label {
    pub spot: Spot,
    pub discomfort: u8,
}

#[derive(Debug, Default)]
pub(super) struct CellFront {
    pub labels: Vec<Label>,
    /// A burst's labels, second after second, and spare room.
    queue: Vec<Label>,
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

    /// Whether there are at least `thick` labels for each tile that has any.
    pub fn is_thick(&mut self, thick: usize) -> bool {
        self.labels.sort_unstable_by_key(|label| label.spot);
        let tiles = self.labels.chunk_by(|a, b| a.spot / 64 == b.spot / 64).count();
        tiles > 0 && self.labels.len() >= thick * tiles
    }

    /// Searches whole seconds until the search is over, or it has done `burst` work and enough
    /// more to make a look at the frontier cheap.
    pub fn run(
        &mut self,
        field: &mut Field,
        observer: &mut impl Observer,
        burst: usize,
    ) -> Result<(), OutOfMemory> {
        let (mut first, mut end) = (0, self.labels.len());
        // No second starts unless there is room for five new labels from each. The second term
        // leaves a large frontier several seconds too.
        let room = 5 * burst + 32 * end;
        if self.queue.len() < room {
            memory::fill(&mut self.queue, room, Label::default())?;
        }
        let queue = &mut self.queue[..room];
        queue[..end].copy_from_slice(&self.labels);
        while first < end && end + 5 * (end - first) <= room && !field.is_goal_reached() {
            let before;
            (before, first, end) = spread(queue, first..end, field, observer)?;
            let (before, now) = queue[before..end].split_at_mut(first - before);
            rest::skip(before, now, field);
        }
        self.labels.clear();
        self.labels.try_reserve(end - first)?;
        self.labels.extend_from_slice(&queue[first..end]);
        Ok(())
    }
}

/// Searches from the labels `front` of `queue`, adding to it, until something needs attention.
/// Returns where the last two seconds' labels start, and where they end.
#[inline(never)]
fn spread(
    queue: &mut [Label],
    front: Range<usize>,
    field: &mut Field,
    observer: &mut impl Observer,
) -> Result<(usize, usize, usize), OutOfMemory> {
    let cooling = field.cooling;
    let heating = field.heating;
    let goal = field.goal;
    let mut second = field.second;
    let Range { start: mut first, mut end } = front;
    let (bytes, compass) = field.split();
    loop {
        second += 1;
        let mut len = end;
        for index in first..end {
            let Label { spot, discomfort } = queue[index];
            let (cooled, heated) = (discomfort.saturating_sub(cooling), discomfort + heating);
            let [up, left, right, down] = compass.neighbours(spot);
            let mut visit = |spot: Spot| {
                let byte = &mut bytes[spot as usize];
                // One comparison rules out walls, which wrap to 0, and most other cells.
                if byte.wrapping_add(1) <= 2 * cooled + 2 {
                    return Ok(());
                }
                let is_new = *byte >= UNREACHED;
                if *byte & INDOORS != 0 {
                    *byte = 2 * cooled + INDOORS;
                    queue[len] = Label { spot, discomfort: cooled };
                    len += 1;
                    observer.arrive(spot, second, cooled)?;
                } else if heated < *byte / 2 {
                    *byte = 2 * heated;
                    queue[len] = Label { spot, discomfort: heated };
                    len += 1;
                }
                if is_new && *byte < UNREACHED {
                    observer.discover(spot, second);
                }
                Ok::<(), OutOfMemory>(())
            };
            // As a loop, this would not be unrolled.
            if discomfort > 0 {
                visit(spot)?;
            }
            visit(up)?;
            visit(left)?;
            visit(right)?;
            visit(down)?;
        }
        if len == end
            || len + 5 * (len - end) > queue.len()
            || bytes[goal as usize] < UNREACHED
            || rest::may_be_resting(queue, [first, end, len], second, cooling)
        {
            field.second = second;
            return Ok((first, end, len));
        }
        (first, end) = (end, len);
    }
}
