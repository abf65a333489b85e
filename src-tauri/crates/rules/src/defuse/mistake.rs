//! What the debrief says about a strike or an unsolved module, as saves hold it.

use serde::{Deserialize, Serialize};

use super::module::Explanation;
use super::modules::Kind;
use crate::Message;

/// A strike.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedMistake {
    /// What the timer showed.
    pub timer_text: String,
    /// The move that was made.
    pub did: Line,
    /// What would have been right just then.
    pub solution: SavedSolution,
}

/// How a module is solved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedSolution {
    /// Its position on the device, from 1.
    pub module: usize,
    /// Its kind.
    pub kind: Kind,
    /// The part of the manual that applied.
    pub rule: Line,
    /// What followed from it.
    pub answer: Line,
}

/// One line of a debrief, in inline Markdown.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Line {
    /// To be worded by the device that shows it.
    Message(Message),
    /// From an older save, which holds only the words.
    English(String),
}

impl SavedSolution {
    /// Its lines are blank if there is no explanation.
    pub fn new(module: usize, kind: Kind, explanation: Option<Explanation>) -> Self {
        let (rule, answer) = match explanation {
            Some(Explanation { rule, answer }) => (Line::Message(rule), Line::Message(answer)),
            None => (Line::English(String::new()), Line::English(String::new())),
        };
        Self { module, kind, rule, answer }
    }
}

impl Line {
    /// The words, for `pipe` and for an older device.
    pub fn words(&self) -> String {
        match self {
            Self::Message(message) => message.to_string(),
            Self::English(words) => words.clone(),
        }
    }

    /// The data, if the save has it.
    pub fn message(&self) -> Option<Message> {
        match self {
            Self::Message(message) => Some(message.clone()),
            Self::English(_) => None,
        }
    }
}
