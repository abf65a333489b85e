//! A prompt that both have answered.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::clue::Guessed;
use super::round_type::RoundType;
use super::rounds::{Prompt, Rounds};
use crate::{ByRole, Role};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Exchange {
    pub kind: RoundType,
    pub prompt: Prompt,
    /// Its round, and its place in that round's pool, where each edition has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<(usize, usize)>,
    pub subject: Option<Role>,
    pub answers: ByRole<Answer>,
    pub score: f64,
    /// By the role that made each.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<ByRole<Guessed>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
}

impl Exchange {
    /// With its prompt as this edition has it.
    pub fn worded_from(&self, game: &Rounds) -> Self {
        let prompt = self.source.and_then(|(round, at)| game.rounds.get(round)?.pool.get(at)).unwrap_or(&self.prompt);
        Self { prompt: prompt.clone(), ..self.clone() }
    }

    /// Which of two equal scores makes the better story: a match the less likely by luck, or a miss the wider.
    pub fn surprise(&self) -> f64 {
        let choices = self.prompt.choices.len();
        let Some(ByRole { a, b }) = &self.clues else { return self.kind.kind().surprise(&self.answers, choices) };
        let of = |clue: &Guessed| {
            let both = ByRole { a: Answer::Number(clue.target), b: Answer::Number(clue.guess) };
            self.kind.kind().surprise(&both, choices)
        };
        f64::midpoint(of(a), of(b))
    }
}
