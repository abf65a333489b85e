//! The five kinds of answer: what counts as one, and how alike two are.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::messages::SyncRefusal;
use crate::typed::same_answer;
use crate::{ByRole, is_blank};

/// How a prompt is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Both pick one of the `options`.
    Match,
    /// One picks among the `options` for themselves, and the other guesses.
    Predict,
    /// Both place something between two `ends`.
    Spectrum,
    /// Both type a word.
    Telepathy,
    /// Both put the `items` in order.
    Ranking,
}

/// One player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Answer {
    /// An option's position from 1, or a place on the spectrum.
    Number(usize),
    /// A telepathy answer as it was typed, but trimmed.
    Word(String),
    /// The items' positions from 1, the top one first.
    Order(Vec<usize>),
}

/// The middle of the spectrum, where both could always meet without knowing each other.
const FORBIDDEN_MIDDLE: RangeInclusive<usize> = 41..=59;
pub(super) const LONGEST_WORD: usize = 60;

impl Kind {
    /// The key under which a prompt of this kind lists its choices.
    pub(super) fn list_key(self) -> Option<&'static str> {
        match self {
            Self::Match | Self::Predict => Some("options"),
            Self::Spectrum => Some("ends"),
            Self::Telepathy => None,
            Self::Ranking => Some("items"),
        }
    }

    /// Reads an answer to a prompt that has this many options or items.
    pub(super) fn read(self, value: &Value, choices: usize) -> Result<Answer, SyncRefusal> {
        match self {
            Self::Match | Self::Predict => {
                let position = whole_number(value).filter(|position| (1..=choices).contains(position));
                position.map(Answer::Number).ok_or(SyncRefusal::BadOption { count: choices })
            }
            Self::Spectrum => match whole_number(value) {
                Some(place) if FORBIDDEN_MIDDLE.contains(&place) => Err(SyncRefusal::OnTheFence),
                Some(place @ 0..=100) => Ok(Answer::Number(place)),
                _ => Err(SyncRefusal::BadPlace),
            },
            Self::Telepathy => {
                typed_text(value, LONGEST_WORD).map(Answer::Word).ok_or(SyncRefusal::BadWord { letters: LONGEST_WORD })
            }
            Self::Ranking => {
                let items = value.as_array().filter(|items| items.len() == choices);
                let order: Option<Vec<_>> = items.and_then(|items| items.iter().map(whole_number).collect());
                let order = order.filter(|order| (1..=choices).all(|position| order.contains(&position)));
                order.map(Answer::Order).ok_or(SyncRefusal::BadOrder { count: choices })
            }
        }
    }

    /// From 0 to 1.
    pub(super) fn score(self, answers: &ByRole<Answer>) -> f64 {
        match (self, &answers.a, &answers.b) {
            (Self::Spectrum, Answer::Number(a), Answer::Number(b)) => {
                // Full marks within 10 of each other, falling to none at 40.
                ((40.0 - a.abs_diff(*b) as f64) / 30.0).clamp(0.0, 1.0)
            }
            (_, Answer::Order(a), Answer::Order(b)) => kendalls_tau(a, b).max(0.0),
            (_, Answer::Word(a), Answer::Word(b)) => f64::from(same_answer(a, b)),
            (_, a, b) => f64::from(a == b),
        }
    }

    /// Which of two equal scores makes the better story: a match the less likely by luck, or a miss the wider.
    pub(super) fn surprise(self, answers: &ByRole<Answer>, choices: usize) -> f64 {
        let is_hit = self.score(answers) > 0.0;
        match (self, &answers.a, &answers.b) {
            (Self::Spectrum, Answer::Number(a), Answer::Number(b)) => {
                let gap = a.abs_diff(*b) as f64;
                if is_hit { 0.95 - gap / 50.0 } else { gap / 100.0 }
            }
            (_, Answer::Order(a), Answer::Order(b)) => 0.5 + 0.48 * kendalls_tau(a, b).abs(),
            (Self::Telepathy, ..) if is_hit => 0.9,
            _ if is_hit => 1.0 - 1.0 / choices as f64,
            _ => 0.45,
        }
    }
}

/// One trimmed line, if it shows something and has no more than this many characters.
pub(super) fn typed_text(value: &Value, longest: usize) -> Option<String> {
    let typed = value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))?;
    let text = typed.replace(char::is_control, " ").trim().to_owned();
    (text.chars().count() <= longest && !is_blank(&text)).then_some(text)
}

pub(super) fn whole_number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

/// The pairs that two orders put the same way round, less those that they do not, as a share of all pairs.
fn kendalls_tau(a: &[usize], b: &[usize]) -> f64 {
    let places: Vec<_> = a.iter().map(|item| b.iter().position(|other| other == item)).collect();
    let pairs = places.iter().enumerate().flat_map(|(at, first)| places[at + 1..].iter().map(move |then| first < then));
    let (balance, count) = pairs.fold((0, 0), |(sum, count), agrees| (sum + if agrees { 1 } else { -1 }, count + 1));
    f64::from(balance) / f64::from(count.max(1))
}
