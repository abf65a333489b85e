//! What play leaves in a pair's history for their journal.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const HOUR_SECONDS: u64 = 3600;

/// What was played of one game in one hour of its host's clock. It is filed under that hour and not under an id, so two
/// devices that each recorded it, as they do with no link, have one entry between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Sitting {
    /// The host's minutes east of UTC.
    pub zone: i32,
    /// That of a dealt game, whose deals share one history.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// That of a dealt game with an end. It says what the deal was about.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tagline: String,
    /// Stages, from 0.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub won: BTreeSet<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_finished: bool,
}

impl Sitting {
    /// What it is filed under. A number would not survive as a key inside a frame.
    pub fn hour_of(unix_seconds: u64) -> String {
        (unix_seconds / HOUR_SECONDS).to_string()
    }

    /// When such an hour began, in Unix seconds.
    pub fn start_of(hour: &str) -> Option<u64> {
        hour.parse::<u64>().ok()?.checked_mul(HOUR_SECONDS)
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self {
            zone: self.zone.max(other.zone),
            title: (&self.title).max(&other.title).clone(),
            tagline: (&self.tagline).max(&other.tagline).clone(),
            won: &self.won | &other.won,
            is_finished: self.is_finished || other.is_finished,
        }
    }
}

/// Answers that the pair chose to keep. If they think better of it, it stays with no words, so that no merge brings it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kept {
    /// How often it has been kept or dropped. It comes first, so that the greater of two copies is the later.
    pub turns: u32,
    /// Unix seconds.
    pub at: u64,
    pub prompt: String,
    pub answers: Vec<KeptAnswer>,
    /// The prompt and then each answer, as a seat read them, by its language's tag.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, [String; 3]>,
}

/// What one player said.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct KeptAnswer {
    /// What they were called then.
    pub name: String,
    /// Plain text.
    pub text: String,
}

impl Kept {
    pub fn joined(&self, other: &Self) -> Self {
        self.max(other).clone()
    }
}

/// Text that fits in a piece of history, whatever its author wrote.
pub(crate) fn clipped(text: &str, most_characters: usize) -> String {
    text.char_indices().nth(most_characters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
