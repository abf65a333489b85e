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
    pub format: String,
    pub mechanism: Mechanism,
    pub replies: Vec<Reply>,
    pub hints: Vec<String>,
    /// Ids of clues. An accusation's are those of all its questions.
    pub needs: Vec<String>,
    pub max_attempts: Option<u32>,
}

impl Lock {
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
    Text { answers: Vec<String> },
    Code { answers: Vec<String> },
    Choice { options: Vec<Choice>, answers: Vec<String> },
    Order { options: Vec<Choice>, solution: Vec<String> },
    Dial { dials: Vec<Dial>, solution: Vec<String> },
    Split { halves: ByRole<Half> },
    Accusation { questions: Vec<Question>, solution: Vec<String> },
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
