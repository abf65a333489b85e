//! A checked game, as saves hold it.

use serde::{Deserialize, Serialize};

use super::messages::SyncBrief;
use super::round_type::RoundType;
use super::sketch::MAX_STROKES;
use crate::engine::stage_at;
use crate::{Names, Role, Stage};

/// A checked `sync` game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rounds {
    pub(super) rounds: Vec<Round>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Round {
    pub id: String,
    pub title: String,
    pub key_name: Option<String>,
    pub brief: Option<String>,
    pub kind: RoundType,
    pub ask: usize,
    pub bar: f64,
    pub pool: Vec<Prompt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_strokes: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Prompt {
    /// What a pair's history knows it by.
    pub name: String,
    pub text: String,
    /// Its options, ends or items.
    pub choices: Vec<String>,
}

/// Stands for the player whom a `predict` prompt is about.
pub(super) const SUBJECT: &str = "{subject}";

impl Rounds {
    pub(super) fn round(&self, index: usize) -> &Round {
        stage_at(&self.rounds, index)
    }
}

impl Prompt {
    /// Markdown, with the subject as `{A}` or `{B}`.
    pub fn text_about(&self, subject: Option<Role>) -> String {
        about(&self.text, subject)
    }

    /// With the names filled in.
    pub fn choices_about(&self, subject: Option<Role>, names: &Names) -> Vec<String> {
        self.choices.iter().map(|choice| names.fill_plain(&about(choice, subject))).collect()
    }
}

fn about(text: &str, subject: Option<Role>) -> String {
    text.replace(SUBJECT, if subject == Some(Role::B) { "{B}" } else { "{A}" })
}

impl Round {
    pub fn stroke_limit(&self) -> usize {
        self.max_strokes.unwrap_or(MAX_STROKES)
    }

    pub fn stage(&self) -> Stage {
        let how = match self.kind {
            RoundType::Match => SyncBrief::Match,
            RoundType::Predict => SyncBrief::Predict,
            RoundType::Spectrum => SyncBrief::Spectrum,
            RoundType::Telepathy => SyncBrief::Telepathy,
            RoundType::Ranking => SyncBrief::Ranking,
            RoundType::Dial => SyncBrief::Dial,
            RoundType::Sketch => SyncBrief::Sketch,
        };
        let stage = Stage::new(&self.id, &self.title, self.key_name.as_deref());
        match self.brief.clone() {
            Some(brief) => Stage { brief, ..stage },
            None => stage.with_brief(how),
        }
    }
}
