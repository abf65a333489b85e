//! The locks that are solved by trying every answer against the clues.

use std::collections::{BTreeMap, BTreeSet};

use crate::house::page::{Page, Sentence, items};

pub type Answers = BTreeSet<Vec<String>>;

/// Every row of `length` different things.
fn rows<T: Copy + PartialEq>(things: &[T], length: usize) -> Vec<Vec<T>> {
    if length == 0 {
        return vec![Vec::new()];
    }
    let mut longer = Vec::new();
    for row in rows(things, length - 1) {
        longer.extend(things.iter().filter(|next| !row.contains(next)).map(|&next| [&row[..], &[next]].concat()));
    }
    longer
}

fn those_that<T: ToString>(rows: Vec<Vec<T>>, fit: impl Fn(&[T]) -> bool) -> Answers {
    rows.iter().filter(|row| fit(row)).map(|row| row.iter().map(T::to_string).collect()).collect()
}

fn ledger_numbers(page: &Page<'_>) -> Vec<usize> {
    page.ledger.iter().map(|entry| entry.number).collect()
}

pub fn hooks(page: &Page<'_>) -> Answers {
    let notes = page.sentences(&["hooks-a", "hooks-b"]);
    let holds = |note: &Sentence, row: &[usize]| {
        let hook = |at: usize| row.iter().position(|&key| key == note.keys[at]).unwrap();
        let on = |at: usize| page.entry(row[note.numbers[at] - 1]);
        match note.form.as_str() {
            "Your K hangs somewhere to the left of your K" => hook(0) < hook(1),
            "Your K hangs directly to the left of your K" => hook(0) + 1 == hook(1),
            "Your K and your K hang side by side" => hook(0).abs_diff(hook(1)) == 1,
            "Your K hangs at one end or the other" => [0, 4].contains(&hook(0)),
            "Hook N takes a key from G" => on(0).game == note.game,
            "Hook N takes the oldest key" => on(0).number == 1,
            "Hook N takes the newest of the five" => on(0).number == 5,
            "The key on hook N is earlier in the key book than the key on hook N" => on(0).number < on(1).number,
            "The key on hook N was the very next that you won after the key on hook N" => {
                on(0).number == on(1).number + 1
            }
            other => other.strip_prefix("Hook N takes a ").unwrap().strip_suffix(" key").unwrap() == on(0).metal,
        }
    };
    those_that(rows(&ledger_numbers(page), 5), |row| notes.iter().all(|note| holds(note, row)))
}

/// What a player would make of each riddle, by a word in it.
const RIDDLES: [(&str, &str); 10] = [
    ("ladies", "Honey"),
    ("Grapes", "Raisins"),
    ("boxes", "Eggs"),
    ("sea", "Salt"),
    ("cow", "Butter"),
    ("root", "Ginger"),
    ("calendar", "Dates"),
    ("wounds", "Thyme"),
    ("company", "Cocoa"),
    ("brains", "Walnuts"),
];

fn key_pointed_to(page: &Page<'_>, pointer: &str) -> usize {
    let read = page.read(pointer);
    let fitting = page.ledger.iter().filter(|entry| match read.form.as_str() {
        "Try the key from G" => entry.game == read.game,
        "Try the key just after your K in the key book" => entry.number == read.keys[0] + 1,
        "Try the key just before your K in the key book" => entry.number + 1 == read.keys[0],
        _ => [format!("Try the only {} key.", entry.metal), format!("Try the key won {}.", entry.when)]
            .contains(&pointer.to_owned()),
    });
    let fitting: Vec<_> = fitting.collect();
    assert_eq!(fitting.len(), 1, "{pointer}");
    fitting[0].number
}

