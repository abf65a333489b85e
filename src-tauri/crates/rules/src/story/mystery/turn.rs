//! Where a case stands in a pair's run of cases. Each turn takes the next cards of every deck, so none soon comes again.
//!
//! A turn chooses who and what is in a case, and how it is worded. It has no part in any answer.

use super::draw::Draw;
use super::options::SETTINGS;
use crate::Rng;
use crate::engine::seeded;

/// Both counts come round after this many. The 20 bits of a deal code's seed then hold some 290 cases for each turn.
const COUNTED: usize = 60;
/// The settings' lists run in like orders, so each begins this much further along than the one before.
const HEAD_START: usize = 3;
/// How many orders of chapters, and how many incidents, a pair can begin with.
const BEGINNINGS: [usize; 2] = [20, 13];
const FAR_OFF: usize = 20;
/// The stream of a seed that a game is generated from.
const GENERATOR: u64 = u64::MAX;
/// One seed in 3,600 has a given turn.
const MOST_SEEDS_TRIED: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// How many cases came before. It walks what the settings share.
    pub cases: usize,
    /// How many of them were in this setting. It walks the setting's own decks.
    pub visits: usize,
}

impl Turn {
    pub fn after(cases: usize, visits: usize) -> Self {
        Self { cases: cases % COUNTED, visits: visits % COUNTED }
    }

    /// Each pair begins somewhere else, so somebody with a new partner is not taken through the same cases again.
    pub fn first_of(pair: usize) -> Self {
        let [cases, visits] = BEGINNINGS.map(|count| pair % count);
        Self { cases, visits }
    }

    /// A seed's first draw.
    pub fn drawn(rng: &mut Rng) -> Self {
        let both = rng.below(COUNTED * COUNTED);
        Self::after(both, both / COUNTED)
    }

    /// The first of these that deals a case of this turn.
    pub fn seed_among(self, seeds: impl IntoIterator<Item = u64>) -> Option<u64> {
        seeds.into_iter().take(MOST_SEEDS_TRIED).find(|&seed| Self::drawn(&mut seeded(seed, GENERATOR)) == self)
    }

    /// For a case that asks for none. Each round of them begins with another.
    pub fn setting(self) -> usize {
        (self.cases + self.cases / SETTINGS.len()) % SETTINGS.len()
    }

    /// As the decks of this setting are walked.
    pub fn within(self, setting: usize) -> Self {
        Self { visits: self.visits + HEAD_START * setting, ..self }
    }

    /// One to take in place of this: its incident is half-way round the 13, and its decks of ten stand as here.
    pub fn far_off(self) -> Self {
        Self::after(self.cases, self.visits.checked_sub(FAR_OFF).unwrap_or(self.visits + FAR_OFF))
    }

    pub fn incident(self, of: usize) -> usize {
        card(self.visits, 0, of)
    }
}

/// The position of the `nth` card that is taken from a deck of `of`, after this many turns.
///
/// First cards go right through the deck before any comes again. Each turn begins about two fifths of the deck further
/// on, so two in a row also share few of their later cards.
pub fn card(turns: usize, nth: usize, of: usize) -> usize {
    let shares_a_factor = |stride: usize| (2..=stride).any(|it| stride.is_multiple_of(it) && of.is_multiple_of(it));
    let stride = (of * 2 / 5..of).find(|&stride| stride > 0 && !shares_a_factor(stride)).unwrap_or(1);
    (turns * stride + nth) % of.max(1)
}
