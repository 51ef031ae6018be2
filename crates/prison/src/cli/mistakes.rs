//! Wrong solvers: three plain searches on a padded map, with one thing amiss in each.

use std::collections::VecDeque;

use gridcli::suite::{Guess, Mistake, orders};

use crate::{Map, Terrain};

pub(super) const ALL: &[Mistake<Map>] = &[
    Mistake {
        id: "sum-of-escapes",
        sentence: "it adds the two prisoners' separate costs, so a door that they share counts twice.",
        variants: 1,
        solve: |map, _| Guess::exactly(Yard::new(map).escapes().iter().sum::<i32>()),
    },
    Mistake {
        id: "meets-only-on-doors",
        sentence: "it lets the three routes meet only on a door, but they can also meet on floor or outside.",
        // With no door to meet on, it prints its infinity or else 0.
        variants: 2,
        solve: |map, variant| {
            let yard = Yard::new(map);
            match yard.best(&yard.searches(), |sum, is_door| is_door.then_some(sum? - 2)) {
                Guess::Infinity if variant == 1 => Guess::exactly(0),
                guess => guess,
            }
        },
    },
    Mistake {
        id: "sealed-room",
        sentence: "it sums over cells that no search reached, whose distances are still -1.",
        variants: 1,
        solve: |map, _| {
            let yard = Yard::new(map);
            yard.best(&yard.searches(), |sum, is_door| counted_once(sum.or(Some(-3)), is_door))
        },
    },
    Mistake {
        id: "skips-last-column",
        sentence: "it does not see a prisoner in the last column, so that search is left out of the sum.",
        variants: 1,
        solve: |map, _| {
            let yard = Yard::new(map);
            let is_seen = [true]
                .into_iter()
                .chain(map.prisoners().map(|cell| cell.x + 1 < map.size().width()));
            let seen: Vec<_> = yard
                .searches()
                .into_iter()
                .zip(is_seen)
                .filter_map(|(search, seen)| seen.then_some(search))
                .collect();
            yard.best(&seen, counted_once)
        },
    },
    Mistake {
        id: "first-visit-wins",
        sentence: "it fixes a cell's count on the first visit of a plain queue, but a longer way can have fewer doors.",
        variants: 24,
        solve: |map, order| {
            let yard = Yard::new(map);
            yard.best(
                &yard.sources.map(|source| yard.search(source, Queue::Plain { order })),
                counted_once,
            )
        },
    },
    Mistake {
        id: "overcounts-meeting-door",
        sentence: "where the three routes meet on a door, it counts that door more than once or passes it over.",
        // Few maps tell these apart, so they share a name that is true of each.
        variants: 3,
        solve: |map, variant| {
            let yard = Yard::new(map);
            let refund = [Some(0), Some(1), None][variant];
            yard.best(
                &yard.searches(),
                |sum, is_door| if is_door { Some(sum? - refund?) } else { sum },
            )
        },
    },
    Mistake {
        id: "max-of-escapes",
        sentence: "it takes the larger of the prisoners' separate costs, but the other may need doors too.",
        variants: 1,
        solve: |map, _| Guess::exactly(Yard::new(map).escapes().into_iter().fold(0, i32::max)),
    },
];

fn counted_once(sum: Option<i32>, is_door: bool) -> Option<i32> {
    Some(sum? - 2 * i32::from(is_door))
}

#[derive(Clone, Copy)]
enum Queue {
    /// Floor goes to the front and doors to the back, which is right.
    DoubleEnded,
    /// With the neighbours in this one of their 24 orders.
    Plain { order: usize },
}

/// For each cell, the doors on the way to it.
type Counts = Vec<Option<i32>>;

/// The map with a ring of floor around it.
struct Yard {
    width: i32,
    height: i32,
    terrain: Vec<Terrain>,
    /// The top left corner, and the prisoners.
    sources: [usize; 3],
}

impl Yard {
    fn new(map: &Map) -> Self {
        let (width, height) = (map.size().width() + 2, map.size().height() + 2);
        let at = |index: u32| {
            map.terrain(((index % width).wrapping_sub(1), (index / width).wrapping_sub(1)))
        };
        let terrain =
            (0..width * height).map(|index| at(index).unwrap_or(Terrain::Floor)).collect();
        let [first, second] =
            map.prisoners().map(|cell| ((cell.y + 1) * width + cell.x + 1) as usize);
        Self { width: width as i32, height: height as i32, terrain, sources: [0, first, second] }
    }

    fn search(&self, source: usize, queue: Queue) -> Counts {
        let order = if let Queue::Plain { order } = queue { order } else { 0 };
        let mut counts = vec![None; self.terrain.len()];
        let mut pending = VecDeque::from([(source, 0)]);
        counts[source] = Some(0);
        while let Some((from, count)) = pending.pop_front() {
            for (dx, dy) in orders([(0, -1), (-1, 0), (1, 0), (0, 1)], order) {
                let (x, y) = (from as i32 % self.width + dx, from as i32 / self.width + dy);
                let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
                let to = (y * self.width + x) as usize;
                if is_inside && self.terrain[to] != Terrain::Wall && counts[to].is_none() {
                    let toll = i32::from(self.terrain[to] == Terrain::Door);
                    counts[to] = Some(count + toll);
                    match (queue, toll) {
                        (Queue::DoubleEnded, 0) => pending.push_front((to, count)),
                        _ => pending.push_back((to, count + toll)),
                    }
                }
            }
        }
        counts
    }

    fn searches(&self) -> [Counts; 3] {
        self.sources.map(|source| self.search(source, Queue::DoubleEnded))
    }

    /// Each prisoner's cost alone.
    fn escapes(&self) -> [i32; 2] {
        let from_outside = self.search(self.sources[0], Queue::DoubleEnded);
        [1, 2].map(|prisoner| from_outside[self.sources[prisoner]].unwrap_or(0))
    }

    /// The least `cost` of a cell that is no wall, given its sum over `searches` and if it is a door.
    fn best(&self, searches: &[Counts], cost: impl Fn(Option<i32>, bool) -> Option<i32>) -> Guess {
        let open =
            self.terrain.iter().enumerate().filter(|&(_, &terrain)| terrain != Terrain::Wall);
        let costs = open.filter_map(|(cell, &terrain)| {
            cost(searches.iter().map(|counts| counts[cell]).sum(), terrain == Terrain::Door)
        });
        costs.min().map_or(Guess::Infinity, Guess::exactly)
    }
}
