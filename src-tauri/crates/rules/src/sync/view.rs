//! What one player sees of a round. The partner's answer is only ever read from an exchange, which takes both.

use serde::Serialize;
use ts_rs::TS;

use super::answer::{Answer, Kind};
use super::play::{Exchange, State};
use super::source::{Prompt, Round, SUBJECT};
use crate::{ByRole, Names, Role};

/// One player's screen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Null once the round is over.
    pub prompt: Option<Asking>,
    /// How many prompts the round asks.
    pub ask: usize,
    /// The mean score that wins the key.
    pub bar: f64,
    /// The score of each prompt revealed so far.
    pub scores: Vec<f64>,
    /// Null until the round is over.
    pub summary: Option<Summary>,
}

/// The prompt on screen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Asking {
    /// Changes with every prompt, for an action to name.
    pub serial: u32,
    /// Which of the round's prompts this is, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub question: Question,
    /// This player's own answer.
    pub mine: Option<Answer>,
    pub partner_answered: bool,
    /// Null until both answers are in.
    pub reveal: Option<Reveal>,
}

/// A prompt with the names filled in. It has the one list that its type takes.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct Question {
    #[serde(rename = "type")]
    pub kind: Kind,
    /// Markdown.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Vec<String>>,
    /// Whom a `predict` prompt is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Role>,
}

/// Both answers, and who has said what since.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Reveal {
    pub answers: ByRole<Answer>,
    pub score: f64,
    pub accepted: ByRole<bool>,
    pub next: ByRole<bool>,
}

/// A round looked back on.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub played: Vec<Memory>,
    /// Of the whole game so far. Null if nothing scored.
    pub best_match: Option<Memory>,
    /// Of the whole game so far. Null if everything scored in full.
    pub widest_miss: Option<Memory>,
}

/// A prompt that both answered.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Memory {
    #[serde(flatten)]
    pub question: Question,
    pub answers: ByRole<Answer>,
    pub score: f64,
}

impl View {
    pub(super) fn of(round: &Round, state: &State, role: Role, names: &Names) -> Self {
        let revealed = state.revealed(round);
        let scores = state.finished.iter().chain(&revealed).map(|exchange| exchange.score).collect();
        let (accepted, next) = (state.turn.accepted, state.turn.next);
        let prompt = state.prompt(round).map(|prompt| Asking {
            serial: state.serial,
            number: state.finished.len() + 1,
            question: Question::of(round.kind, prompt, state.subject(round), names),
            mine: state.turn.answers[role].clone(),
            partner_answered: state.turn.answers[role.other()].is_some(),
            reveal: revealed.map(|Exchange { answers, score, .. }| Reveal { answers, score, accepted, next }),
        });
        let recall = |exchange: &Exchange| Memory {
            question: Question::of(exchange.kind, &exchange.prompt, exchange.subject, names),
            answers: exchange.answers.clone(),
            score: exchange.score,
        };
        let summary = prompt.is_none().then(|| Summary {
            played: state.finished.iter().map(recall).collect(),
            best_match: state.best_match().map(recall),
            widest_miss: state.widest_miss().map(recall),
        });
        Self { prompt, ask: round.ask, bar: round.bar, scores, summary }
    }

    pub(super) fn to_markdown(&self) -> String {
        let total = self.scores.iter().fold(0.0, |total, score| total + score);
        let standing = format!("Score so far: {total:.1}. The key takes a mean of {} over {}.\n", self.bar, self.ask);
        let Some(Asking { number, question, .. }) = &self.prompt else { return standing };
        let how = match question.kind {
            Kind::Match => "Pick one in secret.",
            Kind::Predict => "If it is about you, pick the truth. If not, guess what your partner picks.",
            Kind::Spectrum => "Place it from 0 (the first end) to 100 (the second), but not from 41 to 59.",
            Kind::Telepathy => "Type the word that you think your partner will type.",
            Kind::Ranking => "Put these in order.",
        };
        let choices = [&question.options, &question.ends, &question.items].into_iter().flatten().flatten();
        let list: String = (1..).zip(choices).map(|(position, choice)| format!("\n{position}. {choice}")).collect();
        format!("## Prompt {number} of {}\n\n{}\n\n{how}\n{list}\n\n{standing}", self.ask, question.text)
    }
}

impl Question {
    fn of(kind: Kind, prompt: &Prompt, subject: Option<Role>, names: &Names) -> Self {
        let about = |text: &str| text.replace(SUBJECT, if subject == Some(Role::B) { "{B}" } else { "{A}" });
        let list = |key| {
            let choices = prompt.choices.iter().map(|choice| names.fill_plain(&about(choice)));
            (kind.list_key() == Some(key)).then(|| choices.collect())
        };
        let text = names.fill_markdown(&about(&prompt.text));
        Self { kind, text, options: list("options"), ends: list("ends"), items: list("items"), subject }
    }
}
