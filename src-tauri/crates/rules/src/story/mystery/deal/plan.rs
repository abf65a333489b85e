//! Where did the culprit hide? Two puzzles on a floor plan.

use std::ops::RangeInclusive;

use super::evidence::{Evidence, persist};
use super::fact::{Direction, Fact};
use super::puzzle::{Puzzle, Terms};
use super::solver::{Board, Goal};
use crate::Rng;
use crate::story::combinations::pairs;
use crate::story::mystery::draw::Draw;

/// By level: rooms, how many may be named on a plan, and facts.
const JIGSAW: [(usize, usize, RangeInclusive<usize>); 5] =
    [(6, 1, 4..=4), (6, 1, 5..=6), (9, 3, 6..=7), (9, 2, 7..=9), (9, 2, 9..=11)];
/// By level: listeners and statements.
const EARSHOT: [(usize, RangeInclusive<usize>); 5] = [(2, 4..=4), (3, 5..=6), (3, 6..=7), (4, 7..=8), (4, 8..=10)];
const EARSHOT_ROOMS: usize = 9;
const MOST_FROM_ONE_LISTENER: usize = 3;

/// The plan has a cross and hardly any names. Its unknowns are the places of the rooms.
pub struct Jigsaw {
    pub rooms: Vec<usize>,
    pub cross: usize,
    pub puzzle: Puzzle<Fact>,
}

/// The plan has every name. Its unknowns are the places of the listeners, and then that of the culprit.
pub struct Earshot {
    /// In the plan's order.
    pub rooms: Vec<usize>,
    pub listeners: Vec<usize>,
    pub puzzle: Puzzle<Fact>,
}

fn every_way(pairs: impl Iterator<Item = (usize, usize)>, fact: fn(usize, usize, Direction) -> Fact) -> Vec<Fact> {
    pairs.flat_map(|(x, y)| Direction::ALL.map(|way| fact(x, y, way))).collect()
}

impl Jigsaw {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let (count, named, wanted) = JIGSAW[terms.level].clone();
        let people = terms.everyone(rng);
        let (cross, puzzle) = persist(&wanted, |wanted| {
            let truth = rng.some(count, count);
            let next = every_way(pairs(count), Fact::Next);
            let mut pools = vec![
                rng.some(named, count).into_iter().map(|x| Fact::Is(x, truth[x])).collect(),
                next.clone(),
                next,
                pairs(count).map(|(x, y)| Fact::Beside(x, y)).collect(),
                (0..count).map(|x| Fact::Corner(x, count)).collect(),
            ];
            if terms.level > 0 {
                pools.push(every_way(pairs(count), Fact::Further));
            }
            let evidence = Evidence::gather(Board::matching(count), &truth, Goal::Everything, pools, rng)?;
            let cross = truth[evidence.late_unknown(rng)];
            let speaker = |at: usize, _| people[at % people.len()];
            Some((cross, evidence.aimed_at(Goal::HolderOf(cross)).into_puzzle(wanted, speaker, rng)?))
        })?;
        Some(Self { rooms: terms.due(count, terms.stock.rooms, rng), cross, puzzle })
    }
}

impl Earshot {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let (culprit, wanted) = EARSHOT[terms.level].clone();
        let board = Board { unknowns: culprit + 1, values: EARSHOT_ROOMS, distinct: culprit + 1 };
        let mut listeners = terms.any_witnesses(rng);
        listeners.truncate(culprit);
        let puzzle = persist(&wanted, |wanted| {
            let truth = rng.some(culprit + 1, EARSHOT_ROOMS);
            let named = if terms.level < 2 { culprit } else { 2 };
            let mut pools = vec![
                (0..named).map(|x| Fact::Is(x, truth[x])).collect(),
                every_way(pairs(culprit), Fact::Next),
                (0..culprit).map(|x| Fact::Beside(culprit, x)).collect(),
                (0..culprit).map(|x| Fact::Apart(culprit, x)).collect(),
                every_way((0..culprit).map(|x| (culprit, x)), Fact::Further),
            ];
            if terms.level > 1 {
                pools.push((0..culprit).map(|x| Fact::Corner(x, EARSHOT_ROOMS)).collect());
                pools.push(every_way(pairs(culprit), Fact::Further));
            }
            let speaker = |_, fact: Fact| {
                let [x, y, _] = fact.unknowns();
                listeners[if x == culprit { y } else { x }]
            };
            let evidence = Evidence::gather(board, &truth, Goal::ValueOf(culprit), pools, rng)?;
            let puzzle = evidence.into_puzzle(wanted, speaker, rng)?;
            let heard = |&who: &usize| puzzle.said.a.iter().chain(&puzzle.said.b).filter(|it| it.by == who).count();
            listeners.iter().all(|who| heard(who) <= MOST_FROM_ONE_LISTENER).then_some(puzzle)
        })?;
        Some(Self { rooms: terms.due(EARSHOT_ROOMS, terms.stock.rooms, rng), listeners, puzzle })
    }
}
