//! What every lock is dealt from, and the parts that several of them share.

use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::ring::Key;
use super::words::Words;
use crate::Rng;
use crate::markdown::bullets;

pub(super) struct Dealer<'a> {
    /// Those that open this door, oldest first.
    pub keys: &'a [Key],
    /// The position of the first that the door before did not need.
    pub first_new: usize,
    pub words: Words<'a>,
    pub rng: Rng,
}

impl<'a> Dealer<'a> {
    /// Some of the keys that are new at this door, from as many games as possible, oldest first.
    pub fn hand(&mut self, count: usize) -> Vec<&'a Key> {
        let mut keys: Vec<_> = self.keys[self.first_new..].iter().collect();
        keys.shuffle(&mut self.rng);
        let repeats = |at: usize| keys[..at].iter().filter(|earlier| earlier.game == keys[at].game).count();
        let mut places: Vec<_> = (0..keys.len()).collect();
        places.sort_by_cached_key(|&at| repeats(at));
        let mut hand: Vec<_> = places.into_iter().take(count).map(|at| keys[at]).collect();
        hand.sort_by_key(|key| key.number);
        hand
    }

    /// The numbers below `count`, in any order.
    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut numbers: Vec<_> = (0..count).collect();
        numbers.shuffle(&mut self.rng);
        numbers
    }

    /// Draws until a puzzle is fair. Every lock has fair draws that rest on nothing but the keys' order, so this ends
    /// for any ring.
    pub fn until_fair<T>(&mut self, mut draw: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(puzzle) = draw(self) {
                return puzzle;
            }
        }
    }
}

/// All that a lock may ask about these keys, since players cannot open their keyring in play.
pub(super) fn ledger(hand: &[&Key]) -> String {
    bullets(hand.iter().map(|key| key.entry.clone()))
}

/// These keys as a lock's options, whose ids are their numbers.
pub(super) fn options(hand: &[&Key]) -> Value {
    hand.iter().map(|key| json!({ "id": key.number.to_string(), "label": key.label })).collect()
}

/// Their numbers, as answers or as a dial's positions.
pub(super) fn numbers(keys: &[&Key]) -> Vec<String> {
    keys.iter().map(|key| key.number.to_string()).collect()
}
