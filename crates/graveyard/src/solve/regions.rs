//! The regions that gravestones wall off, ranked so that holes lead to higher ranks.
//!
//! The ranks are a reverse postorder of the graph of regions and holes: a topological order if
//! that has no cycle, and otherwise one that only the holes which close a cycle go against. They
//! affect nothing but speed. A graph library would abort where memory is refused, so none is used.
//! See <https://en.wikipedia.org/wiki/Topological_sorting#Depth-first_search>.

use gridio::{OutOfMemory, memory};

use super::layout::{CellIndex, Layout};
use super::sparse::{SparseTable, set_bits};
use crate::Map;

/// The default gives every cell the same rank.
#[derive(Debug, Default)]
pub(super) struct Ranks {
    /// By the first cell of each run of open cells along a row.
    runs: SparseTable<u32>,
}

impl Ranks {
    /// `None` if no hole leads from one region to another.
    pub fn new(map: &Map) -> Result<Option<Self>, OutOfMemory> {
        if map.gravestones().iter().next().is_none() {
            return Ok(None);
        }
        let layout = Layout::new(map.size());
        let (mut runs, count) = number_regions(map, layout)?;
        if count == 1 {
            return Ok(None);
        }
        let mut graph = Graph::new(count)?;
        for hole in map.holes() {
            let [from, to] = [hole.from, hole.to].map(|cell| runs[layout.index(cell)]);
            if from != to {
                graph.add(from, to)?;
            }
        }
        if graph.edges.is_empty() {
            return Ok(None);
        }
        let ranks = graph.reverse_postorder()?;
        runs.values.iter_mut().for_each(|region| *region = ranks[*region as usize]);
        Ok(Some(Self { runs }))
    }

    #[inline]
    pub fn of(&self, index: CellIndex) -> u32 {
        if self.runs.values.is_empty() { 0 } else { self.runs[index] }
    }
}

/// The region of each run, numbered from the entrance's 0, and how many there are. This is
/// union-find on runs, which is far quicker than a flood of cells.
fn number_regions(map: &Map, layout: Layout) -> Result<(SparseTable<u32>, u32), OutOfMemory> {
    let mut closed = memory::zeroed::<u64>(layout.len.div_ceil(64))?;
    let padding = layout.len as CellIndex..64 * closed.len() as CellIndex;
    let mut close = |index: CellIndex| closed[index as usize / 64] |= 1 << (index % 64);
    padding.for_each(&mut close);
    layout.for_border(&mut close);
    map.gravestones().iter().for_each(|cell| close(layout.index(cell)));
    let open = |word: usize| closed.get(word).map_or(0, |closed| !closed);
    let words = 0..closed.len();

    let mut runs = SparseTable::default();
    runs.reset(layout.len, run_starts(words.clone().map(open)))?;
    runs.values.iter_mut().zip(0..).for_each(|(parent, run)| *parent = run);
    let (skip, shift) = (layout.stride as usize / 64, layout.stride % 64);
    let open_below = |word: usize| {
        ((u128::from(open(word + skip + 1)) << 64 | u128::from(open(word + skip))) >> shift) as u64
    };
    run_starts(words.map(|word| open(word) & open_below(word))).for_each(|index| {
        let [upper, lower] = [index, index + layout.stride].map(|index| runs.position(index));
        unite(&mut runs.values, upper, lower);
    });

    // A parent comes before its children, so it has its number by the time that they ask.
    let mut count = 0;
    for run in 0..runs.values.len() {
        let parent = runs.values[run] as usize;
        runs.values[run] = if parent == run { count } else { runs.values[parent] };
        count += u32::from(parent == run);
    }
    Ok((runs, count))
}

/// The set bits that follow a clear one.
fn run_starts(words: impl Iterator<Item = u64>) -> impl Iterator<Item = CellIndex> {
    let mut carry = 0;
    set_bits(words.map(move |word| {
        let starts = word & !(word << 1 | carry);
        carry = word >> 63;
        starts
    }))
}

/// Rem's union, which splices the two paths as it climbs them. See Patwary, Blair and Manne,
/// *Experiments on union-find algorithms for the disjoint-set data structure* (2010).
#[inline]
fn unite(parents: &mut [u32], mut a: usize, mut b: usize) {
    while parents[a] != parents[b] {
        if parents[a] < parents[b] {
            (a, b) = (b, a);
        }
        let parent = parents[a] as usize;
        parents[a] = parents[b];
        a = parent;
    }
}

/// Adjacency lists, linked through one vector.
struct Graph {
    first_edges: Vec<Option<u32>>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    next: Option<u32>,
}

impl Graph {
    fn new(nodes: u32) -> Result<Self, OutOfMemory> {
        let mut first_edges = Vec::new();
        memory::fill(&mut first_edges, nodes as usize, None)?;
        Ok(Self { first_edges, edges: Vec::new() })
    }

    fn add(&mut self, from: u32, to: u32) -> Result<(), OutOfMemory> {
        let next = self.first_edges[from as usize].replace(self.edges.len() as u32);
        memory::push(&mut self.edges, Edge { to, next })
    }

    /// Each node's place, from 1, by a depth-first search from node 0. Those out of reach get 0.
    fn reverse_postorder(mut self) -> Result<Vec<u32>, OutOfMemory> {
        const ON_PATH: u32 = u32::MAX;
        let mut places = memory::zeroed(self.first_edges.len())?;
        let mut last_free = places.len() as u32;
        let mut path = vec![0_u32];
        places[0] = ON_PATH;
        while let Some(&node) = path.last() {
            let unexplored = &mut self.first_edges[node as usize];
            if let Some(Edge { to, next }) = unexplored.map(|edge| self.edges[edge as usize]) {
                *unexplored = next;
                if places[to as usize] == 0 {
                    places[to as usize] = ON_PATH;
                    memory::push(&mut path, to)?;
                }
            } else {
                places[node as usize] = last_free;
                last_free -= 1;
                path.pop();
            }
        }
        Ok(places)
    }
}
