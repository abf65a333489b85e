//! Counts the ways in which one player's half could be true, to see how much it gives away.

use super::fact::Fact;
use super::solver::{Board, Goal, MAX_UNKNOWNS, each};

/// Whether four answers are each at least half as likely as the likeliest.
pub fn is_open(mut weights: Vec<u32>) -> bool {
    weights.sort_unstable_by(|one, other| other.cmp(one));
    weights.get(3).is_some_and(|&fourth| fourth > 0 && 2 * fourth >= weights[0])
}

/// How likely each answer is, if every world that fits the facts is as likely as another.
pub fn weights(board: Board, facts: &[Fact], goal: Goal) -> Vec<u32> {
    let claims: Vec<_> = facts.iter().map(|&fact| (fact, true)).collect();
    let mut search = Search::new(board, &claims);
    let mut weights = vec![0; board.values];
    match goal {
        Goal::ValueOf(unknown) => {
            search.include(unknown);
            search.run(&mut |world| weights[world[unknown]] += 1);
        }
        Goal::HolderOf(value) => {
            // The unknowns that no fact names are alike, so they share the worlds in which no named one has the value.
            let (named, others): (Vec<_>, Vec<_>) = (0..board.unknowns).partition(|it| search.order.contains(it));
            search.run(&mut |world| match named.iter().find(|&&unknown| world[unknown] == value) {
                Some(&holder) => weights[holder] += others.len().max(1) as u32,
                None => others.iter().for_each(|&unknown| weights[unknown] += 1),
            });
        }
        Goal::Everything => weights.clear(),
    }
    weights
}

/// In how many ways the unknowns that are named can make each fact true or false, as its claim says.
pub fn ways(board: Board, claims: &[(Fact, bool)]) -> u32 {
    let mut count = 0;
    Search::new(board, claims).run(&mut |_| count += 1);
    count
}

struct Search {
    board: Board,
    /// The unknowns to try, as the facts name them, so that a fact is tested as early as it can be.
    order: Vec<usize>,
    /// For each of those, the claims that can be tested once it has a value.
    tests: Vec<Vec<(Fact, bool)>>,
}

impl Search {
    fn new(board: Board, claims: &[(Fact, bool)]) -> Self {
        let mut search = Self { board, order: Vec::new(), tests: Vec::new() };
        let mut claims = claims.to_vec();
        while !claims.is_empty() {
            let new_ones = |at: &usize| claims[*at].0.unknowns().iter().filter(|it| !search.order.contains(it)).count();
            let (fact, is_true) = claims.swap_remove((0..claims.len()).min_by_key(new_ones).unwrap_or(0));
            let [x, y, z] = fact.unknowns().map(|unknown| search.include(unknown));
            search.tests[x.max(y).max(z)].push((fact, is_true));
        }
        search
    }

    /// Gives its position in the order.
    fn include(&mut self, unknown: usize) -> usize {
        self.order.iter().position(|&it| it == unknown).unwrap_or_else(|| {
            self.order.push(unknown);
            self.tests.push(Vec::new());
            self.order.len() - 1
        })
    }

    fn run(&self, visit: &mut dyn FnMut(&[usize])) {
        self.descend(0, 0, &mut [0; MAX_UNKNOWNS], visit);
    }

    fn descend(&self, depth: usize, taken: u16, world: &mut [usize], visit: &mut dyn FnMut(&[usize])) {
        let Some(&unknown) = self.order.get(depth) else { return visit(world) };
        let is_distinct = unknown < self.board.distinct;
        for value in each(self.board.all_values() & if is_distinct { !taken } else { !0 }) {
            world[unknown] = value;
            if self.tests[depth].iter().all(|&(fact, is_true)| fact.holds(world) == is_true) {
                self.descend(depth + 1, taken | (u16::from(is_distinct) << value), world, visit);
            }
        }
    }
}
