//! The strongly connected components of a map, in topological order.
//!
//! Steps can be taken back, so a patch of connected grass always lies within one component. Tarjan's
//! algorithm therefore runs on a small graph, whose nodes are the patches and the holes. Each patch is
//! found by a flood fill that handles 64 cells at a time.

use gridio::{OutOfMemory, memory};

use super::ground::Ground;
use super::layout::CellIndex;
use super::sparse::SparseTable;
use super::tile::{Bits, set_bits};

const LEFT_COLUMN: Bits = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: Bits = LEFT_COLUMN << 7;

/// A component's place in the order. No move leads from a lower rank to a higher one.
pub(super) type Rank = u32;

/// A patch or a hole. Nodes are numbered from 1, in the order that they are found.
type Node = u32;

/// A node on the depth-first search's path.
struct Frame {
    node: Node,
    /// The lowest unfinished node that it is known to reach.
    low_link: Node,
    /// Where its part of [`Finder::edges`] starts.
    first_edge: u32,
}

struct Finder<'a> {
    ground: &'a Ground,
    /// For each hole destination, its node, or 0 if that has not been found yet.
    nodes: SparseTable<Node>,
    /// For each tile, the cells that are in a patch already.
    flooded: Vec<Bits>,
    /// The cells from which the current flood has yet to spread, by tile.
    frontier: Vec<(u32, Bits)>,
    /// A stack of the hole destinations that the nodes on the path have yet to follow.
    edges: Vec<CellIndex>,
}

/// Ranks the component of each reachable hole destination.
#[inline(always)]
pub(super) fn ranks(ground: &Ground) -> Result<SparseTable<Rank>, OutOfMemory> {
    let mut nodes = SparseTable::default();
    nodes.reset(ground.layout.tiles, ground.landings().chain([0]))?;
    let flooded = memory::zeroed(ground.layout.tiles)?;
    let mut finder = Finder { ground, nodes, flooded, frontier: Vec::new(), edges: vec![0] };
    // For each node, its component's rank, or 0 while that is unfinished.
    let mut ranks: Vec<Rank> = vec![0];
    let (mut unfinished, mut last_rank) = (Vec::new(), 0);
    let mut path = vec![Frame { node: 0, low_link: 0, first_edge: 0 }];
    while let Some(frame) = path.last_mut() {
        if finder.edges.len() > frame.first_edge as usize
            && let Some(landing) = finder.edges.pop()
        {
            match finder.nodes[landing] {
                0 => {
                    let (node, first_edge) = (ranks.len() as Node, finder.edges.len() as u32);
                    memory::push(&mut path, Frame { node, low_link: node, first_edge })?;
                    memory::push(&mut ranks, 0)?;
                    memory::push(&mut unfinished, node)?;
                    finder.explore(landing, node)?;
                }
                node if ranks[node as usize] == 0 => frame.low_link = frame.low_link.min(node),
                _ => {}
            }
            continue;
        }
        let (node, low_link) = (frame.node, frame.low_link);
        path.pop();
        if low_link == node {
            last_rank += 1;
            while let Some(member) = unfinished.pop_if(|member| *member >= node) {
                ranks[member as usize] = last_rank;
            }
        } else if let Some(parent) = path.last_mut() {
            parent.low_link = parent.low_link.min(low_link);
        }
    }
    finder.nodes.values.iter_mut().for_each(|node| *node = ranks[*node as usize]);
    Ok(finder.nodes)
}

impl Finder<'_> {
    /// Flood-fills the grass from `start` as `node`. Each hole that it touches gives an edge.
    #[inline(always)]
    fn explore(&mut self, start: CellIndex, node: Node) -> Result<(), OutOfMemory> {
        let Self { ground, nodes, flooded, frontier, edges } = self;
        nodes[start] = node;
        memory::push(frontier, (start / 64, 1 << (start % 64)))?;
        while let Some((tile, entered)) = frontier.pop() {
            let Some(flooded) = flooded.get_mut(tile as usize) else { continue };
            let grass = !ground.stops(tile) & !*flooded;
            let (mut patch, mut touched) = (0, entered);
            while touched & grass != patch {
                patch = touched & grass;
                touched |= patch << 8 | patch >> 8;
                touched |= (patch & !RIGHT_COLUMN) << 1 | (patch & !LEFT_COLUMN) >> 1;
            }
            *flooded |= patch;
            for at in set_bits(patch & nodes.keys_in(tile)) {
                nodes[64 * tile + at] = node;
            }
            for at in set_bits(touched & ground.falls.keys_in(tile)) {
                memory::push(edges, ground.falls[64 * tile + at].landing)?;
            }
            let across = ground.layout.across;
            let beyond = [
                (tile.wrapping_sub(across), patch << 56),
                (tile + across, patch >> 56),
                (tile.wrapping_sub(1), (patch & LEFT_COLUMN) << 7),
                (tile + 1, (patch & RIGHT_COLUMN) >> 7),
            ];
            frontier.try_reserve(4)?;
            frontier.extend(beyond.into_iter().filter(|&(_, cells)| cells != 0));
        }
        Ok(())
    }
}
