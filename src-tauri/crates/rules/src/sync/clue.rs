//! The first half of a `dial` or `sketch` prompt: each player has a secret target, and makes a clue to it.

use std::ops::RangeInclusive;

use rand::Rng as _;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::answer::{Answer, LONGEST_WORD, typed_text};
use super::messages::SyncRefusal;
use super::round_type::RoundType;
use super::rounds::{Prompt, Round};
use super::{giveaway, sketch};
use crate::engine::seeded;
use crate::{ByRole, Role};

/// What one player gives the other to go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Clue {
    /// Something that belongs at the mark, or a sketch described.
    Words(String),
    /// A sketch. Each stroke is `[x, y, x, y, …]`, from 0 to 99 and from the top left.
    Strokes(Vec<Vec<u8>>),
}

/// A clue that the partner has guessed at.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Guessed {
    /// The mark, or the position from 1 of the option that was drawn.
    pub target: usize,
    pub clue: Clue,
    /// The partner's answer.
    pub guess: usize,
    /// From 0 to 1.
    pub score: f64,
}

/// The clues to the prompt on screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ClueTurn {
    pub targets: ByRole<usize>,
    pub made: ByRole<Option<Clue>>,
    /// Who has asked for another prompt.
    pub skip: ByRole<bool>,
}

pub(super) const LONGEST_DESCRIPTION: usize = 120;
/// Short of the very ends, so that a guess can miss on either side.
const MARKS: RangeInclusive<u32> = 4..=96;
/// The widest gap in each band of the dial, and what it scores.
const BANDS: [(usize, f64); 3] = [(6, 1.0), (13, 0.7), (20, 0.4)];

impl ClueTurn {
    /// The two targets are drawn apart, and may be the same, so one says nothing of the other.
    pub fn deal(round: &Round, prompt: &Prompt, seed: u64, serial: u32) -> Self {
        let mut rng = seeded(seed, serial.into());
        let range = if round.kind == RoundType::Dial { MARKS } else { 1..=prompt.choices.len().max(1) as u32 };
        let targets = ByRole::from_fn(|_| rng.random_range(range.clone()) as usize);
        Self { targets, made: ByRole::default(), skip: ByRole::default() }
    }

    /// Each sees the other's clue only once both are in.
    pub fn are_shown(&self) -> bool {
        self.made.a.is_some() && self.made.b.is_some()
    }

    /// A player who lays a clue no longer wants to skip.
    pub fn seal(&mut self, round: &Round, prompt: &Prompt, role: Role, value: &Value) -> Result<(), SyncRefusal> {
        let target = self.targets[role];
        let clue = match (round.kind, value.as_array()) {
            (RoundType::Dial, _) => read_dial_clue(value, target)?,
            (_, Some(strokes)) => {
                let refusal = SyncRefusal::BadSketch { strokes: round.stroke_limit(), points: sketch::MAX_POINTS };
                Clue::Strokes(sketch::read(strokes, round.stroke_limit()).ok_or(refusal)?)
            }
            (_, None) => read_description(value, &prompt.choices, target)?,
        };
        (self.made[role], self.skip[role]) = (Some(clue), false);
        Ok(())
    }

    pub fn withdraw(&mut self, role: Role) -> Result<(), SyncRefusal> {
        if self.are_shown() {
            return Err(SyncRefusal::CluesShown);
        }
        (self.made[role], self.skip[role]) = (None, false);
        Ok(())
    }

    /// This role's clue, with the partner's answer to it.
    pub fn guessed(&self, kind: RoundType, role: Role, answers: &ByRole<Answer>) -> Option<Guessed> {
        let Answer::Number(guess) = answers[role.other()] else { return None };
        let target = self.targets[role];
        let score = match kind {
            RoundType::Dial => BANDS.iter().find(|(gap, _)| guess.abs_diff(target) <= *gap).map_or(0.0, |band| band.1),
            _ => f64::from(guess == target),
        };
        Some(Guessed { target, clue: self.made[role].clone()?, guess, score })
    }
}

fn read_dial_clue(value: &Value, mark: usize) -> Result<Clue, SyncRefusal> {
    let words = typed_text(value, LONGEST_WORD).ok_or(SyncRefusal::BadClue { letters: LONGEST_WORD })?;
    if giveaway::states_the_mark(&words, mark) { Err(SyncRefusal::StatesTheMark) } else { Ok(Clue::Words(words)) }
}

fn read_description(value: &Value, options: &[String], target: usize) -> Result<Clue, SyncRefusal> {
    let words = typed_text(value, LONGEST_DESCRIPTION).ok_or(SyncRefusal::BadClue { letters: LONGEST_DESCRIPTION })?;
    if let Some(word) = giveaway::telltale_word(&words, options, target) {
        return Err(SyncRefusal::NamesTheThing { word: word.to_owned() });
    }
    Ok(Clue::Words(words))
}
