//! Maps that nobody chose: the shape, the densities and the weather are all drawn at random.

use testkit::Rng;

use super::{Map, Terrain, Weather};

/// It has about so many `cells`, with the start and the goal in opposite corners.
pub fn random(rng: &mut Rng, cells: u32) -> Map {
    let size = testkit::random_size(rng, cells);
    let weather = Weather {
        cooling: rng.pick(&[0, 1, 2, 4, 12, 50]),
        heating: rng.pick(&[1, 3, 8, 25, 49, 90]),
    };
    let far = (size.width() - 1, size.height() - 1);
    let mut map = Map::new(size.width(), size.height(), (0, 0), far, weather).unwrap();
    // Enough shelters and few enough walls that a walk seldom ends near its start.
    let shelters = f64::from(rng.within((2 * weather.heating).min(70)..=95)) / 100.0;
    let walls =
        if size.width().min(size.height()) < 50 { 0.0 } else { rng.pick(&[0.0, 0.08, 0.2]) };
    for cell in size.cells() {
        let is_near_an_end = cell.distance(map.start()).min(cell.distance(map.goal())) < 6;
        if !is_near_an_end && rng.chance(walls) {
            map.set(cell, Terrain::Wall).unwrap();
        } else if is_near_an_end || rng.chance(shelters) {
            // The start and the goal stay as they are.
            let _ = map.set(cell, Terrain::Indoors);
        }
    }
    map
}
