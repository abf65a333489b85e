//! Whose turn it is to be suspected.

use std::collections::BTreeMap;

use crate::Rng;
use crate::story::mystery::draw::Draw;
use crate::story::mystery::turn::Turn;

/// Each visit moves this far round the cast.
const CALLED_UP: usize = 5;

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
