//! A search that reaches cells in order of the doors that they take, a tile at a time.

use gridio::{OutOfMemory, memory};

use super::board::{Bits, Board, Patch, steps_across, steps_within};

#[derive(Clone, Copy, Debug, Default)]
struct TileState {
    unseen: Bits,
    /// Seen, but not yet spread from: floor for this level, and doors for the next.
    waiting: Bits,
}

/// Callbacks from a flood. A cell's *level* is the fewest doors on a way to it, its own included.
pub(super) trait Visitor {
    fn visit(&mut self, level: u32, patch: Patch) -> Result<(), OutOfMemory>;

    /// Whether the flood should go on to this level.
    fn wants(&self, level: u32) -> bool;
}

#[derive(Debug, Default)]
pub(super) struct Flood {
    states: Vec<TileState>,
    /// The tiles to spread from on this level, each with the doors there that it starts from.
    current: Vec<Patch>,
    /// The tiles with doors waiting.
    upcoming: Vec<usize>,
}

impl Flood {
    /// Floods from `sources` until `visitor` wants no more or nothing is left.
    pub fn run(
        &mut self,
        board: &Board,
        sources: impl Iterator<Item = Patch>,
        visitor: &mut impl Visitor,
    ) -> Result<(), OutOfMemory> {
        self.current.clear();
        self.upcoming.clear();
        self.states.clear();
        self.states.try_reserve_exact(board.tiles.len())?;
        self.states
            .extend(board.tiles.iter().map(|tile| TileState { unseen: tile.open, waiting: 0 }));
        for source in sources {
            self.reach(board, source)?;
        }
        for level in 0.. {
            let mut next = 0;
            while let Some(&start) = self.current.get(next) {
                visitor.visit(level, self.spread(board, start)?)?;
                next += 1;
            }
            if self.upcoming.is_empty() || !visitor.wants(level + 1) {
                break;
            }
            self.current.clear();
            self.current.try_reserve(self.upcoming.len())?;
            self.current.extend(
                self.upcoming.iter().map(|&tile| Patch {
                    tile,
                    bits: std::mem::take(&mut self.states[tile].waiting),
                }),
            );
            self.upcoming.clear();
        }
        Ok(())
    }

    /// Flood-fills one tile's floor from `start` and from its waiting cells, and offers the cells
    /// around to the next level or tile. Returns the cells that were filled.
    #[inline(always)]
    fn spread(&mut self, board: &Board, Patch { tile, bits }: Patch) -> Result<Patch, OutOfMemory> {
        let state = &mut self.states[tile];
        let doors = board.tiles[tile].doors;
        let mut filled = bits | state.waiting & !doors;
        let floor = state.unseen & !doors;
        let rim = loop {
            let [up, left, right, down] = steps_within(filled);
            let rim = (up | left | right | down) & !filled;
            if rim & floor == 0 {
                break rim;
            }
            filled |= rim & floor;
        };
        state.waiting &= doors;
        state.unseen &= !filled;
        self.reach(board, Patch { tile, bits: rim })?;
        for (tile, bits) in board.neighbours(tile).into_iter().zip(steps_across(filled)) {
            self.reach(board, Patch { tile, bits })?;
        }
        Ok(Patch { tile, bits: filled })
    }

    /// Marks a patch's unseen cells as waiting. Its tile is queued only once.
    #[inline(always)]
    fn reach(&mut self, board: &Board, Patch { tile, bits }: Patch) -> Result<(), OutOfMemory> {
        let state = &mut self.states[tile];
        let new = bits & state.unseen;
        let waiting = state.waiting;
        if new != 0 {
            *state = TileState { unseen: state.unseen ^ new, waiting: waiting | new };
            let doors = board.tiles[tile].doors;
            if (new & !doors != 0) & (waiting & !doors == 0) {
                memory::push(&mut self.current, Patch { tile, bits: 0 })?;
            }
            if (new & doors != 0) & (waiting & doors == 0) {
                memory::push(&mut self.upcoming, tile)?;
            }
        }
        Ok(())
    }
}
