//! What a player can do.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::answer::Answer;
use super::clue::Clue;

/// A move, and optionally the prompt that it is meant for.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Action {
    /// What the player does.
    #[serde(flatten)]
    pub kind: Move,
    /// The `serial` of the prompt on screen. With it, a move that crosses the partner's never lands on the next prompt.
    #[ts(optional)]
    pub prompt: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Move {
    /// Seals an answer. Until the partner's is in, another replaces it.
    Answer {
        #[ts(as = "Answer")]
        value: Value,
    },
    /// With no link, enters the answer that the partner said, once this player's is sealed.
    Heard {
        #[ts(as = "Answer")]
        value: Value,
    },
    /// Takes back a sealed answer or clue, so that it cannot be revealed while another is being chosen. With no link,
    /// once the cards are turned, it takes back what was heard.
    Withdraw,
    /// Replaces a prompt that has not been revealed. Where there are clues, it takes both players.
    Skip,
    /// Calls two different words close enough.
    Accept,
    Next,
    /// Seals a clue. Until the partner's is in, another replaces it.
    Clue {
        #[ts(as = "Clue")]
        value: Value,
    },
    /// Keeps a revealed prompt for the pair's journal, or lets it go again.
    Keep {
        /// Which of the round's prompts, from 1. Without it, the one on screen.
        #[ts(optional)]
        number: Option<usize>,
        /// Without it, the opposite of now. With it, two who tap at once do not cancel out.
        #[ts(optional)]
        kept: Option<bool>,
    },
}
