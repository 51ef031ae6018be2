//! What it means that a program's answers are too high, or too low.

use gridcli::sentence;
use gridcli::suite::{Reading, WrongAnswer};

use super::plain::{PaddedMap, Rules};
use super::{en, ko};
use crate::{Map, Terrain};

pub(super) const ALL: &[Reading<Map>] = &[
    Reading { is_high: true, fits: is_of_separate_routes, meaning: sentence!(SEPARATE_ROUTES) },
    Reading { is_high: true, fits: |_, _| true, meaning: sentence!(TOO_MANY_DOORS) },
    Reading { is_high: false, fits: |_, error| error.got < 0, meaning: sentence!(NEGATIVE_DOORS) },
    Reading { is_high: false, fits: |_, _| true, meaning: sentence!(TOO_FEW_DOORS) },
];

/// Whether it is no more than the doors of two cheapest ways out, which share only what they must.
fn is_of_separate_routes(map: &Map, error: WrongAnswer) -> bool {
    let mut padded = PaddedMap::new(map);
    let escapes = |padded: &PaddedMap| {
        let from_outside = padded.search(padded.sources[0], &Rules::default());
        [1, 2].map(|prisoner| from_outside[padded.sources[prisoner]].unwrap_or(i32::MAX))
    };
    let [first, second] = escapes(&padded);
    let mut most = i64::from(first) + i64::from(second);
    for cell in 0..padded.terrain.len() {
        if error.got <= most && padded.terrain[cell] == Terrain::Door {
            padded.terrain[cell] = Terrain::Wall;
            let [first_around, second_around] = escapes(&padded);
            most -= i64::from(first_around > first && second_around > second);
            padded.terrain[cell] = Terrain::Door;
        }
    }
    error.got <= most
}
