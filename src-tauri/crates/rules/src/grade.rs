//! How cleanly a key was won, and what kept it from gold.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How cleanly a key was won. Gold is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Won after several mistakes.
    Bronze,
    /// Won with little amiss.
    Silver,
    /// Won with nothing to deduct.
    Gold,
}

impl Grade {
    /// Gold for no mistakes, silver for one, bronze for more.
    pub fn after_mistakes(mistakes: usize) -> Self {
        match mistakes {
            0 => Self::Gold,
            1 => Self::Silver,
            _ => Self::Bronze,
        }
    }
}

/// Something that lowered a grade, and how often it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Deduction {
    /// What happened.
    pub cause: Cause,
    /// At least 1.
    pub count: usize,
}

impl Deduction {
    /// Those of these that happened at all.
    pub fn list(counts: impl IntoIterator<Item = (Cause, usize)>) -> Vec<Self> {
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(cause, count)| Self { cause, count }).collect()
    }
}

/// What can lower a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The stage was lost and dealt again.
    Retry,
    /// A [`Refusal::guess`](crate::Refusal::guess).
    RefusedGuess,
    /// A story's hint that both players asked for.
    Hint,
    /// An answer that a story's lock charged for.
    WrongAnswer,
    /// A mistake on a bomb.
    Strike,
    /// One sprung in a maze.
    Trap,
    /// A maze's goose caught the Explorer.
    Peck,
    /// Steps beyond those that gold allows.
    ExtraStep,
    /// A visitor served with more coins than they needed.
    ExtraCoins,
    /// A visitor turned away whom the fewest coins would have served.
    LostVisitor,
    /// One that only a later release knows.
    #[serde(other)]
    Other,
}
