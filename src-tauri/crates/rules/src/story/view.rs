//! What one role sees of a story: its own clues so far, the lock's outside, and whatever the pair have earned.
//!
//! Where the words are the engine's and not an author's, a field that ends in `_text` has them as data too.

use serde::Serialize;
use ts_rs::TS;

use super::clue::Clue;
use super::content::Suspect;
use super::lock::{Choice, Dial, Question};
use super::play::{Miss, Outcome, Tally};
use super::props::ControlView;
use crate::{Media, Message, Role};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub chapter: ChapterView,
    pub earlier: Vec<ChapterView>,
    pub is_finale: bool,
    pub suspects_title: String,
    /// `suspectsTitle` as data, unless it is the author's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub suspects_title_text: Option<Message>,
    pub suspects: Vec<Suspect>,
    pub lock: LockView,
    pub hints: HintsView,
    /// Null while the stage is in play.
    pub ending: Option<EndingView>,
    /// Set in a story for one, where both screens show every clue.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub watcher: Option<Role>,
    /// In a chapter with props, how many times the pair have worked them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moves: Option<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChapterView {
    /// Such as "Chapter 2 of 4".
    pub label: String,
    /// `label` as data. Absent from an older host.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub label_text: Option<Message>,
    pub title: String,
    /// `title` as data, unless it is the author's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub title_text: Option<Message>,
    /// Markdown.
    pub narrative: String,
    pub clues: Vec<ClueView>,
    pub partner_clue_count: usize,
    /// Markdown: what opening its lock showed. Empty until then.
    pub finding: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClueView {
    #[serde(flatten)]
    pub clue: Clue,
    pub keeps_line_breaks: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub controls: Vec<ControlView>,
    /// What this player's last move told them, if it was made here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub remark: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LockView {
    /// Markdown.
    pub prompt: String,
    /// `prompt` as data, unless it is the author's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prompt_text: Option<Message>,
    pub format: String,
    pub input: Input,
    /// What a printed code holds opens it too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub takes_a_scan: bool,
    /// What this player has put forward, while it waits for the partner.
    pub mine: Option<Vec<String>>,
    /// What the partner has put forward. Their half of a split lock shows as an empty list.
    pub theirs: Option<Vec<String>>,
    /// The latest wrong answers, oldest first.
    pub misses: Vec<Miss>,
    pub miss_count: usize,
    pub next_miss_seconds: u32,
    pub attempts_left: Option<u32>,
    /// Set when a wrong answer is sure to use up the clock. As time passes, a screen must work that out for itself.
    pub warning: Option<String>,
    /// `warning` as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub warning_text: Option<Message>,
}

/// The outside of a lock.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Input {
    Text,
    Code { numeric: bool },
    Choice { options: Vec<Choice> },
    Order { options: Vec<Choice> },
    Dial { dials: Vec<Dial> },
    Split { prompt: String, format: String, numeric: bool },
    Accusation { questions: Vec<Question> },
    State,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HintsView {
    /// Markdown.
    pub shown: Vec<String>,
    pub left: usize,
    pub cost_seconds: u32,
    pub i_asked: bool,
    pub partner_asked: bool,
    /// Set once both have asked for a hint that would use up the clock. Asking again takes it.
    pub warning: Option<String>,
    /// `warning` as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub warning_text: Option<Message>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EndingView {
    pub outcome: Outcome,
    /// Markdown: the success or fail ending. Empty after a solved chapter.
    pub text: String,
    /// `text` as data, unless it is the author's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub default_text: Option<Message>,
    /// Its photo and its recording.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub attached: Vec<Media>,
    pub can_reveal: bool,
    /// Markdown, once asked for.
    pub reveal: Option<String>,
    /// For the whole story so far.
    pub tally: Tally,
}
