//! Evidence that is stored with `serde`, and checked elsewhere.

use prison::{Certificate, Map, explain, prove, solve, verify};
use serde_json::{from_value, json, to_value};

/// One for each kind of witness.
const MAPS: [&str; 3] = ["1\n3 4\n*#**\n*$$*\n****\n", "1\n3 3\n$**\n*$*\n***\n", "1\n1 2\n$$\n"];

#[test]
fn the_stored_form_stays_readable() {
    let stored = json!({ "witness": { "Escape": { "doors": [], "routes": [[[0, 0]], [[1, 0]]] } }, "distances": { "from_prisoners": [[[0, 0]], [[0, 0]]], "from_outside": [[0, 0]], "meeting": null } });
    let map = MAPS[2].parse().unwrap();
    assert_eq!(verify(&map, &from_value(stored).unwrap()).ok(), solve(&map).ok());
}

#[test]
fn evidence_comes_back_whole() {
    for map in MAPS.map(|text| text.parse::<Map>().unwrap()) {
        let evidence = (explain(&map).unwrap(), prove(&map).unwrap());
        assert_eq!(evidence, from_value(to_value(&evidence).unwrap()).unwrap());
    }
}

#[test]
fn a_damaged_certificate_proves_no_other_answer() {
    for map in MAPS.map(|text| text.parse::<Map>().unwrap()) {
        let copies = testkit::damaged_copies(&to_value(prove(&map).unwrap()).unwrap());
        let read = copies.into_iter().flat_map(from_value::<Certificate>);
        let verdicts: Vec<_> = read.map(|certificate| verify(&map, &certificate)).collect();
        assert!(verdicts.iter().any(Result::is_err));
        assert!(verdicts.into_iter().flatten().all(|outcome| solve(&map) == Ok(outcome)));
    }
}
