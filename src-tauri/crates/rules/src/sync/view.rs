//! What one player sees of a round. The partner's answer is only ever read from an exchange, which takes both.

use serde::Serialize;
use ts_rs::TS;

use super::answer::{Answer, Kind};
use super::clue::{Clue, ClueTurn, Guessed};
use super::exchange::Exchange;
use super::play::State;
use super::round_type::RoundType;
use super::rounds::{Prompt, Round, Rounds};
use super::sketch::MAX_POINTS;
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
    /// Only in a `dial` or `sketch` round.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clues: Option<Clues>,
}

/// The making of the clues, as one player sees it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clues {
    /// This player's own mark, or the position from 1 of the option that they draw.
    pub target: usize,
    pub mine: Option<Clue>,
    pub partner_is_in: bool,
    /// Null until both clues are in.
    pub partners: Option<Clue>,
    /// Who has asked for another prompt.
    pub skip: ByRole<bool>,
    /// The most that a sketch may have.
    pub max_strokes: usize,
    /// The most that a sketch's strokes may have between them.
    pub max_points: usize,
}

/// A prompt with the names filled in. It has the one list that its type takes.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct Question {
    #[serde(rename = "type")]
    pub round_type: RoundType,
    /// How it is answered, which follows from its type.
    #[serde(skip)]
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
    /// In a `dial` or `sketch` round, by the role that made each.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clues: Option<ByRole<Guessed>>,
    /// Missing from a host that does not know `keep`.
    #[ts(as = "Option<bool>", optional)]
    pub kept: bool,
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
    /// In a `dial` or `sketch` round, by the role that made each.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clues: Option<ByRole<Guessed>>,
    /// Only in `played`, and only from a host that knows `keep`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kept: Option<bool>,
}

impl View {
    pub(super) fn of(game: &Rounds, state: &State, role: Role, names: &Names) -> Self {
        let round = game.round(state.round);
        let revealed = state.revealed(round);
        let scores = state.finished.iter().chain(&revealed).map(|exchange| exchange.score).collect();
        let (accepted, next) = (state.turn.accepted, state.turn.next);
        let prompt = state.prompt(round).map(|prompt| Asking {
            serial: state.serial,
            number: state.finished.len() + 1,
            question: Question::of(round.kind, prompt, state.subject(round), names),
            mine: state.turn.answers[role].clone(),
            partner_answered: state.turn.answers[role.other()].is_some(),
            reveal: revealed.map(|Exchange { answers, score, clues, kept, .. }| Reveal {
                answers,
                score,
                accepted,
                next,
                clues,
                kept,
            }),
            clues: state.turn.clues.as_ref().map(|clues| Clues::of(round, clues, role)),
        });
        let recall = |exchange: &Exchange| Memory {
            question: Question::of(exchange.kind, &exchange.worded_from(game).prompt, exchange.subject, names),
            answers: exchange.answers.clone(),
            score: exchange.score,
            clues: exchange.clues.clone(),
            kept: None,
        };
        let summary = prompt.is_none().then(|| Summary {
            played: state.finished.iter().map(|played| Memory { kept: Some(played.kept), ..recall(played) }).collect(),
            best_match: state.best_match().map(recall),
            widest_miss: state.widest_miss().map(recall),
        });
        Self { prompt, ask: round.ask, bar: round.bar, scores, summary }
    }
}

impl Clues {
    fn of(round: &Round, clues: &ClueTurn, role: Role) -> Self {
        let partners = &clues.made[role.other()];
        Self {
            target: clues.targets[role],
            mine: clues.made[role].clone(),
            partner_is_in: partners.is_some(),
            partners: if clues.are_shown() { partners.clone() } else { None },
            skip: clues.skip,
            max_strokes: round.stroke_limit(),
            max_points: MAX_POINTS,
        }
    }
}

impl Question {
    fn of(round_type: RoundType, prompt: &Prompt, subject: Option<Role>, names: &Names) -> Self {
        let kind = round_type.kind();
        let list = |key| (kind.list_key() == Some(key)).then(|| prompt.choices_about(subject, names));
        let text = names.fill_markdown(&prompt.text_about(subject));
        Self { round_type, kind, text, options: list("options"), ends: list("ends"), items: list("items"), subject }
    }
}
