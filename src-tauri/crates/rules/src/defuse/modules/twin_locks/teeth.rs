//! The teeth of a key, and the ways in which a key can answer a lock's pattern.

use std::array;
use std::collections::BTreeSet;

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::Verdict;
use crate::defuse::random::some_of;
use crate::{Argument, Conjunction, Message, Rng, messages};

const TALLEST: u8 = 3;
/// On each player's ring.
pub const KEYS: usize = 6;

/// Four heights from left to right: 1 is short, 2 medium and 3 tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Teeth([u8; 4]);

/// How a key's teeth answer its lock's pattern.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Fit {
    Same,
    Backwards,
    Opposite,
}

messages! {
    enum TeethText {
        Fit { fit: &'static str } => "defuse-twin-locks-then",
        Tooth { height: u8 } => "defuse-twin-locks-tooth",
    }
}

impl Fit {
    /// Every ring has a key for each.
    pub const ALL: [Self; 3] = [Self::Same, Self::Backwards, Self::Opposite];

    /// The key that opens a lock with this pattern.
    pub fn key_for(self, Teeth(mut heights): Teeth) -> Teeth {
        match self {
            Self::Same => {}
            Self::Backwards => heights.reverse(),
            Self::Opposite => heights = heights.map(|height| TALLEST + 1 - height),
        }
        Teeth(heights)
    }
}

impl Verdict for Fit {
    fn clause(self) -> Message {
        TeethText::Fit { fit: ["same", "backwards", "opposite"][self as usize] }.into()
    }
}

impl Teeth {
    /// A lock's pattern and a ring of keys. Four of the keys mirror each other, so none stands out as the answer.
    pub fn deal(rng: &mut Rng) -> (Self, Vec<Self>) {
        loop {
            let pattern = Self(array::from_fn(|_| rng.random_range(1..=TALLEST)));
            let mut keys = BTreeSet::from(Fit::ALL.map(|fit| fit.key_for(pattern)));
            keys.insert(Fit::Opposite.key_for(Fit::Backwards.key_for(pattern)));
            if keys.len() <= Fit::ALL.len() {
                continue;
            }
            for Self(mut heights) in some_of(&Vec::from_iter(keys.iter().copied()), KEYS - keys.len(), rng) {
                let tooth = rng.random_range(0..heights.len());
                heights[tooth] = heights[tooth] % TALLEST + 1;
                keys.insert(Self(heights));
            }
            if keys.len() == KEYS {
                return (pattern, some_of(&Vec::from_iter(keys), KEYS, rng));
            }
        }
    }

    /// In words.
    pub fn describe(self) -> Argument {
        Argument::list(self.0.map(|height| TeethText::Tooth { height }), Conjunction::Comma)
    }
}
