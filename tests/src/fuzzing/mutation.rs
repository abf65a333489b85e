//! Small changes that keep an input nearly right, so that it gets deep before it is refused.

use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use two_keys_rules::Rng;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "", "#", "S", "E", "L", "X", "%", ">", "^", ".", "9", "0", "-", " ", "\n", "é", "👩", "[", "{", ",", ":", "\"", "|", "<",
    "\u{a0}", "“", "&a ", "*a", "99999", "{A}",
];

/// Changes one line: a value inside it if it is a JSON object, and otherwise a character.
pub fn mutate(input: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = input.split('\n').map(str::to_owned).collect();
    let line = lines.iter_mut().choose(rng).unwrap();
    if let Ok(mut object @ Value::Object(_)) = serde_json::from_str(line) {
        replace_a_value(&mut object, rng);
        *line = object.to_string();
    } else {
        let letter = line.char_indices().filter(|(_, letter)| *letter != ' ').choose(rng);
        line.replace_range(letter.map_or(0..0, |(at, old)| at..at + old.len_utf8()), SCRAPS.choose(rng).unwrap());
    }
    lines.join("\n")
}

fn replace_a_value(value: &mut Value, rng: &mut Rng) {
    let inner = match value {
        Value::Object(map) => map.values_mut().choose(rng),
        Value::Array(items) => items.iter_mut().choose(rng),
        _ => None,
    };
    if let Some(inner) = inner.filter(|_| rng.random_bool(0.9)) {
        return replace_a_value(inner, rng);
    }
    #[rustfmt::skip]
    let awkward = json!([
        0, 1, -1, 255, 256, 65_536, u32::MAX, i64::MAX, u64::MAX, 1e308, 0.5, null, true, [], [[]], [0, 0, 0, 0], {},
        "", " ", "0", "-", "é", "\u{0}", "İ", "👩‍🚀", "\u{301}", "٣", "9:99", "99999999999999999999:00", "1.", ",,,", "{A}",
        "x".repeat(3000),
    ]);
    *value = awkward.as_array().unwrap().choose(rng).unwrap().clone();
}
