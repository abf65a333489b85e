//! The order in which a round's prompts come up, so that a pair meets all of a pool before any of it again.

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::source::Prompt;
use crate::{Rng, Seen};

/// A pool, shuffled for one attempt. The top card is the prompt on screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Deck {
    cards: VecDeque<Card>,
    /// For each prompt that this attempt has shown, the pass through the pool that it was part of, from 1.
    pub shown: Seen,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Card {
    /// Its position in the pool.
    prompt: usize,
    /// What showing it will count as.
    pass: u32,
}

impl Deck {
    /// Puts the least seen on top. Among equals, those of the attempt before go underneath.
    pub fn shuffled(pool: &[Prompt], seen: &Seen, just_shown: Option<&Seen>, rng: &mut Rng) -> Self {
        let history = |prompt: &Prompt| {
            let lately = just_shown.and_then(|shown| shown.get(&prompt.name));
            (seen.get(&prompt.name).max(lately).copied().unwrap_or(0), lately.is_some())
        };
        let mut order: Vec<_> = pool.iter().map(history).enumerate().collect();
        order.shuffle(rng);
        order.sort_by_key(|&(_, history)| history);
        // A prompt added to an old pool joins the pass under way. Counting from 1, it would repeat until it caught up.
        let current_pass = order.last().map_or(0, |&(_, (passes, _))| passes);
        let card = |(prompt, (passes, _)): (usize, (u32, bool))| Card {
            prompt,
            pass: passes.saturating_add(1).max(current_pass),
        };
        Self { cards: order.into_iter().map(card).collect(), shown: Seen::new() }
    }

    pub fn top<'a>(&self, pool: &'a [Prompt]) -> Option<&'a Prompt> {
        pool.get(self.cards.front()?.prompt)
    }

    pub fn show_top(&mut self, pool: &[Prompt]) {
        if let (Some(prompt), Some(card)) = (self.top(pool), self.cards.front()) {
            self.shown.insert(prompt.name.clone(), card.pass);
        }
    }

    pub fn discard_top(&mut self) {
        self.cards.pop_front();
    }

    /// A skipped prompt comes round again only when the rest are used up.
    pub fn bury_top(&mut self) {
        let card = self.cards.pop_front();
        self.cards.extend(card.map(|card| Card { pass: card.pass.saturating_add(1), ..card }));
    }
}
