//! Textbook Bellman-Ford, and maps to try it on. It shares nothing with the solver.

#[cfg(test)]
use testkit::Rng;

use super::{Cell, Hole, Map, Outcome};

/// The outcome, and for each cell in reading order its time, if it is reached.
pub fn solve(map: &Map) -> (Outcome, Vec<Option<i64>>) {
    let (width, height) = (i64::from(map.size().width()), i64::from(map.size().height()));
    let index = |x: u32, y: u32| (i64::from(y) * width + i64::from(x)) as usize;
    let cells = (width * height) as usize;
    let (mut is_stone, mut is_hole) = (vec![false; cells], vec![false; cells]);
    map.gravestones().iter().for_each(|cell| is_stone[index(cell.x, cell.y)] = true);

    let mut edges = Vec::new();
    for hole in map.holes() {
        is_hole[index(hole.from.x, hole.from.y)] = true;
        edges.push((
            index(hole.from.x, hole.from.y),
            index(hole.to.x, hole.to.y),
            i64::from(hole.time),
        ));
    }
    for from in (0..cells - 1).filter(|&cell| !is_stone[cell] && !is_hole[cell]) {
        let (x, y) = (from as i64 % width, from as i64 / width);
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if (0..width).contains(&x)
                && (0..height).contains(&y)
                && !is_stone[(y * width + x) as usize]
            {
                edges.push((from, (y * width + x) as usize, 1));
            }
        }
    }

    let (mut times, mut rounds, mut changed) = (vec![None; cells], 0, true);
    times[0] = Some(0);
    while changed && rounds <= cells {
        (changed, rounds) = (false, rounds + 1);
        for &(from, to, time) in &edges {
            if let Some(arrival) = times[from].map(|start: i64| start + time)
                && times[to].is_none_or(|known| arrival < known)
            {
                (times[to], changed) = (Some(arrival), true);
            }
        }
    }
    let outcome = if changed {
        Outcome::Never
    } else {
        times[cells - 1].map_or(Outcome::Impossible, Outcome::Time)
    };
    (outcome, times)
}

/// Holes follow a potential, which rules out negative cycles, except that `risk` of them gain a
/// little more. `scale` lifts the times up to all of 32 bits.
#[cfg(test)]
pub fn random_map(
    rng: &mut Rng,
    width: u32,
    height: u32,
    holes: f64,
    risk: f64,
    scale: i32,
) -> Map {
    let mut map = Map::new(width, height).unwrap();
    let (size, stones, slack) = (map.size(), rng.pick(&[0.0, 0.1, 0.35]), rng.pick(&[0, 3, 40]));
    size.cells().filter(|_| rng.chance(stones)).for_each(|cell| _ = map.add_gravestone(cell));
    let peak = rng.cell(size);
    let potential = |cell: Cell| -((cell.x.abs_diff(peak.x) + cell.y.abs_diff(peak.y)) as i32);
    for from in size.cells() {
        if rng.chance(holes) {
            let to = rng.cell(size);
            let extra = if rng.chance(risk) { -rng.within(1..=30) } else { rng.within(0..=slack) };
            let _ =
                map.add_hole(Hole::new(from, to, potential(to) - potential(from) + extra * scale));
        }
    }
    map
}
