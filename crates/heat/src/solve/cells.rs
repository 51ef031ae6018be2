//! The search for a thin frontier: a queue of the cells that have just improved.

use std::ops::Range;

use gridio::{OutOfMemory, memory};

use super::budget::PER_VISIT;
use super::grid::{CellIndex, DiscomfortGrid, INDOORS, UNREACHED, Visit};
use super::{Observer, rest};

#[derive(Debug, Default)]
pub(super) struct CellFront {
    pub visits: Vec<Visit>,
    /// The visits of one call to `run`, in order of time, followed by spare room.
    queue: Vec<Visit>,
}

impl CellFront {
    /// Adds a cell, if it has been reached.
    pub fn add(&mut self, grid: &DiscomfortGrid, index: CellIndex) -> Result<(), OutOfMemory> {
        let visit = grid.discomfort(index).map(|discomfort| Visit { index, discomfort });
        visit.map_or(Ok(()), |visit| memory::push(&mut self.visits, visit))
    }

    pub fn is_empty(&self) -> bool {
        self.visits.is_empty()
    }

    /// Whether there are at least `thick` visits for each tile that has any.
    pub fn is_thick(&mut self, thick: f64) -> bool {
        self.visits.sort_unstable_by_key(|visit| visit.index);
        let tiles = self.visits.chunk_by(|a, b| a.index / 64 == b.index / 64).count();
        tiles > 0 && self.visits.len() as f64 >= thick * tiles as f64
    }

    /// Advances second by second, until the search ends or about `burst` cells have been visited.
    pub fn run(
        &mut self,
        grid: &mut DiscomfortGrid,
        observer: &mut impl Observer,
        burst: usize,
    ) -> Result<(), OutOfMemory> {
        let (mut first, mut end) = (0, self.visits.len());
        // A second starts only if the queue has room for five new visits from each current one. The
        // second term gives a large frontier room for several seconds.
        let room = 5 * burst + 32 * end;
        if self.queue.len() < room {
            memory::fill(&mut self.queue, room, Visit::default())?;
        }
        let queue = &mut self.queue[..room];
        queue[..end].copy_from_slice(&self.visits);
        while first < end && end + 5 * (end - first) <= room && !grid.is_goal_reached() {
            let before;
            (before, first, end) = spread(queue, first..end, grid, observer)?;
            let (before, now) = queue[before..end].split_at_mut(first - before);
            rest::skip(before, now, grid);
        }
        grid.work = grid.work.saturating_add(PER_VISIT * first);
        self.visits.clear();
        self.visits.try_reserve(end - first)?;
        self.visits.extend_from_slice(&queue[first..end]);
        Ok(())
    }
}

/// Runs the breadth-first search from `queue[front]`. It stops at the goal, at a possible rest, or
/// when the queue is empty or full. Returns the bounds of the last two seconds' visits.
#[inline(never)]
fn spread(
    queue: &mut [Visit],
    front: Range<usize>,
    grid: &mut DiscomfortGrid,
    observer: &mut impl Observer,
) -> Result<(usize, usize, usize), OutOfMemory> {
    let cooling = grid.cooling;
    let heating = grid.heating;
    let goal = grid.goal;
    let mut second = grid.second;
    let Range { start: mut first, mut end } = front;
    let (bytes, offsets) = grid.split();
    loop {
        second += 1;
        let mut len = end;
        for at in first..end {
            let Visit { index, discomfort } = queue[at];
            let (cooled, heated) = (discomfort.saturating_sub(cooling), discomfort + heating);
            let [up, left, right, down] = offsets.neighbours(index);
            let mut enter = |index: CellIndex| {
                let byte = &mut bytes[index as usize];
                // One comparison rules out walls, which wrap to 0, and most other cells.
                if byte.wrapping_add(1) <= 2 * cooled + 2 {
                    return Ok(());
                }
                let is_new = *byte >= UNREACHED;
                if *byte & INDOORS != 0 {
                    *byte = 2 * cooled + INDOORS;
                    queue[len] = Visit { index, discomfort: cooled };
                    len += 1;
                    observer.arrive(index, second, cooled)?;
                } else if heated < *byte / 2 {
                    *byte = 2 * heated;
                    queue[len] = Visit { index, discomfort: heated };
                    len += 1;
                }
                if is_new && *byte < UNREACHED {
                    observer.discover(index, second);
                }
                Ok::<(), OutOfMemory>(())
            };
            // This is written out, because the compiler would not unroll a loop.
            if discomfort > 0 {
                enter(index)?;
            }
            enter(up)?;
            enter(left)?;
            enter(right)?;
            enter(down)?;
        }
        if len == end
            || len + 5 * (len - end) > queue.len()
            || bytes[goal as usize] < UNREACHED
            || rest::may_be_resting(queue, [first, end, len], second, cooling)
        {
            grid.second = second;
            return Ok((first, end, len));
        }
        (first, end) = (end, len);
    }
}
