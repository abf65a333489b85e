//! Makes change from a limited number of each coin, where taking the biggest coin first is not enough.

use std::collections::BTreeMap;

/// How many there are of each coin, by its value in pence.
pub type Purse = BTreeMap<u32, u32>;

/// The fewest coins from `purse` that add up to `due`, or `None` if no choice of them does.
pub fn fewest_coins(purse: &Purse, due: u32) -> Option<u32> {
    let problem = Problem::new(purse, due);
    let mut row = problem.first_row();
    for &pile in &problem.piles {
        add_pile(&mut row, pile, Aim::Fewest);
    }
    row.last().filter(|&&coins| coins != IMPOSSIBLE).map(|&coins| coins as u32)
}

/// What the coins are worth together.
pub(super) fn worth(purse: &Purse) -> u64 {
    purse.iter().map(|(&coin, &count)| u64::from(coin) * u64::from(count)).sum()
}

/// Puts coins into a purse.
pub(super) fn add(purse: &mut Purse, coins: impl IntoIterator<Item = (u32, u32)>) {
    for (coin, count) in coins {
        *purse.entry(coin).or_default() += count;
    }
}

/// A limit on searching, so that no file can make loading or dealing slow. One unit is about one table cell.
pub(super) struct Budget(pub usize);

impl Budget {
    /// `None` once it has run out.
    pub fn spend(&mut self, units: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(units);
        (self.0 > 0).then_some(())
    }

    /// Pays for one call of [`fewest_coins`].
    pub fn spend_on(&mut self, purse: &Purse, due: u32) -> Option<()> {
        self.spend(Problem::new(purse, due).cost())
    }
}

/// How a cashier chooses among the ways to make an amount. The value is what each coin costs them.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Fewest = 1,
    Most = -1,
}

/// What is left of `purse` after each of the tied best ways to pay `due`. `None` if the budget ran out.
pub(super) fn leftovers(purse: &Purse, due: u32, aim: Aim, budget: &mut Budget) -> Option<Vec<Purse>> {
    let problem = Problem::new(purse, due);
    budget.spend(problem.cost())?;
    let mut row = problem.first_row();
    let mut earlier_rows = Vec::new();
    for &pile in &problem.piles {
        earlier_rows.push(row.clone());
        add_pile(&mut row, pile, aim);
    }
    let Some(&best) = row.last().filter(|&&cost| cost != IMPOSSIBLE) else { return Some(Vec::new()) };

    // Walk back through the rows, keeping each count of a coin from which the smaller coins reach the best.
    let mut ways = vec![(purse.clone(), problem.steps, best)];
    for (pile, row) in problem.piles.iter().zip(&earlier_rows).rev() {
        for (left, steps, cost) in std::mem::take(&mut ways) {
            let most = pile.count.min((steps / pile.steps) as u32);
            budget.spend(OVERHEAD + most as usize)?;
            for used in 0..=most {
                let (steps, cost) = (steps - used as usize * pile.steps, cost - used as i32 * aim as i32);
                if row.get(steps) == Some(&cost) {
                    let mut left = left.clone();
                    left.entry(pile.coin).and_modify(|count| *count -= used);
                    budget.spend(OVERHEAD)?;
                    ways.push((left, steps, cost));
                }
            }
        }
    }
    Some(ways.into_iter().map(|(left, ..)| left).collect())
}

const IMPOSSIBLE: i32 = i32::MAX;

/// The cost of handling a purse at all.
const OVERHEAD: usize = 50;

/// An amount and the coins that could go toward it, measured in their greatest common divisor.
struct Problem {
    steps: usize,
    piles: Vec<Pile>,
}

#[derive(Clone, Copy)]
struct Pile {
    coin: u32,
    steps: usize,
    count: u32,
}

impl Problem {
    fn new(purse: &Purse, due: u32) -> Self {
        let usable = || purse.iter().filter(move |&(&coin, &count)| (1..=due).contains(&coin) && count > 0);
        let step = usable().fold(due, |step, (&coin, _)| greatest_common_divisor(step, coin)).max(1);
        let pile =
            |(&coin, &count): (&u32, &u32)| Pile { coin, steps: (coin / step) as usize, count: count.min(due / coin) };
        Self { steps: (due / step) as usize, piles: usable().map(pile).collect() }
    }

    /// A row holds the lowest cost of each amount from nothing to the whole. With no coins, only nothing can be paid.
    fn first_row(&self) -> Vec<i32> {
        let mut row = vec![IMPOSSIBLE; self.steps + 1];
        row[0] = 0;
        row
    }

    fn cost(&self) -> usize {
        let passes: usize = self.piles.iter().map(|pile| pile.count.ilog2() as usize + 1).sum();
        self.steps.saturating_mul(passes).saturating_add(OVERHEAD)
    }
}

/// Offers a pile in bundles of 1, 2, 4 and so on, from which any count can be made.
fn add_pile(row: &mut [i32], pile: Pile, aim: Aim) {
    let (mut left, mut bundle) = (pile.count, 1);
    while left > 0 {
        let width = bundle as usize * pile.steps;
        for amount in (width..row.len()).rev() {
            let rest = row[amount - width];
            if rest != IMPOSSIBLE {
                row[amount] = row[amount].min(rest + bundle as i32 * aim as i32);
            }
        }
        left -= bundle;
        bundle = left.min(bundle * 2);
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tie_for_the_fewest_coins_is_found() {
        let purse = Purse::from([(1, 1), (2, 1), (3, 2), (4, 1), (5, 1)]);
        let mut left = leftovers(&purse, 6, Aim::Fewest, &mut Budget(10_000)).unwrap();
        left.sort();
        let counts: Vec<Vec<u32>> = left.into_iter().map(|purse| purse.into_values().collect()).collect();
        assert_eq!(counts, [[0, 1, 2, 1, 0], [1, 0, 2, 0, 1], [1, 1, 0, 1, 1]]);
    }

    #[test]
    fn running_out_of_effort_is_not_mistaken_for_having_no_change() {
        let purse = Purse::from([(10, 3)]);
        assert_eq!(leftovers(&purse, 15, Aim::Most, &mut Budget(10_000)), Some(Vec::new()));
        assert_eq!(leftovers(&purse, 15, Aim::Most, &mut Budget(1)), None);
    }
}