pub fn pantry(page: &Page<'_>) -> Answers {
    let jar_of = |tag: &Sentence| RIDDLES.iter().find(|(word, _)| tag.form.contains(word)).unwrap().1;
    let tags: BTreeMap<_, _> = page.sentences(&["tags"]).iter().map(|tag| (jar_of(tag), tag.keys[0])).collect();
    let shelf = page.body("jars").map(|body| {
        let start = body.lines().next().unwrap().strip_prefix("Chalked on the shelf: ").unwrap();
        let jars = items(body).map(|line| line[2..].split_once(".** ").unwrap());
        let next: BTreeMap<_, _> = jars.map(|(jar, pointer)| (jar, key_pointed_to(page, pointer))).collect();
        (key_pointed_to(page, start), next)
    });
    those_that(rows(&page.positions(0), 4), |jars| {
        let Some((start, next)) = &shelf else { return jars.iter().all(|jar| tags.contains_key(jar)) };
        let keys = [*start, next[jars[0]], next[jars[1]], next[jars[2]]];
        let is_tagged = tags.is_empty() || jars.iter().zip(&keys).all(|(jar, key)| tags.get(jar) == Some(key));
        is_tagged && BTreeSet::from(keys).len() == keys.len()
    })
}

pub fn weights(page: &Page<'_>) -> Answers {
    let label = |dial: usize| page.read(page.input["dials"][dial]["label"].as_str().unwrap()).numbers[0];
    let (parcels, notes) = ([0, 1, 2, 3].map(label), page.sentences(&["weighings-a", "weighings-b"]));
    let holds = |note: &Sentence, ounces: &[usize]| {
        let weight = |at: usize| ounces[parcels.iter().position(|&key| key == note.keys[at]).unwrap()];
        match note.form.as_str() {
            "K and K come to N ounces together" => weight(0) + weight(1) == note.numbers[0],
            "K is heavier than K" => weight(0) > weight(1),
            "K outweighs K by exactly N oz" => weight(0) == weight(1) + note.numbers[0],
            "K and K together just balance K" => weight(0) + weight(1) == weight(2),
            other => panic!("{other}"),
        }
    };
    those_that(rows(&[1, 2, 3, 4, 5, 6], 4), |ounces| notes.iter().all(|note| holds(note, ounces)))
}

pub fn pins(page: &Page<'_>) -> Answers {
    let sizes = |id: &str, label: String| {
        let described = page.clue(id)?["drawing"]["description"].as_str().unwrap();
        Some(items(described).find_map(|line| line.strip_prefix(&label)).unwrap().split(", ").collect::<Vec<_>>())
    };
    let rhyme = [("high", "short"), ("low", "long"), ("middling", "middling")];
    let tries =
        page.positions(0).into_iter().flat_map(|key| page.positions(1).into_iter().map(move |it| vec![key, it]));
    those_that(tries.collect(), |tried| {
        let (teeth, pins) =
            (sizes("teeth", format!("No. {}: ", tried[0])), sizes("locks", format!("Lock {}: ", tried[1])));
        teeth.zip(pins).is_none_or(|(teeth, pins)| teeth.into_iter().rev().zip(pins).all(|met| rhyme.contains(&met)))
    })
}

pub fn claims(page: &Page<'_>) -> Answers {
    let notes = page.sentences(&["claims-a", "claims-b"]);
    let holds = |note: &Sentence, key: usize| match note.form.as_str() {
        "It was from G" => page.entry(key).game == note.game,
        "It was older than your K" => key < note.keys[0],
        "It was newer than your K" => key > note.keys[0],
        "It was either your K or your K" => note.keys.contains(&key),
        "It was neither your K nor your K" => !note.keys.contains(&key),
        other => other.strip_prefix("It was ").unwrap() == page.entry(key).metal,
    };
    those_that(rows(&ledger_numbers(page), 1), |key| {
        let known_true = notes.iter().filter(|note| holds(note, key[0])).count();
        (known_true..=known_true + 6 - notes.len()).contains(&3)
    })
}

/// A lone player's answers are counted as sets of keys, as if the gates to set them under were known.
pub fn sluices(page: &Page<'_>) -> Answers {
    let gates = |body: &str| -> Vec<Vec<usize>> {
        body.split("is wound by:").skip(1).map(|gate| items(gate).map(|key| page.read(key).keys[0]).collect()).collect()
    };
    let sides: Vec<_> = ["gates-a", "gates-b"].iter().filter_map(|id| page.body(id)).map(gates).collect();
    let mut picks = vec![Vec::new()];
    for gate in &sides[0] {
        picks = picks.iter().flat_map(|pick| gate.iter().map(move |&key| [&pick[..], &[key]].concat())).collect();
    }
    those_that(picks, |keys| sides.iter().flatten().all(|gate| gate.iter().any(|key| keys.contains(key))))
}
