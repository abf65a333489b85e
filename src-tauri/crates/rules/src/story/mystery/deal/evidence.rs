//! Chooses true facts that lead to an answer, and shares them out so that neither half does.

use std::ops::RangeInclusive;

use super::fact::Fact;
use super::odds::{is_open, weights};
use super::pare::pare;
use super::puzzle::{Lead, Puzzle, Said, Step, hands};
use super::solver::{Board, Goal};
use super::steps::steps;
use crate::story::mystery::draw::Draw;
use crate::{Rng, Role};

const MAX_ATTEMPTS: usize = 10_000;
/// After this many attempts, a puzzle with one statement fewer will do. That bounds the time that a deal takes.
const PATIENCE: usize = 30;
/// Two each.
const FEWEST_FACTS: usize = 4;
const MAX_DRAWS: usize = 80;
const MAX_SHARINGS: usize = 4;

/// Makes attempts until one succeeds. Each is told how many statements it may use.
pub fn persist<T>(
    wanted: &RangeInclusive<usize>,
    mut attempt: impl FnMut(RangeInclusive<usize>) -> Option<T>,
) -> Option<T> {
    let fewest = |tried: usize| wanted.start().saturating_sub(tried / PATIENCE).max(FEWEST_FACTS);
    (0..MAX_ATTEMPTS).find_map(|tried| attempt(fewest(tried)..=*wanted.end()))
}

/// Facts that are true of one world, and enough to reach a goal.
pub struct Evidence<'a> {
    board: Board,
    truth: &'a [usize],
    goal: Goal,
    facts: Vec<Fact>,
}

impl<'a> Evidence<'a> {
    /// Takes facts that each help at the time. Every pool is drawn from as often as another, whatever its size.
    pub fn gather(
        board: Board,
        truth: &'a [usize],
        goal: Goal,
        mut pools: Vec<Vec<Fact>>,
        rng: &mut Rng,
    ) -> Option<Self> {
        for pool in &mut pools {
            pool.retain(|fact| fact.holds(truth));
        }
        pools.retain(|pool| !pool.is_empty());
        let (mut facts, mut notes) = (Vec::new(), board.deduce(&[]));
        for _ in 0..MAX_DRAWS {
            let pool = pools.get(rng.below(pools.len()))?;
            let fact = pool[rng.below(pool.len())];
            if notes.would_gain_from(fact) {
                facts.push(fact);
                notes.work_through(&facts);
                if notes.reach(goal) {
                    return Some(Self { board, truth, goal, facts });
                }
            }
        }
        None
    }

    /// One of the unknowns that are settled last, which take the most facts to reach.
    pub fn late_unknown(&self, rng: &mut Rng) -> usize {
        let settled = self.board.deduce(&self.facts).settled();
        settled[settled.len() - 1 - rng.below(settled.len() / 2)]
    }

    pub fn aimed_at(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// On a board with one more unknown, which `fact` ties to the others.
    pub fn extended(mut self, board: Board, truth: &'a [usize], fact: Fact) -> Self {
        self.facts.push(fact);
        Self { board, truth, ..self }
    }

    /// The puzzle, if it needs the `wanted` number of facts and they can be shared fairly.
    /// `speaker` is given each fact's position and the fact.
    pub fn into_puzzle(
        mut self,
        wanted: RangeInclusive<usize>,
        speaker: impl Fn(usize, Fact) -> usize,
        rng: &mut Rng,
    ) -> Option<Puzzle<Fact>> {
        let (board, goal) = (self.board, self.goal);
        self.facts = pare(self.facts, |facts| board.deduce(facts).reach(goal));
        if !wanted.contains(&self.facts.len()) {
            return None;
        }
        self.put_in_order_of_use();
        let holders = self.share(rng)?;
        let said = |(at, &fact): (usize, &Fact)| (holders[at], Said { by: speaker(at, fact), fact });
        let held: Vec<_> = self.facts.iter().enumerate().map(said).collect();
        // A plain `Is` may be drawn on a plan, where nobody says it.
        let (holder, first) = *held.iter().find(|(_, said)| !matches!(said.fact, Fact::Is(..)))?;
        let answer = match goal {
            Goal::ValueOf(unknown) => self.truth[unknown],
            Goal::HolderOf(value) => self.truth.iter().position(|&it| it == value)?,
            Goal::Everything => 0,
        };
        let steps = steps(board, goal, held.iter().map(|&(_, said)| said).collect());
        let is_false =
            |step: &Step| matches!(step, Step::Narrows { unknown, values } if !values.contains(&self.truth[*unknown]));
        debug_assert!(!steps.iter().any(is_false));
        let lead = Lead { holder, by: first.by };
        Some(Puzzle { options: board.values, answer, said: hands(&held, rng), lead, steps })
    }

    fn put_in_order_of_use(&mut self) {
        let cuts = self.board.deduce(&self.facts).cuts;
        let mut numbered: Vec<_> = self.facts.iter().copied().enumerate().collect();
        numbered.sort_by_key(|&(at, _)| cuts.iter().rposition(|cut| cut.fact == Some(at)));
        self.facts = numbered.into_iter().map(|(_, fact)| fact).collect();
    }

    /// Each two facts in a row go to different players, so the reasoning keeps crossing the table.
    fn share(&self, rng: &mut Rng) -> Option<Vec<Role>> {
        (0..MAX_SHARINGS).find_map(|_| {
            let turns = (0..self.facts.len().div_ceil(2)).map(|_| rng.role());
            let holders: Vec<_> = turns.flat_map(|role| [role, role.other()]).collect();
            let is_fair = |role: Role| {
                let held = self.facts.iter().zip(&holders).filter(|(_, holder)| **holder == role);
                let half: Vec<_> = held.map(|(&fact, _)| fact).collect();
                match self.goal {
                    _ if half.iter().all(|fact| matches!(fact, Fact::Is(..))) => false,
                    Goal::Everything => self.board.deduce(&half).settled().is_empty(),
                    goal => is_open(weights(self.board, &half, goal)),
                }
            };
            Role::BOTH.into_iter().all(is_fair).then_some(holders)
        })
    }
}
