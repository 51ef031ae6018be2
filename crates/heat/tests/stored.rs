//! Evidence that is stored with `serde`, and checked elsewhere.

use heat::{Certificate, Map, explain, prove, solve, verify};
use serde_json::{from_value, json, to_value};

/// One for each kind of witness.
const MAPS: [&str; 3] = ["1 5\n10 40\nS.H.E\n", "1 3\n1 50\nS.E\n", "1 2\n1 7\nSE\n"];

#[test]
fn the_stored_form_stays_readable() {
    let stored = json!({ "witness": { "Route": [{ "cell": [0, 0], "wait": 0 }, { "cell": [1, 0], "wait": 0 }] }, "labels": [[[{ "second": 0, "discomfort": 0 }], []]] });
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
