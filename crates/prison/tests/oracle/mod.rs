//! Two naive solvers that share nothing with the real one. `None` means that a prisoner is trapped.

use prison::{Map, Terrain};

type Point = (i32, i32);

/// The map with a ring of open ground around it.
fn terrain(map: &Map, (x, y): Point) -> Terrain {
    let (width, height) = (map.size().width() as i32, map.size().height() as i32);
    let is_near = (-1..=width).contains(&x) && (-1..=height).contains(&y);
    map.terrain((x as u32, y as u32)).unwrap_or(if is_near {
        Terrain::Floor
    } else {
        Terrain::Wall
    })
}

fn points(map: &Map) -> impl Iterator<Item = Point> {
    (-1..=map.size().height() as i32)
        .flat_map(|y| (-1..=map.size().width() as i32).map(move |x| (x, y)))
}

fn index(map: &Map, (x, y): Point) -> usize {
    ((y + 1) * (map.size().width() as i32 + 2) + x + 1) as usize
}

fn prisoners(map: &Map) -> [Point; 2] {
    map.prisoners().map(|cell| (cell.x as i32, cell.y as i32))
}

/// The least total `toll` from `source` to each point, by correcting until nothing changes.
fn costs(map: &Map, source: Point, toll: impl Fn(Point) -> Option<u32>) -> Vec<Option<u32>> {
    let mut costs = vec![None; points(map).count()];
    let mut pending = std::collections::VecDeque::from([(source, 0)]);
    while let Some(((x, y), cost)) = pending.pop_front() {
        if costs[index(map, (x, y))].is_none_or(|known| cost < known) {
            costs[index(map, (x, y))] = Some(cost);
            let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            pending.extend(around.into_iter().filter_map(|to| Some((to, cost + toll(to)?))));
        }
    }
    costs
}

/// The rules as written: the smallest set of doors that lets both out.
pub fn by_subsets(map: &Map) -> Option<u32> {
    let doors: Vec<_> = points(map).filter(|&point| terrain(map, point) == Terrain::Door).collect();
    let mut subsets: Vec<u32> = (0..1 << doors.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    let frees_both = |subset: &u32| {
        let is_open = |point| match doors.iter().position(|&door| door == point) {
            Some(door) => subset >> door & 1 == 1,
            None => terrain(map, point) == Terrain::Floor,
        };
        let reached = costs(map, (-1, -1), |point| is_open(point).then_some(0));
        prisoners(map).iter().all(|&prisoner| reached[index(map, prisoner)].is_some())
    };
    subsets.into_iter().find(frees_both).map(u32::count_ones)
}

fn toll(map: &Map, point: Point) -> Option<u32> {
    match terrain(map, point) {
        Terrain::Floor => Some(0),
        Terrain::Door => Some(1),
        Terrain::Wall => None,
    }
}

fn searches(map: &Map) -> [Vec<Option<u32>>; 3] {
    let [first, second] = prisoners(map);
    [first, second, (-1, -1)].map(|source| costs(map, source, |point| toll(map, point)))
}

/// From each prisoner and from outside, in reading order.
pub fn distances(map: &Map) -> [Vec<Option<u32>>; 3] {
    let on_map = || map.size().cells().map(|cell| index(map, (cell.x as i32, cell.y as i32)));
    searches(map).map(|costs| on_map().map(|index| costs[index]).collect())
}

/// Three whole searches, summed on every cell.
pub fn by_searches(map: &Map) -> Option<u32> {
    let searches = searches(map);
    let total = |point| {
        let sum: Option<u32> = searches.iter().map(|costs| costs[index(map, point)]).sum();
        Some(sum? - 2 * toll(map, point)?)
    };
    points(map).filter_map(total).min()
}
