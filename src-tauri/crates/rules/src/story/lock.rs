//! The lock that ends a stage, as saves hold it. The small parts are the same in the file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::messages::StoryLine;
use crate::schema::markdown;
use crate::{ByRole, Message};

/// What ends a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lock {
    /// The question, in Markdown. Empty for an accusation with the default one.
    pub prompt: String,
    /// The answer's shape, such as `HH:MM`. It may be empty.
    pub format: String,
    /// Its kind, and the secret that opens it.
    pub mechanism: Mechanism,
    /// The author's free replies to answers on the right track.
    pub replies: Vec<Reply>,
    /// Markdown, given one at a time in this order.
    pub hints: Vec<String>,
    /// Ids of clues. An accusation's are those of all its questions.
    pub needs: Vec<String>,
    /// This many wrong answers lose the story.
    pub max_attempts: Option<u32>,
}

impl Lock {
    /// One with no hints or limit.
    pub(super) fn new(prompt: String, mechanism: Mechanism) -> Self {
        let (replies, hints, needs) = (Vec::new(), Vec::new(), Vec::new());
        Self { prompt, format: String::new(), mechanism, replies, hints, needs, max_attempts: None }
    }

    pub(super) fn is_accusation(&self) -> bool {
        matches!(self.mechanism, Mechanism::Accusation { .. })
    }

    /// What is asked if the author gave no prompt.
    pub(super) fn default_prompt(&self) -> Option<Message> {
        (self.is_accusation() && self.prompt.trim().is_empty()).then(|| StoryLine::AccusationPrompt.into())
    }
}

/// How a lock is answered, and what opens it. Ids and positions are spelt as their options and dials spell them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Mechanism {
    /// Either player types words, which are judged leniently.
    Text {
        /// Any one of them opens it.
        answers: Vec<String>,
    },
    /// Either player types a code, which has no near spellings.
    Code {
        /// Any one of them opens it.
        answers: Vec<String>,
    },
    /// Both players pick the same option.
    Choice {
        /// In the order shown.
        options: Vec<Choice>,
        /// The ids of the right options.
        answers: Vec<String>,
    },
    /// Both players arrange the options alike.
    Order {
        /// In the order first shown.
        options: Vec<Choice>,
        /// Every option's id, from first to last.
        solution: Vec<String>,
    },
    /// Either player sets each wheel.
    Dial {
        /// From left to right.
        dials: Vec<Dial>,
        /// A position for each dial.
        solution: Vec<String>,
    },
    /// Each player types the answer to a question of their own.
    Split {
        /// They are judged together, once both are in.
        halves: ByRole<Half>,
    },
    /// Both players pick the same option for every question.
    Accusation {
        /// In the order asked.
        questions: Vec<Question>,
        /// The right option's id for each question.
        solution: Vec<String>,
    },
}

/// One thing to pick or arrange.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Choice {
    /// A short name such as `owl`. It reaches both players' devices, so do not call it `right`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What players read.
    #[schemars(length(min = 1, max = 400))]
    pub label: String,
}

/// One wheel of a dial lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dial {
    /// A word above the wheel.
    #[serde(default)]
    #[schemars(length(max = 24))]
    pub label: String,
    /// What the wheel can show, in order, such as `[N, E, S, W]`. It starts at the first.
    #[schemars(length(min = 2, max = 40), inner(length(min = 1, max = 12)))]
    pub positions: Vec<String>,
}

/// One player's part of a split lock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Half {
    /// The question that only this player sees.
    #[schemars(length(min = 1, max = 2000))]
    #[schemars(transform = markdown)]
    pub prompt: String,
    /// What shape the answer has, such as `Three digits`.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub format: String,
    /// Every accepted answer, as a list in brackets.
    #[schemars(length(min = 1, max = 50), inner(length(max = 200)))]
    pub answers: Vec<String>,
}

/// A free reply to an answer that is on the right track.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Reply {
    /// The answers that get this reply, as a list in brackets.
    #[schemars(length(min = 1, max = 20), inner(length(max = 200)))]
    pub to: Vec<String>,
    /// A sentence of plain text.
    #[schemars(length(min = 1, max = 400))]
    pub say: String,
}

/// One part of an accusation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Question {
    pub id: String,
    pub label: String,
    pub options: Vec<Choice>,
}

/// An id or a dial's position, as it is compared.
pub(super) fn plain_id(id: &str) -> String {
    id.trim().to_lowercase()
}

/// The option with this id, in any letter case.
pub(super) fn option_named<'a>(options: &'a [Choice], id: &str) -> Option<&'a Choice> {
    let id = plain_id(id);
    options.iter().find(|option| plain_id(&option.id) == id)
}

impl Dial {
    /// This position as the dial spells it.
    pub(super) fn position(&self, typed: &str) -> Option<&String> {
        let typed = plain_id(typed);
        self.positions.iter().find(|position| plain_id(position) == typed)
    }
}
