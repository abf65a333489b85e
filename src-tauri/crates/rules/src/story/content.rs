//! A story that passed every check, as saves hold it. The small parts are the same in the file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clue::Clue;
use super::lock::Lock;
use super::messages::StoryLine;
use super::props::{Move, Props};
use super::recipes::{Puzzle, Recipe};
use crate::schema::markdown;
use crate::{ByRole, Locale, Media, Message, Role};

/// A whole story, secrets and all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    /// What hints and mistakes cost.
    pub rules: Rules,
    /// What the case board calls its people. Empty for the default.
    pub suspects_title: String,
    /// The people on the case board, whom both players see from the start.
    pub suspects: Vec<Suspect>,
    /// In order, without the last stage.
    pub chapters: Vec<Chapter>,
    /// The last stage. Its id is `finale`, unless the story ends with a chapter.
    pub finale: Chapter,
    /// Markdown for a pair who get the finale right.
    pub success_ending: String,
    /// Markdown for a pair who run out of time or tries.
    pub fail_ending: String,
    /// The file has no `failEnding`, which differs from an empty one.
    #[serde(default)]
    pub has_default_fail_ending: bool,
    /// The solution in Markdown, shown on request after an ending.
    pub reveal: Option<String>,
    /// The photo and recording that go with the success ending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub success_media: Vec<Media>,
    /// Those of the fail ending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fail_media: Vec<Media>,
    /// The role that only watches, while the other holds both halves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watcher: Option<Role>,
    /// How each stage that has a recipe is dealt, by its position from 0. Such a stage has no clues or lock until then.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) recipes: BTreeMap<usize, Recipe>,
    /// Those of each stage that has any, by its position from 0. A state lock's mechanism is a code with no answers.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) props: BTreeMap<usize, Props>,
    /// Those besides English that its answers are given in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) languages: Vec<Locale>,
}

/// The id of a finale that is not a chapter.
pub(super) const FINALE_ID: &str = "finale";

impl Content {
    /// The chapter at this position from 0, or the finale after the last.
    pub fn stage(&self, index: usize) -> &Chapter {
        self.chapters.get(index).unwrap_or(&self.finale)
    }

    /// The moves that its author meant a pair to make in a stage, or else the fewest that open a state lock.
    pub fn walkthrough(&self, index: usize) -> &[Move] {
        self.props.get(&index).map_or(&[], |props| &props.walkthrough)
    }

    /// Whether a stage's lock is opened by its props, and takes no answer.
    pub fn has_state_lock(&self, index: usize) -> bool {
        self.props.get(&index).is_some_and(|props| props.goal.is_some())
    }

    /// Where a stage stands in the story, such as "Chapter 2 of 4".
    pub fn label(&self, index: usize) -> String {
        self.label_text(index).to_string()
    }

    pub(super) fn label_text(&self, index: usize) -> Message {
        let count = self.chapters.len() + usize::from(self.finale.id != FINALE_ID);
        if index < count { StoryLine::ChapterLabel { number: index + 1, count } } else { StoryLine::FinaleLabel }.into()
    }
}

/// What help and mistakes cost, and how long there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    /// What each hint costs, in seconds.
    #[schemars(range(min = 0, max = 86_400))]
    pub hint_penalty_seconds: u32,
    /// What the first wrong answer to a lock costs, in seconds. It doubles with each one after.
    #[schemars(range(min = 0, max = 86_400))]
    pub wrong_answer_penalty_seconds: u32,
    /// A countdown for the whole story, in seconds. Leave it out for a clock that counts up.
    #[schemars(range(min = 1, max = 86_400))]
    pub time_limit_seconds: Option<u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { hint_penalty_seconds: 120, wrong_answer_penalty_seconds: 30, time_limit_seconds: None }
    }
}

/// Someone on the case board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Suspect {
    /// A short name such as `cook`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What they are called.
    #[schemars(length(min = 1, max = 200))]
    pub name: String,
    /// Who they are, in a word or two.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub role: String,
    /// A sentence or two, with a reason to suspect them.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub description: String,
}

/// A chapter, or the finale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Chapter {
    /// What its key is stored under.
    pub id: String,
    /// Empty for a finale with the default title.
    pub title: String,
    /// Markdown that sets the scene for both players.
    pub narrative: String,
    /// What each role is newly given, and keeps for later stages.
    pub clues: ByRole<Vec<Clue>>,
    /// Opening it wins the stage.
    pub lock: Lock,
    /// Markdown that both read once the lock opens.
    pub success_text: String,
    /// In a story from a file, only a finale can be without one.
    pub key_name: Option<String>,
}

impl Chapter {
    /// With a recipe's clues and lock, and its words wherever the author gave none.
    pub(super) fn dealt(self, Puzzle { narrative, clues, lock, finding }: Puzzle) -> Self {
        let narrative = if self.narrative.trim().is_empty() { narrative } else { self.narrative };
        let success_text = format!("{finding}\n\n{}", self.success_text).trim().to_owned();
        Self { narrative, clues, lock, success_text, ..self }
    }

    /// What is shown if the author gave no title.
    pub(super) fn default_title(&self) -> Option<Message> {
        let title = if self.lock.is_accusation() { StoryLine::AccusationTitle } else { StoryLine::LastLockTitle };
        self.title.is_empty().then(|| title.into())
    }
}
