//! Draws that come out the same on 32-bit and 64-bit devices. How each uses the generator is part of what a seed means.

use rand::Rng as _;

use crate::{Rng, Role};

pub(super) trait Draw {
    /// A number from 0, or 0 if there is none to draw.
    fn below(&mut self, count: usize) -> usize;

    fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    fn role(&mut self) -> Role {
        Role::BOTH[self.below(2)]
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// `count` different numbers below `of`, in any order.
    fn some(&mut self, count: usize, of: usize) -> Vec<usize> {
        let mut all = self.shuffled((0..of).collect());
        all.truncate(count);
        all
    }
}

impl Draw for Rng {
    fn below(&mut self, count: usize) -> usize {
        self.random_range(0..count.max(1) as u32) as usize
    }
}
