//! The tiles that have been offered better times, and which of them to visit next.

use std::collections::{BinaryHeap, VecDeque};

use gridio::{OutOfMemory, memory};

/// A tile's position in the [`Layout`](super::layout::Layout).
pub(super) type TileIndex = u32;

/// In the greedy order, the most visits to one tile in each round. The cap keeps Bellman-Ford's
/// worst-case bound. More visits would be wasted on times that improve again later.
const VISITS_PER_ROUND: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    /// Revisit old tiles before any new tile. Each of the two groups is a FIFO queue.
    #[default]
    SeenFirst,
    /// Visit the tile whose time can improve the most. This order works in rounds.
    GreatestGain,
}

#[derive(Clone, Copy, Debug, Default)]
struct Status {
    visits: u32,
    is_waiting: bool,
}

/// A gain and its tile as one number, which the heap compares with no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u128);

impl Offer {
    fn new(gain: u64, tile: TileIndex) -> Self {
        Self(u128::from(gain) << 64 | u128::from(tile))
    }

    fn parts(self) -> (u64, TileIndex) {
        ((self.0 >> 64) as u64, self.0 as TileIndex)
    }
}

#[derive(Debug, Default)]
pub(super) struct Agenda {
    order: Order,
    tiles: Vec<Status>,
    /// The queues of [`Order::SeenFirst`].
    new: VecDeque<TileIndex>,
    seen: VecDeque<TileIndex>,
    /// If more new tiles than this are waiting, the two queues merge. Holes have then opened up the
    /// whole map, and always preferring seen tiles would starve the new ones.
    most_new: usize,
    has_one_queue: bool,
    /// How much each waiting tile can improve. The heap may also hold outdated values.
    gains: Vec<u64>,
    heap: BinaryHeap<Offer>,
    /// Tiles that have had `most_visits`, and so wait for the next round.
    deferred: Vec<TileIndex>,
    most_visits: u32,
}

impl Agenda {
    /// Empties the agenda, and adds the entrance's tile.
    pub fn reset(&mut self, order: Order, tiles: usize) -> Result<(), OutOfMemory> {
        (self.order, self.most_visits) = (order, 0);
        memory::fill(&mut self.tiles, tiles, Status::default())?;
        memory::fill(&mut self.gains, if order == Order::GreatestGain { tiles } else { 0 }, 0)?;
        (self.most_new, self.has_one_queue) = (16 + tiles / 4, false);
        self.heap.clear();
        self.deferred.clear();
        for queue in [&mut self.new, &mut self.seen] {
            queue.clear();
            queue.try_reserve(tiles)?;
        }
        self.wake(0, || 1)
    }

    /// Adds `tile` to the agenda. `gain` is how much one of its cells has improved.
    #[inline(always)]
    pub fn wake(&mut self, tile: TileIndex, gain: impl FnOnce() -> u64) -> Result<(), OutOfMemory> {
        if self.order == Order::GreatestGain {
            return self.offer(tile, gain());
        }
        let status = &mut self.tiles[tile as usize];
        if !status.is_waiting {
            status.is_waiting = true;
            self.has_one_queue |= self.new.len() > self.most_new;
            let goes_first = status.visits > 0 && !self.has_one_queue;
            if goes_first { &mut self.seen } else { &mut self.new }.push_back(tile);
        }
        Ok(())
    }

    fn offer(&mut self, tile: TileIndex, gain: u64) -> Result<(), OutOfMemory> {
        let known = self.gains[tile as usize];
        if gain > known {
            self.gains[tile as usize] = gain;
            if self.may_visit(tile) {
                self.heap.try_reserve(1)?;
                self.heap.push(Offer::new(gain, tile));
            } else if known == 0 {
                memory::push(&mut self.deferred, tile)?;
            }
        }
        Ok(())
    }

    /// Whether `tile` has visits left in this round. If not, it waits in `deferred`, not the heap.
    fn may_visit(&self, tile: TileIndex) -> bool {
        self.tiles[tile as usize].visits < self.most_visits
    }

    /// How often `tile` has been visited.
    #[inline(always)]
    pub fn visits(&self, tile: TileIndex) -> usize {
        self.tiles[tile as usize].visits as usize
    }

    /// The tile to visit.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<TileIndex>, OutOfMemory> {
        let tile = match self.order {
            Order::SeenFirst => self.seen.pop_front().or_else(|| self.new.pop_front()),
            Order::GreatestGain => self.take_greatest()?,
        };
        Ok(tile.inspect(|&tile| {
            let status = &mut self.tiles[tile as usize];
            *status = Status { visits: status.visits.saturating_add(1), is_waiting: false };
        }))
    }

    /// The tile that will probably be visited next, for prefetching.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<TileIndex> {
        self.seen.front().or(self.new.front()).copied().or(self.heap.peek().map(|it| it.parts().1))
    }

    fn take_greatest(&mut self) -> Result<Option<TileIndex>, OutOfMemory> {
        loop {
            match self.heap.pop().map(Offer::parts) {
                // A stale heap entry may match the gain of a deferred tile, so check for that too.
                Some((gain, tile)) if gain == self.gains[tile as usize] && self.may_visit(tile) => {
                    self.gains[tile as usize] = 0;
                    return Ok(Some(tile));
                }
                Some(_) => {}
                None if self.deferred.is_empty() => return Ok(None),
                None => {
                    self.most_visits = self.most_visits.saturating_add(VISITS_PER_ROUND);
                    self.heap.try_reserve(self.deferred.len())?;
                    self.heap.extend(
                        self.deferred
                            .drain(..)
                            .map(|tile| Offer::new(self.gains[tile as usize], tile)),
                    );
                }
            }
        }
    }
}
