//! Pictures to describe: one role has five keys' teeth, the other six locks' pins, and just one key fits one lock.

use rand::Rng as _;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::combinations::pairs;
use crate::story::house::dealer::{Dealer, numbers};
use crate::story::house::ring::Key;
use crate::words::joined;

const KEYS: usize = 5;
const LETTERS: [&str; KEYS + 1] = ["A", "B", "C", "D", "E", "F"];
const SIZES: usize = 3;
/// By the grade, from bronze to gold.
const METALS: [&str; 3] = ["#c98a55", "#c9ced6", "#e6bd4c"];

/// Sizes from 0, as drawn from left to right.
type Profile = [usize; 4];

struct Bench {
    teeth: Vec<Profile>,
    pins: Vec<Profile>,
    key: usize,
    lock: usize,
}

/// The pins that a key lifts. It is drawn pointing right, and goes in pointing left.
fn pins_for(mut teeth: Profile) -> Profile {
    teeth.reverse();
    teeth.map(|size| SIZES - 1 - size)
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(KEYS), dealer.words);
    let Bench { teeth, pins, key, lock } = dealer.until_fair(draw);
    let parts = |sizes: &'static str, profile: Profile| joined(profile.map(|size| words.nth(sizes, size)), ", ");
    let key_described = |at: usize| {
        words.line("key-described", json!({ "number": hand[at].number, "parts": parts("teeth", teeth[at]) }))
    };
    let lock_described =
        |at: usize| words.line("lock-described", json!({ "letter": LETTERS[at], "parts": parts("pins", pins[at]) }));
    json!({
        "keys_picture": picture(KEYS * 66, (0..KEYS).map(|at| key_figure(at, hand[at], teeth[at]))),
        "keys_described": bullets((0..KEYS).map(key_described)),
        "keys_named": joined(hand.iter().map(|key| &key.numbered), ", "),
        "locks_picture": picture(300, (0..LETTERS.len()).map(|at| lock_figure(at, pins[at]))),
        "locks_described": bullets((0..LETTERS.len()).map(lock_described)),
        "numbers": numbers(&hand),
        "letters": LETTERS,
        "answers": [hand[key].number.to_string(), LETTERS[lock]],
        "key": hand[key].mention,
        "key_game": hand[key].game,
        "key_when": hand[key].when,
        "letter": LETTERS[lock],
    })
}

/// Every wrong key misses some lock by one pin, and the spare lock would take a wrong key backwards.
fn draw(dealer: &mut Dealer<'_>) -> Option<Bench> {
    let rng = &mut dealer.rng;
    let teeth: Vec<Profile> = (0..KEYS).map(|_| std::array::from_fn(|_| rng.random_range(0..SIZES))).collect();
    let key = rng.random_range(0..KEYS);
    let mut pins: Vec<_> = teeth.iter().copied().map(pins_for).collect();
    let mut backwards = pins[(key + rng.random_range(1..KEYS)) % KEYS];
    backwards.reverse();
    for wrong in (0..KEYS).filter(|&other| other != key) {
        let pin = &mut pins[wrong][rng.random_range(0..4)];
        *pin = (*pin + rng.random_range(1..SIZES)) % SIZES;
    }
    pins.push(backwards);
    pins.shuffle(rng);
    let lock = pins.iter().position(|&lock| lock == pins_for(teeth[key]))?;
    let fits = teeth.iter().filter(|&&key| pins.contains(&pins_for(key))).count();
    let all_differ = |all: &[Profile]| pairs(all.len()).all(|(one, other)| all[one] != all[other]);
    // A tooth is only high or low beside the others.
    let shows_every_size = (0..SIZES).all(|size| teeth.iter().flatten().any(|&tooth| tooth == size));
    let is_fair = fits == 1 && all_differ(&teeth) && all_differ(&pins) && shows_every_size && (key, lock) != (0, 0);
    is_fair.then_some(Bench { teeth, pins, key, lock })
}

fn picture(height: usize, figures: impl Iterator<Item = String>) -> String {
    let style = r#"stroke="currentColor" stroke-width="2" stroke-linejoin="round" font-size="17" text-anchor="middle""#;
    format!(r#"<svg viewBox="0 0 300 {height}" {style}>{}</svg>"#, figures.collect::<String>())
}

fn key_figure(at: usize, key: &Key, teeth: Profile) -> String {
    let edge = joined(teeth.map(|size| format!("v-{0}h24v{0}h12", 10 + size * 14)), "");
    format!(
        r##"<g transform="translate(0 {y})" fill="{metal}"><path d="M64 44h56{edge}l12 6l-12 6H64z"/>
<circle cx="48" cy="38" r="24"/><circle cx="48" cy="38" r="15" fill="#fff"/>
<text x="48" y="44" fill="#222" stroke="none">{number}</text></g>"##,
        y = at * 66,
        metal = METALS[key.grade as usize],
        number = key.number,
    )
}

fn lock_figure(at: usize, pins: Profile) -> String {
    let pin = |place: usize| format!("M{} 26v{}h14V26z", 16 + place * 24, 12 + pins[place] * 16);
    format!(
        r##"<g transform="translate({x} {y})"><text x="60" y="19" stroke="none">{letter}</text>
<path d="M112 62V26H6v64h106" fill="none"/><path d="{pins}" fill="#c9a24c"/>
<path d="M140 77h-24l8-7m-8 7l8 7" fill="none"/></g>"##,
        x = at % 2 * 152,
        y = at / 2 * 100,
        letter = LETTERS[at],
        pins = joined((0..pins.len()).map(pin), ""),
    )
}
