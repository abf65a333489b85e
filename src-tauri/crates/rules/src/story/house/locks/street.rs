//! The dealt part of the accusation: a street torn into roofs and doorsteps, with each role's wishes for the other half.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::house::dealer::Dealer;

const HOUSES: usize = 7;
/// As many as the door's file has for each half.
const THINGS: usize = 3;

/// The roofs or the doorsteps, and what is wished of them.
struct Half {
    things: [usize; HOUSES],
    own: usize,
    next_door: usize,
}

impl Half {
    /// One whose wishes fit this house and some other.
    fn draw(dealer: &mut Dealer<'_>, house: usize) -> Option<Self> {
        let things: [usize; HOUSES] = std::array::from_fn(|_| dealer.rng.random_range(0..THINGS));
        let half = Self { things, own: things[house], next_door: things[*neighbours(house).choose(&mut dealer.rng)?] };
        let is_varied = half.own != half.next_door && (0..THINGS).all(|thing| things.contains(&thing));
        (is_varied && (0..HOUSES).filter(|&house| half.fits(house)).count() > 1).then_some(half)
    }

    fn fits(&self, house: usize) -> bool {
        self.things[house] == self.own && neighbours(house).iter().any(|&next| self.things[next] == self.next_door)
    }
}

fn neighbours(house: usize) -> Vec<usize> {
    (0..HOUSES).filter(|other| other.abs_diff(house) == 1).collect()
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let words = dealer.words;
    let house = dealer.rng.random_range(0..HOUSES);
    let (roofs, steps) = dealer.until_fair(|dealer| {
        let [roofs, steps] = [(); 2].map(|()| dealer.until_fair(|dealer| Half::draw(dealer, house)));
        let fitting = (0..HOUSES).filter(|&house| roofs.fits(house) && steps.fits(house)).count();
        // Otherwise the wishes for the neighbours would do no work.
        let is_like_it = |other: &usize| roofs.things[*other] == roofs.own && steps.things[*other] == steps.own;
        (fitting == 1 && (0..HOUSES).filter(is_like_it).count() > 1).then_some((roofs, steps))
    });
    let listed = |id: &'static str, half: &Half| {
        let has = |at: usize| json!({ "number": at + 1, "thing": words.nth(id, half.things[at]) });
        bullets((0..HOUSES).map(|at| words.line("house-has", has(at))))
    };
    let option =
        |number: usize| json!({ "id": number.to_string(), "label": words.line("house", json!({ "number": number })) });
    json!({
        "roofs": listed("roofs", &roofs),
        "steps": listed("steps", &steps),
        "wish_roof": words.nth("roofs", roofs.own),
        "neighbour_roof": words.nth("roofs", roofs.next_door),
        "wish_step": words.nth("steps", steps.own),
        "neighbour_step": words.nth("steps", steps.next_door),
        "houses": (1..=HOUSES).map(option).collect::<Value>(),
        "house": house + 1,
    })
}
