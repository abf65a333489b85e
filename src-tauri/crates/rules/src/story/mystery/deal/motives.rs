//! Who had which motive? The evidence settles them all, or it would point at the culprit.

use std::collections::BTreeSet;

use super::evidence::{Evidence, persist};
use super::fact::Fact;
use super::puzzle::{Puzzle, Terms};
use super::solver::{Board, Goal};
use crate::Rng;
use crate::story::combinations::pairs;

/// How the motives come out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Talk {
    /// Witnesses narrow them down.
    Hearsay,
    /// Each suspect wrote an unsigned note that betrays theirs, and witnesses know something of the order.
    Notes,
    /// Rumours come in twos, of which just one is true.
    Rumours,
}

/// Its unknowns are the suspects' motives. Notes came in the order of the values.
pub struct Gossip {
    pub talk: Talk,
    pub puzzle: Puzzle<Fact>,
}

impl Talk {
    fn after(cases: usize) -> Self {
        let all = [Self::Hearsay, Self::Notes, Self::Rumours];
        all[cases % all.len()]
    }

    fn pools(self, count: usize) -> Vec<Vec<Fact>> {
        let one_and_two = |fact: &dyn Fn(usize, [usize; 2]) -> Fact| -> Vec<Fact> {
            (0..count).flat_map(|one| pairs(count).map(move |(x, y)| fact(one, [x, y]))).collect()
        };
        let (either, neither) = (one_and_two(&Fact::Either), one_and_two(&Fact::Neither));
        let one_of = one_and_two(&|motive, two| Fact::OneOf(two, motive));
        match self {
            Self::Hearsay => {
                vec![either.clone(), either, neither, one_of, one_and_two(&|motive, two| Fact::NoneOf(two, motive))]
            }
            Self::Notes => {
                let before = pairs(count).map(|(x, y)| Fact::Before(x, y)).collect();
                let next = pairs(count).map(|(x, y)| Fact::Gap(x, y, 1)).collect();
                vec![before, next, one_and_two(&Fact::Between), neither]
            }
            Self::Rumours => {
                let about = |(x, y)| pairs(count).map(move |(one, other)| Fact::JustOne([x, y], [one, other]));
                let twos = Vec::from_iter(pairs(count).flat_map(about));
                vec![twos.clone(), twos.clone(), twos.clone(), twos, either, one_of]
            }
        }
    }

    /// At least two facts, and a third of them all, are of the sort that its rules promise.
    fn shows_in(self, puzzle: &Puzzle<Fact>) -> bool {
        let all = || puzzle.said.a.iter().chain(&puzzle.said.b);
        let own = all().filter(|said| match self {
            Self::Hearsay => true,
            Self::Notes => matches!(said.fact, Fact::Before(..) | Fact::Gap(..) | Fact::Between(..)),
            Self::Rumours => matches!(said.fact, Fact::JustOne(..)),
        });
        own.count() >= all().count().div_ceil(3).max(2)
    }
}

/// Whether two witnesses deny that one suspect has one motive.
fn repeats_a_denial(puzzle: &Puzzle<Fact>) -> bool {
    let denials = puzzle.said.a.iter().chain(&puzzle.said.b).filter_map(|said| match said.fact {
        Fact::Neither(who, motives) => Some(motives.map(|motive| (who, motive))),
        Fact::NoneOf(people, motive) => Some(people.map(|who| (who, motive))),
        _ => None,
    });
    let mut heard = BTreeSet::new();
    denials.flatten().any(|denial| !heard.insert(denial))
}

impl Gossip {
    pub fn deal(terms: &Terms<'_>, truth: &[usize], rng: &mut Rng) -> Option<Self> {
        let (talk, count, witnesses) = (Talk::after(terms.turn.cases), truth.len(), terms.any_witnesses(rng));
        let mut pools = talk.pools(count);
        pools.iter_mut().for_each(|pool| pool.retain(|fact| fact.holds(truth)));
        persist(&(count..=count + 2), |wanted| {
            let evidence = Evidence::gather(Board::matching(count), truth, Goal::Everything, pools.clone(), rng)?;
            let puzzle = evidence.into_puzzle(wanted, |at, _| witnesses[at % witnesses.len()], rng)?;
            (talk.shows_in(&puzzle) && !repeats_a_denial(&puzzle)).then_some(Self { talk, puzzle })
        })
    }
}
