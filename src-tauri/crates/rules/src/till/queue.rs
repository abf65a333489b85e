//! Draws queues of visitors who pay as people do, and keeps only those that careful change is sure to win.

use std::collections::BTreeSet;

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::change::{Aim, Budget, add, leftovers};
use super::source::{Plan, Prices, Rules};
use crate::Rng;

/// One party at the window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Visitor {
    /// Their place in the queue as it was dealt, from 1.
    pub number: u32,
    /// Which of the screen's characters they are drawn as.
    pub look: u32,
    /// Tickets at the adult price. At least 1.
    pub adults: u32,
    /// Tickets at the child price.
    pub children: u32,
    /// Biggest first. It covers their tickets, and would not with any coin taken away.
    pub paid: Vec<u32>,
}

impl Visitor {
    /// What their tickets cost.
    pub fn price(&self, prices: Prices) -> u32 {
        prices.of_party(self.adults, self.children)
    }

    /// The change that they are owed.
    pub fn due(&self, prices: Prices) -> u32 {
        self.paid.iter().sum::<u32>().saturating_sub(self.price(prices))
    }

    pub(super) fn payment(&self) -> impl Iterator<Item = (u32, u32)> {
        self.paid.iter().map(|&coin| (coin, 1))
    }
}

/// A queue that is won by serving it in order with the fewest coins, however ties are broken.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Winnable {
    pub visitors: Vec<Visitor>,
    /// The most visitors that such play can lose.
    pub par: u32,
}

/// A kind of group that comes to the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Party {
    pub adults: u32,
    pub children: u32,
    /// How common it is, beside the others.
    weight: u32,
}

/// The party whose tickets cost most.
pub(super) const BIGGEST_PARTY: Party = Party { adults: 3, children: 3, weight: 1 };

/// Draws `tries` queues, lazily, and yields those fit to deal. It stops early if the budget runs out.
pub(super) fn winnable_queues(
    rules: &Rules,
    plan: &Plan,
    tries: usize,
    budget: &mut Budget,
    rng: &mut Rng,
) -> impl Iterator<Item = Winnable> {
    let judged = (0..tries).map_while(move |_| {
        let visitors = draw_queue(rules, plan.visitors, rng);
        let mut losses = |aim| possible_losses(rules, plan, &visitors, aim, budget);
        let par = losses(Aim::Fewest)?.into_iter().max()?;
        let is_fit = par < rules.loss_limit
            && (!plan.waste_loses || losses(Aim::Most)?.iter().all(|&lost| lost == rules.loss_limit));
        Some(is_fit.then_some(Winnable { visitors, par }))
    });
    judged.flatten()
}

const PARTIES: [Party; 11] = [
    Party { adults: 1, children: 0, weight: 5 },
    Party { adults: 2, children: 0, weight: 5 },
    Party { adults: 1, children: 1, weight: 5 },
    Party { adults: 1, children: 2, weight: 4 },
    Party { adults: 2, children: 1, weight: 4 },
    Party { adults: 2, children: 2, weight: 3 },
    Party { adults: 3, children: 0, weight: 2 },
    Party { adults: 1, children: 3, weight: 1 },
    Party { adults: 2, children: 3, weight: 1 },
    Party { adults: 3, children: 1, weight: 1 },
    BIGGEST_PARTY,
];

/// How a visitor likes to pay, and how common that is.
const HABITS: [(Habit, u32); 4] = [(Habit::Exact, 1), (Habit::Pocket, 3), (Habit::RoundUp, 4), (Habit::Note, 4)];

/// No character comes twice in a queue of up to this many.
const LOOKS: u32 = 18;

/// Nobody counts out more coins than this if a few big ones would do.
const HANDFUL: usize = 6;

#[derive(Clone, Copy)]
enum Habit {
    /// Counts it out.
    Exact,
    /// Pulls out whatever comes to hand until it is enough.
    Pocket,
    /// Has nothing small.
    RoundUp,
    /// Hands over one coin or note.
    Note,
}

