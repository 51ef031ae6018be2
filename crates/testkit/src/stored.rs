//! Damage to a value that was stored with `serde`.

use serde_json::{Value, json};

/// Every value that differs from `stored` in one place: a part dropped, repeated or replaced.
pub fn damaged_copies(stored: &Value) -> Vec<Value> {
    let mut copies = vec![json!(null), json!([]), json!("x")];
    match stored {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let with = |parts: &[Value]| [&items[..index], parts, &items[index + 1..]].concat();
                copies.extend([with(&[]), with(&[item.clone(), item.clone()])].map(Value::Array));
                copies.extend(damaged_copies(item).into_iter().map(|item| with(&[item]).into()));
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                for damaged in damaged_copies(field) {
                    copies.push(stored.clone());
                    copies.last_mut().unwrap()[name] = damaged;
                }
            }
        }
        _ => {
            let extremes = [i64::MIN, -1, 0, 1, 2, 99, 255, u32::MAX.into(), i64::MAX];
            copies.extend(extremes.map(Value::from));
        }
    }
    copies
}
