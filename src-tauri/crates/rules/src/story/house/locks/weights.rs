//! Four parcels of different weights, and two weighings for each role.

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::combinations::{arrangements, pairs};
use crate::story::house::dealer::Dealer;
use crate::story::house::facts::is_fair;
use crate::story::house::ring::Key;
use crate::story::house::words::Words;
use crate::{ByRole, Role};

const PARCELS: usize = 4;
const HEAVIEST: usize = 6;

/// Parcels are counted from 0, and the last number of `Together` and `HeavierBy` is in ounces.
#[derive(Clone, Copy)]
enum Weighing {
    Together(usize, usize, usize),
    Heavier(usize, usize),
    HeavierBy(usize, usize, usize),
    Balance(usize, usize, usize),
}

impl Weighing {
    fn holds(self, ounces: &[usize]) -> bool {
        match self {
            Self::Together(one, other, sum) => ounces[one] + ounces[other] == sum,
            Self::Heavier(one, other) => ounces[one] > ounces[other],
            Self::HeavierBy(one, other, gap) => ounces[one] == ounces[other] + gap,
            Self::Balance(one, other, third) => ounces[one] + ounces[other] == ounces[third],
        }
    }

    fn all_true_of(ounces: &[usize]) -> Vec<Self> {
        let mut all = Vec::new();
        for (one, other) in pairs(PARCELS).filter(|&(one, other)| ounces[one] > ounces[other]) {
            // In the keys' order, which says nothing of which is the heavier.
            let (older, newer) = (one.min(other), one.max(other));
            all.push(Self::Heavier(one, other));
            all.push(Self::HeavierBy(one, other, ounces[one] - ounces[other]));
            all.push(Self::Together(older, newer, ounces[one] + ounces[other]));
            all.extend((0..PARCELS).map(|third| Self::Balance(older, newer, third)).filter(|it| it.holds(ounces)));
        }
        all
    }

    fn worded(self, hand: &[&Key], words: Words<'_>) -> String {
        let (id, one, other, mut slots) = match self {
            Self::Together(one, other, sum) => ("together", one, other, json!({ "ounces": sum })),
            Self::Heavier(one, other) => ("heavier", one, other, json!({})),
            Self::HeavierBy(one, other, gap) => ("heavier-by", one, other, json!({ "ounces": gap })),
            Self::Balance(one, other, third) => ("balances", one, other, json!({ "third": hand[third].numbered })),
        };
        slots["one"] = json!(hand[one].numbered);
        slots["other"] = json!(hand[other].numbered);
        words.line(id, slots)
    }
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(PARCELS), dealer.words);
    let mut possible = arrangements(HEAVIEST, PARCELS);
    for weight in possible.iter_mut().flatten() {
        *weight += 1;
    }
    let (ounces, weighings) = dealer.until_fair(|dealer| {
        let ounces = possible.choose(&mut dealer.rng)?;
        let mut a: Vec<_> = Weighing::all_true_of(ounces).choose_multiple(&mut dealer.rng, 4).copied().collect();
        let b = a.split_off(2);
        let weighings = ByRole { a, b };
        let needs_partner = |role| !fixes_a_parcel(&weighings[role], ounces, &possible);
        let is_fair = is_fair(&weighings, &possible, Weighing::holds) && Role::BOTH.into_iter().all(needs_partner);
        is_fair.then_some((ounces, weighings))
    });
    let notes = ByRole::from_fn(|role| bullets(weighings[role].iter().map(|weighing| weighing.worded(&hand, words))));
    let positions: Vec<_> = (1..=HEAVIEST).map(|weight| weight.to_string()).collect();
    let dial =
        |key: &&Key| json!({ "label": words.line("number", json!({ "number": key.number })), "positions": positions });
    let weight = |at: usize| words.line("weight", json!({ "key": hand[at].numbered, "ounces": ounces[at] }));
    json!({
        "weighings_a": notes.a,
        "weighings_b": notes.b,
        "parcel_game": hand[0].game,
        "dials": hand.iter().map(dial).collect::<Value>(),
        "answers": ounces.iter().map(usize::to_string).collect::<Vec<_>>(),
        "clue_key": hand[0].numbered,
        "clue_weight": ounces[0],
        "weights": bullets((0..PARCELS).map(weight)),
    })
}

/// Whether these weighings alone give some parcel's weight, which their holder could simply announce.
fn fixes_a_parcel(weighings: &[Weighing], ounces: &[usize], possible: &[Vec<usize>]) -> bool {
    let fitting: Vec<_> = possible.iter().filter(|other| weighings.iter().all(|it| it.holds(other))).collect();
    (0..PARCELS).any(|parcel| fitting.iter().all(|other| other[parcel] == ounces[parcel]))
}