/// Serves a queue in order, following every tie at once. `None` if the budget ran out.
fn possible_losses(rules: &Rules, plan: &Plan, queue: &[Visitor], aim: Aim, budget: &mut Budget) -> Option<Vec<u32>> {
    let mut outcomes = BTreeSet::from([(0, plan.till.clone())]);
    for visitor in queue {
        for (lost, till) in std::mem::take(&mut outcomes) {
            let is_open = lost < rules.loss_limit;
            let tills = if is_open { leftovers(&till, visitor.due(rules.prices), aim, budget)? } else { Vec::new() };
            if tills.is_empty() {
                outcomes.insert((lost + u32::from(is_open), till));
            }
            for mut till in tills {
                add(&mut till, visitor.payment());
                outcomes.insert((lost, till));
            }
        }
    }
    Some(outcomes.into_iter().map(|(lost, _)| lost).collect())
}

fn draw_queue(rules: &Rules, length: u32, rng: &mut Rng) -> Vec<Visitor> {
    let mut looks: Vec<u32> = (0..LOOKS).collect();
    looks.shuffle(rng);
    let mut previous = None;
    let draw = |(number, look)| {
        // Two parties alike in a row would look like a screen that had not changed.
        let weight = |party: &Party| if previous == Some(*party) { 0 } else { party.weight };
        previous = PARTIES.choose_weighted(rng, weight).ok().copied();
        let Party { adults, children, .. } = previous.unwrap_or(PARTIES[0]);
        let paid = draw_payment(&rules.coins, rules.prices.of_party(adults, children), rng);
        Visitor { number, look, adults, children, paid }
    };
    (1..=length).zip(looks.into_iter().cycle()).map(draw).collect()
}

/// `coins` is in rising order.
fn draw_payment(coins: &[u32], price: u32, rng: &mut Rng) -> Vec<u32> {
    let between = |low: u32, high: u32| -> Vec<u32> {
        coins.iter().copied().filter(|coin| (low..=high).contains(coin)).collect()
    };
    let paid = match HABITS.choose_weighted(rng, |&(_, weight)| weight).map_or(Habit::Note, |&(habit, _)| habit) {
        Habit::Exact => count_out(coins, price),
        Habit::Pocket => {
            let pocket = between(price / 20, price);
            without_spare_coins((0..HANDFUL).filter_map(|_| pocket.choose(rng).copied()).collect(), price)
        }
        Habit::RoundUp => {
            let smallest = between(price / 10, price).choose(rng).copied().unwrap_or(price);
            count_out(&between(smallest, u32::MAX), price)
        }
        Habit::Note => {
            let notes = between(price, price.saturating_mul(6));
            notes.get(usize::from(rng.random_ratio(1, 4))).or(notes.first()).copied().into_iter().collect()
        }
    };
    if paid.len() <= HANDFUL && paid.iter().sum::<u32>() >= price {
        return paid;
    }
    let big_enough = coins.iter().find(|&&coin| coin >= price / 2).or(coins.last());
    count_out(big_enough.copied().as_slice(), price)
}

/// Biggest coins first, then one of the smallest to cover what is left.
fn count_out(coins: &[u32], price: u32) -> Vec<u32> {
    let mut left = coins.first().map_or(0, |&smallest| price.next_multiple_of(smallest));
    let mut paid = Vec::new();
    for &coin in coins.iter().rev() {
        paid.extend(std::iter::repeat_n(coin, (left / coin) as usize));
        left %= coin;
    }
    if left > 0 {
        paid.extend(coins.first());
    }
    without_spare_coins(paid, price)
}

/// Takes back each coin that the rest can do without, in the order given, and puts the biggest first.
fn without_spare_coins(mut paid: Vec<u32>, price: u32) -> Vec<u32> {
    let mut spare = paid.iter().sum::<u32>().saturating_sub(price);
    paid.retain(|&coin| spare.checked_sub(coin).inspect(|&less| spare = less).is_none());
    paid.sort_unstable_by(|a, b| b.cmp(a));
    paid
}
