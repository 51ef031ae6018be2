//! Breadth-first search over every pair of cell and discomfort, and maps to try it on. It shares
//! nothing with the solver.

use std::collections::VecDeque;

#[cfg(test)]
use testkit::Rng;

use super::{Map, Obstacle, Outcome, Terrain, Weather};

/// The outcome and, if that is no time, the least discomfort on each cell in reading order.
pub fn solve(map: &Map) -> (Outcome, Vec<Option<u8>>) {
    let seconds = search(map);
    let at_goal = seconds[map.size().index(map.goal())].iter().flatten().min();
    let least =
        |levels: &[Option<u64>; 100]| (0..100).find(|&level| levels[usize::from(level)].is_some());
    (
        at_goal.map_or(Outcome::Unreachable, |&time| Outcome::Time(time)),
        seconds.iter().map(least).collect(),
    )
}

/// The first second on each cell, in reading order.
pub fn distances(map: &Map) -> Vec<Option<u64>> {
    search(map).iter().map(|levels| levels.iter().flatten().min().copied()).collect()
}

/// The first second on each cell with each discomfort.
fn search(map: &Map) -> Vec<[Option<u64>; 100]> {
    let (width, Weather { cooling, heating }) = (map.size().width(), map.weather());
    let mut seconds = vec![[None; 100]; map.size().area()];
    let mut queue = VecDeque::from([(map.start().x, map.start().y, 0_u32, 0)]);
    seconds[map.size().index(map.start())][0] = Some(0);
    while let Some((x, y, before, time)) = queue.pop_front() {
        if (x, y) == map.goal().into() {
            continue;
        }
        for (x, y) in
            [(x, y), (x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
        {
            let after = match map.terrain((x, y)) {
                Some(Terrain::Indoors) => before.saturating_sub(cooling),
                Some(Terrain::Outdoors) => before.saturating_add(heating),
                _ => continue,
            };
            if let Some(first @ None) = seconds[(y * width + x) as usize].get_mut(after as usize) {
                *first = Some(time + 1);
                queue.push_back((x, y, after, time + 1));
            }
        }
    }
    seconds
}

/// Shelters are about as frequent as the weather needs, so that both outcomes are common.
#[cfg(test)]
pub fn random_map(rng: &mut Rng, width: u32, height: u32) -> Map {
    let heating = rng.pick(&[0, 1, 2, 3, 5, 9, 11, 20, 25, 33, 49, 50, 99, 100, u32::MAX]);
    let cooling = rng.pick(&[0, 1, 1, 2, 3, 7, 30, 99, 100, 256, u32::MAX]);
    let [start, goal] = rng.two_cells(gridio::Size::new(width, height).unwrap());
    let mut map = Map::new(width, height, start, goal, Weather { cooling, heating }).unwrap();
    let walls = if width.min(height) < 3 { 0.0 } else { rng.pick(&[0.0, 0.1, 0.3, 0.4]) };
    let shelters = (f64::from(heating) / rng.pick(&[40.0, 100.0, 300.0])).min(0.9);
    for cell in map.size().cells().filter(|&cell| cell != start && cell != goal) {
        if rng.chance(walls) {
            map.set(cell, Terrain::Wall).unwrap();
        } else if rng.chance(shelters) {
            map.set(cell, Terrain::Indoors).unwrap();
        }
    }
    map
}

/// What stops a walk that has no way: with no heating, only walls can.
pub fn obstacle(map: &Map) -> Obstacle {
    let (size, mild) = (map.size(), Weather { cooling: 0, heating: 0 });
    let mut cool = Map::new(size.width(), size.height(), map.start(), map.goal(), mild).unwrap();
    size.cells().for_each(|cell| cool.set(cell, map.terrain(cell).unwrap()).unwrap());
    if solve(&cool).0 == Outcome::Unreachable { Obstacle::Walls } else { Obstacle::Heat }
}
