//! A trail that changes hands at every step: a key's tag is a riddle for a jar, and the jar describes the next key.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::house::dealer::Dealer;
use crate::story::house::ring::Key;
use crate::words::joined;

const KEYS: usize = 5;
const STEPS: usize = 4;
const ON_THE_SHELF: usize = 8;
/// As many as the door's file has.
const RIDDLES: usize = 10;

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(KEYS), dealer.words);
    // The key at each place of the trail has the riddle of the jar at that place.
    let trail = dealer.shuffled(KEYS);
    let jars = dealer.shuffled(RIDDLES);
    let name = |place: usize| words.nth("jars", jars[place]);
    let mut places: Vec<_> = (0..KEYS).collect();
    places.sort_by_key(|&place| trail[place]);
    let tag = |place: usize| {
        words.line("tag", json!({ "key": hand[trail[place]].mention, "riddle": words.nth("riddles", jars[place]) }))
    };
    let mut shelf: Vec<_> = (0..ON_THE_SHELF).collect();
    shelf.sort_by_key(|&place| name(place));
    let start = pointer(dealer, &hand, trail[0]);
    let labels = bullets(shelf.iter().map(|&place| {
        let next = trail.get(place + 1).copied().unwrap_or_else(|| dealer.rng.random_range(0..KEYS));
        words.line("jar", json!({ "jar": name(place), "pointer": pointer(dealer, &hand, next) }))
    }));
    let answers: Vec<_> = (0..STEPS).map(name).collect();
    json!({
        "tags": bullets(places.into_iter().map(tag)),
        "start": start,
        "jars": labels,
        "positions": shelf.into_iter().map(name).collect::<Vec<_>>(),
        "answers": answers,
        "start_key": hand[trail[0]].mention,
        "start_jar": name(0),
        "in_order": joined(answers.iter().map(|jar| format!("**{jar}**")), ", "),
    })
}

/// A sentence that fits just this key of the hand, and does not name it.
fn pointer(dealer: &mut Dealer<'_>, hand: &[&Key], at: usize) -> String {
    let key = hand[at];
    let is_only = |is_alike: &dyn Fn(&Key) -> bool| hand.iter().filter(|other| is_alike(other)).count() == 1;
    let mut ways = Vec::new();
    if is_only(&|other| other.grade == key.grade) {
        ways.push(("to-metal", json!({ "metal": key.metal })));
    }
    if is_only(&|other| other.game == key.game) {
        ways.push(("to-game", json!({ "game": key.game })));
    }
    if key.has_date && is_only(&|other| other.when == key.when) {
        ways.push(("to-date", json!({ "when": key.when })));
    }
    // Every key has a neighbour, but the pair's own history makes the better clue.
    let by_neighbour = ways.is_empty() || dealer.rng.random_ratio(1, 3);
    if by_neighbour && at > 0 {
        ways.push(("to-next", json!({ "key": hand[at - 1].mention })));
    }
    if by_neighbour && let Some(later) = hand.get(at + 1) {
        ways.push(("to-previous", json!({ "key": later.mention })));
    }
    ways.choose(&mut dealer.rng).map(|(id, slots)| dealer.words.line(id, slots.clone())).unwrap_or_default()
}
