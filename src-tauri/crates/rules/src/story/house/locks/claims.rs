//! Six claims about a missing key, of which just half are true. Each role holds three.

use rand::Rng as _;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::combinations::pairs;
use crate::story::house::dealer::{Dealer, ledger, numbers, options};
use crate::story::house::ring::Key;

const KEYS: usize = 6;
const CLAIMS_EACH: usize = 3;

struct Claim {
    id: &'static str,
    slots: Value,
    /// For each key of the hand, whether the claim is true if that is the missing one.
    truth: [bool; KEYS],
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(KEYS), dealer.words);
    let (claims, missing) = dealer.until_fair(|dealer| {
        // One of each kind, where the keys differ enough for that kind to say anything.
        let kinds = dealer.shuffled(2 * CLAIMS_EACH);
        let claims: Vec<_> = kinds.into_iter().map(|kind| draw(dealer, &hand, kind)).collect();
        let is_echo = |(one, other): (usize, usize)| {
            let (one, other) = (claims[one].truth, claims[other].truth);
            one == other || one == other.map(|is_true| !is_true)
        };
        let fitting: Vec<_> = (0..KEYS).filter(|&key| count_true(&claims, key) == CLAIMS_EACH).collect();
        (fitting.len() == 1 && !pairs(claims.len()).any(is_echo)).then(|| (claims, fitting[0]))
    });
    let (a, b) = claims.split_at(CLAIMS_EACH);
    let notes = |claims: &[Claim]| bullets(claims.iter().map(|claim| words.line(claim.id, claim.slots.clone())));
    json!({
        "ledger": ledger(&hand),
        "claims_a": notes(a),
        "claims_b": notes(b),
        "options": options(&hand),
        "answers": numbers(&[hand[missing]]),
        "key": hand[missing].mention,
        "key_game": hand[missing].game,
        "true_a": count_true(a, missing),
        "true_b": count_true(b, missing),
    })
}

fn count_true(claims: &[Claim], key: usize) -> usize {
    claims.iter().filter(|claim| claim.truth[key]).count()
}

/// A claim of this kind, or of another if that would be true of every key or of none.
fn draw(dealer: &mut Dealer<'_>, hand: &[&Key], mut kind: usize) -> Claim {
    dealer.until_fair(|dealer| {
        let picks = dealer.shuffled(KEYS);
        let (one, other) = (picks[0], picks[1]);
        let key = hand[one];
        let (id, truth): (_, [bool; KEYS]) = match kind {
            0 => ("was-metal", std::array::from_fn(|at| hand[at].grade == key.grade)),
            1 => ("was-from", std::array::from_fn(|at| hand[at].game == key.game)),
            2 => ("was-older", std::array::from_fn(|at| at < one)),
            3 => ("was-newer", std::array::from_fn(|at| at > one)),
            4 => ("was-either", std::array::from_fn(|at| at == one || at == other)),
            _ => ("was-neither", std::array::from_fn(|at| at != one && at != other)),
        };
        kind = dealer.rng.random_range(0..2 * CLAIMS_EACH);
        let slots = json!({ "one": key.mention, "other": hand[other].mention, "metal": key.metal, "game": key.game });
        (truth.contains(&true) && truth.contains(&false)).then_some(Claim { id, slots, truth })
    })
}
