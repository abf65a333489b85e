//! The order in which a round's prompts come up, so that a pair meets all of a pool before any of it again.

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::rounds::Prompt;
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

/// How much a pair has seen of a prompt. The least sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct History {
    passes: u32,
    /// The attempt before this one showed it.
    is_recent: bool,
}

impl Deck {
    /// Puts the least seen on top. Among equals, those of the attempt before go underneath.
    pub fn shuffled(pool: &[Prompt], seen: &Seen, just_shown: Option<&Seen>, rng: &mut Rng) -> Self {
        let history = |prompt: &Prompt| {
            let lately = just_shown.and_then(|shown| shown.get(&prompt.name));
            History { passes: seen.get(&prompt.name).max(lately).copied().unwrap_or(0), is_recent: lately.is_some() }
        };
        let mut order: Vec<_> = pool.iter().map(history).enumerate().collect();
        order.shuffle(rng);
        order.sort_by_key(|&(_, history)| history);
        // A prompt added to an old pool joins the pass under way. Counting from 1, it would repeat until it caught up.
        let current_pass = order.last().map_or(0, |(_, history)| history.passes);
        let card = |(prompt, history): (usize, History)| Card {
            prompt,
            pass: history.passes.saturating_add(1).max(current_pass),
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
    pub fn move_top_to_bottom(&mut self) {
        if let Some(card) = self.cards.pop_front() {
            self.cards.push_back(Card { pass: card.pass.saturating_add(1), ..card });
        }
    }
}
