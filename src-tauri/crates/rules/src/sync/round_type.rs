//! The types of round that a file may name, and what each asks of its prompts and players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::answer::{Answer, Kind, whole_number};
use super::messages::SyncRefusal;

/// What a round asks of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum RoundType {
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
    /// Each names something that belongs at a hidden mark between two `ends`, and the other places it.
    Dial,
    /// Each draws one of the `options`, and the other says which.
    Sketch,
}

impl RoundType {
    /// The kind of answer that it takes. Where there are clues, the answer is a guess at the partner's.
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Match | Self::Sketch => Kind::Match,
            Self::Predict => Kind::Predict,
            Self::Spectrum | Self::Dial => Kind::Spectrum,
            Self::Telepathy => Kind::Telepathy,
            Self::Ranking => Kind::Ranking,
        }
    }

    /// Whether each player makes a clue before either answers.
    pub(super) fn has_clues(self) -> bool {
        matches!(self, Self::Dial | Self::Sketch)
    }

    /// Reads an answer to a prompt that has this many options or items.
    pub(super) fn read(self, value: &Value, choices: usize) -> Result<Answer, SyncRefusal> {
        match self {
            // A mark may lie anywhere, so a dial has no fence.
            Self::Dial => {
                whole_number(value).filter(|&place| place <= 100).map(Answer::Number).ok_or(SyncRefusal::BadPlace)
            }
            _ => self.kind().read(value, choices),
        }
    }
}
