//! The best plain algorithm for each problem, as a strong contestant would write it: on flat arrays
//! with a border, so that no step needs a range check.

use std::collections::VecDeque;
use std::mem;

use gridio::{Cell, Size};

/// A map's cells row by row, inside a border two cells thick.
struct Flat<T> {
    cells: Vec<T>,
    stride: usize,
}

impl<T: Copy> Flat<T> {
    fn new(size: Size, border: T, value: impl Fn(Cell) -> T) -> Self {
        let stride = size.width() as usize + 4;
        let mut cells = vec![border; stride * (size.height() as usize + 4)];
        for (y, row) in (0..size.height()).zip(cells.chunks_mut(stride).skip(2)) {
            (0..size.width())
                .zip(&mut row[2..])
                .for_each(|(x, slot)| *slot = value(Cell::new(x, y)));
        }
        Self { cells, stride }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y as usize + 2) * self.stride + cell.x as usize + 2
    }

    fn around(&self, index: usize) -> [usize; 4] {
        [index - self.stride, index - 1, index + 1, index + self.stride]
    }
}

/// Queue-based Bellman-Ford with Tarjan's subtree disassembly.
pub fn graveyard(map: &graveyard::Map) -> String {
    const GRASS: u32 = u32::MAX;
    const STONE: u32 = u32::MAX - 1;
    let ground = |cell| if map.gravestones().contains(cell) { STONE } else { GRASS };
    // Any other value is the number of a hole.
    let mut flat = Flat::new(map.size(), STONE, ground);
    for (hole, number) in map.holes().iter().zip(0..) {
        let index = flat.index(hole.from);
        flat.cells[index] = number;
    }
    let (entrance, exit) = (flat.index(map.entrance()), flat.index(map.exit()));
    let mut tree = Preorder::new(flat.cells.len(), entrance);
    while let Some(from) = tree.queue.pop_front().map(|index| index as usize) {
        let node = &mut tree.nodes[from];
        node.is_queued = false;
        let time = node.time;
        let closes_cycle = match flat.cells[from] {
            _ if node.depth == 0 || from == exit => false,
            GRASS => (flat.around(from).into_iter())
                .any(|to| flat.cells[to] != STONE && tree.relax(from, to, time + 1)),
            number => {
                let hole = map.holes()[number as usize];
                tree.relax(from, flat.index(hole.to), time + i64::from(hole.time))
            }
        };
        if closes_cycle {
            return "Never".into();
        }
    }
    let time = tree.nodes[exit].time;
    if time == i64::MAX { "Impossible".into() } else { time.to_string() }
}

/// The tree of best routes, as a list in which each cell's descendants follow it.
struct Preorder {
    nodes: Vec<Node>,
    queue: VecDeque<u32>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    time: i64,
    before: u32,
    after: u32,
    /// 0 for a cell that is not in the tree, such as cell 0, which ends the list.
    depth: u32,
    is_queued: bool,
}

impl Preorder {
    fn new(len: usize, root: usize) -> Self {
        let mut nodes = vec![Node { time: i64::MAX, ..Node::default() }; len];
        nodes[root] = Node { depth: 1, ..Node::default() };
        Self { nodes, queue: [root as u32].into() }
    }

    /// Offers `time` to `to`. Returns whether that closes a negative cycle.
    #[inline(always)]
    fn relax(&mut self, from: usize, to: usize, time: i64) -> bool {
        let old = self.nodes[to];
        if time >= old.time {
            return false;
        }
        if old.depth > 0 {
            let mut member = to;
            while member == to || self.nodes[member].depth > old.depth {
                if member == from {
                    return true;
                }
                self.nodes[member].depth = 0;
                member = self.nodes[member].after as usize;
            }
            self.nodes[old.before as usize].after = member as u32;
            self.nodes[member].before = old.before;
        }
        let after = mem::replace(&mut self.nodes[from].after, to as u32);
        self.nodes[after as usize].before = to as u32;
        let depth = self.nodes[from].depth + 1;
        self.nodes[to] = Node { time, before: from as u32, after, depth, is_queued: true };
        if !old.is_queued {
            self.queue.push_back(to as u32);
        }
        false
    }
}

/// Breadth-first search, which enters a cell again only with less discomfort.
pub fn heat(map: &heat::Map) -> String {
    let heat::Weather { cooling, heating } = map.weather();
    // What entering the cell adds, and the least discomfort there. Nothing is under a wall's 0.
    let mut flat = Flat::new(map.size(), (0_i8, 0_u8), |cell| match map.terrain(cell) {
        Some(heat::Terrain::Indoors) => (-(cooling.min(100) as i8), 100),
        Some(heat::Terrain::Outdoors) => (heating.min(100) as i8, 100),
        _ => (0, 0),
    });
    let (start, goal) = (flat.index(map.start()), flat.index(map.goal()));
    flat.cells[start].1 = 0;
    let (mut front, mut next, mut second) = (vec![(start as u32, 0_u8)], Vec::new(), 0_u64);
    while !front.is_empty() && flat.cells[goal].1 == 100 {
        second += 1;
        for (from, before) in front.drain(..) {
            let [up, left, right, down] = flat.around(from as usize);
            for to in [up, left, from as usize, right, down] {
                let (change, least) = &mut flat.cells[to];
                let after = before.saturating_add_signed(*change);
                if after < *least {
                    *least = after;
                    next.push((to as u32, after));
                }
            }
        }
        mem::swap(&mut front, &mut next);
    }
    if flat.cells[goal].1 < 100 { second.to_string() } else { "-1".into() }
}

/// Three 0-1 breadth-first searches.
pub fn prison(map: &prison::Map) -> String {
    use prison::Terrain::{Door, Floor, Wall};
    let mut flat = Flat::new(map.size(), Floor, |cell| map.terrain(cell).unwrap_or(Wall));
    // The inner ring of the border is the outside, and the outer ring a wall around it.
    let (stride, len) = (flat.stride, flat.cells.len());
    let sides = (0..len).step_by(stride).flat_map(|row| [row, row + stride - 1]);
    sides.chain(0..stride).chain(len - stride..len).for_each(|index| flat.cells[index] = Wall);
    let [one, other] = map.prisoners().map(|cell| flat.index(cell));
    let [one, other, outside] = [one, other, stride + 1].map(|start| {
        let mut doors = vec![u32::MAX; len];
        doors[start] = 0;
        let mut queue = VecDeque::from([start as u32]);
        while let Some(from) = queue.pop_front().map(|index| index as usize) {
            for to in flat.around(from) {
                if flat.cells[to] == Wall || doors[to] != u32::MAX {
                    continue;
                }
                doors[to] = doors[from] + u32::from(flat.cells[to] == Door);
                match flat.cells[to] {
                    Door => queue.push_back(to as u32),
                    _ => queue.push_front(to as u32),
                }
            }
        }
        doors
    });
    let sums = (0..len).filter(|&at| one[at].max(other[at]).max(outside[at]) != u32::MAX);
    let least =
        sums.map(|at| one[at] + other[at] + outside[at] - 2 * u32::from(flat.cells[at] == Door));
    least.min().map_or("none".into(), |doors| doors.to_string())
}
