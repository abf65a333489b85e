//! Whose turn it is to be suspected, and which kinds and forms of chapter are due.

use std::collections::BTreeMap;

use super::puzzle::Kind;
use crate::Rng;
use crate::story::mystery::draw::Draw;
use crate::story::mystery::turn::Turn;

/// Each visit moves this far round the cast. No case has more chapters, so none needs more secrets.
const CALLED_UP: usize = 5;
const USUAL_CHAPTERS: usize = 3;

pub struct Rota {
    /// In an order that says nothing.
    pub suspects: Vec<usize>,
    pub witnesses: Vec<usize>,
    /// How often each has been suspected before. A sixth suspect is only standing in, and has no count.
    pub outings: BTreeMap<usize, usize>,
}

impl Rota {
    pub fn deal(turn: Turn, count: usize, cast: usize, rng: &mut Rng) -> Self {
        let places = Vec::from_iter((turn.visits * CALLED_UP..).take(cast));
        let people = |places: &[usize]| Vec::from_iter(places.iter().map(|place| place % cast));
        Self {
            suspects: rng.shuffled(people(&places[..count])),
            witnesses: people(&places[count..]),
            outings: places[..count.min(CALLED_UP)].iter().map(|place| (place % cast, place / cast)).collect(),
        }
    }
}

/// Every kind, in one of twenty orders. The first two are never among the first two of the case before.
pub fn kinds(cases: usize) -> impl Iterator<Item = Kind> {
    let count = Kind::ALL.len();
    let step = [1, 2, 4, 3][cases / count % 4];
    (0..count).map(move |at| Kind::ALL[(2 * cases + at) * step % count])
}

/// Each kind has two forms. In cases of the usual length, it has the other one each time that it comes up.
pub fn is_second_form(kind: Kind, cases: usize) -> bool {
    let times_met = (0..cases).filter(|&earlier| kinds(earlier).take(USUAL_CHAPTERS).any(|it| it == kind)).count();
    (times_met + kind as usize) % 2 == 1
}
