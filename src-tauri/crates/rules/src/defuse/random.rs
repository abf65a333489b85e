//! Ways to draw from a list. How each uses the generator is part of what a seed and a manual's code mean.

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Rng;

/// `count` of the items in a random order, or all of them if there are fewer.
pub fn some_of<T: Clone>(items: &[T], count: usize, rng: &mut Rng) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items.truncate(count);
    items
}

/// `count` picks, among which an item may repeat.
pub fn picks<T: Clone>(items: &[T], count: usize, rng: &mut Rng) -> Vec<T> {
    (0..count).filter_map(|_| items.choose(rng).cloned()).collect()
}

/// For invention, where every list is a constant or was cut from one, so that none is empty.
pub fn one_of<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.random_range(0..items.len())].clone()
}
